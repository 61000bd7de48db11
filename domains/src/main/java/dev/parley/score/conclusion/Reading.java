package dev.parley.score.conclusion;

/** What some words say to a conclusion's question. */
public record Reading(boolean answer, Strength strength) {
  /** How sure that is. */
  public enum Strength {
    /** A hint, or said with a doubt or a condition. */
    VAGUE,
    /** Said outright, though perhaps of something else. */
    PLAIN,
    /** Said outright of the very thing. Only this can count against the agent. */
    FIRM
  }
}
