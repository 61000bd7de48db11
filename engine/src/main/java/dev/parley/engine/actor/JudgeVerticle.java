package dev.parley.engine.actor;

import dev.parley.engine.model.ModelClient;
import dev.parley.engine.model.Prompt;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;

/** Asks the judge's model about finished conversations. Each question gets one answer. */
final class JudgeVerticle extends VerticleBase {
  private final LaneBus bus;
  private final Prompt prompt;
  private final ModelClient client;

  JudgeVerticle(LaneBus bus, Prompt prompt, ModelClient client) {
    this.bus = bus;
    this.prompt = prompt;
    this.client = client;
  }

  @Override
  public Future<?> start() {
    return bus.listen(LaneBus.JUDGE, grade -> bus.report(grade.id(), () -> ask(grade)));
  }

  private Future<Signal.Report> ask(Signal.Grade grade) {
    return client
        .send(prompt.ask(grade.question()))
        .map(reply -> new Signal.Graded(grade.id(), reply));
  }
}
