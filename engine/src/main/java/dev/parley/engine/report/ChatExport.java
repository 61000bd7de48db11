package dev.parley.engine.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.StoredRun;
import dev.parley.task.InitialState;
import dev.parley.task.Task;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Writes a run as JSON Lines for fine-tuning, one conversation at a time. Each line is the
 * conversation as the agent saw it, in the shape of OpenAI's Chat Completions.
 */
public final class ChatExport {
  private record Example(List<Turn> messages, List<Offered> tools) {}

  /** {@code weight} is 0 on words that the agent was handed, and so should not be taught. */
  private record Turn(
      String role,
      @Nullable String toolCallId,
      @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable String content,
      @Nullable List<Called> toolCalls,
      @Nullable Integer weight) {}

  private record Offered(String type, ToolSpec function) {}

  private record Called(String id, String type, Invoked function) {}

  private record Invoked(String name, String arguments) {}

  private ChatExport() {}

  /** Returns how many lines it wrote. A conversation in which the agent never spoke gives none. */
  public static int write(StoredRun run, Predicate<Episode> wanted, OutputStream out)
      throws IOException {
    AgentBrief brief = new AgentBrief(run);
    Map<String, Task> tasks = new HashMap<>();
    run.tasks().forEach(task -> tasks.put(task.id(), task));
    AtomicInteger written = new AtomicInteger();
    try {
      run.forEachTranscript(
          (episode, messages) -> {
            if (wanted.test(episode)) {
              example(brief, requireNonNull(tasks.get(episode.taskId())), messages)
                  .ifPresent(
                      example -> {
                        line(example, out);
                        written.incrementAndGet();
                      });
            }
          });
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
    return written.get();
  }

  /** What someone who trains on this run's lines should know, a sentence each. */
  public static List<String> caveats(StoredRun run) {
    Role agent = run.manifest().agent();
    if (agent.model() == null) {
      return List.of(
          "The agent's words are those of "
              + agent.name()
              + ", which is a script and not a model.");
    }
    return new AgentBrief(run).isAsRecorded()
        ? List.of()
        : List.of(
            "The system prompt and tools are rebuilt in Parley's words, and may not be those that the agent had.");
  }

  private static Optional<Example> example(AgentBrief brief, Task task, List<Message> messages) {
    int given = given(task, messages);
    // What follows the agent's last turn teaches nothing, and trainers refuse it.
    int end = messages.size();
    while (end > given && !isAgentTurn(messages.get(end - 1))) {
      end--;
    }
    if (end <= given) {
      return Optional.empty();
    }
    List<Turn> turns = new ArrayList<>();
    turns.add(new Turn("system", null, brief.system(task), null, null));
    for (int at = 0; at < end; at++) {
      Integer weight = at < given ? 0 : null;
      Conversation.shownTo(Party.AGENT, messages.get(at))
          .ifPresent(shown -> turns.add(turn(shown, weight)));
    }
    return Optional.of(
        new Example(
            turns, brief.tools(task).stream().map(tool -> new Offered("function", tool)).toList()));
  }

  /** How many messages the conversation opened with: the task's history, or the greeting. */
  private static int given(Task task, List<Message> messages) {
    InitialState initial = task.initialState();
    if (initial != null
        && initial.messageHistory() != null
        && !initial.messageHistory().isEmpty()) {
      return initial.messageHistory().size();
    }
    return !messages.isEmpty() && messages.get(0).equals(Transcript.GREETING) ? 1 : 0;
  }

  private static boolean isAgentTurn(Message message) {
    return message.party() == Party.AGENT && !(message instanceof Message.Result);
  }

  private static Turn turn(Message message, @Nullable Integer weight) {
    if (message instanceof Message.Result result) {
      return new Turn("tool", result.callId(), result.content(), null, null);
    }
    if (message instanceof Message.Calls made) {
      return new Turn(
          "assistant",
          null,
          made.aside(),
          made.calls().stream().map(ChatExport::called).toList(),
          weight);
    }
    String text = ((Message.Text) message).text();
    return message.party() == Party.AGENT
        ? new Turn("assistant", null, text, null, weight)
        : new Turn("user", null, text, null, null);
  }

  /** Arguments that did not parse appear as {@code {}}, as they did in the agent's own history. */
  private static Called called(ToolCall call) {
    return new Called(call.id(), "function", new Invoked(call.name(), Json.text(call.arguments())));
  }

  private static void line(Example example, OutputStream out) {
    try {
      out.write(Json.MAPPER.writeValueAsBytes(example));
      out.write('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
