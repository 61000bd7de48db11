package dev.parley.engine.benchmark.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.domain.LoadedDomain;
import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.BenchmarkKind;
import dev.parley.engine.benchmark.Rehearsal;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.store.ArchivedBenchmark;
import dev.parley.generator.dataset.OwnTasks;
import dev.parley.score.Environment;
import dev.parley.score.Scorer;
import dev.parley.score.Verdict;
import dev.parley.script.BuiltInAgent;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.tau2.DataFiles;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A benchmark that is a {@link LoadedDomain} and the files that it was read from. */
public abstract class LocalBenchmark<D extends LoadedDomain> implements ArchivedBenchmark {
  protected final D domain;
  private final BenchmarkKind kind;
  private @Nullable Map<String, byte[]> files;

  protected LocalBenchmark(BenchmarkKind kind, D domain) {
    this.kind = kind;
    this.domain = domain;
  }

  /** The files that give this data back, by name. They may be costly to make. */
  protected abstract Map<String, byte[]> encode();

  @Override
  public List<Task> tasks() {
    return domain.tasks();
  }

  @Override
  public Splits splits() {
    return domain.splits();
  }

  protected List<String> ownIds() {
    return splits().byName().getOrDefault(OwnTasks.SPLIT, List.of());
  }

  /** How many tasks the user wrote; null if none. */
  protected @Nullable Integer ownCount() {
    return ownIds().isEmpty() ? null : ownIds().size();
  }

  @Override
  public Benchmark withTasks(String source, List<Task> replacements) {
    Map<String, Task> tasks = new LinkedHashMap<>();
    tasks().forEach(task -> tasks.put(task.id(), task));
    if (replacements.stream().allMatch(task -> task.equals(tasks.get(task.id())))) {
      return this;
    }
    replacements.forEach(task -> tasks.put(task.id(), task));
    return rewritten(source, List.copyOf(tasks.values()), null);
  }

  /** The same files with other tasks. {@code splits} is null to keep them. */
  protected Benchmark rewritten(String source, List<Task> tasks, @Nullable Splits splits) {
    Map<String, byte[]> changed = new TreeMap<>(files());
    changed.replaceAll(
        (name, bytes) ->
            name.matches("(.*/)?tasks\\.json") ? Json.text(tasks).getBytes(UTF_8) : bytes);
    changed.replaceAll(
        (name, bytes) ->
            splits != null && name.endsWith("split_tasks.json")
                ? Json.text(splits).getBytes(UTF_8)
                : bytes);
    return kind.restore(source, changed, domain.domain(), protocol()).scoredBy(scoringVersion());
  }

  @Override
  public String policy(Task task) {
    return domain.policy(task);
  }

  @Override
  public Conversation referenceConversation(Task task, Rules rules) {
    return Rehearsal.onItsBackend(
        this, task, rules, agent(BuiltInAgent.REFERENCE, 0), result -> {});
  }

  @Override
  public Toolbox tools(Task task, Party party) {
    return domain.environment().tools(task, party);
  }

  @Override
  public Backend backend(Task task) {
    return new LocalBackend(domain.environment(), task, domain.environment().start(task));
  }

  @Override
  public Optional<Environment> environment() {
    return Optional.of(domain.environment());
  }

  /** Scores in this process, by running the calls again. */
  protected abstract static class LocalScoring implements Scoring {
    protected final Scorer scorer;

    protected LocalScoring(Scorer scorer) {
      this.scorer = scorer;
    }

    @Override
    public CompletionStage<Verdict> score(
        Task task, Transcript transcript, List<ToolResult> recorded) {
      return completedFuture(scorer.score(task, transcript));
    }
  }

  @Override
  public synchronized void saveTo(Path archive) {
    ArchivedBenchmark.super.saveTo(archive);
    files = null; // They are larger than the data itself.
  }

  @Override
  public List<JsonNode> databases() {
    Map<String, byte[]> all = files();
    DataFiles reader = DataFiles.of(all);
    return all.keySet().stream()
        .filter(name -> name.matches("(.*[/_])?db\\.(json|toml)"))
        .map(name -> name.endsWith(".toml") ? reader.toml(name) : reader.json(name, JsonNode.class))
        .toList();
  }

  @Override
  public synchronized Map<String, byte[]> files() {
    if (files == null) {
      files = encode();
    }
    return files;
  }
}
