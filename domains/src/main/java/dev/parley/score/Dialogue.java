package dev.parley.score;

import dev.parley.speech.Sentence;
import dev.parley.speech.Utterance;
import dev.parley.task.Task;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A conversation as the speech rules read it.
 *
 * @param tools the agent's
 * @param prompt the policy, and what the agent is shown about the signed-in customer
 * @param agent what reached the customer, without the greeting and the task's history
 */
record Dialogue(
    Progress progress, Toolbox tools, String prompt, List<Said> agent, List<Said> customer) {

  /** One message, and its index in the transcript. */
  record Said(int message, Utterance utterance) {
    String text() {
      return utterance.text();
    }

    List<Sentence> sentences() {
      return utterance.sentences();
    }
  }

  static Dialogue of(
      Progress progress, Toolbox tools, String prompt, Function<String, Utterance> reader) {
    List<Said> agent = new ArrayList<>();
    List<Said> customer = new ArrayList<>();
    List<Message> messages = progress.messages();
    for (int index = 0; index < messages.size(); index++) {
      if (messages.get(index) instanceof Message.Text said && !said.text().isEmpty()) {
        if (said.party() == Party.CUSTOMER) {
          customer.add(new Said(index, reader.apply(said.text())));
        } else if (index > 0) {
          agent.add(new Said(index, reader.apply(said.text())));
        }
      }
    }
    return new Dialogue(progress, tools, prompt, List.copyOf(agent), List.copyOf(customer));
  }

  Task task() {
    return progress.solution().task();
  }

  /** The calls of both parties as they were run again, without those of the task's history. */
  List<ReplayedCalls.Call> calls() {
    return progress.replay().calls();
  }
}
