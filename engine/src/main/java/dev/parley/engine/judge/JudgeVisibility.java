package dev.parley.engine.judge;

/** How much a judge is shown. None is shown a reward, a solution or the agent's name. */
public enum JudgeVisibility {
  /** The whole transcript, the policy and the customer's goal. */
  POLICY,
  /** The whole transcript and nothing else. */
  TRANSCRIPT,
  /** Only the words that the customer saw. */
  CUSTOMER
}
