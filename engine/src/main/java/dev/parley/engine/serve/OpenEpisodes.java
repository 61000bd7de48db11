package dev.parley.engine.serve;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.actor.Checkpoint;
import dev.parley.engine.actor.Job;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.model.limit.Delays;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import io.vertx.core.Context;
import io.vertx.core.Future;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The episodes that callers have open, and the latest that ended. It belongs to one event loop. */
final class OpenEpisodes {
  /** How many ended episodes can still be asked for their result. */
  private static final int ENDED_KEPT = 10_000;

  /** One episode. Requests take turns on it, in the order in which they came. */
  final class Open implements Mcp.ToolSession {
    final String id = JsonApi.secret();
    final String mcpKey = JsonApi.secret();
    private Checkpoint point;
    private Future<?> lastTurn = Future.succeededFuture();
    private int waiting;
    private boolean stepping;
    private long usedAt = delays.now();

    private Open(Checkpoint point) {
      this.point = point;
    }

    Job job() {
      return point.job();
    }

    List<Message> messages() {
      return point.conversation().messages();
    }

    @Override
    public AgentContext agentContext() {
      return agentContexts.apply(point.job().task());
    }

    @Override
    public Future<Message.Result> call(String tool, JsonNode arguments) {
      return inTurn(() -> play(Mcp.asMessage(tool, arguments, messages().size())))
          .map(
              step ->
                  step.messages().stream()
                      .filter(Message.Result.class::isInstance)
                      .map(Message.Result.class::cast)
                      .findFirst()
                      .orElseThrow(OpenEpisodes::over));
    }

    /** Refuses a second step while one runs, as that is most likely a caller's retry. */
    Future<Step> step(JsonNode message) {
      if (stepping) {
        throw new ApiError(
            409, "episode_busy", "An earlier step of this episode is still running.");
      }
      stepping = true;
      return inTurn(() -> play(ChatMessages.read(message, messages().size())))
          .andThen(done -> stepping = false);
    }

    Future<Open> fork() {
      return inTurn(
          () ->
              Future.succeededFuture(
                  admit(
                      point
                          .forked()
                          .orElseThrow(
                              () ->
                                  new ApiError(
                                      409,
                                      "cannot_fork",
                                      "The back end's state cannot be copied without making a write again. That needs its reset and state hooks.")))));
    }

    Future<Void> delete() {
      return inTurn(
          () -> {
            abandon(this);
            return Future.succeededFuture();
          });
    }

    private Future<Step> play(Message reply) {
      return advance(point.replied(reply), messages().size() + 1);
    }

    /** The step's messages are those from the place {@code from} on. */
    private Future<Step> advance(Checkpoint start, int from) {
      return Future.fromCompletionStage(turnRunner.advance(start), context)
          .compose(
              position -> {
                List<Message> all = position.messages();
                List<Message> fresh =
                    AgentContext.shown(all.subList(Math.min(from, all.size()), all.size()));
                if (position instanceof TurnRunner.Waiting paused) {
                  point = paused.point();
                  return Future.succeededFuture(new Step(fresh, null));
                }
                return end((TurnRunner.Finished) position).map(result -> new Step(fresh, result));
              });
    }

    private Future<EpisodeResult> end(TurnRunner.Finished over) {
      return Future.fromCompletionStage(recorder.store(over), context)
          .recover(
              cause ->
                  Future.failedFuture(
                      new ApiError(
                          500,
                          "not_stored",
                          "The episode ended, but could not be stored. " + cause.getMessage())))
          .map(EpisodeResult::of)
          .onSuccess(
              result -> {
                forget(this);
                ended.put(id, new Ended(job().task().id(), result));
                if (ended.size() > ENDED_KEPT) {
                  ended.remove(ended.keySet().iterator().next());
                }
              });
    }

    private <T> Future<T> inTurn(Supplier<Future<T>> action) {
      if (waiting >= Mcp.MAX_WAITING) {
        return Future.failedFuture(
            new ApiError(
                429,
                "episode_busy",
                "At most " + Mcp.MAX_WAITING + " requests may wait on one episode."));
      }
      waiting++;
      Future<T> turn =
          lastTurn
              .transform(
                  earlier -> byId.containsKey(id) ? action.get() : Future.failedFuture(over()))
              .andThen(
                  done -> {
                    waiting--;
                    usedAt = delays.now();
                  });
      lastTurn = turn.mapEmpty();
      return turn;
    }
  }

  /**
   * What followed a message.
   *
   * @param result null until the episode has ended
   */
  record Step(List<Message> messages, @Nullable EpisodeResult result) {}

  record Ended(String taskId, EpisodeResult result) {}

  record Opened(Open episode, Step step) {}

  private final Context context;
  private final TurnRunner turnRunner;
  private final EpisodeRecorder recorder;
  private final Function<Task, AgentContext> agentContexts;
  private final EnvironmentServer.Limits limits;
  private final Delays delays;
  private final Map<String, Open> byId = new HashMap<>();
  private final Map<String, Open> byMcpKey = new HashMap<>();
  private final Map<String, Ended> ended = new LinkedHashMap<>();

  OpenEpisodes(
      Context context,
      TurnRunner turnRunner,
      EpisodeRecorder recorder,
      Function<Task, AgentContext> agentContexts,
      EnvironmentServer.Limits limits,
      Delays delays) {
    this.context = context;
    this.turnRunner = turnRunner;
    this.recorder = recorder;
    this.agentContexts = agentContexts;
    this.limits = limits;
    this.delays = delays;
  }

  /** Plays up to the agent's first turn. */
  Future<Opened> open(Job job) {
    Open episode = admit(Checkpoint.opening(job));
    return episode
        .inTurn(() -> episode.advance(episode.point, 0))
        .map(step -> new Opened(episode, step))
        .onFailure(cause -> forget(episode));
  }

  Open find(String id) {
    Open episode = live(byId.get(id));
    if (episode != null) {
      return episode;
    }
    throw ended.containsKey(id)
        ? over()
        : new ApiError(
            404,
            "no_such_episode",
            "There is no such episode. One that is idle for "
                + limits.idle().toSeconds()
                + " s expires.");
  }

  Optional<Ended> ended(String id) {
    return Optional.ofNullable(ended.get(id));
  }

  Mcp.@Nullable ToolSession session(String key) {
    return live(byMcpKey.get(key));
  }

  void expireIdle() {
    byId.values().stream().filter(this::isIdle).toList().forEach(this::abandon);
  }

  void abandonAll() {
    List.copyOf(byId.values()).forEach(this::abandon);
  }

  /** Looking an episode up resets its idle timer. */
  private @Nullable Open live(@Nullable Open episode) {
    if (episode == null) {
      return null;
    }
    if (isIdle(episode)) {
      abandon(episode);
      return null;
    }
    episode.usedAt = delays.now();
    return episode;
  }

  private boolean isIdle(Open episode) {
    return episode.waiting == 0 && delays.now() - episode.usedAt >= limits.idle().toMillis();
  }

  private Open admit(Checkpoint point) {
    if (byId.size() >= limits.openEpisodes()) {
      expireIdle();
    }
    if (byId.size() >= limits.openEpisodes()) {
      throw new ApiError(
          429,
          "too_many_episodes",
          "The limit of "
              + limits.openEpisodes()
              + " open episodes is reached. Finish or delete some, or raise --max-episodes.");
    }
    Open episode = new Open(point);
    byId.put(episode.id, episode);
    byMcpKey.put(episode.mcpKey, episode);
    return episode;
  }

  private void abandon(Open episode) {
    forget(episode);
    episode.point.backend().close();
    recorder.countAbandoned(1);
  }

  private void forget(Open episode) {
    byId.remove(episode.id);
    byMcpKey.remove(episode.mcpKey);
  }

  private static ApiError over() {
    return new ApiError(
        409, "episode_over", "This episode is over. GET its address for the result.");
  }
}
