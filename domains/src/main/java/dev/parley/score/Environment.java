package dev.parley.score;

import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.world.Overlay;

/** The world of a task and the tools that act on it. Stateless, and safe on any thread. */
public interface Environment {
  /** The world as the task's conversation finds it. */
  Overlay start(Task task);

  /** The tools that one side is offered in this task. */
  Toolbox tools(Task task, Party party);

  /** Tracks conversations in this environment. A shared observer runs each solution only once. */
  default Observer observer() {
    return new Observer(this);
  }

  default Execution execute(Task task, Overlay world, Party caller, ToolCall call) {
    return tools(task, caller).execute(world, call);
  }
}
