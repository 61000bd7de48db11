package dev.parley.engine.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gets one reply: waits for a place, sends, and decides what to do about each failure. */
final class Call implements Origin.Waiter {
  private static final int FAILURES_OF_A_DEAD_SERVER = 5;
  private static final int PROBE_CONNECTIONS = 4;
  private static final long QUIET_MILLIS = 5_000;

  /** Defaults that a request means the same without. */
  private static final List<String> DISPENSABLE =
      List.of("temperature", "seed", "stream_options", "cache_control", "include");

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
      Purpose purpose) {
    this.context = context;
    this.client = client;
    this.models = models;
    this.connections = connections;
    this.history = history;
    this.purpose = purpose;
    this.endpoint = history.endpoint();
    this.state = models.state(endpoint);
    this.delays = models.options().delays();
    this.replies = new Replies(models, history, purpose != Purpose.TURN);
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
        .send(payload)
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
    if (cause instanceof Fault fault) {
      failed(fault, quirks, millis);
    } else if (cause != null) {
      fail(cause);
    } else {
      try {
        succeed(replies.read(body, millis, retries.count()));
      } catch (Fault fault) {
        failed(fault, quirks, millis);
      }
    }
  }

  private void failed(Fault fault, Quirks quirks, long millis) {
    switch (fault.kind()) {
      case REFUSED, TIMEOUT, UNREACHABLE, PASSING -> retry(fault);
      case OVERFLOW -> {
        if (purpose == Purpose.PROBE) {
          fail(
              ModelFailure.Kind.CONFIGURATION,
              fault,
              "The prompt alone does not fit. Give the model a longer context.");
        } else {
          succeed(
              new Reply(
                  new Outcome.Overflow(shown(fault)),
                  null,
                  null,
                  null,
                  null,
                  millis,
                  retries.count()));
        }
      }
      case FILTERED ->
          succeed(
              new Reply(
                  new Outcome.Filtered(shown(fault)),
                  null,
                  null,
                  null,
                  null,
                  millis,
                  retries.count()));
      case QUOTA ->
          fail(
              ModelFailure.Kind.STOP_RUN,
              fault,
              "The quota or credit is spent. Resume once there is more.");
      case SETUP -> fail(ModelFailure.Kind.CONFIGURATION, fault, Advice.on(fault, endpoint));
      case REJECTED, PAST_LIMIT -> {
        if (fault.kind() == Fault.Kind.REJECTED && adapt(fault.detail(), quirks)) {
          leave(Origin.End.FAILED, 0);
          state.origin().enter(this, true);
        } else if (purpose == Purpose.PROBE) {
          fail(ModelFailure.Kind.CONFIGURATION, fault, Advice.on(fault, endpoint));
        } else {
          fail(ModelFailure.Kind.CONVERSATION, fault, "");
        }
      }
    }
  }

  /** Learns from an objection to something that we chose, and tells whether to send again. */
  private boolean adapt(String objection, Quirks sentWith) {
    ObjectNode sent = history.parameters(sentWith);
    for (String field : DISPENSABLE) {
      String name =
          field.equals("include")
              ? "['\"`(]include|encrypted.content.{0,20}not supported"
              : "(?<![a-z])" + field + "(?![a-z])";
      if (sent.has(field)
          && !endpoint.userChose(field)
          && Pattern.compile(name, Pattern.CASE_INSENSITIVE).matcher(objection).find()) {
        state.learn(quirks -> quirks.without(field));
        models.notice(endpoint, "The server refuses our default " + field + ", so it is left out.");
        return true;
      }
    }
    if (!sentWith.userFirst() && Faults.isAboutRoleOrder(objection)) {
      state.learn(Quirks::withUserFirst);
      models.notice(
          endpoint,
          "The server needs turns that alternate from the user's, so a short fixed one is sent first.");
      return true;
    }
    return false;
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
    } else if (purpose == Purpose.PULSE
        || (purpose == Purpose.PROBE && (spent || endsProbe(fault)))
        || (silent && refused)) {
      down(fault);
    } else if (spent) {
      giveUp(fault);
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
    return (fault.kind() == Fault.Kind.UNREACHABLE && retries.count() >= PROBE_CONNECTIONS)
        || (fault.kind() == Fault.Kind.TIMEOUT
            && endpoint.timeoutMillis() >= Retries.PATIENCE_MILLIS);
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
    fail(
        ModelFailure.Kind.STOP_RUN,
        fault,
        fault.kind() == Fault.Kind.REFUSED
            ? "The server keeps refusing requests. Resume later."
            : "The server is not answering. Check that it is running at this address, then try again.");
  }

  private void succeed(Reply reply) {
    leave(Origin.End.ANSWERED, reply.latencyMillis());
    state.answered();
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
