package dev.parley.engine.run;

import dev.parley.engine.store.Episode;
import dev.parley.engine.store.RunWriter;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far a run has got.
 *
 * @param resumed episodes that were scored before this process began
 * @param scored including those
 * @param spent US dollars, as far as they are known
 * @param stop why it is stopping, if it is
 */
@RecordBuilder
public record Progress(
    int planned,
    int resumed,
    int scored,
    int passed,
    int errored,
    int inFlight,
    BigDecimal spent,
    Duration elapsed,
    @Nullable Stop stop)
    implements ProgressBuilder.With {

  /** Of a run that stopped before it had a folder. */
  public static Progress unstarted(int planned, Stop stop) {
    return new Progress(planned, 0, 0, 0, 0, 0, BigDecimal.ZERO, Duration.ZERO, stop);
  }

  /** Of a run that has just been opened, with what its folder held. */
  public static Progress opened(int planned, RunWriter writer) {
    int resumed = writer.scored().cardinality();
    return new Progress(
        planned, resumed, resumed, writer.passed(), 0, 0, BigDecimal.ZERO, Duration.ZERO, null);
  }

  /** With one more episode stored. */
  public Progress plus(Episode episode) {
    return episode.isScored()
        ? withScored(scored + 1).withPassed(passed + (episode.isPassed() ? 1 : 0))
        : withErrored(errored + 1);
  }

  public int done() {
    return scored + errored;
  }

  /** At the pace so far. */
  public Optional<Duration> timeLeft() {
    int fresh = done() - resumed;
    return fresh == 0
        ? Optional.empty()
        : Optional.of(elapsed.multipliedBy(planned - done()).dividedBy(fresh));
  }
}
