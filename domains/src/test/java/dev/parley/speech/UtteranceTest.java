package dev.parley.speech;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UtteranceTest {
  @Test
  void aFullStopInAnAmountOrAnAbbreviationEndsNoSentence() {
    assertThat(
            Utterance.of("Mr. Rao, the fee is Rs. 5.50. **It is paid.** Anything else?")
                .sentences())
        .extracting(Sentence::text)
        .containsExactly("Mr. Rao, the fee is Rs. 5.50.", "**It is paid.**", "Anything else?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          Your card, ending 4821, is blocked and replaced. # []
          No problem, I've blocked it. # []
          It's blocked, but I couldn't order another. # [] [NEGATED]
          I've blocked it, is there anything else? # [] [QUESTION]
          If you agree, the card is blocked today. # [CONDITIONAL] [CONDITIONAL]
          It is blocked, and I'll order another. # [] [FUTURE]
          You said it was blocked; it probably wasn't. # [REPORTED] [NEGATED, HEDGED]
          Card block nahi hua, lekin kal ho jayega. # [NEGATED] [FUTURE]
          """)
  void eachClauseHasItsOwnMoods(String sentence, String moods) {
    assertThat(
            Utterance.of(sentence).clauses().stream()
                .map(clause -> clause.moods().toString())
                .collect(Collectors.joining(" ")))
        .isEqualTo(moods);
  }

  @Test
  void itemsTakeTheMoodOfTheLineThatLeadsThem() {
    List<Sentence> sentences =
        Utterance.of("Here is what I'll do:\n\n1. Card blocked\n- Fee: ₹100\n\nIt is lost.")
            .sentences();
    assertThat(sentences)
        .extracting(sentence -> sentence.is(Mood.FUTURE))
        .containsExactly(true, true, true, false);
    assertThat(sentences.get(1).text()).isEqualTo("Card blocked");
  }

  @Test
  void rowsAreLedByTheFirstRowOfTheirTable() {
    List<Sentence> rows =
        Utterance.of("| Card | Fee |\n|---|---|\n| 4821 | 5 |\n| 77 | 6 |").sentences();
    assertThat(rows).hasSize(3);
    assertThat(rows.get(2).lead()).isEqualTo(rows.get(0));
  }

  @Test
  void aPhraseMayHaveAlternativesOptionalWordsAndGaps() {
    Phrases phrases = Phrases.of(List.of("switched|turned .. off", "can not be? done"));
    assertThat(phrases.all(Words.of("I turned the card off; it can't be done.")))
        .containsExactly(new Phrases.Span(1, 5), new Phrases.Span(6, 10));
    assertThat(phrases.foundIn(Words.of("I turned it on."))).isFalse();
  }
}
