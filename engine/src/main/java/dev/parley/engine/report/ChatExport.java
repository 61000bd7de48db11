package dev.parley.engine.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.StoredRun;
import dev.parley.task.InitialState;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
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

/**
 * Writes a run as JSON Lines for fine-tuning, one conversation at a time. Each line is the
 * conversation as the agent saw it, in the shape of OpenAI's Chat Completions.
 */
public final class ChatExport {
  private record Example(List<ObjectNode> messages, List<ObjectNode> tools) {}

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
    for (int at = 0; at < end; at++) {
      boolean given = at < opening;
      Conversation.shownTo(Party.AGENT, messages.get(at))
          .ifPresent(shown -> turns.add(turn(shown, given)));
    }
    return Optional.of(
        new Example(turns, brief.tools(task).stream().map(ChatMessages::written).toList()));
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

  private static void line(Example example, OutputStream out) {
    try {
      out.write(Json.MAPPER.writeValueAsBytes(example));
      out.write('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
