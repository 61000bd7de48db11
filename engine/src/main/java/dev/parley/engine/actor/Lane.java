package dev.parley.engine.actor;

import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.model.History;
import dev.parley.engine.model.ModelClient;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.Prompt;
import dev.parley.engine.model.Reply;
import dev.parley.engine.net.EventLoops;
import dev.parley.transcript.Party;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A conductor, an agent, a customer and an environment, with connections of their own. A lane has
 * its own Vert.x with a single event loop, so a turn passes among the four without waking a thread.
 */
public final class Lane {

  /**
   * Who plays, and who scores.
   *
   * @param judge null if there is none to ask
   * @param outside the party, if any, at whose every turn an episode pauses
   */
  public record Setup(
      Actor agent,
      Actor customer,
      Scoring scoring,
      @Nullable Prompt judge,
      @Nullable Party outside) {}

  private final Vertx vertx;
  private final LaneBus bus;
  private final Models models;
  private final ModelClient client;
  private boolean started;

  public Lane(Models models) {
    this.vertx = EventLoops.single();
    this.bus = new LaneBus(vertx.eventBus());
    this.models = models;
    this.client = models.client(vertx);
  }

  /** One short call, to find a wrong key, name or server before anything more is spent. */
  public Future<Reply> probe(Prompt prompt) {
    return onLoop(() -> client.probe(prompt));
  }

  /** A call that is part of no conversation. */
  public Future<Reply> ask(History history) {
    return onLoop(() -> client.send(history));
  }

  private Future<Reply> onLoop(Supplier<Future<Reply>> call) {
    Promise<Reply> reply = Promise.promise();
    vertx.runOnContext(nothing -> call.get().onComplete(reply));
    return reply.future();
  }

  /** Starts to measure how late this lane's event loop runs. */
  public void watch(Lag lag) {
    vertx.runOnContext(nothing -> lag.follow(vertx));
  }

  public Future<?> start(Setup setup, Supervisor supervisor) {
    started = true;
    vertx.exceptionHandler(supervisor::failed);
    Prompt judge = setup.judge();
    Actor customer = (job, caller) -> job.customerOr(setup.customer()).join(job, caller);
    return Future.all(
        Stream.concat(
                Stream.ofNullable(judge).map(prompt -> new JudgeVerticle(bus, prompt, client)),
                Stream.of(
                    new ConductorVerticle(bus, supervisor, setup, models::redact),
                    new PlayerVerticle(bus, Party.AGENT, setup.agent(), client),
                    new PlayerVerticle(bus, Party.CUSTOMER, customer, client),
                    new EnvironmentVerticle(bus, setup.scoring())))
            .map(vertx::deployVerticle)
            .toList());
  }

  public void open(Job job) {
    bus.send(LaneBus.CONDUCTOR, new Signal.Open(job));
  }

  /** Takes a paused episode further, under an id that no other open one has. */
  public void resume(int id, Checkpoint from) {
    bus.send(LaneBus.CONDUCTOR, new Signal.Resume(id, from));
  }

  /** Gives up the calls in flight, whose episodes are then parked. */
  public void cancelCalls() {
    client.cancelAll();
    if (started) {
      bus.send(LaneBus.of(Party.AGENT), new Signal.Cancel());
    }
  }

  public Future<Void> close() {
    bus.cut();
    return client.close().eventually(vertx::close);
  }
}
