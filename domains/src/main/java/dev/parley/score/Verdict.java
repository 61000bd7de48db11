package dev.parley.score;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;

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
}
