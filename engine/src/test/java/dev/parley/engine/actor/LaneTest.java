package dev.parley.engine.actor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.engine.benchmark.local.LocalBackend;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.Reply;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Move;
import dev.parley.score.Environment;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import dev.parley.world.Overlay;
import dev.parley.world.World;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class LaneTest {
  private static final Task TASK =
      JsonInput.read(
          "task",
          "{\"id\": \"t\", \"user_scenario\": {\"instructions\": \"x\"}}".getBytes(UTF_8),
          Task.class);
  private static final Actor CALLER =
      Actor.scripted(
          seed ->
              (task, messages) ->
                  Message.agentCalls(List.of(ToolCall.of("c", "break", Json.object()))));
  private static final Actor PAID_CUSTOMER =
      (job, client) ->
          (conversation, moves) ->
              Future.succeededFuture(
                  new Actor.Generated(
                      new Reply(
                          new Outcome.Answer(Message.customer("Hello")),
                          null,
                          null,
                          null,
                          null,
                          1,
                          0)));

  record Nothing() {}

  /** Its one tool has a bug. */
  private static final class Broken implements Environment {
    private final AtomicInteger calls = new AtomicInteger();

    @Override
    public Overlay start(Task task) {
      return World.builder().build().overlay();
    }

    @Override
    public Toolbox tools(Task task, Party party) {
      return new Toolbox(
          List.of(
              Tool.<Nothing, String>read(
                  "break",
                  "Fails.",
                  Nothing.class,
                  (db, nothing) -> {
                    calls.incrementAndGet();
                    throw new IllegalStateException("our bug");
                  })));
    }
  }

  private static final class Watcher implements Supervisor {
    final CompletableFuture<Void> disk = new CompletableFuture<>();
    final CompletableFuture<Optional<Episode>> closed = new CompletableFuture<>();
    final List<Throwable> failures = new CopyOnWriteArrayList<>();
    final List<Message> transcript = new CopyOnWriteArrayList<>();

    @Override
    public CompletableFuture<Void> journal(int id, Move move) {
      return disk;
    }

    @Override
    public boolean isStopping() {
      return false;
    }

    @Override
    public void finished(int id, Episode episode, List<Message> messages) {
      transcript.addAll(messages);
      closed.complete(Optional.of(episode));
    }

    @Override
    public void parked(int id) {
      closed.complete(Optional.empty());
    }

    @Override
    public void failed(Throwable cause) {
      failures.add(cause);
    }
  }

  private final Broken environment = new Broken();
  private final Watcher watcher = new Watcher();

  private Optional<Episode> run() throws Exception {
    Lane lane = new Lane(new Models(List.of(), Models.Options.defaults()));
    Scoring never =
        new Scoring() {
          @Override
          public CompletionStage<Verdict> score(
              Task task, Transcript transcript, List<ToolResult> recorded) {
            throw new AssertionError("An unscored conversation was scored");
          }

          @Override
          public Rescored rescore(Task asRun, Task task, Transcript stored, Verdict earlier) {
            throw new AssertionError("An unscored conversation was scored");
          }
        };
    try {
      lane.start(new Lane.Setup(CALLER, PAID_CUSTOMER, never, null, null), watcher).await();
      Conversation opening =
          Conversation.open(new Rules(Protocol.PARLEY, 20, 5, null, false), List.of());
      lane.open(
          new Job(
              0,
              TASK,
              0,
              1,
              new LocalBackend(environment, TASK, environment.start(TASK)),
              opening,
              List.of()));
      return watcher.closed.get(30, TimeUnit.SECONDS);
    } finally {
      lane.close().await();
    }
  }

  @Test
  void aBugInAToolIsTheEnginesFailureAndIsNeverShownToTheAgent() throws Exception {
    watcher.disk.complete(null);
    Episode episode = run().orElseThrow();
    assertThat(episode.ending()).isEqualTo(Ending.UNEXPECTED_ERROR);
    assertThat(episode.cause()).contains("our bug");
    assertThat(episode.isScored()).isFalse();
    assertThat(watcher.transcript).last().isInstanceOf(Message.Calls.class);
  }

  @Test
  void aReplyThatCannotBeJournalledIsNotActedOn() throws Exception {
    watcher.disk.completeExceptionally(new BadInputException("No space left on device"));
    assertThat(run()).isEmpty();
    assertThat(watcher.failures).singleElement().asString().contains("No space");
    assertThat(environment.calls).hasValue(0);
  }
}
