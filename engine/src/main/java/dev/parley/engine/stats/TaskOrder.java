package dev.parley.engine.stats;

import static java.util.Objects.requireNonNullElse;

import dev.parley.generator.random.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The order and the batches in which tasks are played when the play may stop early. */
public final class TaskOrder {
  private static final int SMALLEST_BATCH = 10;

  /** A batch adds this fraction to what has been played, so a stop is never much too late. */
  private static final int GROWTH_DIVISOR = 8;

  private static final int STEPS = 1 << 30;

  private record Placed<T>(T task, double position) {}

  private TaskOrder() {}

  /** A shuffle in which every beginning holds each family in about its share of the whole. */
  public static <T> List<T> shuffled(
      List<T> tasks, Function<T, @Nullable String> family, long seed) {
    Map<String, List<T>> families = new TreeMap<>();
    for (T task : tasks) {
      families
          .computeIfAbsent(requireNonNullElse(family.apply(task), ""), name -> new ArrayList<>())
          .add(task);
    }
    List<Placed<T>> placed = new ArrayList<>();
    families.forEach(
        (name, members) -> {
          Rng rng = Rng.seeded(seed).fork("order").fork(name);
          int rank = 0;
          for (T task : rng.shuffled(members)) {
            double jitter = (double) rng.between(0, STEPS - 1) / STEPS;
            placed.add(new Placed<>(task, (rank++ + jitter) / members.size()));
          }
        });
    placed.sort(Comparator.comparingDouble(Placed::position));
    return placed.stream().map(Placed::task).toList();
  }

  /** How many of {@code tasks} are played once the batch after the first {@code played} is. */
  public static int batchEnd(int played, int tasks) {
    return Math.min(tasks, played + Math.max(SMALLEST_BATCH, played / GROWTH_DIVISOR));
  }
}
