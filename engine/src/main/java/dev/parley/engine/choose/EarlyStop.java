package dev.parley.engine.choose;

import dev.parley.engine.report.Formats;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Progress;
import dev.parley.engine.run.Runner;
import dev.parley.engine.run.Stop;
import dev.parley.engine.stats.ConfidenceSequence;
import dev.parley.task.Task;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * Plays one agent, as {@code choose} would, until its gap from a stored baseline is shown to lie
 * above or below a bar.
 */
public final class EarlyStop {
  /**
   * When the answer is clear.
   *
   * @param baseline its reward on a task; NaN if it has none
   * @param bar the gap to clear: 0 to demand a gain, or the negative of a margin
   * @param required the tasks to play whatever the others show. They come first, and so are no
   *     random sample and do not count toward the gap.
   * @param leastCompletion the share of conversations that must end cleanly for a stop above the
   *     bar
   */
  public record Rule(
      ToDoubleFunction<Task> baseline,
      double bar,
      Predicate<Task> required,
      double leastCompletion) {}

  private final Plan plan;
  private final Rule rule;
  private final BatchPlay play;
  private final ConfidenceSequence gap = ConfidenceSequence.ofGap();

  public EarlyStop(Plan plan, Runner.Options options, Rule rule) {
    this.plan = plan;
    this.rule = rule;
    Runner.check(plan, options.folder(), options.resume(), options.models());
    BatchPlay.Entry entry =
        new BatchPlay.Entry(plan.manifest().agent().name(), plan, options.folder());
    this.play = new BatchPlay(List.of(entry), options, rule.required());
  }

  /** Blocks until the play ends. The watcher is given a line on each batch. */
  public Progress run(Consumer<String> watcher) throws InterruptedException {
    long started = System.nanoTime();
    try (play) {
      Optional<Stop> refused = play.open();
      if (refused.isPresent()) {
        return Progress.unstarted(plan.manifest().planned(), refused.get());
      }
      CandidateResults results = play.results(0);
      while (!isClear() && play.hasNext()) {
        for (Task task : play.next(only -> true)) {
          double difference = results.reward(task) - rule.baseline().applyAsDouble(task);
          if (!rule.required().test(task) && !Double.isNaN(difference)) {
            gap.add(difference);
          }
        }
        watcher.accept(
            Formats.count(play.played(), "task") + (gap.size() == 0 ? "" : ": " + standing()));
      }
      play.endEarly(0, isClear() ? standing() : "it was stopped before it had an answer");
      int errored = results.errored().size();
      return new Progress(
          plan.manifest().planned(),
          0,
          results.conversations() - errored,
          results.passed(),
          errored,
          0,
          play.spent(),
          Duration.ofNanos(System.nanoTime() - started),
          isClear() ? null : play.stopped().orElse(null));
    }
  }

  private boolean isClear() {
    return isBelow()
        || (gap.isAbove(rule.bar()) && play.results(0).completion() >= rule.leastCompletion());
  }

  /** Whether the gap is shown to be below the bar. */
  public boolean isBelow() {
    return gap.isBelow(rule.bar());
  }

  /** A clause on the gap, if the play ended with an answer before its last task. */
  public Optional<String> earlyAnswer() {
    return isClear() && !play.isComplete() ? Optional.of(standing()) : Optional.empty();
  }

  private String standing() {
    return "the reward differs from the baseline's by %s points (%s)"
        .formatted(Formats.points(gap.mean()), Formats.pointsRange(gap.interval()));
  }

  /** Safe on any thread. */
  public void stop(Stop stop) {
    play.stop(stop);
  }

  /** The text with every model's keys masked. */
  public String redact(String text) {
    return play.redact(text);
  }
}
