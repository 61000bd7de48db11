package dev.parley.engine.run;

import org.apache.commons.rng.core.source32.MersenneTwister;

/** The seed of each trial, drawn as Python's {@code randint} draws it, to match published runs. */
public final class TrialSeeds {
  private static final int LARGEST = 1_000_000;

  private final MersenneTwister random;

  public TrialSeeds(long seed) {
    long size = Math.abs(seed);
    int high = (int) (size >>> 32);
    random = new MersenneTwister(high == 0 ? new int[] {(int) size} : new int[] {(int) size, high});
  }

  public long next() {
    int drawn;
    do {
      drawn = random.nextInt() >>> 12;
    } while (drawn > LARGEST);
    return drawn;
  }
}
