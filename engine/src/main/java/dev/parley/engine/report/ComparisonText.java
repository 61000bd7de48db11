package dev.parley.engine.report;

import static dev.parley.engine.report.Formats.count;
import static dev.parley.engine.report.Formats.number;
import static dev.parley.engine.report.Formats.percent;

import dev.parley.engine.stats.Comparison;
import dev.parley.engine.stats.Comparison.Decision;
import dev.parley.engine.stats.Comparison.Flip;
import dev.parley.engine.stats.Comparison.Side;
import dev.parley.engine.stats.Effort;
import dev.parley.engine.stats.PairedTest;
import dev.parley.engine.stats.Trials;
import dev.parley.script.UserStyle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** A comparison for a terminal: the verdict first, then what it rests on. */
public final class ComparisonText {
  private static final int TASKS_SHOWN = 5;
  private static final int ID_LENGTH = 72;
  private static final int NAME_LENGTH = 40;

  private final Comparison comparison;
  private final int shown;
  private final TerminalText screen = new TerminalText();

  private ComparisonText(Comparison comparison, boolean everyTask) {
    this.comparison = comparison;
    this.shown = everyTask ? Integer.MAX_VALUE : TASKS_SHOWN;
  }

  /** With {@code everyTask}, no list of tasks is cut short. */
  public static String of(Comparison comparison, boolean everyTask) {
    ComparisonText text = new ComparisonText(comparison, everyTask);
    text.verdict();
    text.sides();
    text.evidence();
    text.effort();
    text.flips("Worse in B", comparison.lost());
    text.flips("Better in B", comparison.gained());
    return text.screen.text();
  }

  /** The verdict, in one sentence. */
  public static String verdict(Comparison comparison) {
    String size = points(Math.abs(comparison.difference())) + " points";
    String sentence =
        switch (comparison.verdict()) {
          case BETTER -> "Better: B beats A by " + size;
          case WORSE -> "Worse: B trails A by " + size;
          case UNDECIDED ->
              comparison.difference() == 0
                  ? "Undecided: B scores the same as A"
                  : "Undecided: B is %s %s A, which could be chance"
                      .formatted(size, comparison.difference() > 0 ? "ahead of" : "behind");
        };
    return sentence + " (" + Formats.pValue(comparison.pValue()) + ").";
  }

  /** What the verdict rests on, by label, for a page. */
  public static Map<String, String> evidence(Comparison comparison) {
    ComparisonText text = new ComparisonText(comparison, false);
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Test", text.test() + text.caveat().map(caveat -> "; " + caveat).orElse(""));
    facts.put("Flip rate", text.flipRate());
    if (!comparison.onlyInBaseline().isEmpty() || !comparison.onlyInCandidate().isEmpty()) {
      facts.put(
          "Left out",
          "%s that only A scored, and %s that only B did"
              .formatted(
                  count(comparison.onlyInBaseline().size(), "task"),
                  number(comparison.onlyInCandidate().size())));
    }
    Effort effort = comparison.effort();
    if (effort != null && comparison.verdict() == Decision.UNDECIDED) {
      facts.put(
          "To decide",
          "%s on tasks like these, %s; on these very tasks, %s"
              .formatted(needs(effort), text.onTasksLikeThese(effort), text.onTheseTasks(effort)));
    }
    return facts;
  }

  private void verdict() {
    screen.line(verdict(comparison));
    screen.line(comparison.data().describe() + ": paired on " + count(comparison.tasks(), "task"));
    if (comparison.styles() != null) {
      screen.wrapped("", drop(comparison.styles()));
    }
    if (!comparison.forcedPast().isEmpty()) {
      screen.gap();
      screen.line("Forced. The gap need not be the agent's doing, because:");
      comparison.forcedPast().forEach(one -> screen.wrapped("  - ", one));
    }
  }

  private static String drop(Comparison.Styles styles) {
    boolean reversed = styles.candidate() == UserStyle.COOPERATIVE;
    return "The agent is the same. From the %s customer to the %s one, its score %s by %s points."
        .formatted(
            (reversed ? styles.candidate() : styles.baseline()).word(),
            (reversed ? styles.baseline() : styles.candidate()).word(),
            styles.drop() < 0 ? "rises" : "drops",
            points(Math.abs(styles.drop())));
  }

  private void sides() {
    TextTable table = new TextTable("", "A (baseline)", "B (candidate)");
    side(table, "Run", side -> Formats.shortened(side.run(), NAME_LENGTH));
    side(table, "Agent", side -> Formats.shortened(side.agent(), NAME_LENGTH));
    side(table, "Trials", side -> number(side.trials()));
    side(
        table,
        comparison.k() == 1 ? "Reward" : "pass^" + comparison.k(),
        side -> percent(side.score()));
    side(table, "95% interval", side -> TerminalText.range(side.interval()));
    if (either(side -> side.completionRate() < 1)) {
      side(table, "Completed", side -> percent(side.completionRate()));
    }
    if (either(side -> side.errored() + side.unfinished() > 0)) {
      side(table, "Unscored", side -> number((long) side.errored() + side.unfinished()));
    }
    if (either(side -> side.cost() != null)) {
      side(table, "Cost each", side -> Formats.dollarsOrUnknown(side.cost()));
    }
    screen.table(table);
  }

  private void side(TextTable table, String name, Function<Side, String> value) {
    table.add(
        name,
        "  " + value.apply(comparison.baseline()),
        "  " + value.apply(comparison.candidate()));
  }

  private boolean either(Predicate<Side> condition) {
    return condition.test(comparison.baseline()) || condition.test(comparison.candidate());
  }

  private void evidence() {
    screen.gap();
    screen.row(
        "Difference",
        "%s points, 95%% interval %s to %s (paired bootstrap)"
            .formatted(
                signed(comparison.difference()),
                signed(comparison.interval().get(0)),
                signed(comparison.interval().get(1))));
    screen.row("Test", test());
    caveat().ifPresent(caveat -> screen.row("", caveat));
    screen.row("Flip rate", flipRate());
    leftOut("Only in A", comparison.onlyInBaseline());
    leftOut("Only in B", comparison.onlyInCandidate());
  }

  private int changed() {
    return comparison.gained().size() + comparison.lost().size();
  }

  private String test() {
    String method =
        switch (comparison.test()) {
          case MCNEMAR -> "exact McNemar";
          case SIGN_FLIP -> "exact sign-flip";
          case SAMPLED_SIGN_FLIP -> "sampled sign-flip";
        };
    return "%s, %s%s; tasks: %s better, %s worse, %s the same"
        .formatted(
            method,
            Formats.pValue(comparison.pValue()),
            comparison.candidates() > 1
                ? " after Holm's correction for " + comparison.candidates()
                : "",
            number(comparison.gained().size()),
            number(comparison.lost().size()),
            number(comparison.tasks() - changed()));
  }

  private Optional<String> caveat() {
    if (comparison.verdict() != Decision.UNDECIDED) {
      return Optional.empty();
    }
    if (changed() < PairedTest.FEWEST_CHANGED) {
      return Optional.of("fewer than six changed tasks can never decide it");
    }
    return comparison.interval().get(0) * comparison.interval().get(1) > 0
        ? Optional.of("the interval leaves out 0, but it is optimistic: the test decides")
        : Optional.empty();
  }

  private String flipRate() {
    return percent(comparison.flipRate())
        + " between the runs"
        + noise("A", comparison.baseline())
        + noise("B", comparison.candidate());
  }

  private static String noise(String name, Side side) {
    return side.flipRate() == null ? "" : ", " + percent(side.flipRate()) + " within " + name;
  }

  private void leftOut(String name, List<String> ids) {
    if (ids.isEmpty()) {
      return;
    }
    String listed = count(ids.size(), "task") + ", left out: " + String.join(", ", ids);
    screen.row(
        name, ids.size() > shown ? Formats.shortened(listed, TerminalText.WIDTH - 16) : listed);
  }

  private void effort() {
    Effort effort = comparison.effort();
    if (effort == null || comparison.verdict() != Decision.UNDECIDED) {
      return;
    }
    screen.gap();
    screen.line(needs(effort));
    screen.wrapped("  on tasks like these   ", onTasksLikeThese(effort));
    screen.wrapped("  on these very tasks   ", onTheseTasks(effort));
    if (effort.smallestGap() > 0) {
      screen.line(
          "Runs of the present size show gaps of "
              + points(effort.smallestGap())
              + " points or more.");
    }
  }

  private static String needs(Effort effort) {
    return "To see a gap of "
        + points(effort.gap())
        + " points four times in five, each run needs:";
  }

  private String onTasksLikeThese(Effort effort) {
    String moreTrials;
    if (!effort.noiseKnown()) {
      moreTrials = " (run two trials to learn whether more trials would do)";
    } else if (effort.trials() == null || effort.trials() <= trials()) {
      moreTrials = "; more trials alone will not do";
    } else {
      moreTrials = ", or " + more(effort.trials(), trials(), "trial");
    }
    return more(effort.tasks(), comparison.tasks(), "task") + moreTrials;
  }

  private String onTheseTasks(Effort effort) {
    return (effort.noiseKnown() ? "" : "at most ")
        + more(effort.trialsOnTheseTasks(), trials(), "trial");
  }

  private int trials() {
    return Math.min(comparison.baseline().trials(), comparison.candidate().trials());
  }

  private static String more(long needed, int present, String noun) {
    return count(needed, noun)
        + (needed > present ? " (" + number(needed - present) + " more)" : " (it has enough)");
  }

  private void flips(String title, List<Flip> flips) {
    if (flips.isEmpty()) {
      return;
    }
    String size =
        flips.size() > shown
            ? shown + " of " + number(flips.size()) + "; --tasks lists all"
            : number(flips.size());
    TextTable table = new TextTable(title + " (" + size + ")", "A", "B");
    flips.stream()
        .limit(shown)
        .forEach(
            flip ->
                table.add(
                    "  "
                        + (flips.size() > shown
                            ? Formats.shortened(flip.taskId(), ID_LENGTH)
                            : flip.taskId()),
                    passes(flip.baseline()),
                    passes(flip.candidate())));
    screen.table(table);
  }

  private static String passes(Trials trials) {
    if (trials.scored() == 1) {
      return trials.passed() == 1 ? "pass" : "fail";
    }
    return trials.passed() + "/" + trials.scored();
  }

  private static String points(double share) {
    return String.format(Locale.ROOT, share > 0 && share < 0.001 ? "%.3f" : "%.1f", share * 100);
  }

  private static String signed(double share) {
    return Math.abs(share) < 1e-9 ? "0.0" : (share < 0 ? "-" : "+") + points(Math.abs(share));
  }
}
