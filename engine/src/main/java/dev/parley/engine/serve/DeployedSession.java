package dev.parley.engine.serve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.actor.Actor;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.Reply;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.engine.store.Move;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A deployed agent in one episode. While a post to it is open, each of its MCP calls is one of its
 * replies in the conversation, and the post's answer is the last. Its state belongs to the MCP
 * server's event loop.
 */
final class DeployedSession implements Actor.Session, Mcp.ToolSession {
  /**
   * What is posted.
   *
   * @param turn counts the posts of this conversation from 1
   * @param message the customer's latest words
   * @param messages the whole conversation, for an agent that keeps no state
   */
  private record Posted(
      String conversationId,
      int turn,
      String message,
      String policy,
      String customer,
      String systemPrompt,
      String mcpUrl,
      List<ObjectNode> messages) {}

  private record Asked(String tool, JsonNode arguments, Promise<Message.Result> result) {}

  private static final long RECHECK_MILLIS = 100;

  private final Context context;
  private final DeployedAgentClient link;
  private final AgentContext agentContext;
  private final String mcpUrl;
  private final Runnable onLeave;
  private final String conversationId = UUID.randomUUID().toString();
  private final Deque<Asked> asked = new ArrayDeque<>();
  private @Nullable Asked running;
  private DeployedAgentClient.@Nullable Post post;
  private @Nullable Promise<Actor.Output> awaited;
  private boolean acted;
  private int turns;
  private int place;
  private long sinceNanos;

  DeployedSession(
      Context context,
      DeployedAgentClient link,
      AgentContext agentContext,
      String mcpUrl,
      Runnable onLeave) {
    this.context = context;
    this.link = link;
    this.agentContext = agentContext;
    this.mcpUrl = mcpUrl;
    this.onLeave = onLeave;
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
          if (post == null) {
            acted = false;
            DeployedAgentClient.Post sent =
                link.post(context.owner(), posted(conversation), () -> !acted);
            post = sent;
            sent.outcome().onComplete(done -> deliver());
          }
          deliver();
          Duration limit = conversation.timeForReply();
          if (limit != null) {
            cutOffAt(output, Math.max(1, limit.toMillis()));
          }
        });
    return output.future();
  }

  /** Looks again until the agent's own time is up, as waits between attempts do not count. */
  private void cutOffAt(Promise<Actor.Output> output, long limitMillis) {
    DeployedAgentClient.Post open = post;
    if (output != awaited || open == null) {
      return;
    }
    long left = limitMillis - ownMillis(open);
    if (left <= 0 && open.cutOff()) {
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
  public Future<Message.Result> call(String tool, JsonNode arguments) {
    if (post == null || post.outcome().isComplete()) {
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
    Asked call = new Asked(tool, link.redact(arguments), Promise.promise());
    acted = true;
    asked.add(call);
    deliver();
    return call.result().future();
  }

  @Override
  public void cancel() {
    context.runOnContext(
        nothing -> Optional.ofNullable(post).ifPresent(DeployedAgentClient.Post::cancel));
  }

  @Override
  public void leave(Conversation last) {
    context.runOnContext(
        nothing -> {
          onLeave.run();
          answerRunning(last);
          asked.forEach(call -> call.result().fail(over()));
          Optional.ofNullable(post).ifPresent(DeployedAgentClient.Post::cancel);
        });
  }

  private Posted posted(Conversation conversation) {
    List<Message> shown = AgentContext.shown(conversation.messages());
    String words =
        shown.stream()
            .filter(message -> message.party() == Party.CUSTOMER)
            .map(message -> ((Message.Text) message).text())
            .reduce("", (earlier, later) -> later);
    return new Posted(
        conversationId,
        ++turns,
        words,
        agentContext.policy(),
        agentContext.customer(),
        agentContext.systemPrompt(),
        mcpUrl,
        shown.stream().map(ChatMessages::written).toList());
  }

  /**
   * Hands the conversation the agent's next move, if both are ready. Calls go before the answer.
   */
  private void deliver() {
    Promise<Actor.Output> output = awaited;
    DeployedAgentClient.Post open = post;
    if (output == null || open == null || (asked.isEmpty() && !open.outcome().isComplete())) {
      return;
    }
    awaited = null;
    boolean first = running == null;
    long own = ownMillis(open);
    Function<Outcome, Actor.Output> reply =
        outcome ->
            new Actor.Generated(
                new Reply(outcome, null, null, null, null, own, first ? open.retries() : 0));
    running = asked.poll();
    if (running != null) {
      output.complete(
          reply.apply(
              new Outcome.Answer(Mcp.asMessage(running.tool(), running.arguments(), place))));
    } else {
      post = null;
      open.outcome().map(reply).onComplete(output);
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
