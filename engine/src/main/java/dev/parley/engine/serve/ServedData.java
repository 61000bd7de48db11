package dev.parley.engine.serve;

import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.parley.engine.actor.Job;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.engine.store.DataLabel;
import dev.parley.task.Task;
import dev.parley.tool.ToolSpec;
import dev.parley.value.Json;
import io.vertx.core.Context;
import io.vertx.core.Future;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One dataset that episodes are drawn from. It belongs to one event loop. */
final class ServedData {
  /** A task among those of all seeds. {@code taskKey} holds all that tells it from another. */
  record TaskName(
      String taskId, @Nullable Long dataSeed, @Nullable String family, String taskKey) {}

  final Benchmark data;
  final EpisodeRecorder recorder;
  final TaskSampler.Decks decks = new TaskSampler.Decks();

  private final DataLabel label;
  private final Rules rules;
  private final Job.@Nullable Cast cast;
  private final Function<Task, AgentContext> agentContexts;
  private final Map<String, Task> drawn = new HashMap<>();
  private final IdentityHashMap<ToolSpec, RawValue> encodedTools = new IdentityHashMap<>();
  private int openEpisodes;

  /** {@code cast} is null for the data that the lanes were set up for. */
  ServedData(
      Benchmark data,
      Rules rules,
      Job.@Nullable Cast cast,
      Function<Task, AgentContext> agentContexts,
      EpisodeRecorder recorder) {
    this.data = data;
    this.label = data.name();
    this.rules = rules;
    this.cast = cast;
    this.agentContexts = agentContexts;
    this.recorder = recorder;
  }

  /** A task is generated when it is first asked for, which is too slow for the event loop. */
  Future<Task> task(String id, Context context) {
    Task known = drawn.get(id);
    return known != null
        ? Future.succeededFuture(known)
        : context
            .executeBlocking(() -> data.task(id).orElseThrow(TaskSampler::noSuchTask), false)
            .onSuccess(task -> drawn.put(id, task));
  }

  int tasksDrawn() {
    return drawn.size();
  }

  Job job(Task task, long seed) {
    Conversation opening = Conversation.open(rules, data.history(task));
    return new Job(0, task, 0, seed, data.backend(task), opening, List.of(), null, cast);
  }

  AgentContext agentContext(Task task, boolean speechTool) {
    AgentContext usual = agentContexts.apply(task);
    return speechTool ? SpeechTool.addedTo(usual) : usual;
  }

  /**
   * As Chat Completions has it. The tools are most of an opening's bytes, so each is encoded once.
   */
  RawValue encoded(ToolSpec tool) {
    return encodedTools.computeIfAbsent(
        tool, spec -> new RawValue(new SerializedString(Json.text(ChatMessages.written(spec)))));
  }

  TaskName nameOf(Task task) {
    Long seed = label.seed();
    String key = label.domain() + (seed == null ? "" : "/" + seed) + "/" + task.id();
    return new TaskName(task.id(), seed, task.family(), key);
  }

  void episodeOpened() {
    openEpisodes++;
  }

  void episodeClosed() {
    openEpisodes--;
  }

  boolean hasOpenEpisodes() {
    return openEpisodes > 0;
  }
}
