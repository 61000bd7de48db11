package dev.parley.engine.bench;

import dev.parley.engine.report.Formats;
import dev.parley.engine.report.TerminalText;
import dev.parley.engine.report.TextTable;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Measurements for a terminal. */
public final class BenchText {
  private static final int BAR = 28;
  private static final double STRAY_REFUSALS = 0.05;

  private BenchText() {}

  public static String of(Bench.Row row) {
    TerminalText screen = new TerminalText();
    screen.line(
        "%s: %s, %s at once, %s"
            .formatted(
                row.kind().name().toLowerCase(Locale.ROOT),
                Formats.count(row.conversations(), "conversation"),
                Formats.number(row.atOnce()),
                row.latencyMillis() == 0
                    ? "no latency"
                    : Formats.number(row.latencyMillis())
                        + " ms a call ("
                        + TerminalText.decimal(row.floorSeconds())
                        + " s at best)"));
    TextTable table =
        new TextTable("", "Seconds", "CPU ms each", "Peak MB", "Requests", "In flight");
    add(table, "  Parley", row.parley());
    add(table, "  Bare client", row.bareClient());
    table.lines().forEach(screen::line);
    screen.line(
        "  Parley stored and scored every conversation, and "
            + Formats.number(row.passed())
            + " scripts passed.");
    return screen.text();
  }

  private static void add(TextTable table, String name, Bench.Measured one) {
    table.add(
        name,
        TerminalText.decimal(one.seconds()),
        TerminalText.decimal(one.cpuMillisEach()),
        one.peakMegabytes() == null ? "unknown" : Formats.number(one.peakMegabytes()),
        Formats.number(one.requests()),
        Formats.number(one.peakInFlight()));
  }

  /** A table, and below it throughput and median latency as bars. */
  public static String of(List<LoadTest.Level> levels) {
    TerminalText screen = new TerminalText();
    TextTable table =
        new TextTable(
            "At once",
            "Answered",
            "Refused",
            "Failed",
            "Requests/s",
            "Output tokens/s",
            "p50 ms",
            "p90 ms",
            "p99 ms");
    for (LoadTest.Level level : levels) {
      table.add(
          Formats.number(level.concurrency()),
          Formats.number(level.answered()),
          Formats.number(level.refused()),
          Formats.number(level.failed()),
          TerminalText.decimal(level.requestsPerSecond()),
          TerminalText.decimal(level.outputTokensPerSecond()),
          Formats.number(level.p50()),
          Formats.number(level.p90()),
          Formats.number(level.p99()));
    }
    screen.table(table);
    double fastest =
        levels.stream().mapToDouble(LoadTest.Level::requestsPerSecond).max().orElseThrow();
    double slowest = levels.stream().mapToDouble(LoadTest.Level::p50).max().orElseThrow();
    String layout = "%7s  %-" + (BAR + 12) + "s%s";
    screen.gap();
    screen.line(layout.formatted("At once", "Requests a second", "Median latency, ms"));
    for (LoadTest.Level level : levels) {
      screen.line(
          layout.formatted(
              Formats.number(level.concurrency()),
              bar(level.requestsPerSecond(), fastest)
                  + TerminalText.decimal(level.requestsPerSecond()),
              bar((double) level.p50(), slowest) + Formats.number(level.p50())));
    }
    screen.gap();
    screen.line(advice(levels, fastest));
    return screen.text();
  }

  private static String advice(List<LoadTest.Level> levels, double fastest) {
    LoadTest.Level knee =
        levels.stream()
            .filter(level -> level.requestsPerSecond() >= 0.9 * fastest)
            .findFirst()
            .orElseThrow();
    // Above this level the client backs off, so more concurrency adds no load.
    Optional<LoadTest.Level> full =
        levels.stream()
            .filter(level -> level.refused() > STRAY_REFUSALS * level.answered())
            .findFirst();
    if (full.isPresent() && full.get().concurrency() <= knee.concurrency()) {
      return "The server refuses requests at %s at once. Keep --max-concurrency below that."
          .formatted(Formats.number(full.get().concurrency()));
    }
    return knee.equals(levels.get(levels.size() - 1))
        ? "Throughput was still rising at the last level. Try higher ones with --levels."
        : "--max-concurrency " + knee.concurrency() + " gives nine tenths of the best throughput.";
  }

  private static String bar(double value, double most) {
    return "█".repeat(most == 0 ? 0 : (int) Math.ceil(BAR * (value / most))) + " ";
  }
}
