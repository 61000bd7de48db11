package dev.parley.score;

import dev.parley.task.Task;
import dev.parley.transcript.Transcript;

/** A pure function of task and transcript, so a stored run can be scored again. */
@FunctionalInterface
public interface Scorer {
  Verdict score(Task task, Transcript transcript);
}
