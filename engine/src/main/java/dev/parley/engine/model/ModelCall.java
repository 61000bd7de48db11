package dev.parley.engine.model;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.model.config.ServerQuirks;
import dev.parley.engine.model.http.ConnectionPool;
import dev.parley.engine.model.http.HttpExchange;
import dev.parley.engine.model.http.RequestError;
import dev.parley.engine.model.http.WireJson;
import dev.parley.engine.model.limit.Deadline;
import dev.parley.engine.model.limit.Delays;
import dev.parley.engine.model.limit.RequestQueue;
import dev.parley.engine.model.limit.RetryPolicy;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import org.jspecify.annotations.Nullable;

/** Gets one reply: waits in the queue, sends, and decides what to do about each failure. */
final class ModelCall implements RequestQueue.Waiter {
  private static final int FAILURES_OF_A_DEAD_SERVER = 5;
  private static final int PROBE_CONNECTIONS = 4;
  private static final int REJECTIONS_BEFORE_A_CHECK = 5;
  private static final long QUIET_MILLIS = 5_000;

  enum Purpose {
    TURN,
    /** Before a run, when any rejection means that the settings are wrong. */
    PROBE,
    /** During a run, to learn whether the server fails every request or only one. */
    HEALTH_CHECK
  }

  private final Context context;
  private final ModelClient client;
  private final Models models;
  private final ConnectionPool connections;
  private final History history;
  private final Purpose purpose;
  private final Deadline deadline;
  private final Endpoint endpoint;
  private final EndpointState state;
  private final Delays delays;
  private final ReplyReader replies;
  private final Promise<Reply> result = Promise.promise();
  private final RetryPolicy retries = new RetryPolicy();
  private @Nullable HttpExchange exchange;
  private boolean holdsSlot;
  private volatile boolean cancelling;

  ModelCall(
      Context context,
      ModelClient client,
      Models models,
      ConnectionPool connections,
      History history,
      Purpose purpose,
      Deadline deadline) {
    this.context = context;
    this.client = client;
    this.models = models;
    this.connections = connections;
    this.history = history;
    this.purpose = purpose;
    this.deadline = deadline;
    this.endpoint = history.endpoint();
    this.state = models.state(endpoint);
    this.delays = models.options().delays();
    this.replies = new ReplyReader(models, history, purpose);
  }

  Future<Reply> start() {
    state.origin().enter(this, purpose != Purpose.TURN);
    return result.future();
  }

  void cancel() {
    cancelling = true;
    if (context.equals(Vertx.currentContext())) {
      fail(ModelFailure.cancelled());
    } else {
      context.runOnContext(nothing -> fail(ModelFailure.cancelled()));
    }
  }

  @Override
  public void admit(long delayMillis) {
    context.runOnContext(
        nothing -> {
          holdsSlot = true;
          if (delayMillis > 0 && !isOver()) {
            delays.after(context.owner(), delayMillis, () -> guarded(this::attempt));
          } else {
            guarded(this::attempt);
          }
        });
  }

  private void attempt() {
    if (cancelling) {
      fail(ModelFailure.cancelled());
      return;
    }
    ServerQuirks quirks = state.quirks();
    Buffer payload = history.body(quirks);
    long started = System.nanoTime();
    state.sent();
    exchange =
        new HttpExchange(
            context,
            endpoint.target(),
            endpoint.dialect()::assembler,
            connections,
            models.memory());
    exchange
        .send(payload, deadline.cap(endpoint.timeoutMillis()))
        .onComplete(
            (body, cause) ->
                guarded(
                    () -> {
                      exchange = null;
                      state.returned();
                      ended(body, cause, quirks, (System.nanoTime() - started) / 1_000_000);
                    }));
  }

  private void ended(JsonNode body, @Nullable Throwable cause, ServerQuirks quirks, long millis) {
    if (cause instanceof RequestError error
        && error.kind() == RequestError.Kind.TIMEOUT
        && deadline.passesAfter(endpoint.timeoutMillis())) {
      outOfTime(error);
    } else if (cause instanceof RequestError error) {
      failed(error, quirks, millis);
    } else if (cause != null) {
      fail(cause);
    } else {
      try {
        succeed(replies.read(body, quirks, millis, retries.count()));
      } catch (RequestError error) {
        failed(error, quirks, millis);
      }
    }
  }

  private void failed(RequestError error, ServerQuirks quirks, long millis) {
    switch (error.kind()) {
      case RATE_LIMITED, TIMEOUT, UNREACHABLE, STREAM_CUT, TRANSIENT -> retry(error);
      case MALFORMED_CALL -> succeed(replies.malformed(shown(error), millis, retries.count()));
      case QUOTA -> fail(ModelFailure.Kind.STOP_RUN, error, ErrorAdvice.on(error, endpoint));
      case PROMPT_CUT ->
          fail(
              purpose == Purpose.PROBE
                  ? ModelFailure.Kind.CONFIGURATION
                  : ModelFailure.Kind.STOP_RUN,
              error,
              ErrorAdvice.on(error, endpoint));
      case SETUP -> fail(ModelFailure.Kind.CONFIGURATION, error, ErrorAdvice.on(error, endpoint));
      case REJECTED, OVERFLOW ->
          Adaptation.to(error, history, quirks)
              .ifPresentOrElse(this::resend, () -> rejected(error, millis));
      case FILTERED, OVER_RATE_LIMIT, TOO_LARGE -> rejected(error, millis);
    }
  }

  private void resend(Adaptation adaptation) {
    state.learn(adaptation.change());
    models.notice(endpoint, adaptation.notice());
    leave(RequestQueue.End.FAILED, 0);
    state.origin().enter(this, true);
  }

  /**
   * After several rejections in a row, the probe tells whether the server takes anything at all.
   */
  private void rejected(RequestError error, long millis) {
    if (purpose != Purpose.TURN) {
      fail(ModelFailure.Kind.CONFIGURATION, error, ErrorAdvice.on(error, endpoint));
    } else if (error.kind() == RequestError.Kind.OVERFLOW
        || state.rejected() < REJECTIONS_BEFORE_A_CHECK) {
      endConversation(error, millis);
    } else {
      leave(RequestQueue.End.FAILED, 0);
      client
          .start(history.prompt().probe(), Purpose.HEALTH_CHECK)
          .onComplete(
              alive -> endConversation(error, millis),
              dead ->
                  fail(
                      ModelFailure.Kind.STOP_RUN,
                      error,
                      "The server refuses every request. Resume once that is mended."));
    }
  }

  private void endConversation(RequestError error, long millis) {
    switch (error.kind()) {
      case OVERFLOW ->
          succeed(Reply.unbilled(new Outcome.Overflow(shown(error)), millis, retries.count()));
      case FILTERED ->
          succeed(Reply.unbilled(new Outcome.Filtered(shown(error)), millis, retries.count()));
      case OVER_RATE_LIMIT ->
          fail(ModelFailure.Kind.CONVERSATION, error, ErrorAdvice.on(error, endpoint));
      default -> fail(ModelFailure.Kind.CONVERSATION, error, "");
    }
  }

  private void retry(RequestError error) {
    long now = delays.now();
    long wait = retries.failed(error, now);
    boolean refused = error.kind() == RequestError.Kind.RATE_LIMITED;
    // A server that refuses this request while it works on others is slow, and not down.
    boolean working = refused && state.isBusy();
    boolean tooLong = error.waitMillis() > RetryPolicy.MAX_WAIT_MILLIS;
    leave(
        refused || error.kind() == RequestError.Kind.TIMEOUT
            ? RequestQueue.End.REFUSED
            : RequestQueue.End.FAILED,
        tooLong ? 0 : wait);
    state.failed(now);
    boolean failing =
        !working && state.isFailing(FAILURES_OF_A_DEAD_SERVER, RetryPolicy.RETRY_FOR_MILLIS, now);
    boolean spent =
        failing
            || retries.isExhausted(now)
            || retries.count() > endpoint.maxRetries().orElse(Integer.MAX_VALUE);
    if (tooLong) {
      fail(
          ModelFailure.Kind.STOP_RUN,
          error,
          "The server asks for a wait of "
              + error.waitMillis() / 60_000
              + " minutes. Resume after that.");
    } else if ((purpose == Purpose.HEALTH_CHECK && (spent || !refused || !deadline.isSet()))
        || (purpose == Purpose.PROBE && (spent || endsProbe(error)))
        || (failing && refused)) {
      down(error);
    } else if (spent) {
      if (error.kind() == RequestError.Kind.TIMEOUT && deadline.isSet()) {
        outOfTime(error);
      } else {
        giveUp(error);
      }
    } else {
      if (!working && state.isFailing(FAILURES_OF_A_DEAD_SERVER, QUIET_MILLIS, now)) {
        models.notice(
            endpoint,
            "Every request is failing. The run stops if that lasts "
                + RetryPolicy.RETRY_FOR_MILLIS / 1000
                + " s.");
      }
      delays.after(context.owner(), wait, this::queueAgain);
    }
  }

  private void queueAgain() {
    if (!isOver()) {
      state.origin().enter(this, true);
    }
  }

  /** A probe gives up early, since the user is waiting and no paid work would be lost. */
  private boolean endsProbe(RequestError error) {
    return ((error.kind() == RequestError.Kind.UNREACHABLE
                || error.kind() == RequestError.Kind.STREAM_CUT)
            && retries.count() >= PROBE_CONNECTIONS)
        || (error.kind() == RequestError.Kind.TIMEOUT
            && endpoint.timeoutMillis() >= RetryPolicy.RETRY_FOR_MILLIS);
  }

  /** A hang is the model's failure only if its server is seen to answer something afterwards. */
  private void outOfTime(RequestError error) {
    leave(RequestQueue.End.FAILED, 0);
    if (purpose != Purpose.TURN) {
      down(error);
      return;
    }
    long answers = state.answers();
    client
        .start(history.prompt().probe(), Purpose.HEALTH_CHECK, deadline.forCheck())
        .onComplete(
            check -> {
              if (state.answers() == answers) {
                down(error);
              } else {
                String detail =
                    "No reply came in "
                        + deadline.usedMillis() / 1000.0
                        + " s, so the call was cancelled.";
                complete(
                    Reply.unbilled(
                        new Outcome.Late(detail), deadline.usedMillis(), retries.count()));
              }
            });
  }

  private void giveUp(RequestError error) {
    Runnable alone =
        () ->
            fail(
                ModelFailure.Kind.CONVERSATION,
                error,
                "Gave up after " + retries.count() + " attempts.");
    if (state.isFailing(Math.min(retries.count(), FAILURES_OF_A_DEAD_SERVER), 0, delays.now())) {
      client
          .start(history.prompt().probe(), Purpose.HEALTH_CHECK)
          .onComplete(alive -> alone.run(), dead -> down(error));
    } else {
      alone.run();
    }
  }

  private void down(RequestError error) {
    fail(ModelFailure.Kind.STOP_RUN, error, ErrorAdvice.on(error, endpoint));
  }

  private void succeed(Reply reply) {
    leave(RequestQueue.End.ANSWERED, reply.latencyMillis());
    state.answered(!(reply.outcome() instanceof Outcome.Filtered));
    complete(reply);
  }

  private void complete(Reply reply) {
    if (!isOver()) {
      client.finished(history);
      result.complete(reply);
    }
  }

  private void fail(ModelFailure.Kind kind, RequestError error, String advice) {
    String said = shown(error);
    String message =
        models.redact(endpoint + ": ")
            + said
            + (said.endsWith(".") ? " " : ". ")
            + models.redact(advice);
    leave(RequestQueue.End.FAILED, 0);
    fail(new ModelFailure(kind, message.strip()));
  }

  private void fail(Throwable cause) {
    HttpExchange open = exchange;
    if (open != null) {
      exchange = null;
      open.abort(cause);
    }
    leave(RequestQueue.End.UNSENT, 0);
    if (!isOver()) {
      client.finished(history);
      result.fail(cause);
    }
  }

  /** Keys are masked before the text is cut, so that no part of one is left at the cut. */
  private String shown(RequestError error) {
    return WireJson.excerpt(models.redact(error.detail()), 600);
  }

  private void leave(RequestQueue.End end, long millis) {
    if (holdsSlot) {
      holdsSlot = false;
      state.origin().leave(end, millis);
    }
  }

  /** A bug must fail this call, or its conversation would wait for ever. */
  private void guarded(Runnable step) {
    try {
      step.run();
    } catch (RuntimeException e) {
      fail(cancelling ? ModelFailure.cancelled() : e);
    }
  }

  private boolean isOver() {
    return result.future().isComplete();
  }
}
