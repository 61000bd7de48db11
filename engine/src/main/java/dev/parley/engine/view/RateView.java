package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.percent;

import dev.parley.engine.report.TerminalText;
import java.util.List;

/** A share with its 95% interval, in words and as percentages of an axis. */
record RateView(String text, String range, double at, double low, double high) {
  static RateView of(double share, List<Double> interval) {
    return new RateView(
        percent(share),
        TerminalText.range(interval),
        share * 100,
        interval.get(0) * 100,
        interval.get(1) * 100);
  }
}
