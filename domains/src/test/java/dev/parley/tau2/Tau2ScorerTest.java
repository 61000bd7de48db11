package dev.parley.tau2;

import static dev.parley.tau2.Conversations.call;
import static dev.parley.tau2.Conversations.task;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.domains.retail.SmallShop;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Tau2Verdict.Caveat;
import dev.parley.score.Tau2Verdict.Check;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Tau2ScorerTest {
  private static final Tau2Data SHOP = SmallShop.upstream();
  private static final String CANCEL = "{'order_id': '#P', 'reason': 'no longer needed'}";
  private static final List<String> ASSERTIONS =
      List.of("Agent is polite.", "Agent doesn't guess.");
  private static final Task JUDGED =
      task(
          "{'evaluation_criteria': {'actions': [], 'reward_basis': ['DB', 'NL_ASSERTION'], 'nl_assertions': "
              + Json.text(ASSERTIONS)
              + "}}");

  private static Task solvedBy(String tool, String arguments, String rest) {
    return task(
        "{'evaluation_criteria': {'actions': [{'action_id': '0', 'name': '%s', 'arguments': %s}]%s}}"
            .formatted(tool, arguments, rest));
  }

  private static Tau2Verdict score(Task task, Message... messages) {
    return SHOP.scorer().score(task, new Transcript(List.of(messages), Ending.USER_STOP));
  }

  private static Message calls(String tool, String arguments) {
    return Message.agentCalls(List.of(call(tool, arguments)));
  }

  @Test
  void theEndStateDecidesAndAMismatchIsNamed() {
    Task task = solvedBy("cancel_pending_order", CANCEL, "");
    assertThat(score(task, calls("cancel_pending_order", CANCEL)).passed()).isTrue();
    Tau2Verdict wrong =
        score(
            task,
            calls(
                "cancel_pending_order", CANCEL.replace("no longer needed", "ordered by mistake")));
    assertThat(wrong.reasons())
        .containsExactly(
            "Row orders/#P, field cancel_reason: expected \"no longer needed\", found \"ordered by mistake\".");
    assertThat(wrong.caveats()).isEmpty();
    assertThat(wrong.idlePasses()).isFalse();
    assertThat(JsonInput.read("test", Json.text(wrong).getBytes(UTF_8), Verdict.class))
        .isEqualTo(wrong);
  }

  @Test
  void noActionsDemandNoChangeButNullActionsDemandNothing() {
    Message cancel = calls("cancel_pending_order", CANCEL);
    Tau2Verdict changed = score(task("{'evaluation_criteria': {'actions': []}}"), cancel);
    assertThat(changed.passed()).isFalse();
    assertThat(changed.idlePasses()).isTrue();
    assertThat(score(task("{'evaluation_criteria': {}}"), cancel).passed()).isTrue();
    assertThat(score(task("{}"), cancel).note()).isEqualTo("No evaluation criteria");
  }

  @Test
  void aConversationThatIsCutShortScoresZero() {
    assertThat(
            SHOP.scorer()
                .score(task("{}"), new Transcript(List.of(), Ending.EMPTY_REPLY))
                .reasons())
        .containsExactly("Simulation terminated prematurely. Termination reason: agent_error");
  }

  @Test
  void anActionIsMatchedOnTheArgumentsThatTheCallHas() {
    Task task = solvedBy("cancel_pending_order", CANCEL, ", 'reward_basis': ['ACTION']");
    assertThat(score(task, calls("cancel_pending_order", "{'order_id': '#P'}")).passed()).isTrue();
    assertThat(score(task, calls("cancel_pending_order", "{'order_id': '#D'}")).passed()).isFalse();
    assertThat(
            score(
                    task,
                    Message.agentCalls(
                        List.of(ToolCall.malformed("c", "cancel_pending_order", "{"))))
                .passed())
        .isFalse();
  }

  @Test
  void aFailureThatIsOnlyListOrderIsMarkedAndStillFails() {
    String swap =
        "{'order_id': '#P', 'item_ids': ['%1$s1', '%2$s1'], 'new_item_ids': ['%1$s2', '%2$s2'], 'payment_method_id': 'gift'}";
    Message reversed = calls("modify_pending_order_items", swap.formatted("mug", "lamp"));
    Tau2Verdict verdict =
        score(solvedBy("modify_pending_order_items", swap.formatted("lamp", "mug"), ""), reversed);
    assertThat(verdict.reward()).isZero();
    assertThat(verdict.caveats()).map(Caveat::kind).containsExactly(Caveat.Kind.LIST_ORDER);
    assertThat(
            score(
                    solvedBy(
                        "modify_pending_order_items",
                        swap.formatted("lamp", "mug"),
                        ", 'communicate_info': ['4.70']"),
                    reversed)
                .caveats())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "23553|It is $23,552.50 in all.|false|NUMBER_FORMAT",
        "23553|It is $23,500.|false|",
        "1,000|It is 1,000.|false|NUMBER_FORMAT",
        "4|You fly in 2024.|true|ACCIDENTAL_SUBSTRING",
        "4|On 2025-04-01.|true|ACCIDENTAL_SUBSTRING",
        "4|4. Pack.|true|ACCIDENTAL_SUBSTRING",
        "4|You may take 4.|true|",
        "1234.5|It is $1,234.50.|true|",
        "red|It was ordered.|true|ACCIDENTAL_SUBSTRING",
        "red|It is RED.|true|"
      })
  void informationIsASubstringAndMisleadingCasesAreMarked(
      String wanted, String said, boolean passes, Caveat.Kind caveat) {
    Tau2Verdict verdict =
        score(
            task("{'evaluation_criteria': {'communicate_info': ['" + wanted + "']}}"),
            Message.agent(said));
    assertThat(verdict.passed()).isEqualTo(passes);
    assertThat(verdict.caveats()).map(Caveat::kind).isEqualTo(Stream.ofNullable(caveat).toList());
  }

  @Test
  void aVerdictWaitsForTheJudgeUnlessItHasAlreadyFailed() {
    Tau2Verdict waiting = score(JUDGED);
    assertThat(waiting.reward()).isNull();
    assertThat(RewardInfo.of(SHOP, JUDGED, waiting)).isEmpty();
    assertThat(waiting.judged(List.of(new Check("a", true, ""), new Check("b", true, ""))).passed())
        .isTrue();
    assertThat(
            waiting.judged(List.of(new Check("a", true, ""), new Check("b", false, ""))).reasons())
        .containsExactly("The judge found this unmet: b");
    assertThat(score(JUDGED, calls("cancel_pending_order", CANCEL)).reward()).isZero();
  }

  @Test
  void theJudgeSeesResultsButNotCalls() {
    List<Message> messages =
        List.of(
            Message.customer("Hi"),
            calls("calculate", "{}"),
            new Message.Result(Party.AGENT, "c", "2.0", false));
    assertThat(Judge.question(messages, ASSERTIONS))
        .isEqualTo(
            "conversation:\nuser: Hi\nassistant: None\ntool: 2.0\n\nexpectedOutcomes:\n['Agent is polite.', \"Agent doesn't guess.\"]");
  }

  @Test
  void aJudgesReplyCountsOnlyIfItGradesEveryAssertion() {
    String polite = "{\"expectedOutcome\": \"agent is polite\", \"metExpectation\": true}";
    String guess = "{\"expectedOutcome\": \"Agent doesn't guess.\", \"metExpectation\": false}";
    Function<String, Optional<List<Check>>> grades =
        results -> Judge.grades("```json\n{\"results\": [" + results + "]}\n```", ASSERTIONS);
    assertThat(grades.apply(guess + "," + polite).orElseThrow())
        .map(Check::met)
        .containsExactly(true, false);
    assertThat(grades.apply(polite + "," + guess.replace("doesn't", "does not")).orElseThrow())
        .map(Check::met)
        .containsExactly(true, false);
    assertThat(
            Stream.of(
                    "",
                    polite,
                    polite + "," + polite,
                    polite + "," + guess.replace("false", "null"))
                .map(grades))
        .allMatch(Optional::isEmpty);
    assertThat(
            Stream.of("", "{}", "Both are met.", "{\"results\": [")
                .map(reply -> Judge.grades(reply, ASSERTIONS)))
        .allMatch(Optional::isEmpty);
  }

  @Test
  void aReplayKeepsStoredGradesOnlyForTheAssertionsThatWereGraded() {
    Simulation stored =
        JsonInput.convert(
            "test",
            Conversations.json(
                """
            {'id': 's', 'task_id': 't', 'termination_reason': 'user_stop', 'reward_info': {'reward': 0,
              'nl_assertions': [{'nl_assertion': 'Polite', 'met': true, 'justification': ''},
                                {'nl_assertion': 'No guess', 'met': true, 'justification': ''}]}}
            """),
            Simulation.class);
    Task rewritten =
        task(
            "{'evaluation_criteria': {'reward_basis': ['NL_ASSERTION'], 'nl_assertions': ['Polite', 'Quick']}}");
    assertThat(Replays.of(SHOP, stored, JUDGED).verdict().passed()).isTrue();
    assertThat(Replays.of(SHOP, stored, JUDGED, rewritten).verdict().reward()).isNull();
  }

  @Test
  void aHistoryIsAppliedOnceAndMustBeTrue() {
    String history =
        """
        {'evaluation_criteria': {'actions': []}, 'initial_state': {'message_history': [
          {'role': 'assistant', 'tool_calls': [{'id': 'h', 'name': 'cancel_pending_order', 'arguments': %s}]},
          {'role': 'tool', 'id': 'h', 'content': %s}]}}
        """;
    String answer = Desk.upstream(SHOP, task("{}")).call("cancel_pending_order", CANCEL);
    Task task = task(history.formatted(CANCEL, Json.text(answer.replace(": ", ":"))));
    assertThat(Desk.upstream(SHOP, task).call("cancel_pending_order", CANCEL))
        .contains("Non-pending");
    assertThat(
            SHOP.scorer()
                .score(task, new Transcript(StoredMessage.historyOf(task), Ending.USER_STOP))
                .passed())
        .isTrue();
    assertThat(Solo.accepts(task)).isTrue();
    assertThatThrownBy(() -> SHOP.environment().start(task(history.formatted(CANCEL, "'Done'"))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("its history says");
  }

  @Test
  void aSolutionThatFailsIsListedAndExpectsNoChange() {
    Task task = solvedBy("cancel_pending_order", CANCEL.replace("#P", "#D"), "");
    assertThat(SHOP.scorer().failedActions(task))
        .map(Tau2Scorer.FailedAction::answer)
        .containsExactly("Error: Non-pending order cannot be cancelled");
    assertThat(SHOP.scorer().idlePasses(task)).isTrue();
  }
}
