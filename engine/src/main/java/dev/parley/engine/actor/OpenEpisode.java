package dev.parley.engine.actor;

import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.Next;
import dev.parley.engine.episode.Round;
import dev.parley.engine.episode.ToolFaults;
import dev.parley.engine.model.Reply;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Move;
import dev.parley.engine.store.Spend;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.world.Overlay;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An episode in progress. It belongs to its conductor's event loop. */
final class OpenEpisode {
  private final Job job;
  private final Instant started = Instant.now().truncatedTo(ChronoUnit.MILLIS);
  private final long startedNanos = System.nanoTime();
  private final Deque<Move> recorded;
  private final List<Move> moves = new ArrayList<>();
  private Conversation conversation;
  private Overlay world;

  OpenEpisode(Job job) {
    this.job = job;
    this.recorded = new ArrayDeque<>(job.recorded());
    this.conversation = job.opening();
    this.world = job.start();
  }

  Job job() {
    return job;
  }

  Conversation conversation() {
    return conversation;
  }

  /** What it waits for, once the journal has answered all that it can. */
  Next next() {
    while (conversation.next() instanceof Next.Speak speak
        && !recorded.isEmpty()
        && recorded.getFirst().at() == conversation.messages().size()
        && recorded.getFirst().party() == speak.party()) {
      Move move = recorded.removeFirst();
      conversation = move.applyTo(conversation);
      moves.add(move);
    }
    return conversation.next();
  }

  Signal.Speak turn() {
    return new Signal.Speak(job, conversation, List.copyOf(moves));
  }

  Signal.Execute work(Message.Calls calls) {
    return new Signal.Execute(
        job, world, calls, ToolFaults.among(conversation, job.task().id(), job.seed()));
  }

  void said(Message message) {
    conversation = conversation.replied(message, Duration.ZERO);
  }

  /** Takes a model's reply, or its provider's failure, and returns it as it is to be journalled. */
  Move answered(@Nullable Reply reply, @Nullable String failure) {
    return take(reply, failure, false);
  }

  /** The same for a reply that is only the first stage of a turn. */
  Move drafted(Reply reply) {
    return take(reply, null, true);
  }

  private Move take(@Nullable Reply reply, @Nullable String failure, boolean draft) {
    Party party = ((Next.Speak) conversation.next()).party();
    Move move =
        new Move(
            job.task().id(),
            job.trial(),
            conversation.messages().size(),
            party,
            reply,
            failure,
            false,
            draft);
    conversation = move.applyTo(conversation);
    moves.add(move);
    recorded.clear();
    return conversation.next() instanceof Next.End end && !end.ending().isScored()
        ? move.toAskAgain()
        : move;
  }

  void executed(Round round) {
    conversation = conversation.executed(round.results());
    world = round.world();
  }

  void broke(String cause) {
    conversation = conversation.failed(Ending.UNEXPECTED_ERROR, cause);
  }

  Episode outcome(@Nullable Verdict verdict) {
    Next.End end = (Next.End) conversation.next();
    Task task = job.task();
    return new Episode(
        task.id(),
        job.trial(),
        job.seed(),
        task.family(),
        task.category(),
        end.ending(),
        end.cause(),
        verdict,
        started,
        TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startedNanos),
        Episode.Counts.of(conversation.messages()),
        Spend.of(Party.AGENT, moves),
        Spend.of(Party.CUSTOMER, moves),
        0);
  }
}
