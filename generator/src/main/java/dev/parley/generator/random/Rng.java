package dev.parley.generator.random;

import dev.parley.value.Api;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import org.apache.commons.rng.core.source64.SplitMix64;

/**
 * A SplitMix64 stream that is forked by label. A fork depends on its parent's labels and not on how
 * much was drawn from it, so adding a draw in one place shifts nothing elsewhere.
 */
@Api
public final class Rng {
  private static final long FNV_OFFSET = 0xcbf29ce484222325L;
  private static final long FNV_PRIME = 0x100000001b3L;

  private final long origin;
  private final SplitMix64 stream;

  private Rng(long origin) {
    this.origin = origin;
    this.stream = new SplitMix64(origin);
  }

  public static Rng seeded(long seed) {
    return new Rng(mixed(seed));
  }

  public Rng fork(String label) {
    long hash = FNV_OFFSET;
    for (int i = 0; i < label.length(); i++) {
      hash = (hash ^ label.charAt(i)) * FNV_PRIME;
    }
    return new Rng(mixed(origin ^ mixed(hash)));
  }

  public Rng fork(int index) {
    return fork("#" + index);
  }

  public long nextLong() {
    return stream.nextLong();
  }

  /** From {@code low} to {@code high}, both included. */
  public long between(long low, long high) {
    if (low > high) {
      throw new IllegalArgumentException("Nothing lies between " + low + " and " + high);
    }
    // Our own reduction, as a library may change its method and with it every dataset.
    return low + Long.remainderUnsigned(nextLong(), high - low + 1);
  }

  /** From {@code low} to {@code high}, both included. */
  public int between(int low, int high) {
    return (int) between((long) low, (long) high);
  }

  /** True {@code percent} times in a hundred. */
  public boolean chance(int percent) {
    return between(0, 99) < percent;
  }

  public <T> T pick(List<T> options) {
    return options.get(between(0, options.size() - 1));
  }

  public <T> T pickWeighted(List<T> options, ToIntFunction<T> weight) {
    long ticket = between(1L, options.stream().mapToLong(weight::applyAsInt).sum());
    for (T option : options) {
      ticket -= weight.applyAsInt(option);
      if (ticket <= 0) {
        return option;
      }
    }
    throw new IllegalArgumentException("A weight is negative");
  }

  public <T> List<T> shuffled(List<T> items) {
    return sample(items, items.size());
  }

  /** {@code count} of the items, none twice, in random order. */
  public <T> List<T> sample(List<T> items, int count) {
    List<T> pool = new ArrayList<>(items);
    for (int i = 0; i < count; i++) {
      Collections.swap(pool, i, between(i, pool.size() - 1));
    }
    return List.copyOf(pool.subList(0, count));
  }

  /** A string of digits that does not start with 0. */
  public String digits(int length) {
    StringBuilder digits = new StringBuilder().append(between(1, 9));
    while (digits.length() < length) {
      digits.append(between(0, 9));
    }
    return digits.toString();
  }

  private static long mixed(long value) {
    return new SplitMix64(value).nextLong();
  }
}
