package dev.parley.engine.run;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.actor.Lag;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.limit.ServerStats;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;

/** Tells when it is this process, and not a model's server, that holds a run back. */
public final class ProcessLoad {
  /** For the jars, the run's files and the event loops themselves. */
  private static final int OTHER_FILES = 128;

  /** Every system allows more, so below this there is no need to ask, which takes time. */
  private static final int FEW_CONNECTIONS = 100;

  /** Start-up alone makes a shorter run look strained. */
  private static final Duration LONG_ENOUGH = Duration.ofSeconds(5);

  /** A call waits for the loop about three times: to be sent, to be read and to be journalled. */
  private static final int WAITS_A_CALL = 3;

  private static final double TOLERATED_SHARE = 0.2;

  private ProcessLoad() {}

  /** The options, with no more conversations than there are connections for. */
  public static Models.Options withinOpenFiles(Models.Options options, Plan plan) {
    int servers = plan.connectionsEach();
    int wanted =
        Math.min(
            plan.manifest().planned(),
            requireNonNullElse(options.ceiling(), Models.DEFAULT_CEILING));
    if ((long) wanted * servers > FEW_CONNECTIONS
        && ManagementFactory.getOperatingSystemMXBean()
            instanceof com.sun.management.UnixOperatingSystemMXBean system) {
      return within(system.getMaxFileDescriptorCount(), options, servers, wanted);
    }
    return options;
  }

  static Models.Options within(long openFiles, Models.Options options, int servers, int wanted) {
    long room = Math.max(1, (openFiles - OTHER_FILES) / servers);
    if (room >= wanted) {
      return options;
    }
    options
        .notices()
        .accept(
            String.format(
                Locale.ROOT,
                "The limit of %,d open files holds this run to %,d conversations at once, not %,d. Raise it first, with: ulimit -n %d",
                openFiles,
                room,
                wanted,
                (long) wanted * servers + OTHER_FILES));
    return options.withCeiling((int) room);
  }

  static List<String> report(Lag.Figures lag, List<ServerStats> servers, Duration elapsed) {
    String figures =
        String.format(
            Locale.ROOT,
            "Event-loop lag: median %.1f ms, 99th percentile %.1f ms, worst %.1f ms.",
            lag.median(),
            lag.p99(),
            lag.max());
    OptionalLong latency = servers.stream().mapToLong(ServerStats::p50Millis).max();
    boolean heldBack =
        latency.isPresent()
            && elapsed.compareTo(LONG_ENOUGH) >= 0
            && lag.median() > 1
            && lag.mean() * WAITS_A_CALL > TOLERATED_SHARE * (double) latency.getAsLong();
    return heldBack
        ? List.of(
            figures,
            String.format(
                Locale.ROOT,
                "Parley, and not the model's server, held this run back: that lag is large beside calls of %,d ms, and is counted in their latency. Give it more cores, lower --max-concurrency, or use --fleet.",
                latency.getAsLong()))
        : List.of(figures);
  }
}
