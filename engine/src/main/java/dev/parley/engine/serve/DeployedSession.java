package dev.parley.engine.serve;

import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.actor.Actor;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.model.ModelFailure;
import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.Reply;
import dev.parley.engine.model.http.WireJson;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.engine.store.Move;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A deployed agent in one episode. While a post to it is open, each of its MCP calls is one of its
 * replies in the conversation, and the post's answer is the last. Its state belongs to the MCP
 * server's event loop.
 */
final class DeployedSession implements Actor.Session, Mcp.ToolSession {
  /** A call that the agent made itself. {@code message} takes its place in the conversation. */
  private record Asked(IntFunction<Message.Calls> message, Promise<Message.Result> result) {}

  private static final long RECHECK_MILLIS = 100;

  private final Context context;
  private final DeployedAgentClient link;
  private final CallRouter router;
  private final AgentProbe probe;
  private final AgentContext agentContext;
  private final String mcpUrl;
  private final Runnable onLeave;
  private final String conversationId = UUID.randomUUID().toString();
  private final Deque<Asked> asked = new ArrayDeque<>();

  /** The places of the calls that the agent made itself, which its history does not hold. */
  private final BitSet ownCalls = new BitSet();

  private final List<String> calledThisTurn = new ArrayList<>();
  private @Nullable AgentProtocol protocol;
  private @Nullable Asked running;

  /** The open turn's. Its {@code post} is null while it waits to be sent. */
  private @Nullable Promise<Outcome> outcome;

  private DeployedAgentClient.@Nullable Post post;
  private @Nullable Promise<Actor.Output> awaited;
  private int turns;
  private int place;
  private long sinceNanos;

  DeployedSession(
      Context context,
      DeployedAgentClient link,
      CallRouter router,
      AgentProbe probe,
      AgentContext agentContext,
      String mcpUrl,
      Runnable onLeave) {
    this.context = context;
    this.link = link;
    this.router = router;
    this.probe = probe;
    this.agentContext = agentContext;
    this.mcpUrl = mcpUrl;
    this.onLeave = onLeave;
  }

  String conversationId() {
    return conversationId;
  }

  @Override
  public Future<Actor.Output> speak(Conversation conversation, List<Move> moves) {
    Promise<Actor.Output> output = Promise.promise();
    context.runOnContext(
        nothing -> {
          answerRunning(conversation);
          awaited = output;
          place = conversation.messages().size();
          sinceNanos = System.nanoTime();
          if (outcome == null) {
            beginTurn(conversation);
          }
          deliver();
          Duration limit = conversation.timeForReply();
          if (limit != null) {
            cutOffAt(output, Math.max(1, limit.toMillis()));
          }
        });
    return output.future();
  }

  private void beginTurn(Conversation conversation) {
    Promise<Outcome> result = Promise.promise();
    outcome = result;
    post = null;
    running = null;
    calledThisTurn.clear();
    AgentProtocol.Turn turn = turn(conversation);
    result.future().onComplete(done -> deliver());
    router
        .enter(this)
        .compose(admitted -> link.protocol(context.owner(), turn))
        .compose(
            start -> {
              protocol = requireNonNullElseGet(protocol, start);
              return result.future().isComplete()
                  ? Future.<Void>succeededFuture()
                  : send(protocol, turn, result);
            })
        .onFailure(cause -> fail(result, cause))
        .onComplete(ended -> router.leave(this));
  }

  /** Completes when the agent has stopped working on the message, which may be after the turn. */
  private Future<Void> send(
      AgentProtocol spoken, AgentProtocol.Turn turn, Promise<Outcome> result) {
    long started = System.nanoTime();
    sinceNanos = started;
    DeployedAgentClient.Post sent =
        link.post(
            context.owner(),
            link.requests().completed(spoken.request(turn), turn),
            calledThisTurn::isEmpty,
            router::takesTurns);
    post = sent;
    sent.response()
        .map(response -> read(spoken, response))
        .recover(
            cause ->
                cause instanceof DeployedAgentClient.NoAnswer none
                    ? Future.succeededFuture(none.outcome())
                    : Future.failedFuture(cause))
        .onComplete(
            read -> {
              probe.saw(
                  read,
                  calledThisTurn,
                  TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started) - sent.waitedMillis());
              result.tryComplete(read);
              router.probed();
            },
            cause -> fail(result, cause));
    return sent.ended();
  }

  private Outcome read(AgentProtocol spoken, AgentProtocol.Response response) {
    try {
      Outcome read = spoken.read(response, place);
      ReportedCalls reported = link.reportedCalls();
      for (ToolCall call : reported == null ? List.<ToolCall>of() : reported.in(response)) {
        calledThisTurn.add(call.name());
        asked.add(new Asked(at -> Message.agentCalls(List.of(call)), Promise.promise()));
      }
      return read;
    } catch (ModelFailure refusal) {
      throw link.failure(refusal.kind(), String.valueOf(refusal.getMessage()), "");
    } catch (AgentProtocol.Unreadable expected) {
      String detail =
          expected.getMessage()
              + " It sent: "
              + WireJson.excerpt(link.redact(response.text()), 200);
      if (probe.doubtsTheSettings()) {
        throw new ModelFailure(ModelFailure.Kind.CONFIGURATION, "The probe failed. " + detail);
      }
      return new Outcome.Broken(detail);
    }
  }

  private void fail(Promise<Outcome> result, Throwable cause) {
    boolean stopsTheRun =
        cause instanceof ModelFailure failure
            && (failure.kind() == ModelFailure.Kind.STOP_RUN
                || failure.kind() == ModelFailure.Kind.CONFIGURATION);
    if (result.tryFail(cause) && stopsTheRun) {
      router.refuseWaiting(cause);
    }
  }

  /**
   * Looks again until the agent's own time is up, as waits before and between attempts do not
   * count.
   */
  private void cutOffAt(Promise<Actor.Output> output, long limitMillis) {
    if (output != awaited) {
      return;
    }
    DeployedAgentClient.Post open = post;
    long left = open == null ? 0 : limitMillis - ownMillis(open);
    if (open != null && left <= 0 && open.cutOff()) {
      return;
    }
    context.owner().setTimer(left > 0 ? left : RECHECK_MILLIS, id -> cutOffAt(output, limitMillis));
  }

  private long ownMillis(DeployedAgentClient.Post open) {
    long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - sinceNanos);
    return running == null ? Math.max(0, millis - open.waitedMillis()) : millis;
  }

  @Override
  public AgentContext agentContext() {
    return agentContext;
  }

  @Override
  public Future<Message.Result> call(String tool, JsonNode arguments, JsonNode meta) {
    if (post == null || outcome == null || outcome.future().isComplete()) {
      return Future.failedFuture(
          new ApiError(
              409,
              "not_your_turn",
              "Tools can be called only while a message waits for its answer."));
    }
    if (asked.size() >= Mcp.MAX_WAITING) {
      return Future.failedFuture(
          new ApiError(
              429,
              "episode_busy",
              "At most " + Mcp.MAX_WAITING + " calls may wait on one episode."));
    }
    Asked call =
        new Asked(at -> Mcp.asMessage(tool, link.redact(arguments), at), Promise.promise());
    calledThisTurn.add(tool);
    asked.add(call);
    router.sawCall();
    deliver();
    return call.result().future();
  }

  /** Ends the open turn, if there is one, with this failure. */
  void abandon(ModelFailure cause) {
    Optional.ofNullable(outcome).ifPresent(open -> open.tryFail(cause));
    Optional.ofNullable(post).ifPresent(DeployedAgentClient.Post::cancel);
  }

  @Override
  public void cancel() {
    context.runOnContext(nothing -> abandon(ModelFailure.cancelled()));
  }

  @Override
  public void leave(Conversation last) {
    context.runOnContext(
        nothing -> {
          onLeave.run();
          answerRunning(last);
          asked.forEach(call -> call.result().fail(over()));
          asked.clear();
          abandon(ModelFailure.cancelled());
        });
  }

  private AgentProtocol.Turn turn(Conversation conversation) {
    List<Message> all = conversation.messages();
    List<Message> shown = AgentContext.shown(all);
    String words =
        shown.stream()
            .filter(message -> message.party() == Party.CUSTOMER)
            .map(message -> ((Message.Text) message).text())
            .reduce("", (earlier, later) -> later);
    List<Message> history =
        IntStream.range(all.indexOf(Transcript.GREETING) == 0 ? 1 : 0, all.size())
            .filter(index -> !ownCalls.get(index))
            .mapToObj(all::get)
            .toList();
    return new AgentProtocol.Turn(
        conversationId, ++turns, words, shown, AgentContext.shown(history), agentContext, mcpUrl);
  }

  /**
   * Hands the conversation the agent's next move, if both are ready. Calls go before the answer.
   */
  private void deliver() {
    Promise<Actor.Output> output = awaited;
    Promise<Outcome> open = outcome;
    if (output == null || open == null || (asked.isEmpty() && !open.future().isComplete())) {
      return;
    }
    awaited = null;
    long own = post == null ? 0 : ownMillis(post);
    int retries = post == null || running != null ? 0 : post.retries();
    Function<Outcome, Actor.Output> reply =
        read -> new Actor.Generated(new Reply(read, null, null, null, null, own, retries));
    running = asked.poll();
    if (running != null) {
      ownCalls.set(place, place + 2);
      output.complete(reply.apply(new Outcome.Answer(running.message().apply(place))));
    } else {
      outcome = null;
      open.future().map(reply).onComplete(output);
    }
  }

  private void answerRunning(Conversation conversation) {
    List<Message> messages = conversation.messages();
    if (running != null
        && place + 1 < messages.size()
        && messages.get(place + 1) instanceof Message.Result result) {
      running.result().tryComplete(result);
    } else if (running != null) {
      running.result().tryFail(over());
    }
  }

  private static ApiError over() {
    return new ApiError(409, "episode_over", "This conversation is over.");
  }
}
