package dev.parley.engine.report;

import static dev.parley.engine.report.Formats.count;
import static dev.parley.engine.report.Formats.number;
import static dev.parley.engine.report.Formats.percent;

import dev.parley.engine.stats.Diagnosis;
import dev.parley.engine.stats.Diagnosis.Cause;
import dev.parley.engine.stats.Scorecard;
import java.util.List;
import java.util.stream.Collectors;

/** Why conversations failed, and where to look. */
final class CauseText {
  private static final int TOP = 4;
  private static final int MESSAGES = 4;

  private final TerminalText screen;
  private final Diagnosis diagnosis;
  private final boolean repeated;

  CauseText(TerminalText screen, Scorecard card) {
    this.screen = screen;
    this.diagnosis = card.diagnosis();
    this.repeated = card.score().trials() > 1;
  }

  void top() {
    List<Cause> main = diagnosis.causes().stream().filter(cause -> cause.headline() > 0).toList();
    if (main.isEmpty()) {
      return;
    }
    screen.gap();
    screen.line(
        "Main cause of "
            + failures()
            + (main.size() > TOP ? ", top " + TOP + " of " + main.size() : ""));
    int width =
        main.stream().limit(TOP).mapToInt(cause -> name(cause).length()).max().orElseThrow();
    for (Cause cause : main.subList(0, Math.min(TOP, main.size()))) {
      String name = name(cause) + " ".repeat(width - name(cause).length());
      screen.clipped(
          "  %s  %6s  %s".formatted(name, share(cause.headline()), cause.label().meaning()));
    }
  }

  void all() {
    if (!diagnosis.causes().isEmpty()) {
      screen.gap();
      screen.line("Labels on " + failures() + ". A ? marks a suspicion.");
    }
    for (Cause cause : diagnosis.causes()) {
      label(
          cause,
          "main cause of %s, seen in %s"
              .formatted(number(cause.headline()), number(cause.conversations())));
    }
    if (!diagnosis.passLabels().isEmpty()) {
      screen.gap();
      screen.line("Labels on the passes among " + count(diagnosis.read(), "conversation") + ".");
    }
    diagnosis
        .passLabels()
        .forEach(cause -> label(cause, "seen in " + number(cause.conversations())));
  }

  private void label(Cause cause, String counts) {
    screen.gap();
    screen.wrapped(name(cause) + ": ", cause.label().meaning() + " (" + counts + ")");
    for (Diagnosis.Example example : cause.examples()) {
      screen.line(
          "  task "
              + example.taskId()
              + (repeated ? ", trial " + example.trial() : "")
              + where(example.messages()));
      screen.wrapped("    ", example.detail());
    }
  }

  private static String where(List<Integer> messages) {
    String listed =
        messages.stream().limit(MESSAGES).map(String::valueOf).collect(Collectors.joining(", "));
    return switch (messages.size()) {
      case 0 -> "";
      case 1 -> ", message " + listed;
      default -> ", messages " + listed + (messages.size() > MESSAGES ? ", …" : "");
    };
  }

  private String failures() {
    String all = count(diagnosis.failed(), "failure");
    return diagnosis.failedRead() < diagnosis.failed()
        ? "a sample of " + number(diagnosis.failedRead()) + " from " + all
        : all;
  }

  private String share(int conversations) {
    return percent((double) conversations / diagnosis.failedRead());
  }

  private static String name(Cause cause) {
    return cause.label().id() + (cause.suspected() ? "?" : "");
  }
}
