package dev.parley.tau2;

import dev.parley.task.Task;
import dev.parley.tau2.CommonTools.NoArguments;
import dev.parley.tool.Tool;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import java.util.Optional;

/** τ²-bench's mode with no customer: the agent has a ticket and both sides' tools. */
public final class Solo {
  static final Tool<NoArguments, String> DONE =
      Tool.read(
          "done",
          "Ends the work on the ticket. Call it alone, once nothing is left to do.",
          NoArguments.class,
          (db, args) -> StopToken.STOP.marker());

  private Solo() {}

  /**
   * The message that ends the conversation in place of this reply, if the reply calls {@code done}.
   * Upstream quirk: the reply's other calls are lost.
   */
  public static Optional<Message.Text> stopIn(Message reply) {
    boolean done =
        reply instanceof Message.Calls calls
            && calls.calls().stream().anyMatch(call -> call.name().equals(DONE.name()));
    return done ? Optional.of(Message.agent(StopToken.STOP.marker())) : Optional.empty();
  }

  /** Upstream quirk: a task with an initial state is let in without a ticket or an action. */
  public static boolean accepts(Task task) {
    if (task.initialState() == null) {
      return task.ticket() != null && !task.solution().isEmpty();
    }
    return StoredMessage.historyOf(task).stream()
        .allMatch(message -> message.party() == Party.AGENT && !(message instanceof Message.Text));
  }
}
