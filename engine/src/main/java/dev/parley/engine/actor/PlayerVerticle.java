package dev.parley.engine.actor;

import dev.parley.engine.model.ModelClient;
import dev.parley.transcript.Party;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import java.util.HashMap;
import java.util.Map;

/** Plays the agent, or the customer, in every episode of one lane. Each turn gets one answer. */
final class PlayerVerticle extends VerticleBase {
  private final Wires wires;
  private final Party party;
  private final Actor actor;
  private final ModelClient client;
  private final Map<Integer, Actor.Part> parts = new HashMap<>();

  PlayerVerticle(Wires wires, Party party, Actor actor, ModelClient client) {
    this.wires = wires;
    this.party = party;
    this.actor = actor;
    this.client = client;
  }

  @Override
  public Future<?> start() {
    return wires.listen(Wires.of(party), this::follow);
  }

  private void follow(Signal.Cue cue) {
    if (cue instanceof Signal.Speak turn) {
      wires.report(turn.job().id(), () -> speak(turn));
    } else if (cue instanceof Signal.Cancel) {
      parts.values().forEach(Actor.Part::cancel);
    } else if (cue instanceof Signal.Leave leave) {
      Actor.Part part = parts.remove(leave.id());
      if (part != null) {
        part.leave(leave.last());
      }
    }
  }

  private Future<Signal.Report> speak(Signal.Speak turn) {
    Job job = turn.job();
    return parts
        .computeIfAbsent(job.id(), id -> actor.join(job, client))
        .speak(turn.conversation(), turn.moves())
        .map(line -> new Signal.Spoke(job.id(), line));
  }
}
