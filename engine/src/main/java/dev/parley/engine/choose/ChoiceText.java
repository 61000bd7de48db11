package dev.parley.engine.choose;

import static dev.parley.engine.report.Formats.count;
import static dev.parley.engine.report.Formats.dollars;
import static dev.parley.engine.report.Formats.number;
import static dev.parley.engine.report.Formats.percent;
import static dev.parley.engine.report.Formats.points;
import static java.util.Objects.requireNonNull;

import dev.parley.engine.choose.Choice.Candidate;
import dev.parley.engine.choose.Choice.Verdict;
import dev.parley.engine.report.Formats;
import dev.parley.engine.report.TerminalText;
import dev.parley.engine.report.TextTable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A {@link Choice} in words. */
public final class ChoiceText {
  /** A larger share of unscored conversations may have moved a score. */
  private static final double NOTABLE_ERRORS = 0.05;

  private ChoiceText() {}

  public static String of(Choice choice) {
    TerminalText screen = new TerminalText();
    screen.line(
        "%s: split %s, %s, %s"
            .formatted(
                choice.data().describe(),
                choice.split(),
                count(choice.tasks(), "task"),
                count(choice.trials(), "trial")));
    TextTable table =
        new TextTable("Candidate", "Tasks", "Score", "95% interval", "Cost", "Latency", "Verdict");
    for (Candidate one : choice.candidates()) {
      table.add(
          one.name(),
          number(one.tasks()),
          shown(one.score(), Formats::percent),
          shown(one.interval(), TerminalText::range),
          Formats.dollarsOrUnknown(one.costPerConversation()),
          shown(one.latencyMillis(), Formats::millis),
          verdict(one));
    }
    screen.table(table);
    screen.line("Cost is the agent's for a conversation, and latency is its median for a reply.");
    screen.gap();
    conclusions(choice).forEach(sentence -> screen.wrapped("", sentence));
    return screen.text();
  }

  private static <T> String shown(@Nullable T value, Function<T, String> format) {
    return value == null ? "-" : format.apply(value);
  }

  public static String verdict(Candidate candidate) {
    return switch (candidate.verdict()) {
      case WINNER -> "winner";
      case WITHIN_MARGIN -> "within the margin";
      case UNDECIDED -> "undecided";
      case BEATEN -> "beaten";
    };
  }

  /** One line on the batch that has just ended. */
  public static String progress(Choice choice) {
    Choice.Look look = choice.looks().get(choice.looks().size() - 1);
    String scores =
        choice.candidates().stream()
            .filter(one -> look.scores().containsKey(one.name()))
            .map(
                one ->
                    one.name()
                        + " "
                        + shown(one.score(), Formats::percent)
                        + (one.verdict() == Verdict.BEATEN ? " (beaten)" : ""))
            .collect(Collectors.joining(", "));
    BigDecimal cost = choice.cost();
    return Formats.line(
        "%s: %s%s"
            .formatted(
                count(look.tasks(), "task"),
                scores,
                cost == null || cost.signum() == 0 ? "" : "; " + dollars(cost) + " spent"));
  }

  /** The answer, the gaps behind it, the cheapest candidate, the saving, and any caveats. */
  public static List<String> conclusions(Choice choice) {
    List<String> lines = new ArrayList<>(List.of(answer(choice)));
    for (Candidate one : choice.candidates()) {
      if (one.gap() != null && one.gapInterval() != null) {
        lines.add(
            "%s differs from %s by %s points (%s)%s."
                .formatted(
                    one.name(),
                    choice.leader(),
                    points(one.gap()),
                    Formats.pointsRange(one.gapInterval()),
                    caveat(choice, one, one.gapInterval().get(1))));
      }
    }
    lines.add(cheapest(choice));
    lines.add(saving(choice));
    choice.candidates().stream()
        .filter(one -> one.errored() > NOTABLE_ERRORS * one.conversations())
        .map(
            one ->
                "Warning: %s of the %s of %s could not be scored, and are left out."
                    .formatted(
                        number(one.errored()),
                        count(one.conversations(), "conversation"),
                        one.name()))
        .forEach(lines::add);
    if (choice.candidates().stream().anyMatch(Candidate::builtIn)) {
      lines.add("A built-in agent's score checks the harness, and is no model's.");
    }
    return lines;
  }

  private static String caveat(Choice choice, Candidate one, double highestGap) {
    if (one.beatenBy() != null) {
      return one.beatenBy().equals(choice.leader()) ? "" : ", and was beaten by " + one.beatenBy();
    }
    return highestGap < 0 ? ", but a few families account for that gap" : "";
  }

  private static String answer(Choice choice) {
    return switch (choice.outcome()) {
      case WINNER -> "Winner: " + choice.winner() + ".";
      case WITHIN_MARGIN ->
          "No winner: the candidates that are not beaten are within %s of one another."
              .formatted(margin(choice));
      case OUT_OF_TASKS ->
          "No winner: the tasks ran out. More tasks or trials, or a wider --margin, may settle it.";
      case BUDGET -> "No winner yet: the budget ran out.";
      case UNFINISHED -> "No answer yet: the play is unfinished.";
    };
  }

  private static String margin(Choice choice) {
    String points =
        BigDecimal.valueOf(choice.margin()).movePointRight(2).stripTrailingZeros().toPlainString();
    return points + (points.equals("1") ? " point" : " points");
  }

  private static String cheapest(Choice choice) {
    List<Candidate> left =
        choice.candidates().stream().filter(one -> one.verdict() != Verdict.BEATEN).toList();
    if (left.stream().allMatch(one -> one.score() == null || one.score() == 0)) {
      return "No candidate has passed a task, so none is named as the cheapest.";
    }
    Optional<Candidate> good =
        choice.candidates().stream()
            .filter(one -> one.name().equals(choice.cheapest()))
            .findFirst();
    boolean priced = left.stream().allMatch(one -> one.costPerConversation() != null);
    if (good.isEmpty() && !priced) {
      return "The cheapest cannot be named, as the cost of %s is unknown. --prices gives a model's."
          .formatted(
              left.stream()
                  .filter(one -> one.costPerConversation() == null)
                  .map(Candidate::name)
                  .collect(Collectors.joining(" and ")));
    }
    String shown =
        good.map(
                one ->
                    "Cheapest that is as good as the best, within %s: %s%s."
                        .formatted(margin(choice), one.name(), price(one)))
            .orElse(
                "The cheapest that is within %s of the best is not yet known."
                    .formatted(margin(choice)));
    Optional<Candidate> cheaper =
        left.stream()
            .filter(one -> priced && (one.gap() == null || one.gap() > -choice.margin()))
            .min(Comparator.comparing(one -> requireNonNull(one.costPerConversation())))
            .filter(one -> one.verdict() == Verdict.UNDECIDED);
    return shown
        + cheaper
            .map(
                one ->
                    " On the scores so far, which may be luck, it would be "
                        + one.name()
                        + price(one)
                        + ".")
            .orElse("");
  }

  private static String price(Candidate candidate) {
    BigDecimal cost = candidate.costPerConversation();
    return cost == null || cost.signum() == 0 ? "" : ", at " + dollars(cost) + " a conversation";
  }

  private static String saving(Choice choice) {
    long saved = choice.plannedConversations() - choice.conversations();
    BigDecimal cost = choice.cost();
    BigDecimal savedCost = choice.savedCost();
    boolean paid = cost != null && cost.signum() > 0;
    String played =
        "Played %s of %s%s."
            .formatted(
                number(choice.conversations()),
                count(choice.plannedConversations(), "conversation"),
                paid ? ", for " + dollars(requireNonNull(cost)) : "");
    return saved == 0 || !choice.outcome().isFinal()
        ? played
        : "%s Stopping early saved %s of them%s."
            .formatted(
                played,
                percent((double) saved / choice.plannedConversations()),
                paid && savedCost != null ? ", or about " + dollars(savedCost) : "");
  }
}
