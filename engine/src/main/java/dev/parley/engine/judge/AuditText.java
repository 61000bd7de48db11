package dev.parley.engine.judge;

import dev.parley.engine.report.Formats;
import dev.parley.engine.report.TerminalText;
import dev.parley.engine.report.TextTable;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An audit in words, for a terminal and for the viewer. */
public final class AuditText {
  /** One figure, and what it means. */
  public record Figure(String name, String value, String meaning) {}

  private static final String NONE = "n/a";

  private AuditText() {}

  public static String of(Audit audit) {
    TerminalText screen = new TerminalText();
    screen.wrapped("", (audit.usable() ? "Usable. " : "Unusable. ") + audit.advice());
    audit.objections().stream().skip(1).forEach(more -> screen.wrapped("  Also, ", more + "."));
    screen.gap();
    screen.row("Judge", audit.judge().name() + ": " + audit.judge().describe());
    screen.row(
        "Data", audit.data().describe() + ", " + Formats.count(audit.tasks(), "shared task"));
    screen.gap();
    figures(audit)
        .forEach(
            figure ->
                screen.wrapped(
                    "%-16s%6s  ".formatted(figure.name(), figure.value()), figure.meaning()));
    TextTable table = new TextTable("Run", "Agent", "Rated", "Reward", "Score", "Completed");
    for (Audit.Configuration one : bestFirst(audit)) {
      table.add(
          Formats.shortened(one.run(), 36) + (one.control() ? " (control)" : ""),
          Formats.shortened(one.agent(), 28),
          Formats.number(one.conversations()),
          Formats.percent(one.reward()),
          decimal(one.score()),
          Formats.percent(one.completion()));
    }
    screen.table(table);
    screen.gap();
    audit.warnings().forEach(warning -> screen.wrapped("Note: ", warning));
    return screen.text().stripTrailing() + "\n";
  }

  public static List<Audit.Configuration> bestFirst(Audit audit) {
    return audit.configurations().stream()
        .sorted(Comparator.comparingDouble(Audit.Configuration::reward).reversed())
        .toList();
  }

  public static List<Figure> figures(Audit audit) {
    Discrimination each = audit.conversations();
    RankAgreement ranking = audit.ranking();
    return List.of(
        new Figure(
            "False success",
            percent(each.falseSuccess()),
            "failed, of the %s scored %s or more; %s of all %s failed"
                .formatted(
                    Formats.number(each.calledSuccess()),
                    each.successMark(),
                    percent(each.baseFailure()),
                    Formats.number(each.conversations()))),
        new Figure(
            "Relative risk",
            decimal(each.relativeRisk()),
            "the first share over the second; 1 means that a high score says nothing"),
        new Figure(
            "AUC",
            decimal(each.auc()),
            "the chance that a passed conversation outscores a failed one"),
        new Figure(
            "Rank correlation",
            decimal(ranking.rankCorrelation()),
            "of score and reward, over "
                + Formats.count(audit.configurations().size(), "configuration")
                + interval(audit.correlationInterval(), AuditText::decimal)),
        pairs(
            "Close pairs",
            ranking.close(),
            "under 10 points apart" + interval(audit.closeInterval(), AuditText::percent)),
        pairs("Distant pairs", ranking.distant(), "further apart"),
        new Figure(
            "Trusted gap",
            decimal(ranking.trustedGap()),
            "it was never wrong by more; %s lie above it, %s of them close"
                .formatted(Formats.count(ranking.trustedPairs(), "pair"), ranking.trustedClose())),
        new Figure(
            "Completion",
            decimal(audit.completionCorrelation()),
            "rank correlation of merely finishing, which needs no judge"),
        new Figure(
            "Unreadable",
            Formats.number(audit.unreadable()),
            "conversations got no score, and are left out"));
  }

  private static Figure pairs(String name, RankAgreement.Pairs pairs, String which) {
    return new Figure(
        name,
        percent(pairs.disagreement()),
        "it prefers the worse agent in %s of %s %s%s"
            .formatted(
                pairs.disagreeing(),
                Formats.count(pairs.pairs(), "pair"),
                which,
                pairs.tiedOnScore() == 0 ? "" : ", and neither in " + pairs.tiedOnScore()));
  }

  private static String interval(@Nullable List<Double> ends, Function<Double, String> shown) {
    return ends == null || ends.size() != 2
        ? ""
        : " (95% interval " + shown.apply(ends.get(0)) + " to " + shown.apply(ends.get(1)) + ")";
  }

  private static String percent(@Nullable Double share) {
    return share == null ? NONE : Formats.percent(share);
  }

  public static String decimal(@Nullable Double value) {
    return value == null ? NONE : String.format(Locale.ROOT, "%.2f", value);
  }
}
