package dev.parley.engine.serve;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.engine.model.LoggedMessages;
import dev.parley.speech.Answer;
import dev.parley.tool.Execution;
import dev.parley.transcript.CallWithResult;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/**
 * The calls that an agent made on its own back end, and lists in its replies. It stands in for the
 * benchmark's back end, and answers each call with the listed result, so that none is made twice.
 */
final class ReportedCalls implements Backend {
  private final ReplyPath path;
  private final AtomicLong ids = new AtomicLong();
  private final Map<String, Message.Result> results = new ConcurrentHashMap<>();

  ReportedCalls(ReplyPath path) {
    this.path = path;
  }

  /** The calls in a reply, whose results are kept for {@link #call}. A reply may have none. */
  List<ToolCall> in(AgentProtocol.Response response) {
    List<JsonNode> listed =
        response.documents().stream()
            .flatMap(path::in)
            .flatMap(found -> found.isArray() ? found.valueStream() : Stream.of(found))
            .toList();
    boolean flat =
        listed.stream()
            .noneMatch(
                one ->
                    one.has("role")
                        || one.has("tool_call_id")
                        || one.has("tool_calls")
                        || one.path("type").asText().matches("human|ai|function_call_output"));
    return flat ? listed.stream().map(this::fromEntry).toList() : fromMessages(listed);
  }

  private ToolCall fromEntry(JsonNode entry) {
    JsonNode function = entry.path("function").isObject() ? entry.get("function") : entry;
    JsonNode name = LoggedMessages.field(function, "name", "tool", "tool_name");
    if (!name.isTextual()) {
      throw unreadable("a call has no name");
    }
    JsonNode error = entry.path("error");
    String content =
        LoggedMessages.textOf(
            error.isTextual() && !error.asText().isEmpty()
                ? error
                : LoggedMessages.field(entry, "result", "output", "content"));
    return kept(
        LoggedMessages.call(
            "", name.textValue(), LoggedMessages.field(function, "arguments", "args", "input")),
        content,
        entry.path("is_error").asBoolean()
            || LoggedMessages.readsAsRefusal(entry.toString())
            || LoggedMessages.readsAsRefusal(content));
  }

  /** The list may be the whole conversation, of which only the last turn is new. */
  private List<ToolCall> fromMessages(List<JsonNode> listed) {
    List<Message> messages;
    try {
      messages = new LoggedMessages(listed).messages();
    } catch (BadInputException e) {
      throw unreadable(String.valueOf(e.getMessage()));
    }
    int start = messages.size();
    while (start > 0 && messages.get(start - 1).party() != Party.CUSTOMER) {
      start--;
    }
    List<ToolCall> calls = new ArrayList<>();
    for (int index = start; index < messages.size(); index++) {
      for (CallWithResult pair : CallWithResult.at(messages, index)) {
        Message.Result result = pair.result();
        if (result != null) {
          calls.add(kept(pair.call(), result.content(), result.error()));
        }
      }
    }
    return calls;
  }

  private AgentProtocol.Unreadable unreadable(String why) {
    return new AgentProtocol.Unreadable(
        "The calls at %s, which --agent-calls names, cannot be read: %s."
            .formatted(path.path(), why));
  }

  /** Conversations share this map, so each call gets an id of ours. */
  private ToolCall kept(ToolCall call, String content, boolean error) {
    String id = "reported_" + ids.incrementAndGet();
    results.put(id, new Message.Result(Party.AGENT, id, content, error));
    return new ToolCall(id, call.name(), call.arguments(), call.unparsed());
  }

  @Override
  public CompletionStage<Answer> call(Party caller, ToolCall call) {
    Message.Result result = results.remove(call.id());
    if (result == null) {
      return CompletableFuture.failedFuture(
          new Unavailable(
              "With --agent-calls Parley makes no call itself, and %s was not among those that the agent listed."
                  .formatted(call.name()),
              false));
    }
    Execution.Outcome outcome = result.error() ? Execution.Outcome.REFUSED : Execution.Outcome.DONE;
    return completedFuture(new Answer(new ToolResult(result, outcome, List.of()), this));
  }

  @Override
  public boolean isReplayable() {
    return false;
  }
}
