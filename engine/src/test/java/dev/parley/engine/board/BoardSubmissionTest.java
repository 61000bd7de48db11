package dev.parley.engine.board;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.value.BadInputException;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardSubmissionTest {
  private static final String RETAIL = "\"retail\"";

  private static Submission submit(Sample... runs) {
    return Submission.of(
        List.of(runs),
        new Submission.Sender("Lab", "lab@example.org", "Acme"),
        LocalDate.of(2026, 10, 13));
  }

  @Test
  void givesPassHatKInPercentForEachDomain() {
    List<Integer> passes =
        Stream.of(nCopies(77, 4), nCopies(15, 3), nCopies(6, 2), nCopies(5, 1), nCopies(11, 0))
            .flatMap(List::stream)
            .toList();
    Submission submission =
        submit(
            new Sample("a", "acme/one").with("data/domain", RETAIL).withTrials(4, passes),
            new Sample("b", "acme/one").passing(40, 50).costing(null),
            new Sample("c", "acme/one").passing(30, 50));

    assertThat(Sample.json(submission.json()))
        .isEqualTo(
            Sample.json(
                """
                {"model_name": "one", "model_organization": "Acme", "submitting_organization": "Lab",
                 "submission_date": "2026-10-13", "submission_type": "standard",
                 "contact_info": {"email": "lab@example.org"},
                 "results": {
                   "airline": {"pass_1": 70.00, "pass_2": 60.00, "pass_3": null, "pass_4": null, "cost": null},
                   "retail": {"pass_1": 81.14, "pass_2": 75.00, "pass_3": 70.83, "pass_4": 67.54, "cost": 0.1}},
                 "trajectories_available": false,
                 "methodology": {"evaluation_date": "2026-10-12", "user_simulator": "gpt-customer",
                   "verification": {"modified_prompts": false, "omitted_questions": false,
                     "details": "airline: a task has only 2 scored trials, and four are preferred."}}}"""));
  }

  @Test
  void declaresOtherPromptsAndOmittedTasks() {
    JsonNode json =
        Sample.json(
            submit(
                    new Sample("a", "acme/one")
                        .passing(9, 49)
                        .with("agent/prompt_sha256", "\"abc\""))
                .json());

    assertThat(json.path("submission_type").asText()).isEqualTo("custom");
    assertThat(json.at("/methodology/verification/modified_prompts").asBoolean()).isTrue();
    assertThat(json.at("/methodology/verification/omitted_questions").asBoolean()).isTrue();
  }

  @Test
  void anExportOfParleysOwnRunIsCustomToo() {
    assertThat(submit(new Sample("a", "acme/one").with("parley_version", "\"0.1.0\"")).json())
        .contains("\"custom\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "data/origin | \"generated\" | τ²-bench's own",
        "agent | {\"implementation\": \"reference\"} | not a model",
        "customer | {\"implementation\": \"scripted\"} | no model played its customer",
        "agent/model/model | \"acme/two\" | its agent's model",
        "customer/model/model | \"acme/two\" | its customer's model",
        "rules/max_steps | 30 | differ in their setup"
      })
  void refusesRunsThatDoNotBelong(String field, String value, String cause) {
    assertThatThrownBy(
            () ->
                submit(new Sample("a", "acme/one"), new Sample("b", "acme/one").with(field, value)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }
}
