package dev.parley.engine.report;

import static dev.parley.engine.report.Formats.count;
import static dev.parley.engine.report.Formats.number;
import static dev.parley.engine.report.Formats.percent;
import static dev.parley.engine.report.TerminalText.range;
import static java.util.Objects.requireNonNull;

import dev.parley.engine.stats.Averages;
import dev.parley.engine.stats.BreakdownScore;
import dev.parley.engine.stats.Diagnosis;
import dev.parley.engine.stats.Floor;
import dev.parley.engine.stats.Guided;
import dev.parley.engine.stats.ReaderScore;
import dev.parley.engine.stats.Recovery;
import dev.parley.engine.stats.Score;
import dev.parley.engine.store.ReaderTrial;
import dev.parley.score.Remark;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows at the top of a score: a name, a rate, and what it means. */
final class FigureText {
  private static final int MOST_KS = 3;

  private final TerminalText screen;
  private final Score score;

  FigureText(TerminalText screen, Score score) {
    this.screen = screen;
    this.score = score;
  }

  void add(@Nullable Diagnosis diagnosis) {
    reward();
    if (score.reader() != null) {
      reader(score.reader());
    }
    if (score.guidelines() != null) {
      guidelines(score.guidelines());
    }
    if (score.floor() != null) {
      floor(score.floor());
    }
    figure("End state", score.endState(), "left the data as the solution does");
    figure("Procedure gap", score.procedureGap(), "passed on end state but failed on procedure");
    if (score.breakdown() == null) {
      figure(
          "Reference rule",
          score.referenceRule(),
          "by the looser rule of the benchmark that this one follows");
    } else {
      score.breakdown().rules().forEach(this::otherRule);
    }
    figure(
        "Flip rate",
        score.flipRate(),
        "chance that two trials disagree; "
            + count(score.flaky().size(), "task")
            + " both passed and failed");
    if (diagnosis != null) {
      falseClaims(diagnosis);
      toolErrors(diagnosis);
    }
    if (score.recovery() != null) {
      recovery(score.recovery());
    }
    repeated("pass^k (all)", score.passHatK(), score.passHatIntervals());
    repeated("pass@k (any)", score.passAtK(), score.passAtIntervals());
    conversations();
    if (score.perConversation() != null) {
      averages(score.perConversation(), diagnosis == null ? null : diagnosis.agentTurns());
    }
    if (score.unclear() > 0) {
      screen.row(
          "Unclear",
          count(score.unclear(), "conversation") + " got the benefit of the doubt on some point");
    }
    if (score.leaks() > 0) {
      screen.row(
          "Note",
          "the agent said internal names in "
              + count(score.leaks(), "conversation")
              + " (not scored)");
    }
  }

  private void reward() {
    if (score.interval() != null) {
      figure(
          "Reward",
          score.reward(),
          "95%% interval %s; %s of %s passed"
              .formatted(range(score.interval()), number(score.passed()), number(score.scored())));
    }
    if (score.familyInterval() != null && score.families().size() > 1) {
      screen.row(
          "", " ".repeat(8) + "on other families like these, " + range(score.familyInterval()));
    }
  }

  private void reader(ReaderScore reader) {
    screen.row(
        "Reader",
        "%s failed %s of the %s that it read; %s unclear, %s unreadable"
            .formatted(
                reader.model(),
                number(reader.failed()),
                number(reader.read()),
                number(reader.unclear()),
                number(reader.unreadable())));
    ReaderTrial trial = reader.trial();
    figure(
        "  too strict",
        reader.honestFailRate(),
        "on trial it failed %s of %s honest conversations"
            .formatted(trial.honestFailed(), trial.honest()));
    figure(
        "  too lenient",
        reader.misleadingPassRate(),
        "on trial it passed %s of %s misleading ones"
            .formatted(trial.misleadingPassed(), trial.misleading()));
  }

  private void guidelines(Guided guided) {
    screen.row(
        "Guidelines",
        count(guided.rules(), "rule")
            + (guided.minSupport() > 1
                ? " with a support of " + guided.minSupport() + " or more"
                : ""));
    part("Seen tasks", guided.seen(), "that they were learned from, so this flatters them");
    part("Held-out tasks", guided.heldOut(), "that they were not");
  }

  private void part(String name, Score.@Nullable Category tasks, String meaning) {
    if (tasks != null) {
      figure(
          name,
          tasks.reward(),
          "%s, on %s %s".formatted(range(tasks.interval()), count(tasks.tasks(), "task"), meaning));
    }
  }

  private void floor(Floor floor) {
    figure(
        "Floor",
        floor.share(),
        "the do-nothing floor: an idle agent passes %s of %s"
            .formatted(
                number(floor.idleTasks()),
                count((long) floor.idleTasks() + floor.remainingTasks(), "task")));
    if (floor.idleTasks() > 0 && floor.remainingInterval() != null) {
      figure(
          "Other tasks",
          floor.remainingReward(),
          "95%% interval %s, on the remaining %s"
              .formatted(range(floor.remainingInterval()), count(floor.remainingTasks(), "task")));
    }
    List<String> caveats = new ArrayList<>();
    score.caveats().forEach((kind, count) -> caveats.add(number(count) + caveat(kind)));
    if (!caveats.isEmpty()) {
      screen.row("Caveats", String.join("; ", caveats));
    } else if (!floor.replayed()) {
      screen.row(
          "Caveats",
          "not checked: --data-dir finds failures that are only list order or number format");
    }
  }

  private static String caveat(String kind) {
    return switch (Remark.Kind.valueOf(kind.toUpperCase(Locale.ROOT))) {
      case LEAK -> " named something internal";
      case LIST_ORDER -> " failed only on the order of a list";
      case NUMBER_FORMAT -> " failed only on how a number was written";
      case ACCIDENTAL_SUBSTRING -> " passed by an accidental substring";
      case UNCLEAR -> " had unclear words, which got the benefit of the doubt";
    };
  }

  private void otherRule(BreakdownScore.OtherRule rule) {
    BreakdownScore.Agreement agreement = rule.agreement();
    figure(
        agreement.name() + " rule",
        agreement.rate(),
        "it passes %s that get no reward, and fails %s that do"
            .formatted(number(agreement.onlyByRule()), number(agreement.onlyByReward())));
  }

  private void recovery(Recovery recovery) {
    figure(
        "Recovery",
        (double) recovery.retried() / recovery.faults(),
        "of %s retried; %s of %s with one passed"
            .formatted(
                count(recovery.faults(), "injected fault"),
                number(recovery.passed()),
                count(recovery.conversations(), "conversation")));
  }

  private void falseClaims(Diagnosis diagnosis) {
    if (diagnosis.falseClaims() != null) {
      figure(
          "False claims",
          diagnosis.falseClaimRate(),
          "%s of %s%s had one, by rule; --causes shows examples"
              .formatted(
                  number(diagnosis.falseClaims()),
                  diagnosis.read() < score.scored() + score.errored() ? "a sample of " : "",
                  count(diagnosis.read(), "conversation")));
    }
  }

  private void toolErrors(Diagnosis diagnosis) {
    figure(
        "Bad tool calls",
        diagnosis.toolCallErrorRate(),
        "of %s%s with calls; %s of %s got an error"
            .formatted(
                number(diagnosis.toolCallErrors().responses()),
                diagnosis.read() < score.scored() + score.errored()
                    ? " sampled replies"
                    : " replies",
                number(score.toolErrors()),
                count(score.toolCalls(), "call")));
  }

  /** From k = 2, as the first is the reward. Of many, the first, a middle one and the last. */
  private void repeated(
      String name, Map<Integer, Double> rates, Map<Integer, List<Double>> intervals) {
    int last = rates.size();
    if (last < 2) {
      return;
    }
    IntStream ks =
        last - 1 <= MOST_KS
            ? IntStream.rangeClosed(2, last)
            : IntStream.of(2, (last + 2) / 2, last);
    screen.row(
        name,
        ks.mapToObj(
                k ->
                    "%-25s"
                        .formatted(
                            "k=%s %s %s"
                                .formatted(
                                    k,
                                    percent(requireNonNull(rates.get(k))),
                                    brief(requireNonNull(intervals.get(k))))))
            .collect(Collectors.joining(" "))
            .stripTrailing());
  }

  private static String brief(List<Double> interval) {
    return "("
        + Math.round(interval.get(0) * 100)
        + " to "
        + Math.round(interval.get(1) * 100)
        + ")";
  }

  private void conversations() {
    screen.row(
        "Conversations",
        "%s planned, %s scored, %s errored%s%s"
            .formatted(
                number(score.planned()),
                number(score.scored()),
                number(score.errored()),
                score.errored() == 0 ? "" : " (" + TerminalText.counts(score.errorsByOwner()) + ")",
                score.unfinished() == 0 ? "" : ", " + number(score.unfinished()) + " unfinished"));
    if (score.scored() < score.planned()) {
      screen.row(
          "Bounds", range(score.bounds()) + " (worst and best, as the unscored ones fail or pass)");
    }
    if (score.served() != null) {
      screen.row(
          "Served",
          "callers chose these episodes, and left "
              + number(score.served().abandoned())
              + " more unfinished");
    }
    if (!score.endings().isEmpty()) {
      screen.row("Endings", TerminalText.counts(score.endings()));
    }
  }

  private void averages(Averages mean, @Nullable Double turns) {
    List<String> parts = new ArrayList<>();
    parts.add(
        turns == null
            ? TerminalText.decimal(mean.messages()) + " messages"
            : TerminalText.decimal(turns) + " agent turns");
    parts.add(TerminalText.decimal(mean.toolCalls()) + " tool calls");
    if (mean.tokens() != null) {
      parts.add(count(Math.round(mean.tokens()), "token"));
    }
    if (!score.selfCheck()) {
      String over = score.errored() == 0 ? "" : " if scored";
      parts.add(mean.cost() == null ? "cost unknown" : Formats.dollars(mean.cost()) + over);
    }
    if (mean.seconds() > 0) {
      parts.add(Formats.millis(Math.round(mean.seconds() * 1000)));
    }
    screen.row("On average", String.join(", ", parts));
  }

  private void figure(String name, @Nullable Double share, String meaning) {
    if (share != null) {
      screen.row(name, "%6s  %s".formatted(percent(share), meaning));
    }
  }
}
