package dev.parley.engine.benchmark.remote;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.task.Task;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A back end in another program. It opens a session at the first call that the journal does not
 * answer, so a conversation that is resumed or replayed starts nothing until it must.
 */
public final class RemoteBackend implements Backend {
  /** A call, and its recorded result. */
  public record Made(ToolCall call, ToolResult result) {}

  /** One conversation's hold on the other program. It gets one call at a time. */
  public interface Session {
    /** {@code earlier} are all of the conversation's calls, whichever session made them. */
    CompletableFuture<ToolResult> call(Party caller, ToolCall call, List<Made> earlier);

    void close();
  }

  /** What a kind of benchmark supplies. None of it may block. */
  public interface Sessions {
    /** {@code copy} is whether the earlier calls are those of another conversation, still open. */
    Session create(Task task, boolean copy);

    boolean isRealWrite(Task task, ToolCall call);

    /** Whether a new session can be brought to the state that these calls left. */
    boolean canCopy(List<Made> earlier);
  }

  private final Sessions sessions;
  private final Task task;
  private final List<Made> made;
  private final boolean copy;
  private final @Nullable Session session;

  public RemoteBackend(Sessions sessions, Task task) {
    this(sessions, task, List.of(), false, null);
  }

  private RemoteBackend(
      Sessions sessions, Task task, List<Made> made, boolean copy, @Nullable Session session) {
    this.sessions = sessions;
    this.task = task;
    this.made = made;
    this.copy = copy;
    this.session = session;
  }

  @Override
  public CompletionStage<Answer> call(Party caller, ToolCall call) {
    Session open = session == null ? sessions.create(task, copy) : session;
    return open.call(caller, call, made)
        .thenApply(result -> new Answer(result, with(call, result, open)))
        .whenComplete(
            (answer, failure) -> {
              if (failure != null) {
                open.close();
              }
            });
  }

  @Override
  public Backend after(ToolCall call, ToolResult recorded) {
    return with(call, recorded, session);
  }

  private RemoteBackend with(ToolCall call, ToolResult result, @Nullable Session open) {
    List<Made> all = Stream.concat(made.stream(), Stream.of(new Made(call, result))).toList();
    return new RemoteBackend(sessions, task, all, copy, open);
  }

  @Override
  public boolean isReplayable() {
    return false;
  }

  @Override
  public boolean isRealWrite(ToolCall call) {
    return sessions.isRealWrite(task, call);
  }

  @Override
  public Optional<Backend> forked() {
    return sessions.canCopy(made)
        ? Optional.of(new RemoteBackend(sessions, task, made, true, null))
        : Optional.empty();
  }

  @Override
  public void close() {
    if (session != null) {
      session.close();
    }
  }
}
