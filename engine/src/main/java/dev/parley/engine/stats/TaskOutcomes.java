package dev.parley.engine.stats;

import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.StoredRun;
import dev.parley.transcript.Ending;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** How each task of a run came out: all that a comparison needs of it. */
public final class TaskOutcomes {
  private final StoredRun run;
  private final SortedMap<String, Trials> byTask = new TreeMap<>();
  private int scored;
  private int errored;
  private int completed;
  private final MeanCost cost;

  TaskOutcomes(StoredRun run) {
    this.run = run;
    this.cost = new MeanCost(run.manifest());
    run.forEach(this::add);
  }

  /** Some protocols count a conversation that its customer broke as a failure. */
  public static boolean isScored(Manifest manifest, Episode episode) {
    return episode.isScored()
        || (episode.ending() == Ending.USER_ERROR
            && manifest.rules().protocol().scoresCustomerErrors());
  }

  /** The scored trials of each task that has any, by id. */
  public static Map<String, Trials> trials(StoredRun run) {
    return new TaskOutcomes(run).byTask;
  }

  String name() {
    return run.name();
  }

  StoredRun run() {
    return run;
  }

  /** The tasks with at least {@code trials} scored trials, by id. */
  SortedMap<String, Trials> tasksWith(int trials) {
    SortedMap<String, Trials> enough = new TreeMap<>(byTask);
    enough.values().removeIf(task -> task.scored() < trials);
    return enough;
  }

  Comparison.Side side(List<Trials> shared, int k) {
    Estimate estimate = Estimate.of(shared, task -> task.passHat(k));
    Manifest manifest = run.manifest();
    return new Comparison.Side(
        name(),
        manifest.agent().name(),
        manifest.trials(),
        scored,
        errored,
        Math.max(0, manifest.planned() - scored - errored),
        estimate.mean(),
        estimate.interval(),
        FlipRate.withinRun(shared),
        (double) completed / scored,
        cost.rounded());
  }

  private void add(Episode episode) {
    if (!isScored(run.manifest(), episode)) {
      errored++;
      return;
    }
    scored++;
    completed += episode.ending().isClean() ? 1 : 0;
    cost.add(episode);
    byTask.merge(episode.taskId(), Trials.one(episode.isPassed()), Trials::plus);
  }
}
