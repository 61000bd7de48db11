package dev.parley.engine.judge;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.Reply;
import dev.parley.engine.run.QuestionBatch;
import dev.parley.engine.store.AnswerLog;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.StoredRun;
import dev.parley.io.WholeFiles;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.value.Digests;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/**
 * Has a model rate a run's conversations. A second call requests only the ratings that are missing.
 */
public final class JudgeRunner {
  /** An unreadable reply is asked for once more, and then recorded as no score. */
  private static final int TRIES = 2;

  private final Rubric rubric;
  private final JudgeSettings rater;
  private final QuestionBatch questions;

  public JudgeRunner(Rubric rubric, JudgeSettings rater, QuestionBatch questions) {
    this.rubric = rubric;
    this.rater = rater;
    this.questions = questions;
  }

  /** Refuses, before anything is paid for, a run that another judge of this name has rated. */
  public void check(StoredRun run) {
    StoredRatings.claim(run, rater);
  }

  /**
   * Stores the ratings with the run.
   *
   * @param progress told how many conversations are rated so far
   * @throws QuestionBatch.Stopped if some are left
   */
  public StoredRatings rate(StoredRun run, IntConsumer progress) {
    StoredRatings ratings = StoredRatings.claim(run, rater);
    Map<String, Task> tasks =
        run.tasks().stream().collect(Collectors.toMap(Task::id, task -> task));
    Map<String, String> promptFiles = new HashMap<>();
    AtomicInteger rated = new AtomicInteger();
    List<QuestionBatch.Stopped> unfinished = new ArrayList<>();
    try (AnswerLog log = questions.journal(ratings.folder().resolve("journal.jsonl"))) {
      ratings.write(
          store -> {
            run.forEachTranscript(
                (episode, messages) -> {
                  if (!StoredRatings.isRated(episode)) {
                    return;
                  }
                  Task task = requireNonNull(tasks.get(episode.taskId()));
                  QuestionBatch.Question<ParsedScore> question =
                      question(episode, task, run.policy(task), messages);
                  String system =
                      promptFiles.computeIfAbsent(question.system(), text -> keep(text, ratings));
                  questions.ask(
                      log,
                      question,
                      answer -> {
                        store.accept(rating(episode, system, question, answer));
                        progress.accept(rated.incrementAndGet());
                      });
                });
            try {
              questions.finish();
            } catch (QuestionBatch.Stopped stopped) {
              // Keep the other ratings even if the server always rejects one question.
              unfinished.add(stopped);
            }
          });
    }
    if (!unfinished.isEmpty()) {
      throw unfinished.get(0);
    }
    return ratings;
  }

  private QuestionBatch.Question<ParsedScore> question(
      Episode episode, Task task, String policy, List<Message> messages) {
    return new QuestionBatch.Question<>(
        episode.trial() + " " + episode.taskId(),
        rubric.system(policy),
        rubric.question(task, messages, false),
        rubric.question(task, messages, true),
        TRIES,
        reply -> ParsedScore.read(reply, rubric.scale()));
  }

  private static String keep(String system, StoredRatings ratings) {
    String name = "system-" + Digests.sha256(system).substring(0, 12) + ".txt";
    WholeFiles.replace(ratings.folder().resolve(name), system);
    return name;
  }

  private static Rating rating(
      Episode episode,
      String system,
      QuestionBatch.Question<ParsedScore> question,
      QuestionBatch.Answer<ParsedScore> answer) {
    Reply last = answer.replies().get(answer.replies().size() - 1);
    String unread =
        last.outcome() instanceof Outcome.Unusable unusable
            ? unusable.detail()
            : last.text().orElse("The reply was a tool call.");
    return new Rating(
        episode.taskId(),
        episode.trial(),
        episode.started(),
        answer.value().map(ParsedScore::score).orElse(null),
        answer.value().map(ParsedScore::reason).orElse(unread),
        system,
        answer.replies().size() == 1 ? question.text() : question.again());
  }
}
