package dev.parley.engine.model;

import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import org.jspecify.annotations.Nullable;

/** Gets one reply: waits for a place, sends, and decides what to do about each failure. */
final class Call implements Origin.Waiter {
  private static final int FAILURES_OF_A_DEAD_SERVER = 5;
  private static final int PROBE_CONNECTIONS = 4;
  private static final int REJECTIONS_BEFORE_A_CHECK = 5;
  private static final long QUIET_MILLIS = 5_000;

  enum Purpose {
    TURN,
    /** Before a run, when any objection is about the settings. */
    PROBE,
    /** One attempt, to tell a dead server from a request that it chokes on. */
    PULSE
  }

  private final Context context;
  private final ModelClient client;
  private final Models models;
  private final Connections connections;
  private final History history;
  private final Purpose purpose;
  private final Deadline deadline;
  private final Endpoint endpoint;
  private final ModelState state;
  private final Delays delays;
  private final Replies replies;
  private final Promise<Reply> result = Promise.promise();
  private final Retries retries = new Retries();
  private @Nullable Exchange exchange;
  private boolean holdsPlace;
  private volatile boolean cancelling;

  Call(
      Context context,
      ModelClient client,
      Models models,
      Connections connections,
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
    this.replies = new Replies(models, history, purpose);
  }

  static ModelFailure cancelled() {
    return new ModelFailure(ModelFailure.Kind.CANCELLED, "The call was cancelled.");
  }

  Future<Reply> start() {
    state.origin().enter(this, purpose != Purpose.TURN);
    return result.future();
  }

  void cancel() {
    cancelling = true;
    if (context.equals(Vertx.currentContext())) {
      fail(cancelled());
    } else {
      context.runOnContext(nothing -> fail(cancelled()));
    }
  }

  @Override
  public void admit(long delayMillis) {
    context.runOnContext(
        nothing -> {
          holdsPlace = true;
          if (delayMillis > 0 && !isOver()) {
            delays.after(context.owner(), delayMillis, () -> guarded(this::attempt));
          } else {
            guarded(this::attempt);
          }
        });
  }

  private void attempt() {
    if (cancelling) {
      fail(cancelled());
      return;
    }
    Quirks quirks = state.quirks();
    Buffer payload = history.body(quirks);
    long started = System.nanoTime();
    state.sent();
    exchange = new Exchange(context, endpoint, connections, models.memory());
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

  private void ended(JsonNode body, @Nullable Throwable cause, Quirks quirks, long millis) {
    if (cause instanceof Fault fault
        && fault.kind() == Fault.Kind.TIMEOUT
        && deadline.passesAfter(endpoint.timeoutMillis())) {
      outOfTime(fault);
    } else if (cause instanceof Fault fault) {
      failed(fault, quirks, millis);
    } else if (cause != null) {
      fail(cause);
    } else {
      try {
        succeed(replies.read(body, quirks, millis, retries.count()));
      } catch (Fault fault) {
        failed(fault, quirks, millis);
      }
    }
  }

  private void failed(Fault fault, Quirks quirks, long millis) {
    switch (fault.kind()) {
      case REFUSED, TIMEOUT, UNREACHABLE, STREAM_CUT, PASSING -> retry(fault);
      case MALFORMED_CALL -> succeed(replies.malformed(shown(fault), millis, retries.count()));
      case QUOTA -> fail(ModelFailure.Kind.STOP_RUN, fault, Advice.on(fault, endpoint));
      case PROMPT_CUT ->
          fail(
              purpose == Purpose.PROBE
                  ? ModelFailure.Kind.CONFIGURATION
                  : ModelFailure.Kind.STOP_RUN,
              fault,
              Advice.on(fault, endpoint));
      case SETUP -> fail(ModelFailure.Kind.CONFIGURATION, fault, Advice.on(fault, endpoint));
      case REJECTED, OVERFLOW ->
          Adaptation.to(fault, history, quirks)
              .ifPresentOrElse(this::resend, () -> rejected(fault, millis));
      case FILTERED, OVER_RATE_LIMIT, PAST_LIMIT -> rejected(fault, millis);
    }
  }

  private void resend(Adaptation adaptation) {
    state.learn(adaptation.change());
    models.notice(endpoint, adaptation.notice());
    leave(Origin.End.FAILED, 0);
    state.origin().enter(this, true);
  }

  /**
   * After several rejections in a row, the probe tells whether the server takes anything at all.
   */
  private void rejected(Fault fault, long millis) {
    if (purpose != Purpose.TURN) {
      fail(ModelFailure.Kind.CONFIGURATION, fault, Advice.on(fault, endpoint));
    } else if (fault.kind() == Fault.Kind.OVERFLOW
        || state.rejected() < REJECTIONS_BEFORE_A_CHECK) {
      endConversation(fault, millis);
    } else {
      leave(Origin.End.FAILED, 0);
      client
          .start(history.prompt().probe(), Purpose.PULSE)
          .onComplete(
              alive -> endConversation(fault, millis),
              dead ->
                  fail(
                      ModelFailure.Kind.STOP_RUN,
                      fault,
                      "The server refuses every request. Resume once that is mended."));
    }
  }

  private void endConversation(Fault fault, long millis) {
    switch (fault.kind()) {
      case OVERFLOW ->
          succeed(Reply.unbilled(new Outcome.Overflow(shown(fault)), millis, retries.count()));
      case FILTERED ->
          succeed(Reply.unbilled(new Outcome.Filtered(shown(fault)), millis, retries.count()));
      case OVER_RATE_LIMIT ->
          fail(ModelFailure.Kind.CONVERSATION, fault, Advice.on(fault, endpoint));
      default -> fail(ModelFailure.Kind.CONVERSATION, fault, "");
    }
  }

  private void retry(Fault fault) {
    long now = delays.now();
    long wait = retries.failed(fault, now);
    boolean refused = fault.kind() == Fault.Kind.REFUSED;
    // A server that refuses this request while it works on others is slow, and not down.
    boolean working = refused && state.isBusy();
    boolean tooLong = fault.waitMillis() > Retries.MAX_WAIT_MILLIS;
    leave(
        refused || fault.kind() == Fault.Kind.TIMEOUT ? Origin.End.REFUSED : Origin.End.FAILED,
        tooLong ? 0 : wait);
    state.failed(now);
    boolean silent =
        !working && state.isSilent(FAILURES_OF_A_DEAD_SERVER, Retries.PATIENCE_MILLIS, now);
    boolean spent =
        silent
            || retries.areSpent(now)
            || retries.count() > endpoint.maxRetries().orElse(Integer.MAX_VALUE);
    if (tooLong) {
      fail(
          ModelFailure.Kind.STOP_RUN,
          fault,
          "The server asks for a wait of "
              + fault.waitMillis() / 60_000
              + " minutes. Resume after that.");
    } else if ((purpose == Purpose.PULSE && (spent || !refused || !deadline.isSet()))
        || (purpose == Purpose.PROBE && (spent || endsProbe(fault)))
        || (silent && refused)) {
      down(fault);
    } else if (spent) {
      if (fault.kind() == Fault.Kind.TIMEOUT && deadline.isSet()) {
        outOfTime(fault);
      } else {
        giveUp(fault);
      }
    } else {
      if (!working && state.isSilent(FAILURES_OF_A_DEAD_SERVER, QUIET_MILLIS, now)) {
        models.notice(
            endpoint,
            "Every request is failing. The run stops if that lasts "
                + Retries.PATIENCE_MILLIS / 1000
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

  /** The user is watching a probe, and has spent nothing that patience would save. */
  private boolean endsProbe(Fault fault) {
    return ((fault.kind() == Fault.Kind.UNREACHABLE || fault.kind() == Fault.Kind.STREAM_CUT)
            && retries.count() >= PROBE_CONNECTIONS)
        || (fault.kind() == Fault.Kind.TIMEOUT
            && endpoint.timeoutMillis() >= Retries.PATIENCE_MILLIS);
  }

  /** A hang is the model's failure only if its server is seen to answer something afterwards. */
  private void outOfTime(Fault fault) {
    leave(Origin.End.FAILED, 0);
    if (purpose != Purpose.TURN) {
      down(fault);
      return;
    }
    long answers = state.answers();
    client
        .start(history.prompt().probe(), Purpose.PULSE, deadline.forCheck())
        .onComplete(
            check -> {
              if (state.answers() == answers) {
                down(fault);
              } else {
                complete(deadline.missed(retries.count()));
              }
            });
  }

  private void giveUp(Fault fault) {
    Runnable alone =
        () ->
            fail(
                ModelFailure.Kind.CONVERSATION,
                fault,
                "Gave up after " + retries.count() + " attempts.");
    if (state.isSilent(Math.min(retries.count(), FAILURES_OF_A_DEAD_SERVER), 0, delays.now())) {
      client
          .start(history.prompt().probe(), Purpose.PULSE)
          .onComplete(alive -> alone.run(), dead -> down(fault));
    } else {
      alone.run();
    }
  }

  private void down(Fault fault) {
    fail(ModelFailure.Kind.STOP_RUN, fault, Advice.on(fault, endpoint));
  }

  private void succeed(Reply reply) {
    leave(Origin.End.ANSWERED, reply.latencyMillis());
    state.answered(!(reply.outcome() instanceof Outcome.Filtered));
    complete(reply);
  }

  private void complete(Reply reply) {
    if (!isOver()) {
      client.finished(history);
      result.complete(reply);
    }
  }

  private void fail(ModelFailure.Kind kind, Fault fault, String advice) {
    String said = shown(fault);
    String message =
        models.redact(endpoint + ": ")
            + said
            + (said.endsWith(".") ? " " : ". ")
            + models.redact(advice);
    leave(Origin.End.FAILED, 0);
    fail(new ModelFailure(kind, message.strip()));
  }

  private void fail(Throwable cause) {
    Exchange open = exchange;
    if (open != null) {
      exchange = null;
      open.abort(cause);
    }
    leave(Origin.End.UNSENT, 0);
    if (!isOver()) {
      client.finished(history);
      result.fail(cause);
    }
  }

  /** Keys are masked before the text is cut, so that no part of one is left at the cut. */
  private String shown(Fault fault) {
    return Wire.excerpt(models.redact(fault.detail()), 600);
  }

  private void leave(Origin.End end, long millis) {
    if (holdsPlace) {
      holdsPlace = false;
      state.origin().leave(end, millis);
    }
  }

  /** A bug must fail this call, or its conversation would wait for ever. */
  private void guarded(Runnable step) {
    try {
      step.run();
    } catch (RuntimeException e) {
      fail(cancelling ? cancelled() : e);
    }
  }

  private boolean isOver() {
    return result.future().isComplete();
  }
}
