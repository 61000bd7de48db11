package dev.parley.engine.stats;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.label.Labeller;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.transcript.Transcript;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A run's figures with what its transcripts show, as {@code score --json} writes them. */
public record Scorecard(@JsonUnwrapped Score score, Diagnosis diagnosis) {
  /**
   * Reads the episodes once, and then the transcripts, or a sample of a large run's. Each episode's
   * cost is as {@code priced} gives it.
   */
  public static Scorecard of(StoredRun run, UnaryOperator<Episode> priced) {
    ScoreTally tally = ScoreTally.of(run);
    Diagnoser diagnoser = new Diagnoser(run);
    run.forEach(
        episode -> {
          tally.add(priced.apply(episode));
          diagnoser.offer(episode);
        });
    return new Scorecard(tally.score(), diagnoser.diagnosis(Labeller.of(run)));
  }

  /** For a results file. Its rewards stay as stored; the data only explains them. */
  public static Scorecard of(StoredRun run, Benchmark data, UnaryOperator<Episode> priced) {
    Scoring scoring = data.scoredBy(run.manifest().scoringVersion()).scoring();
    Map<String, Task> tasks = new HashMap<>();
    run.tasks().forEach(task -> tasks.put(task.id(), task));
    ScoreTally tally = ScoreTally.ofReplayed(run.manifest(), run::tasks, run instanceof RunFolder);
    Diagnoser diagnoser = new Diagnoser(run);
    run.forEachTranscript(
        (stored, messages) -> {
          Task task = requireNonNull(tasks.get(stored.taskId()));
          Verdict verdict = stored.verdict();
          Episode episode =
              verdict == null
                  ? stored
                  : stored.rescored(
                      verdict.explainedBy(
                          scoring
                              .rescore(task, task, new Transcript(messages, stored.ending()), null)
                              .verdict()),
                      stored.cause(),
                      messages,
                      stored.judge());
          tally.add(priced.apply(episode));
          diagnoser.offer(episode);
        });
    return new Scorecard(tally.score(), diagnoser.diagnosis(Labeller.replaying(data, run.tasks())));
  }
}
