package dev.parley.engine.judge;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Statistics of order, in which tied values share the average of their ranks. */
final class Ranks {
  private Ranks() {}

  /** Rounds away floating-point error, so that equal means compare as equal. */
  static double rounded(double value) {
    return Math.rint(value * 1e9) / 1e9;
  }

  /** From 1. */
  static double[] of(double[] values) {
    int[] order =
        IntStream.range(0, values.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> values[i]))
            .mapToInt(i -> i)
            .toArray();
    double[] ranks = new double[values.length];
    for (int first = 0; first < order.length; ) {
      int end = first;
      while (end < order.length && rounded(values[order[end]]) == rounded(values[order[first]])) {
        end++;
      }
      for (int place = first; place < end; place++) {
        ranks[order[place]] = (first + end + 1) / 2.0;
      }
      first = end;
    }
    return ranks;
  }

  /** Spearman's ρ. Null if either side never varies. */
  static @Nullable Double correlation(double[] a, double[] b) {
    double[] first = of(a);
    double[] second = of(b);
    double middle = (a.length + 1) / 2.0;
    double product = 0;
    double squaresA = 0;
    double squaresB = 0;
    for (int i = 0; i < a.length; i++) {
      product += (first[i] - middle) * (second[i] - middle);
      squaresA += (first[i] - middle) * (first[i] - middle);
      squaresB += (second[i] - middle) * (second[i] - middle);
    }
    return squaresA == 0 || squaresB == 0
        ? null
        : rounded(product / Math.sqrt(squaresA * squaresB));
  }
}
