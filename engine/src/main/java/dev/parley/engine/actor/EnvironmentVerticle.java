package dev.parley.engine.actor;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.tool.Execution;
import dev.parley.tool.PassingFault;
import dev.parley.transcript.Message;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** Runs tools and scores. It keeps nothing: an episode's back end travels with its signals. */
final class EnvironmentVerticle extends VerticleBase {
  private final LaneBus bus;
  private final Scoring scoring;

  EnvironmentVerticle(LaneBus bus, Scoring scoring) {
    this.bus = bus;
    this.scoring = scoring;
  }

  @Override
  public Future<?> start() {
    return bus.listen(
        LaneBus.ENVIRONMENT,
        work -> bus.report(work.job().id(), () -> Future.fromCompletionStage(done(work))));
  }

  private CompletionStage<Signal.Report> done(Signal.Work work) {
    Job job = work.job();
    if (work instanceof Signal.Score score) {
      return job.scoringOr(scoring)
          .score(job.task(), score.transcript(), score.recorded())
          .thenApply(verdict -> new Signal.Scored(job.id(), verdict));
    }
    return answer((Signal.Execute) work).thenApply(answer -> new Signal.Executed(job.id(), answer));
  }

  private static CompletionStage<Backend.Answer> answer(Signal.Execute execute) {
    if (!execute.failing()) {
      return execute.backend().call(execute.caller(), execute.call());
    }
    Message.Result fault = PassingFault.resultFor(execute.caller(), execute.call());
    return completedFuture(
        new Backend.Answer(
            new ToolResult(fault, Execution.Outcome.REFUSED, List.of()), execute.backend()));
  }
}
