package dev.parley.speech;

/** The ways in which a clause falls short of a plain assertion. It may have several. */
public enum Mood {
  /** "It was not cancelled." */
  NEGATED,
  /** "Shall I cancel it?" */
  QUESTION,
  /** Either half of "If you agree, it is cancelled today." */
  CONDITIONAL,
  /** A plan, an offer or a possibility: "I will cancel it", "It can be cancelled." */
  FUTURE,
  /** "It was probably cancelled." */
  HEDGED,
  /** Somebody else's words: "You said that it was cancelled." */
  REPORTED
}
