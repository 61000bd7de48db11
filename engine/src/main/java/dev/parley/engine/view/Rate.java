package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.percent;

import dev.parley.engine.report.Screen;
import java.util.List;

/** A share with its 95% interval, in words and as percentages of an axis. */
record Rate(String text, String range, double at, double low, double high) {
  static Rate of(double share, List<Double> interval) {
    return new Rate(
        percent(share),
        Screen.range(interval),
        share * 100,
        interval.get(0) * 100,
        interval.get(1) * 100);
  }
}
