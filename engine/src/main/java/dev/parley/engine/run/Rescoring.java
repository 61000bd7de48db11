package dev.parley.engine.run;

import static java.util.Objects.requireNonNull;

import dev.parley.command.Version;
import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.benchmark.Futures;
import dev.parley.engine.benchmark.Hosting;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.benchmark.Scoring.Rescored;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.ImportedRun;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.ManifestBuilder;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunWriter;
import dev.parley.engine.store.Slots;
import dev.parley.engine.store.StoredRun;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.transcript.ChangedOutput;
import dev.parley.transcript.Message;
import dev.parley.transcript.Transcript;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Copies a stored run into a new one, running every tool call again on a fresh world and scoring
 * afresh. What needs a judge is left unscored, for {@link Plan#judging}.
 */
public final class Rescoring {
  /** How many conversations may wait in memory for the disk. */
  private static final int BATCH = 64;

  /** A conversation whose stored reward is not the new one. */
  public record ChangedReward(Episode now, boolean passedBefore) {}

  private final StoredRun source;
  private final Benchmark data;
  private final Manifest manifest;
  private final Slots slots;
  private final Scoring scoring;
  private final boolean regrade;
  private final Map<String, Task> asRun = new HashMap<>();
  private final Map<String, Task> tasks = new HashMap<>();
  private final BitSet scoredBefore = new BitSet();
  private final BitSet passedBefore = new BitSet();
  private CompletableFuture<Void> written = CompletableFuture.completedFuture(null);
  private int copied;
  private int conversations;
  private long calls;
  private long changedOutputs;

  /**
   * Changes nothing yet.
   *
   * @param data with the tasks to score against, and the version of the rules
   * @param judge who will grade again; if null, the stored grades stand
   * @param reader who will read what the rules pass; if null, the rules alone decide
   */
  public Rescoring(
      StoredRun source, Benchmark data, @Nullable Endpoint judge, @Nullable TriedReader reader) {
    this.source = source;
    this.data = data;
    this.regrade = judge != null;
    Manifest before = source.manifest();
    source.tasks().forEach(task -> asRun.put(task.id(), task));
    data.tasks().forEach(task -> tasks.put(task.id(), task));
    for (String id : before.taskIds()) {
      if (!tasks.containsKey(id) || !asRun.containsKey(id)) {
        throw new BadInputException(
            "%s has a task %s, which is not in %s."
                .formatted(source.path(), id, data.name().describe()));
      }
    }
    this.manifest =
        ManifestBuilder.builder(before)
            .formatVersion(Manifest.FORMAT_VERSION)
            .parleyVersion(Version.number())
            .scoringVersion(data.scoringVersion())
            .data(data.label())
            .rules(before.rules().withProtocol(data.protocol()))
            .judge(reader == null ? judgeRole(before, judge, data) : reader.role())
            .rescoreOf(source.name())
            .build();
    this.slots = new Slots(manifest);
    this.scoring = Plan.scoring(manifest, data);
  }

  private static @Nullable Role judgeRole(
      Manifest before, @Nullable Endpoint judge, Benchmark data) {
    if (judge != null) {
      return Plan.judgeRole(judge, data);
    }
    return before.hasReader() ? null : before.judge();
  }

  /**
   * The world to replay a run on, with the tasks to score against.
   *
   * @param freshTasks whether those are the dataset's, in place of the ones stored with the run
   */
  public static Benchmark dataFor(StoredRun run, DataSource source, boolean freshTasks) {
    if (run instanceof ImportedRun imported) {
      imported.requireReplayable();
    }
    DataLabel label = run.manifest().data();
    List<Task> tasks = run.tasks();
    // Another program may have run our tasks, which then show by their families.
    if (!(run instanceof RunFolder)
        && label.seed() == null
        && tasks.stream().anyMatch(task -> task.family() != null)) {
      label = new DataLabel(label.domain(), DataLabel.Origin.GENERATED, null, null, null, null);
    }
    boolean settled = label.origin() == DataLabel.Origin.GENERATED || !freshTasks;
    Benchmark data =
        run instanceof RunFolder own && !source.isGiven() && settled
            ? own.data()
            : source.dataLike(label, run.manifest().rules().protocol());
    if (data.scoring().needsBackend() && !source.isGiven()) {
      throw Hosting.missingPython(label);
    }
    return freshTasks ? data : data.withTasks(run.path().toString(), tasks);
  }

  /** Writes the new run, telling of each output that is not what was stored. Call it once. */
  public void writeTo(Path folder, boolean resume, BiConsumer<Episode, ChangedOutput> onChange) {
    Benchmark.Lease backends = data.lease();
    try (backends;
        RunWriter writer = RunWriter.open(folder, manifest, data, resume)) {
      BitSet done = writer.scored();
      source.forEachTranscript(
          (episode, messages) -> {
            int slot = slots.of(episode.taskId(), episode.trial());
            scoredBefore.set(slot, episode.isScored());
            passedBefore.set(slot, episode.isPassed());
            Rescored redone = null;
            Episode kept = episode;
            try {
              redone = counts(episode) ? redone(episode, messages) : null;
            } catch (Backend.Unavailable down) {
              kept = episode.unscored(String.valueOf(down.getMessage()));
            }
            if (redone != null) {
              redone.changes().forEach(change -> onChange.accept(episode, change));
            }
            if (!done.get(slot)) {
              written =
                  redone == null
                      ? writer.append(kept, messages)
                      : writer.append(outcome(episode, redone), redone.messages());
            }
            if (++copied % BATCH == 0) {
              Futures.join(written);
            }
          });
      Futures.join(written);
    }
  }

  private boolean counts(Episode episode) {
    return episode.isScored()
        || episode.ending().isScored()
        || (source instanceof ImportedRun imported && imported.counts(episode.ending(), data));
  }

  private Rescored redone(Episode episode, List<Message> messages) {
    Task task = requireNonNull(tasks.get(episode.taskId()));
    Task before = requireNonNull(asRun.get(episode.taskId()));
    Transcript stored = new Transcript(messages, episode.ending());
    Verdict earlier = episode.verdict();
    boolean asksAgain = regrade && scoring.needsJudge(task);
    Rescored redone =
        scoring.rescore(
            before, task, stored, asksAgain && earlier != null ? earlier.withoutGrades() : earlier);
    conversations++;
    calls += redone.messages().stream().filter(Message.Result.class::isInstance).count();
    changedOutputs += redone.changes().size();
    return redone;
  }

  private Episode outcome(Episode episode, Rescored redone) {
    if (redone.verdict().awaitsJudge() && (regrade || !redone.verdict().isDecided())) {
      return episode.rescored(null, Episode.NEEDS_JUDGE, redone.messages(), null);
    }
    return episode.rescored(
        redone.verdict(),
        episode.isScored() ? episode.cause() : null,
        redone.messages(),
        source.manifest().hasReader() ? null : episode.judge());
  }

  /** In the order planned. One that has no reward, before or now, has not changed. */
  public List<ChangedReward> changedRewards(StoredRun rescored) {
    SortedMap<Integer, ChangedReward> changed = new TreeMap<>();
    rescored.forEach(
        episode -> {
          int slot = slots.of(episode.taskId(), episode.trial());
          if (episode.isScored()
              && scoredBefore.get(slot)
              && episode.isPassed() != passedBefore.get(slot)) {
            changed.put(slot, new ChangedReward(episode, passedBefore.get(slot)));
          }
        });
    return List.copyOf(changed.values());
  }

  /** How many of a run's conversations lack only a judge's grades. */
  public static int awaitingJudge(StoredRun run) {
    AtomicInteger count = new AtomicInteger();
    run.forEach(episode -> count.addAndGet(episode.isAwaitingJudge() ? 1 : 0));
    return count.get();
  }

  /** How many conversations were replayed. */
  public int conversations() {
    return conversations;
  }

  /** How many of them had a stored reward to compare. */
  public int storedRewards() {
    return scoredBefore.cardinality();
  }

  public long calls() {
    return calls;
  }

  public long changedOutputs() {
    return changedOutputs;
  }
}
