package dev.parley.engine.serve;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.actor.Checkpoint;
import dev.parley.engine.actor.Job;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.model.limit.Delays;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import io.vertx.core.Context;
import io.vertx.core.Future;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The episodes that callers have open, and the latest that ended. It belongs to one event loop. */
final class OpenEpisodes {
  /** How many ended episodes can still be asked for their result. */
  private static final int ENDED_KEPT = 10_000;

  /** One episode. Requests take turns on it, in the order in which they came. */
  final class Open implements Mcp.ToolSession {
    final String id = JsonApi.secret();
    final String mcpKey = JsonApi.secret();
    final ServedData data;
    private final boolean speechTool;
    private Checkpoint point;
    private Future<?> lastTurn = Future.succeededFuture();
    private int waiting;
    private boolean stepping;
    private long usedAt = delays.now();

    private Open(ServedData data, Checkpoint point, boolean speechTool) {
      this.data = data;
      this.speechTool = speechTool;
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
      return data.agentContext(job().task(), speechTool);
    }

    @Override
    public Future<Message.Result> call(String tool, JsonNode arguments, JsonNode meta) {
      return inTurn(
          () ->
              answer(Mcp.asMessage(tool, arguments, messages().size()).calls().get(0))
                  .map(step -> (Message.Result) step.messages().get(0)));
    }

    /** Plays one call as a turn of its own. The step's only message is the call's result. */
    private Future<Step> answer(ToolCall call) {
      if (!isSpeech(call)) {
        return play(Message.agentCalls(List.of(call)))
            .map(
                step ->
                    step.messages().isEmpty() ? step.giving(call, SpeechTool.OVER, true) : step);
      }
      return SpeechTool.spoken(call.arguments())
          .map(words -> play(words).map(step -> step.giving(call, customersReply(step), false)))
          .orElseGet(
              () ->
                  Future.succeededFuture(
                      new Step(List.of(), null).giving(call, SpeechTool.MISUSED, true)));
    }

    private boolean isSpeech(ToolCall call) {
      return speechTool && call.name().equals(SpeechTool.NAME);
    }

    private String customersReply(Step step) {
      List<Message> all = messages();
      return SpeechTool.reply(step.messages(), all.get(all.size() - 1), step.ended() != null);
    }

    /** A message with words for the customer among its calls is played a call at a time. */
    private Future<Step> playCalls(Message message) {
      if (!(message instanceof Message.Calls made
          && made.calls().stream().anyMatch(this::isSpeech))) {
        return play(message);
      }
      Future<Step> all = Future.succeededFuture(new Step(List.of(), null));
      for (ToolCall call : made.calls()) {
        all =
            all.compose(
                before ->
                    before.ended() == null
                        ? answer(call).map(before::then)
                        : Future.succeededFuture(
                            before.then(before.giving(call, SpeechTool.OVER, true))));
      }
      Checkpoint start = point;
      // The caller is told that it may send the step again, so the calls before a failure are
      // undone.
      return all.onFailure(cause -> point = start.inPlaceOf(point).orElse(point));
    }

    /** Refuses a second step while one runs, as that is most likely a caller's retry. */
    Future<Step> step(JsonNode message) {
      if (stepping) {
        throw new ApiError(
            409, "episode_busy", "An earlier step of this episode is still running.");
      }
      stepping = true;
      return inTurn(() -> playCalls(ChatMessages.read(message, messages().size())))
          .andThen(done -> stepping = false);
    }

    Future<Open> fork() {
      return inTurn(
          () -> {
            requireRoom(1);
            Checkpoint copy = point.forked().orElseThrow(OpenEpisodes::cannotFork);
            return Future.succeededFuture(admit(data, copy, speechTool));
          });
    }

    private Future<Opened> begin(Checkpoint start) {
      return inTurn(() -> advance(start, 0)).map(step -> new Opened(this, step));
    }

    /** Takes the opening of a group's first episode. Gives null if that one is over already. */
    private Future<@Nullable Opened> follow(Future<Opened> leader) {
      return inTurn(
          () ->
              leader.compose(
                  first -> {
                    if (first.step().ended() != null) {
                      drop(this);
                      return Future.succeededFuture();
                    }
                    return advance(first.episode().point.forked().orElse(point), 0)
                        .map(step -> new Opened(this, step));
                  }));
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

    private Future<Ended> end(TurnRunner.Finished over) {
      return Future.fromCompletionStage(data.recorder.store(over), context)
          .recover(
              cause ->
                  Future.failedFuture(
                      new ApiError(
                          500,
                          "not_stored",
                          "The episode ended, but could not be stored. " + cause.getMessage())))
          .map(
              stored ->
                  new Ended(
                      data.nameOf(job().task()),
                      EpisodeResult.of(stored, over.messages(), job().task(), data.data)))
          .onSuccess(
              result -> {
                forget(this);
                ended.put(id, result);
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
   * @param ended null until the episode has ended
   */
  record Step(List<Message> messages, @Nullable Ended ended) {
    /** With this result of a call in place of its messages. */
    private Step giving(ToolCall call, String content, boolean error) {
      return new Step(List.of(new Message.Result(Party.AGENT, call.id(), content, error)), ended);
    }

    private Step then(Step next) {
      return new Step(
          Stream.concat(messages.stream(), next.messages.stream()).toList(), next.ended);
    }
  }

  record Ended(ServedData.TaskName task, EpisodeResult result) {}

  record Opened(Open episode, Step step) {}

  private final Context context;
  private final TurnRunner turnRunner;
  private final EnvironmentServer.Limits limits;
  private final Delays delays;
  private final Map<String, Open> byId = new HashMap<>();
  private final Map<String, Open> byMcpKey = new HashMap<>();
  private final Map<String, Ended> ended = new LinkedHashMap<>();

  OpenEpisodes(
      Context context, TurnRunner turnRunner, EnvironmentServer.Limits limits, Delays delays) {
    this.context = context;
    this.turnRunner = turnRunner;
    this.limits = limits;
    this.delays = delays;
  }

  /**
   * Opens so many episodes of one job, all or none, and plays them up to the agent's first turn.
   */
  Future<List<Opened>> open(ServedData data, Job job, boolean speechTool, int count) {
    data.agentContext(job.task(), speechTool); // It may refuse, and nothing is open yet.
    requireRoom(count);
    List<Open> group =
        Stream.generate(() -> admit(data, Checkpoint.opening(job), speechTool))
            .limit(count)
            .toList();
    Open first = group.get(0);
    List<Open> rest = group.subList(1, count);
    Future<Opened> leader = first.begin(first.point);
    List<Future<Opened>> all = new ArrayList<>(List.of(leader));
    rest.forEach(other -> all.add(other.follow(leader)));
    return Future.join(all)
        .map(joined -> all.stream().map(Future::result).filter(Objects::nonNull).toList())
        .onFailure(cause -> group.forEach(this::drop));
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

  private void requireRoom(int more) {
    if (byId.size() + more > limits.openEpisodes()) {
      expireIdle();
    }
    if (byId.size() + more > limits.openEpisodes()) {
      throw new ApiError(
          429,
          "too_many_episodes",
          "The limit of "
              + limits.openEpisodes()
              + " open episodes is reached. Finish or delete some, or raise --max-episodes.");
    }
  }

  private Open admit(ServedData data, Checkpoint point, boolean speechTool) {
    Open episode = new Open(data, point, speechTool);
    data.episodeOpened();
    byId.put(episode.id, episode);
    byMcpKey.put(episode.mcpKey, episode);
    return episode;
  }

  private void abandon(Open episode) {
    drop(episode);
    episode.data.recorder.countAbandoned();
  }

  private void drop(Open episode) {
    forget(episode);
    episode.point.backend().close();
  }

  private void forget(Open episode) {
    if (byId.remove(episode.id) != null) {
      episode.data.episodeClosed();
    }
    byMcpKey.remove(episode.mcpKey);
  }

  private static ApiError cannotFork() {
    return new ApiError(
        409,
        "cannot_fork",
        "The back end's state cannot be copied without making a write again. That needs its reset and state hooks.");
  }

  private static ApiError over() {
    return new ApiError(
        409, "episode_over", "This episode is over. GET its address for the result.");
  }
}
