package dev.parley.generator.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.score.FactValue;
import dev.parley.score.Speech;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import java.util.HashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnTasksTest {
  private static Task task(String facts) {
    String text =
        """
        id: a
        user_scenario: {instructions: Ask.}
        evaluation_criteria:
          actions: [{name: look, arguments: {sizes: [100,200]}}]
          facts:
            %s
        """
            .formatted(facts);
    return OwnTasks.read("t.yaml", text, "bank", new HashMap<>()).get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Rs. 590/-        | the number 590            | The fee is ₹590.00.     | It is ₹59.
          ₹1.5 lakh        | the number 150000         | Up to Rs 1,50,000.      | It is 1.5.
          INR 2,000 only   | the number 2000           | It is 2k.               | It is 2.
          500 rupees       | the number 500            | It is ₹500.             | It is 50 rupees.
          $1,234.50        | the number 1234.5         | It is 1234.5 dollars.   | It is $1,234.
          0                | the number 0              | It is zero.             | It is 10.
          7.1% p.a.        | the rate 7.1%             | It is 7.10 per cent.    | It is 7%.
          25/04/2026       | the date 25 April 2026    | On April 25, 2026.      | On 24/04/2026.
          5th Aug 2026     | the date 5 August 2026    | On 2026-08-05.          | On 8 May 2026.
          2 years          | the period 24 months      | For 24 months.          | For 2 months.
          5 working days   | the period 5 days         | Within five days.       | In 5 weeks.
          ending in 2449   | the last digits 2449      | Card XX2449.            | Card 2448.
          SR-1234          | the words "SR-1234"       | It is SR1234.           | It is 1234.
          ₹50 per page     | the words "₹50 per page"  | It is 50 per page.      | It is ₹50.
          24 hours         | the words "24 hours"      | Within 24 hours.        | In 24 days.
          """)
  void aFactIsReadAsTheScorerReadsSpeech(String value, String meaning, String right, String wrong) {
    Fact fact = task("it: " + value).criteria().facts().get(0);
    assertThat(new FactValue(fact.spoken()).meaning(fact.kind())).isEqualTo(meaning);
    assertThat(new Speech(right).states(fact)).isTrue();
    assertThat(new Speech(wrong).states(fact)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "it: [₹1,12,761.91, ₹1,12,762]",
        "it: [12,500]",
        "[{it: 1,12,762}]",
        "{it: $1,500}",
        "it: [7,1%]",
        "it: [April 25, 2026]",
        "[{about: it, kind: number, any_of: [1,500]}]"
      })
  void aFigureThatYamlCutsAtItsCommasIsRefused(String facts) {
    assertThatThrownBy(() -> task(facts))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("t.yaml, line 6: YAML splits", "Put quotes");
  }

  @Test
  void quotedAmountsAndListsOfNumbersAreKept() {
    Task task = task("it: [\"₹1,12,761.91\", 12, 500]");
    assertThat(task.criteria().facts().get(0).anyOf()).containsExactly("₹1,12,761.91", "12", "500");
    assertThat(task.solution().get(0).arguments()).hasToString("{\"sizes\":[100,200]}");
  }

  @Test
  void aDateThatCouldBeTwoDaysIsRefused() {
    assertThatThrownBy(() -> task("it: 05/08/2026"))
        .hasMessageContaining("line 5: 05/08/2026 could be 5 August 2026 or 8 May 2026");
  }
}
