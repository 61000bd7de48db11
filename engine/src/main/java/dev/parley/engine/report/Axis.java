package dev.parley.engine.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** One axis of a {@link Plot}. It maps a value to a percentage of its length. */
public record Axis(String caption, List<Tick> ticks, DoubleUnaryOperator position) {
  private static final double MARGIN = 6;

  /** A labelled place on an axis. */
  public record Tick(double at, String text) {}

  public double at(double value) {
    return position.applyAsDouble(value);
  }

  /** Percentages from {@code low} to {@code high}, with a tick at every {@code step}. */
  public static Axis percent(int low, int high, int step) {
    DoubleUnaryOperator position = linear(low, high, 0, 100);
    return new Axis(
        "",
        IntStream.iterate(low, value -> value <= high, value -> value + step)
            .mapToObj(value -> new Tick(position.applyAsDouble(value), value + "%"))
            .toList(),
        position);
  }

  /** Whole numbers from {@code low} to {@code high}, with ticks at {@code marked}. */
  public static Axis whole(String caption, int low, int high, List<Integer> marked) {
    DoubleUnaryOperator position = linear(low, high, MARGIN, 100 - MARGIN);
    return new Axis(
        caption,
        marked.stream()
            .map(value -> new Tick(position.applyAsDouble(value), value.toString()))
            .toList(),
        position);
  }

  /** Dollars on a log scale. Zero has no logarithm, so it gets a column of its own. */
  public static Axis cost(String caption, List<Double> costs, int mostTicks) {
    DoubleSummaryStatistics logs =
        costs.stream().filter(cost -> cost > 0).mapToDouble(StrictMath::log10).summaryStatistics();
    boolean anyFree = logs.getCount() < costs.size();
    double least = logs.getMin() - 0.2;
    double most = logs.getMax() + 0.2;
    DoubleUnaryOperator scale = linear(least, most, anyFree ? 3 * MARGIN : 0, 100);
    List<Tick> ticks = new ArrayList<>(anyFree ? List.of(new Tick(MARGIN, "$0")) : List.of());
    double perDecade = mostTicks / (most - least);
    List<Integer> steps =
        perDecade < 3 ? List.of(1) : perDecade < 8 ? List.of(1, 2, 5) : List.of(1, 2, 3, 5, 7);
    for (int power = (int) Math.floor(least); power <= most; power++) {
      for (int step : steps) {
        double log = power + StrictMath.log10(step);
        if (log >= least && log <= most) {
          BigDecimal dollars = BigDecimal.valueOf(step).scaleByPowerOfTen(power);
          ticks.add(new Tick(scale.applyAsDouble(log), Formats.dollars(dollars)));
        }
      }
    }
    return new Axis(
        caption, ticks, cost -> cost > 0 ? scale.applyAsDouble(StrictMath.log10(cost)) : MARGIN);
  }

  /** A value beyond the axis is drawn at its end. */
  private static DoubleUnaryOperator linear(double least, double most, double from, double to) {
    return value -> {
      double share = Math.max(0, Math.min(1, (value - least) / (most - least)));
      return Math.round(100 * (from + share * (to - from))) / 100.0;
    };
  }
}
