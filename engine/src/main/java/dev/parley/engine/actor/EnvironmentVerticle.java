package dev.parley.engine.actor;

import dev.parley.engine.episode.Round;
import dev.parley.score.Environment;
import dev.parley.score.Scorer;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;

/** Runs tools and scores. It keeps nothing: an episode's world travels with its signals. */
final class EnvironmentVerticle extends VerticleBase {
  private final Wires wires;
  private final Environment environment;
  private final Scorer scorer;

  EnvironmentVerticle(Wires wires, Environment environment, Scorer scorer) {
    this.wires = wires;
    this.environment = environment;
    this.scorer = scorer;
  }

  @Override
  public Future<?> start() {
    return wires.listen(
        Wires.ENVIRONMENT,
        work -> wires.report(work.job().id(), () -> Future.succeededFuture(done(work))));
  }

  private Signal.Report done(Signal.Work work) {
    Job job = work.job();
    if (work instanceof Signal.Score score) {
      return new Signal.Scored(job.id(), scorer.score(job.task(), score.transcript()));
    }
    Signal.Execute execute = (Signal.Execute) work;
    return new Signal.Executed(
        job.id(),
        Round.of(environment, job.task(), execute.world(), execute.calls(), execute.failing()));
  }
}
