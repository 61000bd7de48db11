package dev.parley.engine.suite;

import dev.parley.engine.report.Formats;
import dev.parley.engine.report.TerminalText;
import dev.parley.engine.suite.TaskResult.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A suite's result for a terminal, or for a pull request. */
public final class SuiteText {
  private static final int REASONS_SHOWN = 3;

  /** GitHub takes a summary of at most 1 MiB. */
  private static final int MARKDOWN_ROWS = 200;

  private SuiteText() {}

  /** The failures come last, where a log ends. */
  public static String plain(SuiteResult result) {
    TerminalText screen = new TerminalText();
    for (Status status : List.of(Status.PASSED, Status.FLAKY, Status.UNSCORED, Status.FAILED)) {
      for (TaskResult task : result.with(status)) {
        if (status != Status.PASSED) {
          screen.gap();
        }
        screen.line("%-9s%s%s".formatted(status, task.id(), inBrackets(task.remarks())));
        explanation(task).forEach(line -> screen.wrapped(" ".repeat(9), line));
      }
    }
    screen.gap();
    screen.line(headline(result));
    screen.wrapped("", details(result));
    result.reasons().forEach(reason -> screen.wrapped("", reason));
    return screen.text();
  }

  public static String markdown(SuiteResult result) {
    StringBuilder text = new StringBuilder("### " + headline(result) + "\n\n");
    Stream.concat(Stream.of(details(result)), result.reasons().stream())
        .forEach(sentence -> text.append(Formats.markdown(sentence)).append("\n\n"));
    List<TaskResult> unpassed =
        result.tasks().stream()
            .filter(task -> task.status() != Status.PASSED)
            .sorted(Comparator.comparing(TaskResult::status))
            .toList();
    if (!unpassed.isEmpty()) {
      text.append("| Task | Result | Why |\n|---|---|---|\n");
      unpassed.stream().limit(MARKDOWN_ROWS).map(SuiteText::row).forEach(text::append);
      text.append(
          unpassed.size() > MARKDOWN_ROWS
              ? "\nAnd " + Formats.number(unpassed.size() - MARKDOWN_ROWS) + " more.\n\n"
              : "\n");
    }
    List<String> passed =
        result.with(Status.PASSED).stream()
            .map(task -> task.id() + inBrackets(task.remarks()))
            .toList();
    if (!passed.isEmpty()) {
      text.append(
          "<details><summary>%s passed</summary>\n\n%s\n\n</details>\n"
              .formatted(
                  Formats.number(passed.size()),
                  Formats.markdown(Formats.firstOf(passed, MARKDOWN_ROWS))));
    }
    return text.toString();
  }

  private static String row(TaskResult task) {
    return "| %s | %s%s | %s |\n"
        .formatted(
            Formats.markdown(task.id()),
            lower(task.status()),
            inBrackets(task.remarks()),
            explanation(task).stream().map(Formats::markdown).collect(Collectors.joining("<br>")));
  }

  /** The first reasons, and always the last line, which quotes the message. */
  private static List<String> explanation(TaskResult task) {
    List<String> lines = task.explanation();
    int hidden = lines.size() - REASONS_SHOWN - 1;
    if (hidden < 2) {
      return lines;
    }
    List<String> shown = new ArrayList<>(lines.subList(0, REASONS_SHOWN));
    shown.add("(" + hidden + " more reasons)");
    shown.add(lines.get(lines.size() - 1));
    return shown;
  }

  private static String headline(SuiteResult result) {
    return Arrays.stream(Status.values())
        .filter(status -> status == Status.PASSED || !result.with(status).isEmpty())
        .map(status -> Formats.number(result.with(status).size()) + " " + lower(status))
        .collect(Collectors.joining(", ", result.decision() + ": ", ""));
  }

  private static String details(SuiteResult result) {
    Double rate = result.passRate();
    return "The agent was %s, on %s.%s"
        .formatted(
            result.agent(),
            result.domain(),
            rate == null
                ? ""
                : " Its pass rate before any retry is " + Formats.percent(rate) + ".");
  }

  private static String lower(Status status) {
    return status.name().toLowerCase(Locale.ROOT);
  }

  private static String inBrackets(String text) {
    return text.isEmpty() ? "" : " (" + text + ")";
  }
}
