package dev.parley.engine.benchmark.local;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.score.Environment;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.world.Overlay;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** Tools that are functions of an immutable world, and so answer at once. */
public record LocalBackend(Environment environment, Task task, Overlay world) implements Backend {
  @Override
  public CompletionStage<Answer> call(Party caller, ToolCall call) {

    Execution done = environment.execute(task, world, caller, call);
    return completedFuture(
        new Answer(
            new ToolResult(done.resultFor(caller, call), done.outcome(), List.of()),
            new LocalBackend(environment, task, done.world())));
  }

  @Override
  public boolean isReplayable() {
    return true;
  }
}
