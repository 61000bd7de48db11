package dev.parley.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.value.Json;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"reason\": \"It gave a score: 2 lecture.\", \"score\": 6}",
        "Sure {here}:\n```json\n{\"Score\": \"6\"}\n```",
        "{\"rating\": \"6/7\"}",
        "**Score:** 6",
        "It made 3 calls.\nScore (1-7): 6/7.",
        "Rating: [[6]]",
        "I would give it 6 out of 7.",
        "6",
        "Fine.\n\n**6**",
        "<score>6</score>",
        "{\"reason\": \"a \"quote\"\", \"score\": 6}"
      })
  void aScoreIsReadHoweverItIsWritten(String reply) {
    assertThat(ParsedScore.read(reply, RatingScale.SEVEN).map(ParsedScore::score)).contains(6.0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "Quite good.",
        "Score: 9",
        "Score: 6/10",
        "Score: 5-6",
        "Score: 5,5",
        "Score: 2. Final score: 6.",
        "{\"score\": null}",
        "{\"score\": [6]}",
        "{\"score\": -3}",
        "It made 3 calls on 5/7/2026.",
        "Score: 6000"
      })
  void noScoreIsEverGuessed(String reply) {
    assertThat(ParsedScore.read(reply, RatingScale.SEVEN)).isEmpty();
  }

  @Property(seed = "7")
  void whateverTheReasonSaysTheScoreIsTheOneGiven(
      @ForAll String reason, @ForAll @IntRange(min = 1, max = 7) int score) {
    assertThat(
            ParsedScore.read(
                Json.object().put("reason", reason).put("score", score).toString(),
                RatingScale.SEVEN))
        .contains(new ParsedScore(score, reason));
  }

  @Property(seed = "7")
  void anyReplyGivesAScoreOnTheScaleOrNone(
      @ForAll
          @net.jqwik.api.constraints.Chars({'{', '}', '"', ':', '/', '.', '7', '9', '0', ' ', '\n'})
          String reply) {
    assertThat(ParsedScore.read("score" + reply, RatingScale.SEVEN).stream())
        .allMatch(mark -> RatingScale.SEVEN.holds(mark.score()));
  }
}
