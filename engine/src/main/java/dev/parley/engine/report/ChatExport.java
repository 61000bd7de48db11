package dev.parley.engine.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.StoredRun;
import dev.parley.task.InitialState;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import dev.parley.value.WellFormedJson;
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

/**
 * Writes a run as JSON Lines for fine-tuning, one conversation at a time. Each line is the
 * conversation as the agent saw it.
 */
public final class ChatExport {
  /** Who is to read the lines. */
  public enum Style {
    /** Chat Completions, as OpenAI's fine-tuning takes it. */
    OPENAI,
    /** What Hugging Face's chat templates take, and so TRL. */
    TRL
  }

  private final Style style;
  private final boolean withMetadata;

  /** {@code withMetadata} adds each conversation's task and reward, which some services refuse. */
  public ChatExport(Style style, boolean withMetadata) {
    this.style = style;
    this.withMetadata = withMetadata;
  }

  /** Returns how many lines it wrote. A conversation in which the agent never spoke gives none. */
  public int write(StoredRun run, Predicate<Episode> wanted, OutputStream out) throws IOException {
    AgentBrief brief = new AgentBrief(run);
    Map<String, Task> tasks = new HashMap<>();
    run.tasks().forEach(task -> tasks.put(task.id(), task));
    AtomicInteger written = new AtomicInteger();
    try {
      run.forEachTranscript(
          (episode, messages) -> {
            if (wanted.test(episode)) {
              example(brief, requireNonNull(tasks.get(episode.taskId())), messages)
                  .map(example -> withMetadata ? labelled(example, run, episode) : example)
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

  private static ObjectNode labelled(ObjectNode example, StoredRun run, Episode episode) {
    DataLabel data = run.manifest().data();
    return example
        .put("domain", data.domain())
        .put("data_seed", data.seed())
        .put("task_id", episode.taskId())
        .put("family", episode.family())
        .put("trial", episode.trial())
        .put("reward", episode.isScored() ? Double.valueOf(episode.isPassed() ? 1 : 0) : null);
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

  private Optional<ObjectNode> example(AgentBrief brief, Task task, List<Message> messages) {
    int opening = opening(task, messages);
    // Fine-tuning APIs reject messages after the last assistant turn, so those are dropped.
    int end = messages.size();
    while (end > opening && !isAgentTurn(messages.get(end - 1))) {
      end--;
    }
    if (end <= opening) {
      return Optional.empty();
    }
    List<ObjectNode> turns = new ArrayList<>();
    turns.add(Json.object().put("role", "system").put("content", brief.system(task)));
    Map<String, String> toolOfCall = new HashMap<>();
    // Many templates refuse a conversation that the assistant begins.
    int start = style == Style.TRL && messages.get(0).equals(Transcript.GREETING) ? 1 : 0;
    for (int at = start; at < end; at++) {
      boolean given = at < opening;
      Conversation.shownTo(Party.AGENT, messages.get(at))
          .map(shown -> style == Style.TRL ? templateTurn(shown, toolOfCall) : turn(shown, given))
          .ifPresent(turns::add);
    }
    ObjectNode example = Json.object();
    example.putArray("messages").addAll(turns);
    example
        .putArray("tools")
        .addAll(brief.tools(task).stream().map(ChatMessages::written).toList());
    return Optional.of(example);
  }

  /** How many messages the conversation opened with: the task's history, or the greeting. */
  private static int opening(Task task, List<Message> messages) {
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

  /** A weight of 0 keeps a trainer from teaching words that the agent was given. */
  private static ObjectNode turn(Message message, boolean given) {
    ObjectNode turn = ChatMessages.written(message);
    return given && isAgentTurn(message) ? turn.put("weight", 0) : turn;
  }

  /** Arguments are an object, content is never null, and a result names its tool. */
  private static ObjectNode templateTurn(Message message, Map<String, String> toolOfCall) {
    ObjectNode turn = ChatMessages.written(message);
    if (message instanceof Message.Calls made) {
      turn.put("content", requireNonNullElse(made.aside(), ""));
      for (int place = 0; place < made.calls().size(); place++) {
        ToolCall call = made.calls().get(place);
        toolOfCall.put(call.id(), call.name());
        turn.withObject("/tool_calls/" + place + "/function").set("arguments", call.arguments());
      }
    } else if (message instanceof Message.Result result) {
      turn.put("name", toolOfCall.get(result.callId()));
    }
    return turn;
  }

  private static void line(ObjectNode example, OutputStream out) {
    try (JsonGenerator json = WellFormedJson.generator(Json.MAPPER.writer(), out)) {
      json.writeTree(example);
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
