package dev.parley.engine.benchmark.folder;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Futures;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.engine.benchmark.remote.Connection;
import dev.parley.engine.benchmark.remote.Connector;
import dev.parley.engine.benchmark.remote.Peer;
import dev.parley.engine.benchmark.remote.RemoteBackend;
import dev.parley.engine.benchmark.remote.RemoteTool;
import dev.parley.task.InitialState;
import dev.parley.task.Task;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * One conversation's connection to a folder's back end. Where there is a state hook it is read
 * after each call, so that scoring and resuming need only the journal.
 */
final class LiveSession {
  /** The reset hook's argument for the data that a conversation starts from. */
  static final String DATA = "data";

  private final LiveBackend backend;
  private final Connector connector;
  private final Task task;
  private final boolean copy;
  private final CompletableFuture<Void> closed = new CompletableFuture<>();

  // Calls come one at a time, and each follows the completion of the one before.
  private String conversation = UUID.randomUUID().toString();
  private @Nullable Connection connection;
  private @Nullable ObjectNode unrecordedStart;
  private @Nullable ObjectNode known;

  LiveSession(LiveBackend backend, Connector connector, Task task, boolean copy) {
    this.backend = backend;
    this.connector = connector;
    this.task = task;
    this.copy = copy;
  }

  CompletableFuture<ToolResult> call(
      ToolCall call, boolean write, List<RemoteBackend.Made> earlier) {
    CompletableFuture<?> ready =
        connection == null
            ? Futures.beforeTheCall(
                open(StateHistory.of(earlier.stream().map(RemoteBackend.Made::result).toList())))
            : completedFuture(null);
    return ready
        .thenCompose(open -> send(call.name(), call.arguments()))
        .thenCompose(
            output ->
                readState()
                    .handle(
                        (state, failure) -> {
                          // A write's result must reach the journal, whatever else is lost.
                          if (failure != null && !write) {
                            throw new CompletionException(Futures.cause(failure));
                          }
                          return recorded(call, write, output, failure == null ? state : null);
                        }));
  }

  private ToolResult recorded(
      ToolCall call, boolean write, Connection.Output output, @Nullable ObjectNode state) {
    ToolResult.Remote remote =
        new ToolResult.Remote(
            conversation,
            write && !FolderSessions.isRefusal(output),
            unrecordedStart,
            Objects.equals(state, known) ? null : state,
            state == null && backend.state() != null);
    unrecordedStart = null;
    known = state;
    return FolderSessions.result(Party.AGENT, call, output, remote);
  }

  private CompletableFuture<?> open(StateHistory history) {
    if (history.conversation() != null && !copy) {
      conversation = history.conversation();
    }
    if (history.wrote() && history.end() == null && !connector.isShared()) {
      return failedFuture(cannotGoOn());
    }
    return backend
        .turnstile()
        .enter()
        .thenCompose(
            turn ->
                connector
                    .connect(conversation)
                    .whenComplete((line, failure) -> leaveOnceClosed(line)))
        .thenCompose(
            line -> {
              connection = line;
              return history.isUntouched() ? begin() : restore(history.end());
            });
  }

  private void leaveOnceClosed(@Nullable Connection line) {
    var unused =
        closed.thenRun(
            () -> {
              if (line != null) {
                line.close();
              }
              backend.turnstile().leave();
            });
  }

  /** The data that a task asks to start from; mostly none. */
  static ObjectNode dataOf(Task task) {
    InitialState initial = task.initialState();
    InitialState.Data data = initial == null ? null : initial.initializationData();
    return requireNonNullElse(data == null ? null : data.agentData(), Json.object());
  }

  private CompletableFuture<Void> begin() {
    return reset(dataOf(task))
        .thenCompose(done -> readState())
        .thenAccept(
            state -> {
              unrecordedStart = state;
              known = state;
            });
  }

  /** Finds the state as the journal has it, or sets it so. No write is made again to get there. */
  private CompletableFuture<Void> restore(@Nullable ObjectNode wanted) {
    known = wanted;
    if (wanted == null) {
      // A shared server still knows the conversation by its id, but not a copy of it.
      return copy ? failedFuture(cannotGoOn()) : completedFuture(null);
    }
    RemoteTool reset = backend.reset();
    boolean settable = reset != null && reset.takes(DATA);
    return (settable ? reset(wanted) : completedFuture(null))
        .thenCompose(done -> readState())
        .thenAccept(
            state -> {
              if (state == null || !Json.same(state, wanted)) {
                throw cannotGoOn();
              }
            });
  }

  private Backend.Unavailable cannotGoOn() {
    return connector
        .peer()
        .failure(
            "cannot be shown to hold this conversation's writes, and they are not made again. To"
                + " go on after a write, it needs a state hook whose answer the reset hook takes as data",
            false);
  }

  private CompletableFuture<?> reset(ObjectNode data) {
    return backend.reset() == null ? completedFuture(null) : hook(backend.reset(), data);
  }

  private CompletableFuture<@Nullable ObjectNode> readState() {
    RemoteTool state = backend.state();
    if (state == null) {
      return completedFuture(null);
    }
    return hook(state, Json.object())
        .thenApply(
            content -> {
              if (Json.treeOrMissing(content) instanceof ObjectNode object) {
                return object;
              }
              throw connector
                  .peer()
                  .failure("must answer " + state.name() + " with a JSON object", true);
            });
  }

  /** A hook is given those of the three arguments that it declares. */
  private CompletableFuture<String> hook(RemoteTool hook, ObjectNode data) {
    ObjectNode arguments =
        Json.object().put("conversation", conversation).put("task_id", task.id());
    arguments.set(DATA, data);
    arguments.properties().removeIf(argument -> !hook.takes(argument.getKey()));
    return send(hook.name(), arguments)
        .thenApply(
            output -> {
              if (output.error()) {
                Peer peer = connector.peer();
                throw peer.failure(
                    "failed in " + hook.name() + ": " + peer.quoted(output.content()), true);
              }
              return output.content();
            });
  }

  private CompletableFuture<Connection.Output> send(String tool, ObjectNode arguments) {
    return requireNonNull(connection).call(tool, arguments, Connection.meta(conversation));
  }

  void close() {
    closed.complete(null);
  }
}
