package dev.parley.engine.run;

import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.ModelFailure;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.Prompt;
import dev.parley.engine.model.Reply;
import dev.parley.engine.store.AnswerLog;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts many questions that stand alone to one model, with a run's client, limits, budget and
 * journal. What the journal already answers is not asked again. It belongs to one thread, on which
 * it also hands over the answers.
 */
public final class QuestionBatch implements AutoCloseable {
  private static final long POLL_MILLIS = 100;

  /**
   * One thing to ask.
   *
   * @param subject tells it from another with the same words
   * @param again what is asked instead after a reply that cannot be read
   * @param tries how many replies to ask for at most
   * @param reader gives what a reply says, or nothing if it cannot be read
   */
  public record Question<T>(
      String subject,
      String system,
      String text,
      String again,
      int tries,
      Function<String, Optional<T>> reader) {}

  /**
   * What came of a question.
   *
   * @param value empty if no reply could be read
   * @param replies each that was paid for, the last one last
   */
  public record Answer<T>(Optional<T> value, List<Reply> replies) {}

  /** No more can be asked for now. All that was paid for is in the journal. */
  public static final class Stopped extends RuntimeException {
    Stopped(String reason) {
      super(reason, null, false, false);
    }
  }

  private final Endpoint endpoint;
  private final String model;
  private final Budget budget;
  private final LanePool pool;
  private final Map<String, Prompt> prompts = new HashMap<>();
  private final BlockingQueue<Runnable> returned = new LinkedBlockingQueue<>();
  private final CompletableFuture<Stop> stopped = new CompletableFuture<>();
  private boolean probed;
  private int open;
  private int calls;
  private @Nullable String unanswered;

  public QuestionBatch(Endpoint endpoint, Models.Options options, Budget budget) {
    this.endpoint = endpoint;
    this.model = endpoint.journalKey();
    this.budget = budget;
    this.pool = new LanePool(List.of(endpoint.prompt("Answer briefly.")), options);
  }

  public Endpoint endpoint() {
    return endpoint;
  }

  /** How many replies were paid for by this process. */
  public int calls() {
    return calls;
  }

  /** Opens a journal, whose cost so far counts toward the budget. */
  public AnswerLog journal(Path file) {
    AnswerLog log = AnswerLog.open(file);
    budget.add(log.spent());
    return log;
  }

  /**
   * Waits until the server has room, and sends the question. Its answer is handed over during this
   * or a later call of this method or of {@link #finish}.
   *
   * @throws Stopped if nothing more may be asked
   */
  public <T> void ask(AnswerLog log, Question<T> question, Consumer<Answer<T>> then) {
    while (open >= pool.models().conversations() && !stopped.isDone()) {
      receive();
    }
    attempt(log, question, List.of(), then);
    if (stopped.isDone()) {
      finish();
    }
  }

  /**
   * Waits for the questions in flight.
   *
   * @throws Stopped if any question has been left without a reply
   */
  public void finish() {
    Instant giveUp = Instant.MAX;
    while (open > 0) {
      if (stopped.isDone() && giveUp.equals(Instant.MAX)) {
        giveUp = Instant.now().plus(stopped.join().grace());
      }
      if (Instant.now().isAfter(giveUp)) {
        pool.lane(0).cancelCalls();
      }
      receive();
    }
    if (unanswered != null) {
      throw new Stopped(redact(stopped.isDone() ? stopped.join().reason() : unanswered));
    }
  }

  /** Safe on any thread. */
  public void stop(Stop stop) {
    stopped.complete(stop);
  }

  public String redact(String text) {
    return pool.models().redact(text);
  }

  private <T> void attempt(
      AnswerLog log, Question<T> question, List<Reply> earlier, Consumer<Answer<T>> then) {
    String text = earlier.isEmpty() ? question.text() : question.again();
    String key =
        Digests.sha256(
            Json.text(List.of(model, question.subject(), earlier.size(), question.system(), text)));
    Consumer<Reply> read =
        reply -> {
          List<Reply> replies = Stream.concat(earlier.stream(), Stream.of(reply)).toList();
          Optional<T> value = reply.text().flatMap(question.reader());
          if (value.isPresent() || replies.size() >= question.tries()) {
            then.accept(new Answer<>(value, replies));
          } else {
            attempt(log, question, replies, then);
          }
        };
    log.find(key)
        .ifPresentOrElse(
            read,
            () ->
                send(
                    question.system(),
                    text,
                    reply -> {
                      log.append(key, reply);
                      calls++;
                      budget.charge(reply).ifPresent(this::stop);
                      read.accept(reply);
                    }));
  }

  private void send(String system, String text, Consumer<Reply> then) {
    budget.exhausted().ifPresent(this::stop);
    if (!probed && !stopped.isDone()) {
      probed = true;
      pool.probe(stopped, budget.isLimited()).ifPresent(this::stop);
    }
    if (stopped.isDone()) {
      unanswered = stopped.join().reason();
      return;
    }
    open++;
    pool.lane(0)
        .ask(prompts.computeIfAbsent(system, endpoint::prompt).ask(text))
        .onComplete(
            reply -> returned.add(() -> then.accept(reply)),
            cause -> returned.add(() -> failed(cause)));
  }

  private void failed(Throwable cause) {
    Stop stop = Stop.failure(cause);
    unanswered = "Some questions got no reply. " + stop.reason();
    if (!(cause instanceof ModelFailure failure
        && failure.kind() == ModelFailure.Kind.CONVERSATION)) {
      stop(stop);
    }
  }

  private void receive() {
    try {
      Runnable next = returned.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (next != null) {
        open--;
        next.run();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Stopped("Interrupted.");
    }
  }

  @Override
  public void close() {
    pool.close();
  }
}
