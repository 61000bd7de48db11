package dev.parley.engine.actor;

import dev.parley.engine.model.ModelClient;
import dev.parley.transcript.Party;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import java.util.HashMap;
import java.util.Map;

/** Plays the agent, or the customer, in every episode of one lane. Each turn gets one answer. */
final class PlayerVerticle extends VerticleBase {
  private final LaneBus bus;
  private final Party party;
  private final Actor actor;
  private final ModelClient client;
  private final Map<Integer, Actor.Session> sessions = new HashMap<>();

  PlayerVerticle(LaneBus bus, Party party, Actor actor, ModelClient client) {
    this.bus = bus;
    this.party = party;
    this.actor = actor;
    this.client = client;
  }

  @Override
  public Future<?> start() {
    return bus.listen(LaneBus.of(party), this::follow);
  }

  private void follow(Signal.PlayerCommand command) {
    if (command instanceof Signal.Speak turn) {
      bus.report(turn.job().id(), () -> speak(turn));
    } else if (command instanceof Signal.Cancel) {
      sessions.values().forEach(Actor.Session::cancel);
    } else if (command instanceof Signal.Leave leave) {
      Actor.Session session = sessions.remove(leave.id());
      if (session != null) {
        session.leave(leave.last());
      }
    }
  }

  private Future<Signal.Report> speak(Signal.Speak turn) {
    Job job = turn.job();
    return sessions
        .computeIfAbsent(job.id(), id -> actor.join(job, client))
        .speak(turn.conversation(), turn.moves())
        .map(output -> new Signal.Spoke(job.id(), output));
  }
}
