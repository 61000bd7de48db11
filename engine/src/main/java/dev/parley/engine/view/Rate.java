package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.percent;

import java.util.List;

/** A share with its 95% interval, in words and as percentages of an axis. */
record Rate(String text, String range, double at, double low, double high) {
  static Rate of(double share, List<Double> interval) {
    double low = interval.get(0);
    double high = interval.get(1);
    return new Rate(
        percent(share), percent(low) + " to " + percent(high), share * 100, low * 100, high * 100);
  }
}
