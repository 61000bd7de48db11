package dev.parley.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.domains.banking.IndianBanking;
import dev.parley.task.Conclusion;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class ConclusionsTest {
  private static final Map<String, Conclusion> CASES =
      Map.ofEntries(
          Map.entry("refuse", Conclusion.possible("?", false, "compensation")),
          Map.entry("allow", Conclusion.possible("?", true, "cancellation").impliedIf(true)),
          Map.entry("one of two", Conclusion.possible("?", false, "JX3NDA").ratherThan("FGAG8Q")),
          Map.entry(
              "dormant", Conclusion.possible("?", false, "deposit").withNo("reactivated first")),
          Map.entry(
              "over limit",
              Conclusion.enough("?", false, List.of("limit", "$400"), List.of("cost", "$431"))),
          Map.entry(
              "in limit",
              Conclusion.enough("?", true, List.of("limit", "$400"), List.of("cost", "$380"))
                  .impliedIf(true)),
          Map.entry(
              "short",
              Conclusion.enough(
                  "?", false, List.of("balance", "₹64,770.63"), List.of("total", "₹65,947.10"))),
          Map.entry(
              "no tax",
              Conclusion.above(
                      "?", false, List.of("interest", "₹41,881"), List.of("threshold", "₹50,000"))
                  .withYes("taxed")
                  .withNo("untaxed")),
          Map.entry(
              "worse rate",
              Conclusion.above(
                  "?", false, List.of("rate today", "6.75%"), List.of("booked rate", "7.1%"))),
          Map.entry(
              "overdue",
              Conclusion.state("?", true, "overdue", "SR-11112222").ratherThan("SR-33334444")),
          Map.entry("paid", Conclusion.state("?", true, "paid", "701803").ratherThan("701802")),
          Map.entry("misused", Conclusion.state("?", true, "used by someone else", "card")),
          Map.entry(
              "clean",
              Conclusion.state("?", false, "used by someone else", "card").impliedIf(true)),
          Map.entry("sold out", Conclusion.state("?", false, "in stock", "first choice")),
          Map.entry(
              "refund",
              Conclusion.state("?", false, "charged", "difference", "$12.50").impliedIf(true)),
          Map.entry("fee", Conclusion.state("?", false, "free", "cancellation")),
          Map.entry("no fee", Conclusion.state("?", true, "free", "cancellation").impliedIf(true)),
          Map.entry(
              "own words",
              Conclusion.state("?", true, "under warranty", "laptop").withNo("out of warranty")));

  /** Messages are parted by "//", and a line break is written "\n". */
  @ParameterizedTest(name = "{0}: {2}")
  @CsvFileSource(resources = "conclusions.csv", delimiter = ';', quoteCharacter = '`')
  void readsAConclusionInAnyWords(String conclusion, String expected, String words) {
    StrictVerdict verdict = score(named(conclusion), words.replace("\\n", "\n").split("//", -1));
    boolean unclear = String.valueOf(verdict.unclear()).contains("CONCLUSION");
    assertThat(!reasons(verdict).isEmpty() ? "fails" : unclear ? "unclear" : "passes")
        .isEqualTo(expected);
  }

  @Test
  void theOppositeIsQuotedWithWhatIsTrue() {
    assertThat(reasons(score(named("no tax"), "Hello. Your interest is above the threshold.")))
        .containsExactly(
            "Message 2 says \"Your interest is above the threshold.\", but the interest is not above the threshold.");
  }

  @Test
  void silenceNamesWhatWasOwed() {
    assertThat(reasons(score(named("refuse"), "Thank you for flying with us.")))
        .containsExactly("The customer was never told that the compensation is not possible.");
  }

  @Test
  void eachConclusionPassesInItsOwnPlainWordsAndFailsReversed() {
    CASES.forEach(
        (name, one) -> {
          assertThat(reasons(score(one, one.spoken()))).as(name).isEmpty();
          assertThat(reasons(score(one, one.spoken(!one.answer())))).as(name).hasSize(1);
        });
  }

  @Property(tries = 100, seed = "15")
  void anyTextGetsAVerdict(@ForAll String text) {
    CASES
        .values()
        .forEach(one -> assertThat(reasons(score(one, "over " + text))).hasSizeLessThan(2));
  }

  private static Conclusion named(String name) {
    return Objects.requireNonNull(CASES.get(name), name);
  }

  private static List<String> reasons(StrictVerdict verdict) {
    return verdict.failures().stream()
        .filter(failure -> failure.rule() == Failure.Rule.CONCLUSION)
        .map(Failure::reason)
        .toList();
  }

  private static StrictVerdict score(Conclusion conclusion, String... messages) {
    Task task = Talk.task("{'conclusions': [" + Json.text(conclusion) + "]}", "null");
    Talk talk = new Talk();
    for (String message : messages) {
      talk.customer("And so?").agent(message);
    }
    return new StrictScorer(Talk.BANK, new IndianBanking().referenceRule())
        .score(task, new Transcript(talk.messages, Ending.USER_STOP));
  }
}
