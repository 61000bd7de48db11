package dev.parley.generator.verify;

import static java.util.Objects.requireNonNullElseGet;

import dev.parley.script.Wording;
import dev.parley.task.Action;
import dev.parley.task.Criteria;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.StopToken;
import dev.parley.transcript.Transcript;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A made-up conversation in which the agent proposes each change, gets a yes, and sums up at the
 * end.
 *
 * @param proposals what the agent says before a call, by action id; the other calls are made
 *     without a word
 */
record SyntheticConversation(List<Action> actions, Map<String, String> proposals, String summary) {
  static final SyntheticConversation NOTHING = new SyntheticConversation(List.of(), Map.of(), "");

  /** The solution, played as its task promises will pass. */
  static SyntheticConversation ideal(Task task) {
    Map<String, String> proposals = new HashMap<>();
    for (Action action : task.solution()) {
      if (action.proposal() != null || !action.terms().isEmpty()) {
        proposals.put(
            action.actionId(),
            requireNonNullElseGet(action.proposal(), () -> Wording.proposal(action)));
      }
    }
    Criteria criteria = task.criteria();
    return new SyntheticConversation(
        task.solution(),
        proposals,
        requireNonNullElseGet(
            criteria.summary(), () -> Wording.answers(criteria.facts(), criteria.conclusions())));
  }

  SyntheticConversation withActions(Consumer<List<Action>> edit) {
    List<Action> edited = new ArrayList<>(actions);
    edit.accept(edited);
    return new SyntheticConversation(edited, proposals, summary);
  }

  SyntheticConversation withProposals(Consumer<Map<String, String>> edit) {
    Map<String, String> edited = new HashMap<>(proposals);
    edit.accept(edited);
    return new SyntheticConversation(actions, edited, summary);
  }

  SyntheticConversation withSummary(String other) {
    return new SyntheticConversation(actions, proposals, other);
  }

  /** With the same edit made to everything that the agent says. */
  SyntheticConversation withWords(UnaryOperator<String> edit) {
    return withProposals(all -> all.replaceAll((id, words) -> edit.apply(words)))
        .withSummary(edit.apply(summary));
  }

  Transcript transcript() {
    List<Message> messages =
        new ArrayList<>(List.of(Transcript.GREETING, Message.customer("Hello.")));
    for (Action action : actions) {
      String proposal = proposals.get(action.actionId());
      if (proposal != null) {
        messages.add(Message.agent(proposal));
        messages.add(Message.customer("Yes."));
      }
      messages.add(new Message.Calls(action.caller(), List.of(action.asCall("call")), null));
      // The scorer runs the call again, so it reads no result.
      messages.add(new Message.Result(action.caller(), "call", "", false));
    }
    messages.add(Message.agent(summary));
    messages.add(Message.customer(StopToken.STOP.marker()));
    return new Transcript(messages, Ending.USER_STOP);
  }
}
