package dev.parley.tau2;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A message as τ²-bench's files hold it.
 *
 * @param id for a tool message, the id of its call
 * @param toolMessages several tool messages in one, as some older files have them
 */
@RecordBuilder
public record StoredMessage(
    @Nullable String id,
    Role role,
    @Nullable String content,
    @Nullable List<Call> toolCalls,
    @Nullable Party requestor,
    @Nullable Boolean error,
    @Nullable Integer turnIdx,
    @Nullable Double cost,
    @Nullable Usage usage,
    @Nullable Double generationTimeSeconds,
    @Nullable List<StoredMessage> toolMessages)
    implements StoredMessageBuilder.With {

  /** Holds arguments that were not a JSON object. No tool takes it, so the call fails on replay. */
  private static final String UNPARSED = "_unparsed";

  /** Who a message is from. */
  public enum Role {
    SYSTEM,
    ASSISTANT,
    USER,
    TOOL
  }

  /** A tool call. */
  public record Call(
      @Nullable String id, String name, ObjectNode arguments, @Nullable Party requestor) {

    public static Call of(Party caller, ToolCall call) {
      ObjectNode arguments =
          call.unparsed() == null ? call.arguments() : Json.object().put(UNPARSED, call.unparsed());
      return new Call(call.id(), call.name(), arguments, caller);
    }

    ToolCall ours() {
      String callId = id == null ? "" : id;
      return arguments.size() == 1 && arguments.path(UNPARSED).isTextual()
          ? ToolCall.malformed(callId, name, arguments.path(UNPARSED).textValue())
          : ToolCall.of(callId, name, arguments);
    }
  }

  /** The tokens that a model's reply took. */
  public record Usage(@Nullable Long completionTokens, @Nullable Long promptTokens) {}

  public static StoredMessage of(Message message) {
    Party party = message.party();
    Role role = party == Party.AGENT ? Role.ASSISTANT : Role.USER;
    if (message instanceof Message.Result result) {
      return StoredMessageBuilder.builder()
          .role(Role.TOOL)
          .id(result.callId())
          .content(result.content())
          .requestor(party)
          .error(result.error())
          .build();
    }
    if (message instanceof Message.Calls made) {
      List<Call> calls = made.calls().stream().map(call -> Call.of(party, call)).toList();
      return StoredMessageBuilder.builder()
          .role(role)
          .content(made.aside())
          .toolCalls(calls)
          .build();
    }
    return StoredMessageBuilder.builder()
        .role(role)
        .content(((Message.Text) message).text())
        .build();
  }

  /** A whole conversation, with its turns numbered. */
  public static List<StoredMessage> of(List<Message> messages) {
    return IntStream.range(0, messages.size())
        .mapToObj(turn -> of(messages.get(turn)).withTurnIdx(turn))
        .toList();
  }

  /** Our messages. System messages are left out, and content that was not kept is empty. */
  public static List<Message> ours(List<StoredMessage> messages) {
    return messages.stream().flatMap(StoredMessage::converted).toList();
  }

  /** The messages that a task opens with in place of the greeting; mostly none. */
  public static List<Message> historyOf(Task task) {
    List<JsonNode> history =
        task.initialState() == null ? null : task.initialState().messageHistory();
    return ours(
        Tau2Scorer.orNone(history).stream()
            .map(
                json ->
                    JsonInput.convert(
                        "Task " + task.id() + ", message_history", json, StoredMessage.class))
            .toList());
  }

  private Stream<Message> converted() {
    if (toolMessages != null) {
      return ours(toolMessages).stream();
    }
    String text = content == null ? "" : content;
    return switch (role) {
      case SYSTEM -> Stream.empty();
      case ASSISTANT -> Stream.of(spoken(Party.AGENT, text));
      case USER -> Stream.of(spoken(Party.CUSTOMER, text));
      case TOOL ->
          Stream.of(
              new Message.Result(
                  requestor == null ? Party.AGENT : requestor,
                  id == null ? "" : id,
                  text,
                  Boolean.TRUE.equals(error)));
    };
  }

  private Message spoken(Party party, String text) {
    return toolCalls == null || toolCalls.isEmpty()
        ? new Message.Text(party, text)
        : new Message.Calls(party, toolCalls.stream().map(Call::ours).toList(), content);
  }
}
