package dev.parley.engine.learn;

import static dev.parley.engine.report.Formats.dollarsOrUnknown;

import dev.parley.engine.learn.Study.Arm;
import dev.parley.engine.report.Formats;
import dev.parley.engine.report.TerminalText;
import dev.parley.engine.report.TextTable;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Learned guidelines and a study's results, for a terminal. */
public final class StudyText {
  private static final int RULES_SHOWN = 5;

  private StudyText() {}

  public static String of(LearnedGuidelines learned) {
    LearnedGuidelines.Counts counts = learned.counts();
    TerminalText screen = new TerminalText();
    screen.wrapped(
        "",
        "Learned %s from %s of %s."
            .formatted(
                Formats.count(learned.rules().size(), "rule"),
                Formats.count(learned.learnedFrom().size(), "task"),
                learned.data().describe()));
    screen.gap();
    screen.row(
        "Conversations",
        "%s in all, %s skipped, %s with no readable reply"
            .formatted(
                Formats.number(counts.conversations()),
                Formats.number(counts.skipped()),
                Formats.number(counts.unreadable())));
    screen.row(
        "Drafts",
        "%s kept, and %s rejected for holding an id, a name or an answer"
            .formatted(Formats.number(counts.drafts()), Formats.number(counts.leaking())));
    if (counts.unmergedBatches() > 0) {
      screen.row(
          "Unmerged", counts.unmergedBatches() + " of the batches, as no reply could be read");
    }
    screen.row(
        "Support",
        IntStream.of(2, 3, 5)
            .mapToObj(k -> "sup-" + k + " has " + Formats.number(learned.supportedBy(k)))
            .collect(Collectors.joining(", ")));
    screen.row("Cost", dollarsOrUnknown(learned.cost()));
    screen.gap();
    learned.rules().stream()
        .limit(RULES_SHOWN)
        .forEach(rule -> screen.wrapped("%4s  ".formatted(rule.support()), rule.line()));
    return screen.text();
  }

  public static String of(Study study) {
    TerminalText screen = new TerminalText();
    screen.row("Agent", study.agent());
    screen.row(
        "Learned from",
        Formats.count(study.trainingTasks(), "task") + " of " + study.trainedOn().describe());
    screen.row(
        "Tested on",
        Formats.count(study.tasks(), "held-out task") + " of " + study.testedOn().describe());
    TextTable table =
        new TextTable(
            Stream.concat(Stream.of(""), study.arms().stream().map(Arm::name))
                .toArray(String[]::new));
    BiConsumer<String, Function<Arm, String>> row =
        (name, cell) ->
            table.add(
                Stream.concat(
                        Stream.of(name), study.arms().stream().map(cell).map(text -> "  " + text))
                    .toArray(String[]::new));
    row.accept("Rules", arm -> Formats.number(arm.rules()));
    row.accept("Added tokens, about", arm -> Formats.number(arm.addedTokens()));
    row.accept("Accuracy", arm -> Formats.percent(arm.accuracy()));
    if (study.k() > 1) {
      row.accept("pass^" + study.k(), arm -> Formats.percent(arm.passHatK()));
    }
    row.accept(
        "Difference, points",
        arm -> cell(arm.comparison(), one -> Formats.points(one.difference())));
    row.accept(
        "95% interval", arm -> cell(arm.comparison(), one -> Formats.pointsRange(one.interval())));
    row.accept("Paired test", arm -> cell(arm.comparison(), one -> Formats.pValue(one.pValue())));
    row.accept(
        "Verdict",
        arm -> cell(arm.comparison(), one -> one.verdict().name().toLowerCase(Locale.ROOT)));
    row.accept("Agent's cost each", arm -> dollarsOrUnknown(arm.agentCost()));
    row.accept("Customer's cost each", arm -> dollarsOrUnknown(arm.customerCost()));
    row.accept(
        "Matched trials", arm -> cell(arm.turns(), turns -> Formats.number(turns.matched())));
    row.accept("Turns in them", arm -> cell(arm.turns(), StudyText::turns));
    if (study.arms().stream().anyMatch(arm -> arm.unscored() > 0)) {
      row.accept("Unscored", arm -> Formats.number(arm.unscored()));
    }
    screen.table(table);
    screen.gap();
    screen.line(
        "Training and learning, paid once: " + dollarsOrUnknown(study.learningCost()) + ".");
    study.arms().stream()
        .filter(arm -> !arm.run().equals(arm.name()))
        .forEach(
            arm ->
                screen.line(
                    arm.name()
                        + (arm.rules() == 0
                            ? " has no rule, so it equals the baseline."
                            : " has the rules of " + arm.run() + ", so it shares that run.")));
    screen.wrapped(
        "",
        "A support of %s was %s. Choosing an arm or a support by this table would be leakage too: confirm that choice on other tasks."
            .formatted(
                study.minSupport(),
                study.validated()
                    ? "picked on a validation part of the training tasks"
                    : "fixed beforehand"));
    return screen.text();
  }

  private static <T> String cell(@Nullable T value, Function<T, String> shown) {
    return value == null ? "" : shown.apply(value);
  }

  private static String turns(MatchedTurns turns) {
    return turns.baseline() == null || turns.guided() == null
        ? ""
        : TerminalText.decimal(turns.baseline()) + " → " + TerminalText.decimal(turns.guided());
  }
}
