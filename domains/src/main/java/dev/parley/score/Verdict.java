package dev.parley.score;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.parley.task.Task;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scorer's judgement of one conversation, with its reasons. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "scorer")
@JsonSubTypes({
  @JsonSubTypes.Type(value = StrictVerdict.class, name = "strict"),
  @JsonSubTypes.Type(value = Tau2Verdict.class, name = "tau2")
})
public sealed interface Verdict permits StrictVerdict, Tau2Verdict {
  /** Whether the reward is 1. */
  boolean passed();

  /** Whether the conversation ended cleanly with the world as the solution leaves it. */
  boolean endState();

  /** Why it failed, a sentence each; empty if it passed. */
  List<String> reasons();

  /** Everything that was checked on this task, whichever scorer did it. */
  List<CheckResult> checks(Task task);

  /** Whether each part of the reward holds, by its name in lower case. */
  Map<String, Boolean> parts();

  List<Remark> remarks();

  /** Sub-goals and other figures, in a domain that has them. */
  default @Nullable Breakdown breakdown() {
    return null;
  }

  /** Whether an agent that does nothing passes this task. */
  default boolean idlePasses() {
    return false;
  }

  /** Whether a judge has something left to grade. */
  default boolean awaitsJudge() {
    return false;
  }

  /** False while only a judge can tell the reward. A failure on another count is decided. */
  default boolean isDecided() {
    return true;
  }

  /** What a rescoring may keep of it when a judge is to grade again; null if nothing. */
  default @Nullable Verdict withoutGrades() {
    return null;
  }

  /** This stored reward, with what a replay of the conversation adds to explain it. */
  default Verdict explainedBy(Verdict replayed) {
    return this;
  }
}
