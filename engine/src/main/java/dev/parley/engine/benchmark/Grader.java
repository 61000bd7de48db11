package dev.parley.engine.benchmark;

import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import java.util.List;
import java.util.Optional;

/** What a judge is asked about a verdict that {@linkplain Verdict#awaitsJudge awaits} it. */
public interface Grader {
  boolean isNeededFor(Task task);

  /** The judge's system prompt. */
  String instruction();

  String question(Task task, Verdict verdict, List<Message> messages);

  /** The verdict with the grades in this reply; empty unless it gives them all. */
  Optional<Verdict> graded(Task task, Verdict verdict, String reply);
}
