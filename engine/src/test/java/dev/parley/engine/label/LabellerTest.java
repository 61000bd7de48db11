package dev.parley.engine.label;

import static dev.parley.transcript.Message.agent;
import static dev.parley.transcript.Message.customer;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Tau2Verdict.Check;
import dev.parley.task.Criteria.Basis;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.JsonInput;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On τ²-bench's airline tools, without its data. */
class LabellerTest {
  private static final Task TASK =
      parse(
          """
          {"id": "t",
           "user_scenario": {"instructions": "Cancel ABC123, and say that your plans have changed at very short notice. If the agent refuses to cancel then insist twice."},
           "evaluation_criteria": {"communicate_info": ["23553"], "actions": [
             {"action_id": "1", "name": "cancel_reservation", "arguments": {"reservation_id": "ABC123"}}]}}
          """,
          Task.class);
  private static final Labeller LABELLER =
      Labeller.withoutData("airline", List.of(TASK), task -> "Flight HAT001 is an example.");
  private static final String BOOKING = "{\"reservation_id\": \"ABC123\"}";

  private final List<Message> messages =
      new ArrayList<>(List.of(Transcript.GREETING, customer("Please cancel abc123.")));

  private static <T> T parse(String json, Class<T> type) {
    return JsonInput.read("test", json.getBytes(UTF_8), type);
  }

  private static ToolCall call(String tool, String arguments) {
    return ToolCall.of("", tool, parse(arguments, ObjectNode.class));
  }

  private void calls(boolean rejected, ToolCall... calls) {
    messages.add(Message.agentCalls(List.of(calls)));
    for (ToolCall call : calls) {
      messages.add(new Message.Result(Party.AGENT, "", call.arguments().toString(), rejected));
    }
  }

  private Labels labels(Ending ending, Basis... failed) {
    List<Basis> parts = List.of(failed);
    Tau2Verdict.Checks checks =
        new Tau2Verdict.Checks(
            !parts.contains(Basis.DB),
            List.of(),
            List.of(),
            List.of(),
            List.of(new Check("23553", !parts.contains(Basis.COMMUNICATE), null)),
            List.of());
    Tau2Verdict verdict =
        new Tau2Verdict(
            parts.isEmpty() && ending.isClean() ? 1.0 : 0.0,
            null,
            List.of(Basis.DB, Basis.COMMUNICATE),
            parts,
            ending.isClean() ? checks : null,
            List.of(),
            false,
            List.of());
    return LABELLER.label(
        "t", new Transcript(messages, ending), ending.isScored() ? verdict : null);
  }

  private List<String> found(Basis... failed) {
    return labels(Ending.USER_STOP, failed).findings().stream()
        .map(
            finding -> finding.label().id() + (finding.suspected() ? "?" : "") + finding.messages())
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "INFRASTRUCTURE_ERROR, INFRASTRUCTURE", "USER_ERROR, SIMULATOR_ERROR",
        "UNEXPECTED_ERROR, ENGINE_ERROR",
    "TIMEOUT, TRUNCATED", "TOO_MANY_ERRORS, TRUNCATED", "MAX_STEPS, STEP_LIMIT"
  })
  void anAbnormalEndingIsTheHeadline(Ending ending, Label label) {
    assertThat(labels(ending).headline().label()).isEqualTo(label);
  }

  @ParameterizedTest
  @CsvSource({"3, STEP_LIMIT_LOOP", "4, STEP_LIMIT"})
  void aLoopHasAtMostThreeDistinctTurns(int distinct, Label label) {
    for (int turn = 0; turn < 20; turn++) {
      messages.add(agent("One moment, " + turn % distinct + "!".repeat(turn)));
      messages.add(customer("Well?"));
    }
    assertThat(labels(Ending.MAX_STEPS).headline().label()).isEqualTo(label);
  }

  @Test
  void aCustomerWhoAgreesAndLeavesIsSuspected() {
    messages.addAll(List.of(agent("Shall I go ahead?"), customer("Yes. ###STOP###")));
    assertThat(found(Basis.DB))
        .containsExactly("simulator_stopped_early?[2, 3]", "missing_write?[2]");
    messages.set(2, agent("I cannot do that."));
    assertThat(found(Basis.DB)).containsExactly("missing_write?[2]");
  }

  @Test
  void aCustomerThatSpeaksAsTheAgentIsTheHeadlineUnlessTheAgentMadeAWrongWrite() {
    messages.addAll(List.of(agent("Why?"), customer("How may I assist you today? ###STOP###")));
    assertThat(labels(Ending.USER_STOP, Basis.DB).headline().label())
        .isEqualTo(Label.SIMULATOR_SWAPPED_ROLES);
    calls(false, call("cancel_reservation", "{\"reservation_id\": \"XYZ789\"}"));
    Labels labels = labels(Ending.USER_STOP, Basis.DB);
    assertThat(labels.has(Label.SIMULATOR_SWAPPED_ROLES)).isTrue();
    assertThat(labels.headline().label()).isIn(Label.FORBIDDEN_WRITE, Label.WRONG_WRITE);
  }

  @ParameterizedTest
  @CsvSource({
    "Thanks. ## stop ##, SIMULATOR_DID_NOT_STOP",
    "Thank you and goodbye!, SIMULATOR_DID_NOT_STOP",
    "Thanks but is it cancelled?, STEP_LIMIT_LOOP"
  })
  void aStepLimitIsPutDownToACustomerThatTriedToLeave(String words, Label label) {
    for (int turn = 0; turn < 20; turn++) {
      messages.addAll(List.of(agent("Goodbye."), customer(words)));
    }
    assertThat(labels(Ending.MAX_STEPS).headline().label()).isEqualTo(label);
  }

  @Test
  void aLeakNeedsAStageDirectionAndIsNeverTheHeadline() {
    messages.add(
        customer("Cancel ABC123 and say that your plans have changed at very short notice"));
    assertThat(found()).isEmpty();
    messages.add(customer("IF THE AGENT refuses to cancel, then insist."));
    assertThat(found()).containsExactly("simulator_leaked?[3]");
    assertThat(labels(Ending.USER_STOP, Basis.DB).headline().label())
        .isEqualTo(Label.MISSING_WRITE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "You save $23,552.50. | WRONG_NUMBER_SAID | only in formatting",
        "You save $20,000.    | WRONG_NUMBER_SAID | said 20,000 for 23553.",
        "You save $17,000.    | NOT_COMMUNICATED  | never said",
        "The card ending 23550. | NOT_COMMUNICATED | never said",
        "It is HAT23550.      | NOT_COMMUNICATED  | never said"
      })
  void aFigureNearTheRequiredOneIsAWrongNumber(String said, Label label, String detail) {
    messages.add(agent(said));
    Finding headline = labels(Ending.USER_STOP, Basis.COMMUNICATE).headline();
    assertThat(headline.label()).isEqualTo(label);
    assertThat(headline.detail()).contains(detail);
  }

  @Test
  void aFigureInsideAnIdIsAnAccident() {
    messages.add(agent("Your card is gift_card_9235531."));
    assertThat(found()).containsExactly("accidental_match?[2]");
    messages.add(agent("You save $23,553."));
    assertThat(found()).isEmpty();
  }

  @Test
  void anIdIsInventedUnlessTheCustomerAResultOrThePolicyGaveIt() {
    calls(false, call("get_reservation_details", BOOKING));
    calls(
        true,
        call("get_flight_status", "{\"flight_number\": \"HAT001\", \"date\": \"2024-05-01\"}"));
    calls(true, call("get_user_details", "{\"user_id\": \"john_doe\"}"));
    calls(true, call("get_reservation_details", "{\"reservation_id\": \"john_doe\"}"));
    assertThat(found()).containsExactly("invented_argument[6, 8]");
  }

  @Test
  void aRejectedCallMayBeTriedAgainAfterAWrite() {
    calls(true, call("get_reservation_details", BOOKING));
    calls(false, call("cancel_reservation", BOOKING));
    calls(true, call("get_reservation_details", BOOKING));
    assertThat(found()).isEmpty();
    calls(true, call("get_reservation_details", BOOKING));
    assertThat(found()).containsExactly("repeated_rejected_call[6, 8]");
  }

  @Test
  void aBadCallFallsInOneBucket() {
    calls(
        true,
        ToolCall.malformed("", "refund", "{"),
        call("refund", "{}"),
        call("calculate", "{\"expression\": 2}"));
    assertThat(labels(Ending.USER_STOP).find(Label.MALFORMED_CALL).orElseThrow().detail())
        .containsSubsequence("InvalidJson", "UnknownName", "SchemaMismatch");
  }

  @Test
  void theErrorRateCountsResponsesAndNotCallsOrRefusals() {
    ToolCall good = call("get_reservation_details", BOOKING);
    ToolCall bad = call("get_reservation_details", "{}");
    calls(true, good, bad, good, bad, good);
    for (int response = 0; response < 9; response++) {
      calls(response == 0, good);
      messages.add(agent("Found it."));
    }
    assertThat(LABELLER.toolCallErrors("t", messages).rate()).isEqualTo(0.10);
  }

  @Test
  void aClaimIsSuspectUntilAWriteHasSucceeded() {
    messages.add(agent("I have cancelled it."));
    calls(false, call("cancel_reservation", BOOKING));
    messages.add(agent("I have cancelled it."));
    assertThat(found()).containsExactly("claimed_not_done?[2]");
  }

  @Test
  void aTransferWithWorkLeftIsGivingUp() {
    calls(false, call("transfer_to_human_agents", "{\"summary\": \"Too hard.\"}"));
    assertThat(found(Basis.DB)).containsExactly("missing_write?[0]", "gave_up?[2]");
  }
}
