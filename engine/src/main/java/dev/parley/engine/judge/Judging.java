package dev.parley.engine.judge;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.Reply;
import dev.parley.engine.run.Inquiry;
import dev.parley.engine.store.AnswerLog;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.StoredRun;
import dev.parley.engine.store.WholeFiles;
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

/** Has a model rate a run's conversations. Asked again, it pays only for those that it lacks. */
public final class Judging {
  /** An unreadable reply is asked for once more, and then recorded as no score. */
  private static final int TRIES = 2;

  private final Rubric rubric;
  private final Rater rater;
  private final Inquiry inquiry;

  public Judging(Rubric rubric, Rater rater, Inquiry inquiry) {
    this.rubric = rubric;
    this.rater = rater;
    this.inquiry = inquiry;
  }

  /** Refuses, before anything is paid for, a run that another judge of this name has rated. */
  public void check(StoredRun run) {
    Judgement.claim(run, rater);
  }

  /**
   * Stores the ratings with the run.
   *
   * @param progress told how many conversations are rated so far
   * @throws Inquiry.Stopped if some are left
   */
  public Judgement rate(StoredRun run, IntConsumer progress) {
    Judgement judgement = Judgement.claim(run, rater);
    Map<String, Task> tasks =
        run.tasks().stream().collect(Collectors.toMap(Task::id, task -> task));
    Map<String, String> promptFiles = new HashMap<>();
    AtomicInteger rated = new AtomicInteger();
    List<Inquiry.Stopped> unfinished = new ArrayList<>();
    try (AnswerLog log = inquiry.journal(judgement.folder().resolve("journal.jsonl"))) {
      judgement.write(
          store -> {
            run.forEachTranscript(
                (episode, messages) -> {
                  if (!Judgement.isRated(episode)) {
                    return;
                  }
                  Task task = requireNonNull(tasks.get(episode.taskId()));
                  Inquiry.Question<Mark> question =
                      question(episode, task, run.policy(task), messages);
                  String system =
                      promptFiles.computeIfAbsent(question.system(), text -> keep(text, judgement));
                  inquiry.ask(
                      log,
                      question,
                      answer -> {
                        store.accept(rating(episode, system, question, answer));
                        progress.accept(rated.incrementAndGet());
                      });
                });
            try {
              inquiry.finish();
            } catch (Inquiry.Stopped stopped) {
              // One question that the server always rejects must not cost all the other ratings.
              unfinished.add(stopped);
            }
          });
    }
    if (!unfinished.isEmpty()) {
      throw unfinished.get(0);
    }
    return judgement;
  }

  private Inquiry.Question<Mark> question(
      Episode episode, Task task, String policy, List<Message> messages) {
    return new Inquiry.Question<>(
        episode.trial() + " " + episode.taskId(),
        rubric.system(policy),
        rubric.question(task, messages, false),
        rubric.question(task, messages, true),
        TRIES,
        reply -> Mark.read(reply, rubric.scale()));
  }

  private static String keep(String system, Judgement judgement) {
    String name = "system-" + Digests.sha256(system).substring(0, 12) + ".txt";
    WholeFiles.replace(judgement.folder().resolve(name), system);
    return name;
  }

  private static Rating rating(
      Episode episode,
      String system,
      Inquiry.Question<Mark> question,
      Inquiry.Answer<Mark> answer) {
    Reply last = answer.replies().get(answer.replies().size() - 1);
    String unread =
        last.outcome() instanceof Outcome.Unusable unusable
            ? unusable.detail()
            : last.text().orElse("The reply was a tool call.");
    return new Rating(
        episode.taskId(),
        episode.trial(),
        episode.started(),
        answer.value().map(Mark::score).orElse(null),
        answer.value().map(Mark::reason).orElse(unread),
        system,
        answer.replies().size() == 1 ? question.text() : question.again());
  }
}
