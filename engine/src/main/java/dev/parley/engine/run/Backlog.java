package dev.parley.engine.run;

import dev.parley.engine.actor.Job;
import dev.parley.engine.store.Journal;
import dev.parley.engine.store.Move;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunWriter;
import dev.parley.engine.store.Slots;
import io.vertx.core.Future;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The episodes that are still to be opened, each with the replies that it already has. */
final class Backlog implements AutoCloseable {
  private final Plan plan;
  private final RunWriter writer;
  private final BitSet waiting = new BitSet();
  private final @Nullable Journal replayed;
  private int next;

  Backlog(Plan plan, RunWriter writer) {
    this.plan = plan;
    this.writer = writer;
    RunFolder source = plan.replayed().orElse(null);
    if (source == null) {
      waiting.set(0, plan.manifest().planned());
    } else {
      Slots slots = new Slots(source.manifest());
      source.forEach(episode -> waiting.set(slots.of(episode.taskId(), episode.trial())));
    }
    waiting.andNot(writer.scored());
    replayed = source == null ? null : source.journal(waiting::get);
    next = waiting.nextSetBit(0);
  }

  boolean isEmpty() {
    return next < 0;
  }

  Job take(Consumer<Throwable> onFailure) {
    int slot = next;
    next = waiting.nextSetBit(slot + 1);
    if (replayed == null) {
      return plan.job(
          slot, writer.journal().moves(slot).stream().filter(move -> !move.askAgain()).toList());
    }
    List<Move> moves = replayed.moves(slot);
    // The copy makes the replay a run of its own.
    moves.forEach(
        move -> Future.fromCompletionStage(writer.append(move)).onFailure(onFailure::accept));
    return plan.job(slot, moves);
  }

  @Override
  public void close() {
    if (replayed != null) {
      replayed.close();
    }
  }
}
