package dev.parley.engine.actor;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.episode.Next;
import dev.parley.engine.model.ModelFailure;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Move;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Party;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Asks for whatever each of a lane's conversations needs next. Every episode that it opens is
 * reported to the supervisor exactly once: as finished, parked or paused.
 */
final class ConductorVerticle extends VerticleBase {
  private final LaneBus bus;
  private final Supervisor supervisor;
  private final boolean hasJudge;
  private final Scoring scoring;
  private final @Nullable Party outside;
  private final UnaryOperator<String> redact;
  private final Map<Integer, OpenEpisode> open = new HashMap<>();

  ConductorVerticle(
      LaneBus bus, Supervisor supervisor, Lane.Setup setup, UnaryOperator<String> redact) {
    this.hasJudge = setup.judge() != null;
    this.scoring = setup.scoring();
    this.outside = setup.outside();
    this.bus = bus;
    this.supervisor = supervisor;
    this.redact = redact;
  }

  @Override
  public Future<?> start() {
    return bus.listen(LaneBus.CONDUCTOR, this::receive);
  }

  private void receive(Signal.Report report) {
    if (report instanceof Signal.Open opening) {
      begin(opening.job().id(), Checkpoint.opening(opening.job()));
    } else if (report instanceof Signal.Resume resuming) {
      begin(resuming.id(), resuming.from());
    } else if (report instanceof Signal.Spoke spoke) {
      handle(spoke.id(), episode -> heard(episode, spoke.output()));
    } else if (report instanceof Signal.Executed executed) {
      handle(
          executed.id(),
          episode ->
              episode
                  .executed(executed.answer())
                  .ifPresentOrElse(move -> journal(episode, move), () -> advance(episode)));
    } else if (report instanceof Signal.Scored scored) {
      handle(
          scored.id(),
          episode -> {
            episode.scored(
                scored.verdict(), episode.job().scoringOr(scoring).grader().orElse(null));
            advance(episode);
          });
    } else if (report instanceof Signal.Graded graded) {
      handle(graded.id(), episode -> journal(episode, episode.answered(graded.reply(), null)));
    } else if (report instanceof Signal.Failed failed) {
      handle(failed.id(), episode -> failed(episode, failed.cause()));
    }
  }

  private void begin(int id, Checkpoint from) {
    open.put(id, new OpenEpisode(id, from));
    handle(id, this::advance);
  }

  private void handle(int id, Consumer<OpenEpisode> step) {
    OpenEpisode episode = requireNonNull(open.get(id));
    try {
      step.accept(episode);
    } catch (RuntimeException bug) {
      broke(episode, bug);
    }
  }

  private void advance(OpenEpisode episode) {
    Next next = episode.next();
    if (next instanceof Next.Speak speak) {
      if (speak.party() == outside) {
        forget(episode);
        supervisor.paused(episode.checkpoint());
      } else if (supervisor.isStopping()) {
        park(episode);
      } else {
        bus.send(LaneBus.of(speak.party()), episode.turn());
      }
    } else if (next instanceof Next.Execute execute) {
      execute(episode, episode.work(execute.calls()));
    } else if (episode.awaitsScorer()) {
      bus.send(LaneBus.ENVIRONMENT, episode.scoring());
    } else if (!hasJudge || !episode.awaitsJudge()) {
      finish(episode);
    } else if (supervisor.isStopping()) {
      park(episode);
    } else {
      bus.send(LaneBus.JUDGE, episode.question());
    }
  }

  private void execute(OpenEpisode episode, Signal.Execute work) {
    if (!work.failing() && work.backend().isRealWrite(work.call())) {
      journal(episode, episode.intent(), same -> bus.send(LaneBus.ENVIRONMENT, work));
    } else {
      bus.send(LaneBus.ENVIRONMENT, work);
    }
  }

  private void heard(OpenEpisode episode, Actor.Output output) {
    if (output instanceof Actor.Generated generated) {
      journal(episode, episode.answered(generated.reply(), null));
    } else if (output instanceof Actor.Drafted drafted) {
      journal(episode, episode.drafted(drafted.reply()));
    } else {
      episode.said(((Actor.Scripted) output).message());
      advance(episode);
    }
  }

  private void journal(OpenEpisode episode, Move move) {
    journal(episode, move, this::advance);
  }

  private void journal(OpenEpisode episode, Move move, Consumer<OpenEpisode> then) {
    Future.fromCompletionStage(supervisor.journal(episode.job().id(), move), context)
        .onComplete(
            written -> handle(episode.job().id(), then),
            cause -> {
              supervisor.failed(cause);
              park(episode);
            });
  }

  private void failed(OpenEpisode episode, Throwable cause) {
    if (cause instanceof ModelFailure failure && failure.kind() == ModelFailure.Kind.CONVERSATION) {
      journal(episode, episode.answered(null, failure.getMessage()));
    } else if (cause instanceof Backend.Unavailable down) {
      episode.broke(Ending.INFRASTRUCTURE_ERROR, redact.apply(String.valueOf(cause.getMessage())));
      episode
          .withdrawnIntent()
          .filter(move -> !down.mayHaveBeenMade())
          .ifPresentOrElse(move -> journal(episode, move, this::finish), () -> finish(episode));
    } else if (cause instanceof ModelFailure && outside != null && episode.hasLeftItsCheckpoint()) {
      // The outside player would try its turn again, and the calls since would be made twice.
      episode.broke(Ending.INFRASTRUCTURE_ERROR, String.valueOf(cause.getMessage()));
      finish(episode);
    } else if (cause instanceof ModelFailure || cause instanceof OutOfMemoryError) {
      supervisor.failed(episode.job().id(), cause);
      park(episode);
    } else {
      broke(episode, cause);
    }
  }

  /** A bug of ours is never shown to the agent, and never scored. */
  private void broke(OpenEpisode episode, Throwable bug) {
    StackTraceElement[] trace = bug.getStackTrace();
    episode.broke(
        Ending.UNEXPECTED_ERROR, redact.apply(bug + (trace.length == 0 ? "" : " at " + trace[0])));
    finish(episode);
  }

  private void finish(OpenEpisode episode) {
    Episode outcome = episode.outcome();
    episode.closeBackend();
    forget(episode);
    supervisor.finished(episode.job().id(), outcome, episode.conversation().messages());
  }

  private void park(OpenEpisode episode) {
    // An outside player may try the same turn again, on the same back end.
    if (outside == null) {
      episode.closeBackend();
    }
    forget(episode);
    supervisor.parked(episode.job().id());
  }

  /** Before the supervisor is told, as it may then close the lane. */
  private void forget(OpenEpisode episode) {
    open.remove(episode.job().id());
    Signal.Leave leave = new Signal.Leave(episode.job().id(), episode.conversation());
    for (Party party : Party.values()) {
      bus.send(LaneBus.of(party), leave);
    }
  }
}
