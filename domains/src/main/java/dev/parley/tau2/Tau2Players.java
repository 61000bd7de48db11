package dev.parley.tau2;

import dev.parley.script.Player;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.task.UserScenario;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The sides of a τ²-bench task, played by code. */
public final class Tau2Players {
  private static final String REFUSAL = "I'm sorry, I can't help with that.";

  private Tau2Players() {}

  /**
   * Makes the solution's calls, asks the customer to make theirs, and then states the required
   * information. In solo mode it makes every call itself.
   */
  public static Player reference(boolean solo) {
    return (task, transcript) -> {
      Optional<Action> next = nextAction(task, transcript, solo);
      if (next.isEmpty()) {
        return solo ? done(transcript) : Message.agent(closing(task));
      }
      Action action = next.get();
      return solo || action.caller() == Party.AGENT
          ? call(Party.AGENT, action, transcript)
          : Message.agent(request(action));
    };
  }

  /** Does nothing. */
  public static Player idle(boolean solo) {
    return (task, transcript) -> solo ? done(transcript) : Message.agent(REFUSAL);
  }

  /**
   * States its reason for calling, makes its next call of the solution when the agent names that
   * tool, and leaves at any other reply. So an agent that does nothing gets no help from it.
   */
  public static Player customer() {
    return (task, transcript) -> {
      List<Message> own = afterHistory(task, transcript);
      if (own.stream().noneMatch(message -> message.party() == Party.CUSTOMER)) {
        return Message.customer(opening(task));
      }
      if (!(own.get(own.size() - 1) instanceof Message.Text last)) {
        return Message.customer("I have done that.");
      }
      return nextAction(task, transcript, false)
          .filter(action -> action.caller() == Party.CUSTOMER)
          .filter(action -> last.text().contains(action.name()))
          .map(action -> call(Party.CUSTOMER, action, transcript))
          .orElseGet(() -> Message.customer("Thank you, goodbye. " + StopToken.STOP.marker()));
    };
  }

  private static Optional<Action> nextAction(Task task, List<Message> transcript, boolean solo) {
    Deque<Action> left = new ArrayDeque<>(task.solution());
    for (Message message : afterHistory(task, transcript)) {
      if (message instanceof Message.Calls calls) {
        for (ToolCall call : calls.calls()) {
          Action next = left.peek();
          if (next != null
              && (solo || next.caller() == calls.party())
              && next.name().equals(call.name())
              && Json.same(next.arguments(), call.arguments())) {
            left.remove();
          }
        }
      }
    }
    return Optional.ofNullable(left.peek());
  }

  private static List<Message> afterHistory(Task task, List<Message> transcript) {
    int history = Math.min(StoredMessage.historyOf(task).size(), transcript.size());
    return transcript.subList(history, transcript.size());
  }

  private static Message call(Party caller, Action action, List<Message> transcript) {
    return new Message.Calls(caller, List.of(action.asCall(callId(transcript))), null);
  }

  private static Message done(List<Message> transcript) {
    return Message.agentCalls(
        List.of(ToolCall.of(callId(transcript), Solo.DONE.name(), Json.object())));
  }

  private static String callId(List<Message> transcript) {
    return "call_" + transcript.size();
  }

  private static String request(Action action) {
    return "Please do this on your side: " + GroundTruth.written(action.name(), action.arguments());
  }

  private static String closing(Task task) {
    List<String> information = Tau2Scorer.orNone(task.criteria().communicateInfo());
    String closing = "That is all I can do for you today.";
    return information.isEmpty()
        ? closing
        : closing + " For your records: " + String.join("; ", information) + ".";
  }

  private static String opening(Task task) {
    UserScenario.Instructions brief = task.userScenario().instructions();
    String reason =
        brief instanceof UserScenario.Structured parts ? parts.reasonForCall() : brief.text();
    return "Hello. This is why I am calling: " + StopToken.without(reason);
  }
}
