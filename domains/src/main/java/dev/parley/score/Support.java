package dev.parley.score;

/** How well a figure is borne out by what the agent was shown. */
enum Support {
  /** It was shown, or follows by one plain step. */
  CLEAR,
  /** Some longer working gives it, which may be chance. */
  POSSIBLE,
  NONE
}
