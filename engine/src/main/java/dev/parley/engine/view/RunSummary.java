package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.number;

import dev.parley.engine.report.Formats;
import dev.parley.engine.stats.Averages;
import dev.parley.engine.stats.Score;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Manifest;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A run's settings and figures at one moment.
 *
 * @param active whether a process is adding to it
 */
record RunSummary(String name, Manifest manifest, Score score, boolean active) {
  private static final DateTimeFormatter STARTED =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** How far a run has come. */
  enum State {
    RUNNING,
    STOPPED,
    FINISHED
  }

  /** What the list of runs, and the head of a run's page, show. */
  record Shown(
      String name,
      String href,
      State state,
      String agent,
      boolean builtIn,
      boolean logged,
      String customer,
      String domain,
      String data,
      String split,
      @Nullable RateView reward,
      String ended,
      double progress,
      @Nullable String errored,
      @Nullable String cost,
      String started) {}

  State state() {
    if (active) {
      return State.RUNNING;
    }
    return score.unfinished() == 0 ? State.FINISHED : State.STOPPED;
  }

  @Nullable RateView reward() {
    return score.reward() == null || score.interval() == null
        ? null
        : RateView.of(score.reward(), score.interval());
  }

  /** The agent's mean cost in a scored conversation, if every call has a price. */
  Optional<BigDecimal> cost() {
    return Optional.ofNullable(score.perConversation()).map(Averages::cost);
  }

  /** Whether the two scores can be set on one axis. */
  boolean hasSameTasks(RunSummary other) {
    return manifest.data().equals(other.manifest.data())
        && Set.copyOf(manifest.taskIds()).equals(Set.copyOf(other.manifest.taskIds()));
  }

  Shown shown() {
    return new Shown(
        name,
        Links.run(name),
        state(),
        manifest.agent().name(),
        score.selfCheck(),
        manifest.data().origin() == DataLabel.Origin.LOGGED,
        score.customer(),
        manifest.data().domain(),
        manifest.data().describe(),
        manifest.split(),
        reward(),
        number(ended()) + (score.unfinished() == 0 ? "" : " of " + number(score.planned())),
        100.0 * ended() / Math.max(1, score.planned()),
        score.errored() == 0 ? null : number(score.errored()),
        cost().map(Formats::dollars).orElse(null),
        STARTED.format(manifest.created()));
  }

  private int ended() {
    return score.planned() - score.unfinished();
  }
}
