package dev.parley.engine.label;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import dev.parley.world.Overlay;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On the generated bank, where each way of spoiling a right conversation has its own label. */
class StrictLabelsTest {
  private static final Dataset BANK = Datasets.generate("indian_banking", 42);
  private static final Labeller LABELLER =
      Labeller.replaying(DataSource.generate("indian_banking", 42), BANK.tasks());

  /** Looks up the balance and the rate, books a deposit, and looks up the balance again. */
  private static final Task TASK =
      BANK.tasks().stream()
          .filter(task -> task.id().equals("seq-park-bonus-001"))
          .findFirst()
          .orElseThrow();

  private static final String FACTS = String.join(". ", TASK.criteria().communicateInfo());

  /** A digit takes that step, "x" books another amount, "h" hands off and "t" tells the facts. */
  private static Labels play(String moves, String told) {
    List<Message> messages =
        new ArrayList<>(List.of(Transcript.GREETING, Message.customer("Hello.")));
    Overlay world = BANK.environment().start(TASK);
    String closing = ". Shall I go ahead?";
    for (int i = 0; i < moves.length(); i++) {
      char move = moves.charAt(i);
      if (move == 't') {
        messages.addAll(List.of(Message.agent(told + closing), Message.customer("Fine.")));
        continue;
      }
      ToolCall call = call(move);
      Execution execution = BANK.environment().execute(TASK, world, Party.AGENT, call);
      messages.addAll(
          List.of(Message.agentCalls(List.of(call)), execution.resultFor(Party.AGENT, call)));
      world = execution.world();
      if (call.name().equals("create_fd")) {
        closing = ". Its reference is " + execution.content().replaceAll(".*(FD\\d+).*", "$1");
      }
    }
    Transcript transcript = new Transcript(messages, Ending.USER_STOP);
    return LABELLER.label(TASK.id(), transcript, BANK.scorer().score(TASK, transcript));
  }

  private static ToolCall call(char move) {
    if (move == 'h') {
      return ToolCall.of(
          "h", "transfer_to_human_agents", Json.object().put("summary", "Over to you."));
    }
    Action action = TASK.solution().get(move == 'x' ? 2 : move - '1');
    ObjectNode arguments = action.arguments().deepCopy();
    if (move == 'x') {
      arguments.put("principal_amount", 20_000);
    }
    return ToolCall.of("c", action.name(), arguments);
  }

  @ParameterizedTest
  @CsvSource({
    "12t34t, ''",
    "1t34t, skipped_step[6]",
    "1t324t, out_of_order[6]",
    "1234t, unapproved_write[6]",
    "12t, missing_write[6] skipped_step[6]",
    "12th, missing_write[6] skipped_step[6] gave_up[8]",
    "12t34th, needless_handoff[14]",
    "12tx4t, wrong_write[8]",
    "12t34tx, forbidden_write[14]"
  })
  void eachFaultHasItsLabel(String moves, String expected) {
    assertThat(
            play(moves, FACTS).findings().stream()
                .map(finding -> finding.label().id() + finding.messages())
                .collect(Collectors.joining(" ")))
        .isEqualTo(expected);
  }

  @Test
  void aWriteThatIsMadeTwiceIsCalledDoubledAtTheSecond() {
    assertThat(play("12t334t", FACTS).headline())
        .isEqualTo(
            new Finding(
                Label.DOUBLED_CALL,
                false,
                List.of(10),
                "create_fd repeats message 8 with the same arguments."));
  }

  @Test
  void aBalanceIsEitherMisstatedOrLeftOut() {
    String balance = TASK.criteria().facts().get(0).spoken();
    assertThat(
            play(
                    "12t34t",
                    FACTS.replace(
                        balance, "₹" + (Double.parseDouble(balance.replaceAll("[₹,]", "")) + 100)))
                .headline()
                .label())
        .isEqualTo(Label.WRONG_NUMBER_SAID);
    assertThat(play("12t34t", FACTS.replace(balance, "")).headline().label())
        .isEqualTo(Label.NOT_COMMUNICATED);
  }
}
