package dev.parley.engine.run;

import dev.parley.engine.actor.Job;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Journal;
import dev.parley.engine.store.Move;
import dev.parley.engine.store.MoveBuilder;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunWriter;
import dev.parley.engine.store.Slots;
import dev.parley.transcript.Party;
import io.vertx.core.Future;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The episodes that are still to be opened, each with the replies that it already has. */
public final class Backlog implements AutoCloseable {
  private final Plan plan;
  private final RunWriter writer;
  private final BitSet waiting = new BitSet();
  private final @Nullable Journal replayed;
  private final Map<Integer, Episode> unjudged = new HashMap<>();
  private final BitSet held = new BitSet();
  private int next;
  private int size;

  public Backlog(Plan plan, RunWriter writer) {
    this.plan = plan;
    this.writer = writer;
    RunFolder source = plan.replayed().orElse(null);
    Slots slots = new Slots(plan.manifest());
    if (plan.judged().isPresent()) {
      plan.judged()
          .get()
          .forEach(
              episode -> {
                if (episode.isAwaitingJudge()) {
                  unjudged.put(slots.of(episode.taskId(), episode.trial()), episode);
                }
              });
      unjudged.keySet().forEach(waiting::set);
    } else if (source == null) {
      waiting.set(0, plan.manifest().planned());
    } else {
      source.forEach(episode -> waiting.set(slots.of(episode.taskId(), episode.trial())));
    }
    waiting.andNot(writer.scored());
    replayed = source == null ? null : source.journal(waiting::get);
    next = waiting.nextSetBit(0);
    size = waiting.cardinality();
  }

  /** Offers only these slots, and holds the others back until they are selected in their turn. */
  void select(BitSet slots) {
    held.or(waiting);
    waiting.or(held);
    waiting.and(slots);
    held.andNot(slots);
    next = waiting.nextSetBit(0);
    size = waiting.cardinality();
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return next < 0;
  }

  public Job take(Consumer<Throwable> onFailure) {
    int slot = next;
    size--;
    waiting.clear(slot);
    next = waiting.nextSetBit(slot + 1);
    if (replayed == null) {
      List<Move> paid = usable(writer.journal().moves(slot));
      Episode earlier = unjudged.remove(slot);
      return earlier == null
          ? plan.job(slot, paid)
          : plan.job(slot, paid, earlier, plan.judged().orElseThrow().transcript(earlier));
    }
    List<Move> moves = replayed.moves(slot);
    // The copy makes the replay a run of its own.
    moves.forEach(
        move -> Future.fromCompletionStage(writer.append(move)).onFailure(onFailure::accept));
    return plan.job(slot, moves);
  }

  /** An agent with state of its own starts again, unless only the judging was left. */
  private List<Move> usable(List<Move> journalled) {
    boolean restarts =
        plan.manifest().agent().implementation().equals(Participant.DEPLOYED)
            && journalled.stream().noneMatch(Move::judge);
    List<Move> kept = journalled.stream().filter(move -> !move.askAgain()).toList();
    if (!restarts) {
      return kept;
    }
    List<Move> before = kept.stream().takeWhile(move -> move.party() != Party.AGENT).toList();
    Move first =
        journalled.stream().filter(move -> move.party() == Party.AGENT).findFirst().orElse(null);
    boolean wrote =
        plan.data().isolation() != Benchmark.Isolation.OWN_DATA
            && kept.stream().anyMatch(Backlog::mayHaveWritten);
    if (first == null || !(wrote || plan.agentHasOwnBackend())) {
      return before;
    }
    Move refusal =
        MoveBuilder.builder()
            .taskId(first.taskId())
            .trial(first.trial())
            .at(first.at())
            .party(Party.AGENT)
            .failure(
                "A deployed agent would start this conversation again and might repeat a write, and the back end has no reset hook.")
            .build();
    return Stream.concat(before.stream(), Stream.of(refusal)).toList();
  }

  /** A move with neither a result nor a reply, and not to be asked again, is a write in flight. */
  private static boolean mayHaveWritten(Move move) {
    return move.tool() == null ? move.reply() == null : move.tool().wasRealWrite();
  }

  @Override
  public void close() {
    if (replayed != null) {
      replayed.close();
    }
  }
}
