package dev.parley.engine.actor;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Grader;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.Next;
import dev.parley.engine.episode.ToolFaults;
import dev.parley.engine.model.Reply;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Move;
import dev.parley.engine.store.MoveBuilder;
import dev.parley.engine.store.Spend;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An episode in progress. It belongs to its conductor's event loop. */
final class OpenEpisode {
  private final Job job;
  private final Instant started;
  private final int inherited;
  private final Backend opened;
  private final Deque<Move> recorded;
  private final List<Move> moves;
  private Conversation conversation;
  private Backend backend;

  /** Of the calls that are waiting, those that have been answered. */
  private final List<Message.Result> results = new ArrayList<>();

  private @Nullable Grading grading;
  private @Nullable Move intent;

  OpenEpisode(int id, Checkpoint from) {
    this.job = from.job().withId(id);
    this.started = from.started();
    this.inherited = from.inherited();
    this.recorded = new ArrayDeque<>(job.recorded());
    this.moves = new ArrayList<>(from.moves());
    this.conversation = from.conversation();
    this.opened = from.backend();
    this.backend = opened;
  }

  Checkpoint checkpoint() {
    return new Checkpoint(job, conversation, backend, List.copyOf(moves), inherited, started);
  }

  Job job() {
    return job;
  }

  Conversation conversation() {
    return conversation;
  }

  /** What it waits for, once the journal has answered all that it can. */
  Next next() {
    while (!recorded.isEmpty() && isDue(recorded.getFirst())) {
      Move move = recorded.removeFirst();
      moves.add(move);
      if (move.tool() == null) {
        conversation = move.applyTo(conversation);
      } else {
        backend = backend.after(waitingCall(), move.tool());
        add(move.tool().message());
      }
    }
    return conversation.next();
  }

  private boolean isDue(Move move) {
    if (move.at() != place()) {
      return false;
    }
    return conversation.next() instanceof Next.Speak speak
        ? move.tool() == null && speak.party() == move.party()
        : conversation.next() instanceof Next.Execute && move.reply() == null;
  }

  /** How many messages there are, with the results of the calls in progress. */
  private int place() {
    return conversation.messages().size() + results.size();
  }

  private Message.Calls waitingCalls() {
    return ((Next.Execute) conversation.next()).calls();
  }

  private ToolCall waitingCall() {
    return waitingCalls().calls().get(results.size());
  }

  /**
   * What is journalled before a real write is sent. Its result supersedes it, so it is read only if
   * that was lost, and then it ends the conversation.
   */
  Move intent() {
    String lost =
        "The write %s was sent, and its result was lost. It may have been made, so it is not sent again."
            .formatted(waitingCall().name());
    intent = moveAt(place(), waitingCalls().party()).failure(lost).build();
    return intent;
  }

  /** What withdraws the intent of a write that was not sent after all, if there is one. */
  Optional<Move> withdrawnIntent() {
    return Optional.ofNullable(intent).map(Move::toAskAgain);
  }

  /** Whether a call that cannot be replayed was made since it was opened or resumed. */
  boolean hasLeftItsCheckpoint() {
    return !backend.isReplayable() && !backend.equals(opened);
  }

  void closeBackend() {
    backend.close();
  }

  Signal.Speak turn() {
    return new Signal.Speak(job, conversation, List.copyOf(moves));
  }

  /** The first of these calls that has no result yet. */
  Signal.Execute work(Message.Calls calls) {
    int place = results.size();
    boolean failing = ToolFaults.among(conversation, job.task().id(), job.seed()).get(place);
    return new Signal.Execute(job, backend, calls.party(), calls.calls().get(place), failing);
  }

  Signal.Score scoring() {
    return new Signal.Score(
        job,
        conversation.transcript(),
        moves.stream().map(Move::tool).filter(Objects::nonNull).toList());
  }

  void said(Message message) {
    conversation = conversation.replied(message, Duration.ZERO);
  }

  /** Takes a model's reply, or its provider's failure, and returns it as it is to be journalled. */
  Move answered(@Nullable Reply reply, @Nullable String failure) {
    return grading == null ? take(reply, failure, false) : graded(grading, reply, failure);
  }

  /** The same for a reply that is only the first stage of a turn. */
  Move drafted(Reply reply) {
    return take(reply, null, true);
  }

  private Move take(@Nullable Reply reply, @Nullable String failure, boolean draft) {
    Party party = ((Next.Speak) conversation.next()).party();
    Move move =
        moveAt(conversation.messages().size(), party)
            .reply(reply)
            .failure(failure)
            .draft(draft)
            .build();
    conversation = move.applyTo(conversation);
    moves.add(move);
    recorded.clear();
    return conversation.next() instanceof Next.End && !conversation.isScored()
        ? move.toAskAgain()
        : move;
  }

  /** Takes a call's result, and returns it as it is to be journalled if it must be. */
  Optional<Move> executed(Backend.Answer answer) {
    ToolResult result = answer.result();
    int at = place();
    intent = null;
    boolean replayable = backend.isReplayable();
    backend = answer.next();
    add(result.message());
    if (replayable) {
      return Optional.empty();
    }
    Move move = moveAt(at, result.message().party()).tool(result).build();
    moves.add(move);
    return Optional.of(move);
  }

  private void add(Message.Result result) {
    results.add(result);
    if (results.size() == waitingCalls().calls().size()) {
      conversation = conversation.executed(List.copyOf(results));
      results.clear();
    }
  }

  boolean awaitsScorer() {
    return grading == null && conversation.isScored();
  }

  /** Takes the scorer's verdict, and then the judge's reply if the journal has it. */
  void scored(Verdict verdict, @Nullable Grader grader) {
    Grading fresh = new Grading(grader, job.task(), verdict, null, null);
    Move next = recorded.peekFirst();
    grading = next != null && next.judge() && fresh.awaitsJudge() ? fresh.after(next) : fresh;
  }

  boolean awaitsJudge() {
    return grading != null && grading.awaitsJudge();
  }

  Signal.Grade question() {
    return new Signal.Grade(job.id(), requireNonNull(grading).question(conversation.messages()));
  }

  private Move graded(Grading before, @Nullable Reply reply, @Nullable String failure) {
    int end = conversation.messages().size();
    Move move = moveAt(end, Party.CUSTOMER).reply(reply).failure(failure).judge(true).build();
    grading = before.after(move);
    return grading.isDecided() ? move : move.toAskAgain();
  }

  private MoveBuilder moveAt(int place, Party party) {
    return MoveBuilder.builder().taskId(job.task().id()).trial(job.trial()).at(place).party(party);
  }

  void broke(Ending ending, String cause) {
    grading = null;
    conversation = conversation.failed(ending, cause);
  }

  Episode outcome() {
    Next.End end = (Next.End) conversation.next();
    Verdict verdict = grading != null && grading.isDecided() ? grading.verdict() : null;
    String cause = grading == null || grading.isDecided() ? end.cause() : grading.whyUndecided();
    Spend judge = grading == null ? null : Spend.of(Stream.ofNullable(grading.move()).toList());
    if (job.earlier() != null) {
      return job.earlier().rescored(verdict, cause, conversation.messages(), judge);
    }
    Task task = job.task();
    List<Move> paid = moves.subList(inherited, moves.size());
    return new Episode(
        task.id(),
        job.trial(),
        job.seed(),
        task.family(),
        task.category(),
        end.ending(),
        cause,
        verdict,
        started,
        Math.max(0, System.currentTimeMillis() - started.toEpochMilli()),
        Episode.Counts.of(conversation.messages()),
        Spend.of(Party.AGENT, paid),
        Spend.of(Party.CUSTOMER, paid),
        judge,
        0);
  }
}
