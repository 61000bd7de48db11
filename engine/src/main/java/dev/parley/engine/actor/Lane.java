package dev.parley.engine.actor;

import dev.parley.engine.model.ModelClient;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.Prompt;
import dev.parley.engine.model.Reply;
import dev.parley.score.Environment;
import dev.parley.score.Scorer;
import dev.parley.transcript.Party;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A conductor, an agent, a customer and an environment, with connections of their own. A lane has
 * its own Vert.x with a single event loop, so a turn passes among the four without waking a thread.
 */
public final class Lane {
  /** Who plays, and on what. {@code judge} is null if there is none to ask. */
  public record Cast(
      Actor agent, Actor customer, Environment environment, Scorer scorer, @Nullable Prompt judge) {
    public Cast(Actor agent, Actor customer, Environment environment, Scorer scorer) {
      this(agent, customer, environment, scorer, null);
    }
  }

  private final Vertx vertx;
  private final Wires wires;
  private final Models models;
  private final ModelClient client;

  public Lane(Models models) {
    this.vertx =
        Vertx.vertx(
            new VertxOptions()
                .setEventLoopPoolSize(1)
                // A loaded machine is no reason to print a stack trace.
                .setBlockedThreadCheckInterval(TimeUnit.DAYS.toMillis(365))
                .setUseDaemonThread(true)
                .setFileSystemOptions(
                    new FileSystemOptions()
                        .setClassPathResolvingEnabled(false)
                        .setFileCachingEnabled(false)));
    this.wires = new Wires(vertx.eventBus());
    this.models = models;
    this.client = models.client(vertx);
  }

  /** One short call, to find a wrong key, name or server before anything more is spent. */
  public Future<Reply> probe(Prompt prompt) {
    Promise<Reply> reply = Promise.promise();
    vertx.runOnContext(nothing -> client.probe(prompt).onComplete(reply));
    return reply.future();
  }

  public Future<?> start(Cast cast, Supervisor supervisor) {
    vertx.exceptionHandler(supervisor::failed);
    Prompt judge = cast.judge();
    return Future.all(
        Stream.concat(
                Stream.ofNullable(judge).map(prompt -> new JudgeVerticle(wires, prompt, client)),
                Stream.of(
                    new ConductorVerticle(wires, supervisor, judge != null, models::redact),
                    new PlayerVerticle(wires, Party.AGENT, cast.agent(), client),
                    new PlayerVerticle(wires, Party.CUSTOMER, cast.customer(), client),
                    new EnvironmentVerticle(wires, cast.environment(), cast.scorer())))
            .map(vertx::deployVerticle)
            .toList());
  }

  public void open(Job job) {
    wires.send(Wires.CONDUCTOR, new Signal.Open(job));
  }

  /** Gives up the calls in flight, whose episodes are then parked. */
  public void cancelCalls() {
    client.cancelAll();
  }

  public Future<Void> close() {
    return client.close().eventually(vertx::close);
  }
}
