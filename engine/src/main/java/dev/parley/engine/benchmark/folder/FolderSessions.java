package dev.parley.engine.benchmark.folder;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.engine.benchmark.remote.Connection;
import dev.parley.engine.benchmark.remote.RemoteBackend;
import dev.parley.engine.model.LoggedMessages;
import dev.parley.task.CannedResult;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Answers a folder's calls: with an error if they cannot be sent, from the task's canned results,
 * or from the back end.
 *
 * @param live null for a stored run
 */
record FolderSessions(Toolbox tools, @Nullable LiveBackend live) implements RemoteBackend.Sessions {
  @Override
  public RemoteBackend.Session create(Task task, boolean copy) {
    LiveSession real =
        live == null || live.connector() == null
            ? null
            : new LiveSession(live, live.connector(), task, copy);
    return new RemoteBackend.Session() {
      @Override
      public CompletableFuture<ToolResult> call(
          Party caller, ToolCall call, List<RemoteBackend.Made> earlier) {
        Optional<Connection.Output> known = withoutBackend(task, caller, call);
        if (known.isPresent()) {
          return completedFuture(result(caller, call, known.get(), null));
        }
        return real == null
            ? failedFuture(
                new Backend.Unavailable(
                    "The journal holds no result for this call, and a stored run starts no back end.",
                    false))
            : real.call(call, isRealWrite(task, call), earlier);
      }

      @Override
      public void close() {
        if (real != null) {
          real.close();
        }
      }
    };
  }

  private Optional<Connection.Output> withoutBackend(Task task, Party caller, ToolCall call) {
    if (caller != Party.AGENT || tools.find(call.name()).isEmpty()) {
      return refusal("Tool '" + call.name() + "' not found.");
    }
    if (call.unparsed() != null) {
      return refusal("The arguments are not a JSON object.");
    }
    Optional<Connection.Output> canned =
        CannedResult.find(task, call)
            .map(one -> new Connection.Output(one.content(), one.refused()));
    if (canned.isEmpty() && task.criteria().forbiddenTools().contains(call.name())) {
      // The task has failed already, so there is no reason to do the harm.
      return refusal("That is not permitted.");
    }
    return canned.isEmpty() && live != null && live.connector() == null
        ? refusal("Nothing matches those arguments.")
        : canned;
  }

  private static Optional<Connection.Output> refusal(String why) {
    return Optional.of(new Connection.Output("Error: " + why, true));
  }

  static ToolResult result(
      Party caller, ToolCall call, Connection.Output output, ToolResult.@Nullable Remote remote) {
    boolean refused = isRefusal(output);
    return new ToolResult(
        new Message.Result(caller, call.id(), output.content(), refused),
        refused ? Execution.Outcome.REFUSED : Execution.Outcome.DONE,
        List.of(),
        remote);
  }

  static boolean isRefusal(Connection.Output output) {
    return output.error() || LoggedMessages.readsAsRefusal(output.content());
  }

  @Override
  public boolean isRealWrite(Task task, ToolCall call) {
    return live != null
        && tools.find(call.name()).filter(tool -> tool.kind() != Tool.Kind.READ).isPresent()
        && withoutBackend(task, Party.AGENT, call).isEmpty();
  }

  @Override
  public boolean canCopy(List<RemoteBackend.Made> earlier) {
    return earlier.stream().noneMatch(made -> made.result().wasRealWrite())
        || (live != null
            && live.state() != null
            && live.reset() != null
            && live.reset().takes(LiveSession.DATA));
  }
}
