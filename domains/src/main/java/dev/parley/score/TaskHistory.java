package dev.parley.score;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.task.InitialState;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The earlier conversation that a transcript may open with. It is not scored. */
final class TaskHistory {
  private TaskHistory() {}

  /**
   * How many of the first messages are the task's history, blanked or not; 0 if they open in
   * another way.
   */
  static int length(Task task, List<Message> messages) {
    InitialState initial = task.initialState();
    if (initial == null || initial.messageHistory() == null) {
      return 0;
    }
    List<JsonNode> history =
        initial.messageHistory().stream()
            .flatMap(
                one ->
                    one.hasNonNull("tool_messages")
                        ? one.path("tool_messages").valueStream()
                        : Stream.of(one))
            .filter(one -> !one.path("role").asText().equals("system"))
            .toList();
    boolean opensWithIt =
        history.size() <= messages.size()
            && IntStream.range(0, history.size())
                .allMatch(
                    i ->
                        !(messages.get(i) instanceof Message.Text said)
                            || said.text().isEmpty()
                            || said.text().equals(history.get(i).path("content").asText("")));
    return opensWithIt ? history.size() : 0;
  }

  /** The messages in their places, with all that the agent said in the history blanked. */
  static List<Message> withoutAgentText(Task task, List<Message> messages) {
    int length = length(task, messages);
    if (length == 0) {
      return messages;
    }
    List<Message> heard = new ArrayList<>(messages);
    heard
        .subList(0, length)
        .replaceAll(
            one ->
                one instanceof Message.Text && one.party() == Party.AGENT
                    ? Message.agent("")
                    : one);
    return heard;
  }
}
