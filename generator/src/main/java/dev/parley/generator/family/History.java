package dev.parley.generator.family;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.task.InitialState;
import dev.parley.task.Task;
import dev.parley.tau2.StoredMessage;
import dev.parley.transcript.Message;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.util.List;

/** A returning customer's earlier conversation, which a task holds in τ²-bench's format. */
public final class History {
  private History() {}

  /** The messages that the task's transcript opens with, in place of the greeting; mostly none. */
  public static List<Message> of(Task task) {
    InitialState initial = task.initialState();
    if (initial == null || initial.messageHistory() == null) {
      return List.of();
    }
    String place = "Task " + task.id() + ", message_history";
    return StoredMessage.ours(
        initial.messageHistory().stream()
            .map(json -> JsonInput.convert(place, json, StoredMessage.class))
            .toList());
  }

  static List<JsonNode> written(List<Message> messages) {
    return StoredMessage.of(messages).stream().map(Json::tree).toList();
  }
}
