package dev.parley.score;

/** One rule of scoring version 2, on what the agent said. Stateless, and safe on any thread. */
@FunctionalInterface
interface SpeechRule {
  void check(Dialogue dialogue, Findings findings);
}
