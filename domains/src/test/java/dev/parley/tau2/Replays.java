package dev.parley.tau2;

import dev.parley.task.Task;
import java.util.List;

/** Replays a simulation of a results file, with its stored grades. */
final class Replays {
  private Replays() {}

  static Replay of(Tau2Data data, Simulation simulation, Task task) {
    return of(data, simulation, task, task);
  }

  static Replay of(Tau2Data data, Simulation simulation, Task asRun, Task task) {
    RewardInfo reward = simulation.rewardInfo();
    return Replay.of(
        data, simulation.transcript(), reward == null ? List.of() : reward.grades(), asRun, task);
  }
}
