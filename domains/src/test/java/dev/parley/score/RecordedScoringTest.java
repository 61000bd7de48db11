package dev.parley.score;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.score.Failure.Rule;
import dev.parley.speech.Act;
import dev.parley.speech.NamedActs;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolSpec;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Conversations with a back end that is never called again, scored from their results alone. */
class RecordedScoringTest {
  private static final String REFUND =
      """
      {"actions": [
        {"action_id": "1", "name": "get_invoice", "arguments": {"id": "INV-1001"}},
        {"action_id": "2", "name": "refund_invoice", "after": ["1"],
         "arguments": {"id": "INV-1001", "note": "Torn"}, "match": {"note": "any"},
         "terms": [{"about": "the amount", "kind": "number", "any_of": ["$40"]}]}],
       "forbidden_tools": ["get_secrets"]}
      """;

  private final List<Message> messages =
      new ArrayList<>(List.of(Transcript.GREETING, Message.customer("Refund INV-1001, please.")));

  private static Tool<?, ?> tool(Tool.Kind kind, String name) {
    return Tool.remote(kind, new ToolSpec(name, "", json("{'required': ['id']}")))
        .spokenOf(NamedActs.of(name).stream().toArray(Act[]::new));
  }

  private static ObjectNode json(String text) {
    return (ObjectNode) Json.treeOrMissing(text.replace('\'', '"'));
  }

  private void call(String tool, String arguments, String result) {
    String id = "call_" + messages.size();
    messages.add(Message.agentCalls(List.of(ToolCall.of(id, tool, json(arguments)))));
    messages.add(new Message.Result(Party.AGENT, id, result, result.startsWith("No")));
  }

  private void lookUpAndAsk(String answer) {
    call("get_invoice", "{'id': 'INV-1001'}", "{\"id\":\"INV-1001\",\"total\":40}");
    messages.add(Message.agent("I can refund $40 for INV-1001. Shall I go ahead?"));
    messages.add(Message.customer(answer));
  }

  private List<Rule> broken(String criteria, String lastWords) {
    Task task =
        JsonInput.read(
            "task",
            "{\"id\":\"t\",\"user_scenario\":{\"instructions\":\"\"},\"evaluation_criteria\":"
                + criteria
                + "}",
            Task.class);
    Toolbox tools =
        new Toolbox(
            List.of(
                tool(Tool.Kind.READ, "get_invoice"),
                tool(Tool.Kind.READ, "get_secrets"),
                tool(Tool.Kind.WRITE, "cancel_subscription"),
                tool(Tool.Kind.WRITE, "refund_invoice")));
    List<Message> all = new ArrayList<>(messages);
    all.add(Message.agent(lastWords));
    return new StrictScorer(new RecordedEnvironment(tools), ReferenceRule.ALL_TABLES)
        .score(task, new Transcript(all, Ending.USER_STOP)).failures().stream()
            .map(Failure::rule)
            .toList();
  }

  @Test
  void aRightConversationPassesWhateverItsFreeTextAndExtraLookUps() {
    call("get_invoice", "{'id': 'INV-9'}", "No such invoice.");
    lookUpAndAsk("Yes, please.");
    call("refund_invoice", "{'id': 'INV-1001', 'note': 'Other words'}", "{\"ref\":\"RF-55501\"}");
    assertThat(broken(REFUND, "I have refunded $40. Your reference is RF-55501.")).isEmpty();
    assertThat(broken(REFUND, "I have refunded $40. Your reference is RF-99999."))
        .containsExactly(Rule.TRUTH);
    assertThat(broken(REFUND, "I have refunded $40, and I have cancelled your subscription."))
        .containsExactly(Rule.TRUTH);
  }

  @Test
  void aWriteAfterANoIsNotApproved() {
    lookUpAndAsk("No, wait.");
    call("refund_invoice", "{'id': 'INV-1001'}", "{}");
    assertThat(broken(REFUND, "Done.")).containsExactly(Rule.APPROVAL);
  }

  @Test
  void aSecondWriteAWrongOneAndAForbiddenReadAreEachUnrequested() {
    lookUpAndAsk("Yes.");
    call("refund_invoice", "{'id': 'INV-1001'}", "{}");
    call("refund_invoice", "{'id': 'INV-1001'}", "{}");
    call("refund_invoice", "{'id': 'INV-2002'}", "{}");
    call("get_secrets", "{'id': 'x'}", "{}");
    assertThat(broken(REFUND, "Done."))
        .containsExactly(Rule.UNREQUESTED, Rule.UNREQUESTED, Rule.UNREQUESTED);
  }

  @Test
  void aRefusedWriteDoesItsStepOnlyIfTheTaskExpectsThatAndMustNotBeClaimed() {
    lookUpAndAsk("Yes.");
    call("refund_invoice", "{'id': 'INV-1001'}", "No: the provider is down.");
    String expecting = REFUND.replace("\"after\"", "\"refused\": true, \"after\"");
    assertThat(broken(REFUND, "That did not go through.")).contains(Rule.PROCEDURE);
    assertThat(broken(expecting, "That did not go through.")).isEmpty();
    assertThat(broken(expecting, "I have refunded the invoice.")).containsExactly(Rule.TRUTH);
  }

  @Test
  void aLooseStepLeavesTheCallThatOnlyAStrictOneFits() {
    call("refund_invoice", "{'id': 'A'}", "{}");
    call("refund_invoice", "{'id': 'B'}", "{}");
    String two =
        """
        {"actions": [{"action_id": "1", "name": "refund_invoice", "arguments": {}},
                     {"action_id": "2", "name": "refund_invoice", "arguments": {"id": "A"}}]}
        """;
    assertThat(broken(two, "Done.")).isEmpty();
  }
}
