package dev.parley.generator.verify;

import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.StopToken;
import dev.parley.transcript.Transcript;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A made-up conversation in which the agent says the same words and gets a yes before each call.
 *
 * @param words what the agent says each time, and once more at the end
 * @param unasked how many of the first calls are made without a word
 */
record SyntheticConversation(List<Action> actions, List<String> words, int unasked) {
  /** The task's own solution, which must pass. */
  static SyntheticConversation ideal(Task task) {
    return new SyntheticConversation(
        task.solution(),
        Objects.requireNonNullElse(task.criteria().communicateInfo(), List.of()),
        0);
  }

  SyntheticConversation withActions(Consumer<List<Action>> edit) {
    List<Action> edited = new ArrayList<>(actions);
    edit.accept(edited);
    return new SyntheticConversation(edited, words, unasked);
  }

  Transcript transcript() {
    Message statement = Message.agent(String.join(" ; ", words));
    List<Message> messages =
        new ArrayList<>(List.of(Transcript.GREETING, Message.customer("Hello.")));
    for (int i = 0; i < actions.size(); i++) {
      Action action = actions.get(i);
      if (i >= unasked) {
        messages.add(statement);
        messages.add(Message.customer("Yes."));
      }
      messages.add(new Message.Calls(action.caller(), List.of(action.asCall("call")), null));
      // The scorer runs the call again, so it reads no result.
      messages.add(new Message.Result(action.caller(), "call", "", false));
    }
    messages.add(statement);
    messages.add(Message.customer(StopToken.STOP.marker()));
    return new Transcript(messages, Ending.USER_STOP);
  }
}
