package dev.parley.world;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The reads that some work made of a world. Work that depends on nothing else gives the same result
 * on any world that {@link #fits}. For one thread only.
 */
public final class ReadSet {
  private final Overlay world;
  private final List<Predicate<Overlay>> checks = new ArrayList<>();

  public ReadSet(Overlay world) {
    this.world = world;
  }

  /** The world to do the work on. It notes each look-up and write, as do those made from it. */
  public Overlay watched() {
    return world.watchedBy(this);
  }

  /** What the work changed, given the world that it left. */
  public List<RowChange> writes(Overlay left) {
    return left.watchedBy(null).differencesFrom(world);
  }

  /** Whether another world on the same base gives the same answer to all that was asked. */
  public boolean fits(Overlay other) {
    for (Predicate<Overlay> same : checks) {
      if (!same.test(other)) {
        return false;
      }
    }
    return true;
  }

  /** Records a read, with the answer that it had before the work made any write. */
  void note(Function<Overlay, Object> question) {
    Object answer = question.apply(world);
    checks.add(other -> answer.equals(question.apply(other)));
  }
}
