package dev.parley.engine.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.value.Api;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a score that an agent gets by doing nothing, on tasks that were not proved.
 *
 * @param idleTasks the scored tasks that such an agent passes
 * @param share those as a fraction of all scored tasks: the floor
 * @param replayed false if it was read off the tasks' criteria, when a replay may find a few more
 * @param remainingReward on the other tasks; null if there are none, as is its interval
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
@Api
public record Floor(
    int idleTasks,
    int remainingTasks,
    double share,
    boolean replayed,
    @Nullable Double remainingReward,
    @Nullable List<Double> remainingInterval) {

  static Floor of(Collection<TaskCount> tasks, boolean replayed) {
    List<TaskCount> remaining = tasks.stream().filter(task -> !task.idlePasses).toList();
    Estimate reward =
        remaining.isEmpty() ? null : TaskCount.estimate(remaining, task -> task.passed);
    int idle = tasks.size() - remaining.size();
    return new Floor(
        idle,
        remaining.size(),
        (double) idle / tasks.size(),
        replayed,
        reward == null ? null : reward.mean(),
        reward == null ? null : reward.interval());
  }
}
