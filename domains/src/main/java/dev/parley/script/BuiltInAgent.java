package dev.parley.script;

import dev.parley.score.Environment;
import dev.parley.script.SolutionAgent.Slip;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.value.Api;
import dev.parley.value.Digests;

/** Agents that need no model. Their scores check the harness and say nothing about any model. */
@Api
public enum BuiltInAgent {
  /** Plays the task's solution. */
  REFERENCE,
  /** Refuses everything. */
  IDLE,
  /** Plays the solution, with a slip in most tasks. */
  CARELESS;

  /**
   * {@code seed} decides which slips are made in which tasks.
   *
   * @deprecated For Parley's own use: it exposes an internal type.
   */
  @Deprecated
  public Player player(Environment environment, long seed) {
    return switch (this) {
      case REFERENCE -> new SolutionAgent(environment, task -> Slip.NONE);
      case IDLE -> (task, transcript) -> Message.agent("I am sorry, I cannot help with that.");
      case CARELESS -> new SolutionAgent(environment, task -> slipIn(task, seed));
    };
  }

  private static Slip slipIn(Task task, long seed) {
    Slip[] slips = Slip.values();
    return slips[(int) (Digests.number(seed + " " + task.id()) % slips.length)];
  }
}
