package dev.parley.engine.cli;

import static dev.parley.engine.cli.ProgressView.CLEAR;

import dev.parley.engine.report.Formats;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;

/** The progress of many calls on standard error: one live line on a terminal, few otherwise. */
final class CountView implements AutoCloseable {
  private final PrintWriter err;
  private final boolean terminal;
  private final long periodNanos;
  private long shownAt = System.nanoTime();

  CountView(PrintWriter err, boolean terminal) {
    this.err = err;
    this.terminal = terminal;
    this.periodNanos = TimeUnit.MILLISECONDS.toNanos(terminal ? 100 : 10_000);
  }

  synchronized void show(String what, int done, int total) {
    if (System.nanoTime() - shownAt >= periodNanos) {
      shownAt = System.nanoTime();
      String line = Formats.line(what + ": " + Formats.number(done) + "/" + Formats.number(total));
      err.print(terminal ? CLEAR + line : line + "\n");
      err.flush();
    }
  }

  /** Safe on any thread. */
  synchronized void notice(String text) {
    err.println((terminal ? CLEAR : "") + "note: " + Formats.line(text));
  }

  @Override
  public synchronized void close() {
    if (terminal) {
      err.print(CLEAR);
      err.flush();
    }
  }
}
