package dev.parley.engine.cli;

import dev.parley.engine.report.Formats;
import dev.parley.engine.run.Progress;
import dev.parley.engine.store.Manifest;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A run's progress on standard error: a live bar on a terminal, and plain lines otherwise. */
final class ProgressView implements AutoCloseable {
  private static final Duration BETWEEN_LINES = Duration.ofSeconds(10);
  private static final int BAR_WIDTH = 16;
  static final String CLEAR = "\r\033[K";

  /** With wrapping off, a narrow terminal cuts the bar short instead of filling with copies. */
  private static final String UNWRAPPED = "\r\033[?7l%s\033[K\033[?7h";

  private final PrintWriter err;
  private final boolean terminal;
  private final Manifest manifest;
  private final Path folder;
  private Duration nextLine = BETWEEN_LINES;
  private boolean begun;
  private boolean stopping;

  ProgressView(PrintWriter err, boolean terminal, Manifest manifest, Path folder) {
    this.err = err;
    this.terminal = terminal;
    this.manifest = manifest;
    this.folder = folder;
  }

  synchronized void show(Progress progress) {
    if (!begun) {
      begun = true;
      line(
          progress.resumed() == 0
              ? "Running %s into %s"
                  .formatted(Formats.count(manifest.planned(), "conversation"), folder)
              : "Resuming %s, with %s of %s scored"
                  .formatted(
                      folder,
                      Formats.number(progress.resumed()),
                      Formats.number(manifest.planned())));
    }
    if (progress.stop() != null && !stopping) {
      stopping = true;
      line("Stopping, once the calls in flight are saved.");
    }
    if (terminal) {
      int filled = (int) ((long) BAR_WIDTH * progress.done() / progress.planned());
      err.print(
          UNWRAPPED.formatted(
              "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled) + " " + figures(progress)));
      err.flush();
    } else if (progress.elapsed().compareTo(nextLine) >= 0) {
      nextLine = progress.elapsed().plus(BETWEEN_LINES);
      line(figures(progress));
    }
  }

  /** Safe on any thread. */
  synchronized void notice(String text) {
    line("note: " + text);
  }

  private void line(String text) {
    err.println((terminal ? CLEAR : "") + Formats.line(text));
  }

  private static String figures(Progress progress) {
    List<String> parts = new ArrayList<>();
    parts.add(Formats.number(progress.done()) + "/" + Formats.number(progress.planned()) + " done");
    if (progress.scored() > 0) {
      parts.add(Formats.percent((double) progress.passed() / progress.scored()) + " pass");
    }
    if (progress.errored() > 0) {
      parts.add(Formats.number(progress.errored()) + " errored");
    }
    parts.add(Formats.number(progress.inFlight()) + " in flight");
    if (progress.spent().signum() > 0) {
      parts.add(Formats.dollars(progress.spent()));
    }
    progress.timeLeft().ifPresent(left -> parts.add(Formats.time(left) + " left"));
    return String.join(", ", parts);
  }

  @Override
  public synchronized void close() {
    if (terminal && begun) {
      err.println(CLEAR);
    }
  }
}
