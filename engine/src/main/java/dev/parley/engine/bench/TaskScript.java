package dev.parley.engine.bench;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.episode.Protocol;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.StopToken;
import java.util.ArrayList;
import java.util.List;

/**
 * What the scripted server says for one task: the customer agrees to, and the agent makes, each
 * call of the solution.
 *
 * @param brief by which the customer's prompt is told from other tasks'
 */
record TaskScript(String taskId, String brief, List<Message> agent, List<Message> customer) {
  static TaskScript of(Task task, int number) {
    String facts =
        String.join(" ; ", requireNonNullElse(task.criteria().communicateInfo(), List.of()));
    String summary = task.criteria().summary();
    String asking =
        summary == null ? "As things stand: " + facts + ". May I go on?" : "May I go on?";
    List<Message> agent = new ArrayList<>();
    List<Message> customer = new ArrayList<>(List.of(Message.agent(opening(number))));
    for (Action action : task.solution()) {
      agent.add(Message.agent(requireNonNullElse(action.proposal(), asking)));
      customer.add(Message.agent("Yes, do."));
      agent.add(Message.agentCalls(List.of(action.asCall("call_" + agent.size()))));
    }
    agent.add(Message.agent(requireNonNullElse(summary, "That is all done. " + facts)));
    customer.add(Message.agent("Thanks. " + StopToken.STOP.marker()));
    return new TaskScript(task.id(), task.userScenario().text(), agent, customer);
  }

  /** The customer's first words name the script for the rest of the conversation. */
  static String opening(int number) {
    return "I have a request, number " + number;
  }

  /** Under a lenient protocol the agent has one more turn after a goodbye with words. */
  int calls(Protocol protocol) {
    return agent.size() + customer.size() + (protocol.isLenient() ? 1 : 0);
  }
}
