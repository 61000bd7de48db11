package dev.parley.engine.store;

import java.util.List;

/**
 * The guidelines that a run's agent was given after the policy.
 *
 * @param sha256 of {@code text}
 * @param text as it stands in the prompt
 * @param seenTaskIds the run's tasks that the guidelines were learned from
 */
public record Guidance(
    String sha256, int rules, int minSupport, String text, List<String> seenTaskIds) {
  public Guidance {
    seenTaskIds = List.copyOf(seenTaskIds);
  }
}
