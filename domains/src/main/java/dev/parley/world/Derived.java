package dev.parley.world;

import dev.parley.value.Api;
import java.util.function.Function;

/** Something computed from a base world on first use and then shared, such as a search index. */
@Api
public final class Derived<T> {
  private final Function<World, T> compute;

  public Derived(Function<World, T> compute) {
    this.compute = compute;
  }

  T computeFrom(World world) {
    return compute.apply(world);
  }
}
