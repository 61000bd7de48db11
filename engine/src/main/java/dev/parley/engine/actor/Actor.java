package dev.parley.engine.actor;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.model.History;
import dev.parley.engine.model.ModelClient;
import dev.parley.engine.model.ModelFailure;
import dev.parley.engine.model.Reply;
import dev.parley.engine.store.Move;
import dev.parley.script.Player;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;

/** Plays one side in every episode of a run. Safe on any thread. */
@FunctionalInterface
public interface Actor {
  /** Starts its session in one episode. Calls to models go through the lane's own client. */
  Session join(Job job, ModelClient client);

  /**
   * For an agent that makes its calls elsewhere, what gives their results in place of the data's
   * back end.
   */
  default Optional<Backend> ownBackend() {
    return Optional.empty();
  }

  /** One side of one episode. It belongs to one event loop. */
  @FunctionalInterface
  interface Session {
    /** {@code moves} are the models' replies so far, which hold more than their messages do. */
    Future<Output> speak(Conversation conversation, List<Move> moves);

    /** The run is stopping, and will wait no longer for this turn. */
    default void cancel() {}

    /** The episode has left the lane, finished or not. */
    default void leave(Conversation last) {}
  }

  /** What a side did with its turn. */
  sealed interface Output {}

  /** Worked out by code, so it comes out the same again and need not be journalled. */
  record Scripted(Message message) implements Output {}

  /** Paid for, so it is journalled before it is acted on. */
  record Generated(Reply reply) implements Output {}

  /** Paid for too, but only the first stage of a turn: the same side is asked again. */
  record Drafted(Reply reply) implements Output {}

  /** A side played by code, which may depend on the trial's seed. */
  static Actor scripted(LongFunction<Player> bySeed) {
    return (job, client) -> {
      Player player = bySeed.apply(job.seed());
      return (conversation, moves) ->
          Future.succeededFuture(new Scripted(player.next(job.task(), conversation.messages())));
    };
  }

  /** A side played by a model, given the prompt that each episode opens with. */
  static Actor model(Party party, Function<Job, History> opening) {
    return (job, client) -> new ModelSession(party, opening.apply(job), client);
  }

  /** An agent whose model chooses tools under one prompt, and words its messages under another. */
  static Actor twoStage(Function<Job, History> planner, Function<Job, History> writer) {
    return (job, client) ->
        new TwoStageSession(planner.apply(job), () -> writer.apply(job), client);
  }

  /** A model's side in a replay, where every reply must come from the journal. */
  static Actor absent() {
    return (job, client) ->
        (conversation, moves) ->
            Future.failedFuture(
                new ModelFailure(
                    ModelFailure.Kind.CONVERSATION, "The journal holds no reply for this turn."));
  }
}
