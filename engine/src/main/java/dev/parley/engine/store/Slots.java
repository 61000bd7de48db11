package dev.parley.engine.store;

import java.util.HashMap;
import java.util.Map;

/** Numbers a run's episodes from 0, trial by trial, in the order in which they are opened. */
public final class Slots {
  private final Map<String, Integer> places = new HashMap<>();
  private final int tasks;
  private final int trials;

  public Slots(Manifest manifest) {
    tasks = manifest.taskIds().size();
    trials = manifest.trials();
    for (int place = 0; place < tasks; place++) {
      places.put(manifest.taskIds().get(place), place);
    }
  }

  /** Fails with an {@link IllegalArgumentException} for an episode that was never planned. */
  public int of(String taskId, int trial) {
    Integer place = places.get(taskId);
    if (place == null || trial < 0 || trial >= trials) {
      throw new IllegalArgumentException("the run has no trial " + trial + " of a task " + taskId);
    }
    return trial * tasks + place;
  }
}
