package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.dollars;
import static dev.parley.engine.report.Formats.percent;

import dev.parley.engine.judge.Audit;
import dev.parley.engine.judge.AuditText;
import dev.parley.engine.judge.Scale;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rates against some other measure. Positions are percentages of the axes.
 *
 * @param joined whether a line runs through the dots
 */
record Plot(String description, String axis, boolean joined, List<Tick> ticks, List<Dot> dots) {
  private static final double MARGIN = 6;
  private static final int LABELS = 8;

  record Tick(double x, String text) {}

  /**
   * One point.
   *
   * @param own whether it belongs to the run whose page this is
   */
  record Dot(
      double x,
      double y,
      @Nullable Rate rate,
      @Nullable String label,
      String title,
      @Nullable String href,
      boolean own) {}

  private record Priced(RunSummary run, BigDecimal cost, Rate reward) {
    static Optional<Priced> of(RunSummary run) {
      Rate reward = run.reward();
      return reward == null
          ? Optional.empty()
          : run.cost().map(cost -> new Priced(run, cost, reward));
    }
  }

  /** Null unless there are two values of k to join. */
  static @Nullable Plot passHats(Map<Integer, Double> byK) {
    int last = byK.size();
    if (last < 2) {
      return null;
    }
    int every = (last + LABELS - 1) / LABELS;
    List<Tick> ticks = new ArrayList<>();
    List<Dot> dots = new ArrayList<>();
    byK.forEach(
        (k, share) -> {
          if (k == last || ((k - 1) % every == 0 && last - k >= every)) {
            double x = across((k - 1.0) / (last - 1));
            String text = percent(share);
            ticks.add(new Tick(x, k.toString()));
            dots.add(new Dot(x, share * 100, null, text, "pass^" + k + " " + text, null, true));
          }
        });
    return new Plot("pass^k for each k", "k", true, ticks, dots);
  }

  /** Null if this run's cost is unknown. Costs lie far apart, so the axis is logarithmic. */
  static @Nullable Plot costs(RunSummary own, List<RunSummary> others) {
    if (Priced.of(own).isEmpty()) {
      return null;
    }
    List<Priced> runs =
        Stream.concat(others.stream(), Stream.of(own))
            .flatMap(run -> Priced.of(run).stream())
            .toList();
    DoubleSummaryStatistics powers =
        runs.stream()
            .filter(run -> run.cost.signum() > 0)
            .mapToDouble(run -> Math.log10(run.cost.doubleValue()))
            .summaryStatistics();
    boolean anyFree = powers.getCount() < runs.size();
    int cheapest = powers.getCount() == 0 ? -2 : (int) Math.floor(powers.getMin());
    int low = anyFree ? cheapest - 1 : cheapest; // Free runs get a place of their own.
    int high = Math.max(cheapest + 1, (int) Math.ceil(Math.max(cheapest, powers.getMax())));
    List<Tick> ticks = new ArrayList<>();
    for (int power = low; power <= high; power++) {
      String text = power < cheapest ? "free" : dollars(BigDecimal.ONE.scaleByPowerOfTen(power));
      ticks.add(new Tick(across((double) (power - low) / (high - low)), text));
    }
    List<Dot> dots = new ArrayList<>();
    for (Priced one : runs) {
      String name = one.run.name();
      boolean isOwn = name.equals(own.name());
      double power = Math.max(low, Math.log10(one.cost.doubleValue()));
      dots.add(
          new Dot(
              across((power - low) / (high - low)),
              one.reward.at(),
              one.reward,
              isOwn || runs.size() <= LABELS ? Words.shortened(name, 28) : null,
              name + ": " + one.reward.text() + " at " + dollars(one.cost),
              isOwn ? null : Links.run(name),
              isOwn));
    }
    return new Plot(
        "Reward against cost",
        "the agent's cost for one conversation (log scale)",
        false,
        ticks,
        dots);
  }

  /** Each configuration's reward against the judge's mean score. */
  static Plot audit(Audit audit, Map<String, String> links) {
    Scale scale = audit.judge().scale();
    double width = scale.high() - scale.low();
    List<Tick> ticks = new ArrayList<>();
    for (int score = scale.low(); score <= scale.high(); score += (int) Math.ceil(width / 10)) {
      ticks.add(new Tick(across((score - scale.low()) / width), Integer.toString(score)));
    }
    List<Dot> dots = new ArrayList<>();
    for (Audit.Configuration one : AuditText.bestFirst(audit)) {
      double x = across((one.score() - scale.low()) / width);
      double y = one.reward() * 100;
      boolean crowded =
          dots.stream()
              .anyMatch(
                  dot ->
                      dot.label() != null
                          && Math.abs(dot.x() - x) < 20
                          && Math.abs(dot.y() - y) < 5);
      String title =
          one.run()
              + ": reward "
              + percent(one.reward())
              + ", score "
              + AuditText.decimal(one.score());
      dots.add(
          new Dot(
              x,
              y,
              null,
              crowded ? null : Words.shortened(one.run(), 28),
              title,
              links.get(one.run()),
              !one.control()));
    }
    return new Plot(
        "Reward against the judge's score", "the judge's mean score", false, ticks, dots);
  }

  private static double across(double share) {
    return MARGIN + share * (100 - 2 * MARGIN);
  }
}
