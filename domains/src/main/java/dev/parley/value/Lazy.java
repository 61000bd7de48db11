package dev.parley.value;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that is worked out when it is first asked for. It is safe on any thread: a race only
 * works the same value out twice.
 */
public final class Lazy<T> implements Supplier<T> {
  private final Supplier<T> work;
  private volatile @Nullable T value;

  private Lazy(Supplier<T> work) {
    this.work = work;
  }

  public static <T> Lazy<T> of(Supplier<T> work) {
    return new Lazy<>(work);
  }

  @Override
  public T get() {
    T known = value;
    if (known == null) {
      known = work.get();
      value = known;
    }
    return known;
  }
}
