package dev.parley.engine.stats;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Passes in four trials of each task. */
final class Fixtures {
  static final int[] A = {4, 4, 4, 3, 3, 2, 1, 0, 4, 2};
  static final int[] B = {4, 4, 3, 4, 4, 4, 2, 0, 4, 4};

  private Fixtures() {}

  static List<Trials> ofFour(int... passes) {
    return Arrays.stream(passes).mapToObj(passed -> new Trials(4, passed)).toList();
  }

  /** Solved for from the retail scores that IBM Research published. */
  static List<Trials> ibmRetail() {
    int[] tasksByPasses = {11, 5, 6, 15, 77};
    return IntStream.rangeClosed(0, 4)
        .boxed()
        .flatMap(
            passed -> Collections.nCopies(tasksByPasses[passed], new Trials(4, passed)).stream())
        .toList();
  }

  static double[] differences(List<Trials> a, List<Trials> b, int k) {
    return IntStream.range(0, a.size())
        .mapToDouble(i -> b.get(i).passHat(k) - a.get(i).passHat(k))
        .toArray();
  }
}
