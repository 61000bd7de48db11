package dev.parley.engine.serve;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.model.ModelFailure;
import dev.parley.engine.model.http.WireJson;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.transcript.Message;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.HttpServerRequest;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the conversation that an MCP call belongs to. A call names it by its address, by a header,
 * in its {@code _meta} or by its trace. One that does not can be placed only while a single message
 * is open, so messages go to the agent one at a time until a call has named its conversation, and
 * for good once a call has not. Use it on one event loop.
 */
final class CallRouter {
  static final String PATH = "/mcp";
  static final String HEADER = "X-Parley-Conversation";
  static final String META_KEY = "parley/conversation";
  static final String TRACE = "traceparent";

  /** What the agent's calls have shown so far. */
  enum Calls {
    UNSEEN,
    NAMED,
    UNNAMED
  }

  private record Waiting(DeployedSession session, Promise<Void> admitted) {}

  private final boolean expectsUnnamed;
  private final Consumer<String> notes;
  private final Map<String, DeployedSession> byAddress = new HashMap<>();
  private final Map<String, DeployedSession> byTrace = new HashMap<>();

  /** So that a late call is refused, and not taken for one with a trace of the agent's own. */
  private final Set<String> ended = new HashSet<>();

  private final Set<DeployedSession> speaking = new HashSet<>();
  private final Deque<Waiting> waiting = new ArrayDeque<>();
  private Calls calls = Calls.UNSEEN;
  private boolean probing;

  /**
   * @param expectsUnnamed whether the agent may have been set up with the fixed address
   * @param probing whether the first message goes alone
   */
  CallRouter(boolean expectsUnnamed, boolean probing, Consumer<String> notes) {
    this.expectsUnnamed = expectsUnnamed;
    this.probing = probing;
    this.notes = notes;
  }

  /**
   * A W3C trace context whose trace id is the conversation's id, which tracing libraries pass on.
   */
  static String traceOf(String conversationId) {
    return "00-%s-%s-01".formatted(digitsOf(conversationId), JsonApi.secret().substring(0, 16));
  }

  private static String digitsOf(String conversationId) {
    return conversationId.strip().replace("-", "");
  }

  void add(String key, DeployedSession session) {
    byAddress.put(key, session);
    byTrace.put(digitsOf(session.conversationId()), session);
  }

  void remove(String key) {
    DeployedSession session = requireNonNull(byAddress.remove(key));
    byTrace.remove(digitsOf(session.conversationId()));
    ended.add(digitsOf(session.conversationId()));
  }

  Mcp.@Nullable ToolSession at(String key) {
    return byAddress.get(key);
  }

  /** Completes when this conversation's message may be sent. {@link #leave} must follow. */
  Future<Void> enter(DeployedSession session) {
    Promise<Void> admitted = Promise.promise();
    waiting.add(new Waiting(session, admitted));
    admit();
    return admitted.future();
  }

  /** The agent has stopped working on this conversation's message. */
  void leave(DeployedSession session) {
    speaking.remove(session);
    admit();
  }

  /** The agent cannot be used, so the messages that wait are not sent. */
  void refuseWaiting(Throwable cause) {
    while (!waiting.isEmpty()) {
      waiting.remove().admitted().fail(cause);
    }
  }

  void probed() {
    probing = false;
    admit();
  }

  /** Whether a call that comes now may not name its conversation. */
  boolean takesTurns() {
    return calls == Calls.UNNAMED || (calls == Calls.UNSEEN && expectsUnnamed);
  }

  private void admit() {
    while (!waiting.isEmpty() && (speaking.isEmpty() || !(probing || takesTurns()))) {
      Waiting next = waiting.remove();
      speaking.add(next.session());
      next.admitted().complete();
    }
  }

  /** A session has taken a call. Unless that has been seen to be unnamed, it named the session. */
  void sawCall() {
    if (calls == Calls.UNSEEN) {
      calls = Calls.NAMED;
      admit();
    }
  }

  /** The tools at the fixed address, for one request. {@code usual} stands for a conversation's. */
  Mcp.ToolSession fixed(HttpServerRequest request, AgentContext usual) {
    return new Mcp.ToolSession() {
      @Override
      public AgentContext agentContext() {
        DeployedSession named =
            byTrace.get(digitsOf(requireNonNullElse(request.getHeader(HEADER), "")));
        return new AgentContext("", "", "", (named == null ? usual : named.agentContext()).tools());
      }

      @Override
      public Future<Message.Result> call(String tool, JsonNode arguments, JsonNode meta) {
        String id = meta.path(META_KEY).asText(requireNonNullElse(request.getHeader(HEADER), ""));
        String[] trace =
            meta.path(TRACE)
                .asText(requireNonNullElse(request.getHeader(TRACE), ""))
                .split("-", -1);
        String named = id.isBlank() && trace.length > 1 ? trace[1] : digitsOf(id);
        DeployedSession session = byTrace.get(named);
        if (session != null) {
          return session.call(tool, arguments, meta);
        }
        return id.isBlank() && !ended.contains(named)
            ? unnamed(tool, arguments, meta)
            : refused("No open conversation has the id that this call gives.");
      }
    };
  }

  private Future<Message.Result> unnamed(String tool, JsonNode arguments, JsonNode meta) {
    if (speaking.isEmpty()) {
      return refused("Tools can be called only while a message waits for its answer.");
    }
    if (calls != Calls.UNNAMED) {
      calls = Calls.UNNAMED;
      notes.accept(
          "The agent's tool calls do not name their conversation, so it gets one message at a time. For more at once, have it pass the header "
              + HEADER
              + " on.");
    }
    if (speaking.size() == 1) {
      return speaking.iterator().next().call(tool, arguments, meta);
    }
    String why =
        "A call of %s named no conversation while %s were open, so it was not made, and none of them is scored."
            .formatted(WireJson.excerpt(tool, 80), speaking.size());
    List.copyOf(speaking)
        .forEach(session -> session.abandon(new ModelFailure(ModelFailure.Kind.CONVERSATION, why)));
    return refused(why);
  }

  private static Future<Message.Result> refused(String why) {
    return Future.failedFuture(new ApiError(409, "no_conversation", why));
  }
}
