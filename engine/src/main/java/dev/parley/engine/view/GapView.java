package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.points;
import static dev.parley.engine.report.Formats.pointsRange;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A difference between two scores with its interval, in words and as percentages of an axis that
 * has zero in its middle.
 *
 * @param reach the points at either end of the axis
 */
record GapView(String text, String range, double at, double low, double high, int reach) {
  static GapView of(double gap, List<Double> interval) {
    double widest = 100 * Math.max(Math.abs(interval.get(0)), Math.abs(interval.get(1)));
    int reach = IntStream.of(2, 10, 20, 50).filter(end -> end > widest).findFirst().orElse(100);
    return new GapView(
        points(gap),
        pointsRange(interval),
        place(gap, reach),
        place(interval.get(0), reach),
        place(interval.get(1), reach),
        reach);
  }

  private static double place(double gap, int reach) {
    return 50 + 50 * (100 * gap / reach);
  }
}
