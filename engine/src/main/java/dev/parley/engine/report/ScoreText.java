package dev.parley.engine.report;

import static dev.parley.engine.report.Formats.count;
import static dev.parley.engine.report.Formats.number;
import static dev.parley.engine.report.Formats.percent;
import static dev.parley.engine.report.TerminalText.range;

import dev.parley.engine.stats.Diagnosis;
import dev.parley.engine.stats.Score;
import dev.parley.engine.stats.Scorecard;
import dev.parley.engine.stats.TrapScore;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run's figures for a terminal: one screen, unless more is asked for. */
public final class ScoreText {
  /** What does not fit on the first screen. Each has the flag of the same name. */
  public enum Detail {
    CAUSES,
    FAMILIES,
    FLAKY,
    BREAKDOWN,
    USAGE
  }

  private static final int REASONS = 2;
  private static final int REASON_LENGTH = 300;
  private static final int WEAK_FAMILIES = 3;

  private final Score score;
  private final TerminalText screen = new TerminalText();

  private ScoreText(Score score) {
    this.score = score;
  }

  /** The summary that ends a run. */
  public static String of(Score score) {
    ScoreText text = new ScoreText(score);
    text.overview(null);
    UsageText.add(text.screen, score);
    text.examples("Failed", score.scored() - score.passed(), score.failures());
    text.examples("Errored", score.errored(), score.errors());
    text.selfCheck();
    return text.screen.text();
  }

  public static String of(Scorecard card, Set<Detail> details) {
    Score score = card.score();
    ScoreText text = new ScoreText(score);
    text.overview(card.diagnosis());
    CauseText causes = new CauseText(text.screen, card);
    if (details.contains(Detail.CAUSES)) {
      causes.all();
    } else {
      causes.top();
    }
    text.examples("Errored", score.errored(), score.errors().stream().limit(1).toList());
    if (details.contains(Detail.FAMILIES)) {
      text.groups("Family", text.familiesWorstFirst());
    }
    if (details.contains(Detail.FLAKY)) {
      text.flaky();
    }
    if (details.contains(Detail.BREAKDOWN) && score.breakdown() != null) {
      new BreakdownText(text.screen, score.breakdown()).rest(score.trials());
    }
    if (details.contains(Detail.USAGE)) {
      UsageText.add(text.screen, score);
    }
    text.hint(details);
    return text.screen.text();
  }

  private void overview(@Nullable Diagnosis diagnosis) {
    screen.line(
        "%s: %s%s, %s"
            .formatted(
                score.data().describe(),
                score.split().equals("unstated") ? "" : "split " + score.split() + ", ",
                count(score.tasks(), "task"),
                count(score.trials(), "trial")));
    screen.line(
        "Agent: %s%s. Customer: %s."
            .formatted(
                score.agent(),
                score.selfCheck() ? " (built in, so this is no model's score)" : "",
                score.customer()));
    screen.gap();
    for (String warning : score.warnings()) {
      screen.wrapped("Warning: ", warning);
      screen.gap();
    }
    new FigureText(screen, score).add(diagnosis);
    if (!score.traps().isEmpty()) {
      traps();
      weakFamilies();
    } else if (score.breakdown() != null) {
      new BreakdownText(screen, score.breakdown()).coarsest();
    } else {
      groups("Category", score.categories());
      weakFamilies();
    }
  }

  private void traps() {
    TextTable table =
        new TextTable("Trap", "Tasks", "Reward", "95% interval", "Twins", "Reward", "95% interval");
    for (TrapScore one : score.traps()) {
      table.add(
          Stream.of(List.of(one.trap().words()), cells(one.trapped()), cells(one.twins()))
              .flatMap(List::stream)
              .toArray(String[]::new));
    }
    screen.table(table);
    screen.line("A task counts under each of its traps. Twins have such a part without the trap.");
  }

  private static List<String> cells(TrapScore.@Nullable Rate rate) {
    return rate == null
        ? List.of("0", "", "")
        : List.of(number(rate.tasks()), percent(rate.reward()), range(rate.interval()));
  }

  private void groups(String title, List<Score.Category> groups) {
    if (groups.isEmpty()) {
      return;
    }
    TextTable table = new TextTable(title, "Tasks", "Reward", "95% interval", "End state");
    for (Score.Category one : groups) {
      table.add(
          one.name(),
          number(one.tasks()),
          percent(one.reward()),
          range(one.interval()),
          percent(one.endState()));
    }
    screen.table(table);
  }

  private List<Score.Category> familiesWorstFirst() {
    return score.families().stream()
        .sorted(Comparator.comparingDouble(Score.Category::reward))
        .toList();
  }

  private void weakFamilies() {
    List<Score.Category> families = familiesWorstFirst();
    String weakest =
        families.stream()
            .filter(family -> family.reward() < families.get(families.size() - 1).reward())
            .limit(WEAK_FAMILIES)
            .map(family -> family.name() + " " + percent(family.reward()))
            .collect(Collectors.joining(", "));
    if (!weakest.isEmpty()) {
      screen.clipped("Weakest families: " + weakest);
    }
  }

  private void flaky() {
    if (score.flaky().isEmpty()) {
      return;
    }
    TextTable table = new TextTable("Flaky task", "Passed");
    score.flaky().forEach(task -> table.add(task.taskId(), task.passed() + "/" + task.scored()));
    screen.table(table);
  }

  private void hint(Set<Detail> shown) {
    String flags =
        Arrays.stream(Detail.values())
            .filter(detail -> !shown.contains(detail) && hasAny(detail))
            .map(detail -> "--" + detail.name().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(" "));
    if (!flags.isEmpty()) {
      screen.gap();
      screen.line("More with " + flags + ", or --all.");
    }
  }

  private boolean hasAny(Detail detail) {
    return switch (detail) {
      case CAUSES -> score.passed() < score.scored();
      case FAMILIES -> !score.families().isEmpty();
      case FLAKY -> !score.flaky().isEmpty();
      case BREAKDOWN -> score.breakdown() != null;
      case USAGE -> !score.usage().isEmpty();
    };
  }

  private void examples(String title, int total, List<Score.Example> examples) {
    if (examples.isEmpty()) {
      return;
    }
    screen.gap();
    screen.line(
        title
            + (total > examples.size()
                ? " (" + examples.size() + " of " + number(total) + "):"
                : ":"));
    for (Score.Example example : examples) {
      int hidden = example.reasons().size() - REASONS;
      screen.line(
          "  "
              + example.taskId()
              + (score.trials() > 1 ? ", trial " + example.trial() : "")
              + (hidden > 0 ? " (" + count(hidden, "more reason") + " in --json)" : ""));
      example.reasons().stream()
          .limit(REASONS)
          .forEach(reason -> screen.line("    " + Formats.shortened(reason, REASON_LENGTH)));
    }
  }

  private void selfCheck() {
    if (score.selfCheck()) {
      screen.gap();
      screen.line(
          "This is a self-check with the built-in "
              + score.agent()
              + " agent. It is no model's score.");
      if (score.data().bridged() != null) {
        screen.line(
            "To test a model, set its key (such as OPENAI_API_KEY) and add to the command:");
        screen.line("  --agent-llm openai/gpt-4.1 --user-llm openai/gpt-4.1");
        return;
      }
      screen.line("To test a model, set its key (such as OPENAI_API_KEY) and run:");
      screen.line(
          "  ./parley run --domain %s --split %s --agent-llm openai/gpt-4.1%s"
              .formatted(
                  score.data().domain(),
                  score.split(),
                  score.data().seed() == null ? " --user-llm openai/gpt-4.1 --data-dir DIR" : ""));
    }
  }
}
