package dev.parley.engine.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.task.Part;
import dev.parley.task.Trap;
import dev.parley.value.Api;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The reward on the hard tasks that have one kind of trap. A task has several, so it counts under
 * each, and fails under each whichever of them caught the agent.
 *
 * @param twins the tasks that have a part of this kind only without its trap; null if there are
 *     none
 */
@Api
@JsonInclude(JsonInclude.Include.ALWAYS)
public record TrapScore(Trap trap, @Nullable Rate trapped, @Nullable Rate twins) {
  /** Some tasks' reward, with a 95% interval that allows for the parts that they share. */
  public record Rate(int tasks, double reward, List<Double> interval) {}

  /** A hard task's parts, and how its trials went. */
  record Played(List<Part> parts, Trials trials) {
    boolean has(Trap trap, boolean twin) {
      return parts.stream().anyMatch(part -> part.trap() == trap && part.twin() == twin);
    }
  }

  static List<TrapScore> of(List<Played> tasks) {
    List<TrapScore> scores = new ArrayList<>();
    for (Trap trap : Trap.values()) {
      Rate trapped = rate(tasks.stream().filter(task -> task.has(trap, false)).toList());
      Rate twins =
          rate(
              tasks.stream()
                  .filter(task -> task.has(trap, true) && !task.has(trap, false))
                  .toList());
      if (trapped != null || twins != null) {
        scores.add(new TrapScore(trap, trapped, twins));
      }
    }
    return List.copyOf(scores);
  }

  static Estimate estimate(List<Played> tasks) {
    return Estimate.overlapping(
        tasks.stream().map(Played::trials).toList(),
        tasks.stream().map(task -> task.parts().stream().map(Part::name).toList()).toList());
  }

  private static @Nullable Rate rate(List<Played> tasks) {
    if (tasks.isEmpty()) {
      return null;
    }
    Estimate reward = estimate(tasks);
    return new Rate(tasks.size(), reward.mean(), reward.interval());
  }
}
