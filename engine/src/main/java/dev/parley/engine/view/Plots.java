package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.dollars;
import static dev.parley.engine.report.Formats.percent;
import static java.util.Objects.requireNonNull;

import dev.parley.engine.choose.Choice;
import dev.parley.engine.judge.Audit;
import dev.parley.engine.judge.AuditText;
import dev.parley.engine.judge.RatingScale;
import dev.parley.engine.report.Axis;
import dev.parley.engine.report.Formats;
import dev.parley.engine.report.Plot;
import dev.parley.engine.report.Plot.Point;
import dev.parley.engine.report.Plot.Tone;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The plots of the viewer's pages. */
final class Plots {
  private static final int LABELS = 8;
  private static final int LONGEST_NAME = 28;

  /** A plot whose dots each end a line, given in percentages of the plot like the dots. */
  record Trails(Plot plot, List<Trail> lines) {}

  record Trail(Tone tone, List<Place> places) {}

  record Place(double x, double y) {}

  private Plots() {}

  /** Null unless there are two values of k to join. */
  static @Nullable Plot passHats(Map<Integer, Double> byK) {
    int last = byK.size();
    if (last < 2) {
      return null;
    }
    int every = (last + LABELS - 1) / LABELS;
    List<Integer> shown =
        byK.keySet().stream()
            .filter(k -> k == last || ((k - 1) % every == 0 && last - k >= every))
            .toList();
    List<Point> points = new ArrayList<>();
    for (int k : shown) {
      String text = percent(requireNonNull(byK.get(k)));
      double y = 100 * requireNonNull(byK.get(k));
      points.add(new Point(k, y, y, y, text, "pass^" + k + " " + text, null, Tone.MAIN));
    }
    return Plot.of("pass^k for each k", frame(Axis.whole("k", 1, last, shown), 170), points)
        .joined();
  }

  /** Null if this run's cost is unknown. */
  static @Nullable Plot costs(RunSummary own, List<RunSummary> others) {
    if (own.reward() == null || own.cost().isEmpty()) {
      return null;
    }
    List<Point> points = new ArrayList<>();
    for (RunSummary run : Stream.concat(others.stream(), Stream.of(own)).toList()) {
      RateView reward = run.reward();
      BigDecimal cost = run.cost().orElse(null);
      boolean isOwn = run.name().equals(own.name());
      if (reward != null && cost != null) {
        points.add(
            new Point(
                cost.doubleValue(),
                reward.at(),
                reward.low(),
                reward.high(),
                isOwn || others.size() < LABELS ? Formats.shortened(run.name(), LONGEST_NAME) : "",
                run.name() + ": " + reward.text() + " at " + dollars(cost),
                isOwn ? null : Links.run(run.name()),
                isOwn ? Tone.MAIN : Tone.OTHER));
      }
    }
    return againstCost(points, 170);
  }

  private static Plot againstCost(List<Point> points, int height) {
    Axis across =
        Axis.cost(
            "the agent's cost for one conversation (log scale)",
            points.stream().map(Point::x).toList(),
            LABELS);
    return Plot.of("Reward against cost", frame(across, height), points);
  }

  /** Each configuration's reward against the judge's mean score. */
  static Plot audit(Audit audit, Map<String, String> links) {
    RatingScale scale = audit.judge().scale();
    int step = (scale.high() - scale.low() + 9) / 10;
    List<Integer> marked =
        IntStream.iterate(scale.low(), score -> score <= scale.high(), score -> score + step)
            .boxed()
            .toList();
    List<Point> points = new ArrayList<>();
    for (Audit.Configuration one : audit.configurations()) {
      double y = one.reward() * 100;
      points.add(
          new Point(
              one.score(),
              y,
              y,
              y,
              Formats.shortened(one.run(), LONGEST_NAME),
              "%s: reward %s, score %s"
                  .formatted(one.run(), percent(one.reward()), AuditText.decimal(one.score())),
              links.get(one.run()),
              one.control() ? Tone.OTHER : Tone.MAIN));
    }
    Axis across = Axis.whole("the judge's mean score", scale.low(), scale.high(), marked);
    return Plot.of("Reward against the judge's score", frame(across, 300), points);
  }

  /** Each candidate's score as the tasks went by. Null until there are two looks to join. */
  static @Nullable Trails scores(Choice choice) {
    if (choice.looks().size() < 2) {
      return null;
    }
    int last = choice.looks().get(choice.looks().size() - 1).tasks();
    int step =
        IntStream.iterate(1, power -> power * 10)
            .flatMap(power -> IntStream.of(power, 2 * power, 5 * power))
            .filter(size -> last / size < LABELS - 1)
            .findFirst()
            .orElseThrow();
    List<Integer> marked = IntStream.iterate(0, at -> at <= last, at -> at + step).boxed().toList();
    Plot.Frame frame = frame(Axis.whole("tasks played", 0, last, marked), 240);
    List<Point> ends = new ArrayList<>();
    List<Trail> lines = new ArrayList<>();
    for (Choice.Candidate one : choice.candidates()) {
      List<Place> places = new ArrayList<>();
      Point end = null;
      for (Choice.Look look : choice.looks()) {
        Double score = look.scores().get(one.name());
        if (score != null) {
          places.add(new Place(frame.across().at(look.tasks()), frame.up().at(100 * score)));
          String title = percent(score) + " after " + Formats.count(look.tasks(), "task");
          end = point(one, look.tasks(), RateView.of(score, List.of(score, score)), title);
        }
      }
      if (end != null) {
        ends.add(end);
        lines.add(new Trail(end.tone(), places));
      }
    }
    return new Trails(Plot.of("Each candidate's score by tasks played", frame, ends), lines);
  }

  /** Null unless two of the candidates have a cost, and not all are free. */
  static @Nullable Plot costs(Choice choice) {
    List<Point> points = new ArrayList<>();
    for (Choice.Candidate one : choice.candidates()) {
      BigDecimal cost = one.costPerConversation();
      if (cost != null && one.score() != null && one.interval() != null) {
        RateView score = RateView.of(one.score(), one.interval());
        points.add(point(one, cost.doubleValue(), score, score.text() + " at " + dollars(cost)));
      }
    }
    return points.size() < 2 || points.stream().allMatch(point -> point.x() == 0)
        ? null
        : againstCost(points, 240);
  }

  private static Point point(Choice.Candidate one, double x, RateView score, String title) {
    Tone tone =
        switch (one.verdict()) {
          case WINNER -> Tone.BEST;
          case WITHIN_MARGIN, UNDECIDED -> Tone.MAIN;
          case BEATEN -> Tone.OTHER;
        };
    String label = Formats.shortened(one.name(), LONGEST_NAME);
    return new Point(
        x, score.at(), score.low(), score.high(), label, one.name() + ": " + title, null, tone);
  }

  private static Plot.Frame frame(Axis across, int height) {
    return new Plot.Frame(across, Axis.percent(0, 100, 25), 480, height);
  }
}
