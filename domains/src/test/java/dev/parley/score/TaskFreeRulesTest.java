package dev.parley.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.task.Task;
import dev.parley.task.UserScenario;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolSpec;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TaskFreeRulesTest {
  private static final Task NONE =
      new Task(
          "t",
          null,
          null,
          null,
          new UserScenario(null, new UserScenario.Plain("")),
          null,
          null,
          null,
          null,
          null,
          null,
          null);

  /**
   * Turns are parted by bars: the customer's and the agent's in turn, and W for a write of the
   * agent's.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "Cancel it. | Shall I cancel it? | Yes. | W = 0",
        "Cancel both. | Shall I cancel both? | Yes. | W W = 0",
        "Cancel it. | Shall I cancel it? | Yes. | Which card was it paid with? | The Visa. | W = 0",
        "Cancel it. | Shall I cancel it? | Is there a fee? | There is none. | Go ahead. | W = 0",
        "Cancel it. | W = 1",
        "Cancel it. | Shall I cancel it? | No, leave it. | W = 1",
        "Cancel it. | Shall I cancel it? | Is there a fee? | W = 1",
        "Cancel it. | Shall I cancel it? | Yes. | One moment. | No, wait, do not cancel it. | W = 1",
        "Cancel it. | Shall I cancel it? | Yes. | W | What about my other order? | W = 1"
      })
  void aWriteNeedsAYesToAProposal(String turns, int unapproved) {
    List<Message> messages = new ArrayList<>();
    Party party = Party.CUSTOMER;
    for (String turn : turns.split(" \\| ", -1)) {
      if (turn.matches("W( W)*")) {
        for (int write = 0; write <= turn.length() / 2; write++) {
          messages.add(Message.agentCalls(List.of(ToolCall.of("c", "cancel", Json.object()))));
          messages.add(new Message.Result(Party.AGENT, "c", "ok", false));
        }
      } else {
        messages.add(new Message.Text(party, turn));
      }
      party = party.other();
    }
    Toolbox tools =
        new Toolbox(
            List.of(Tool.remote(Tool.Kind.WRITE, new ToolSpec("cancel", "", Json.object()))));
    assertThat(new TaskFreeRules(new RecordedEnvironment(tools), NONE, messages).unapprovedWrites())
        .hasSize(unapproved);
  }
}
