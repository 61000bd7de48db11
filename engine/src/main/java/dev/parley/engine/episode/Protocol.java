package dev.parley.engine.episode;

/** Whose rules of turn-taking a conversation follows. */
public enum Protocol {
  /**
   * For generated data. It differs from {@link #TAU2} only in how a conversation closes: words
   * beside a stop token earn the agent one last turn, and a customer that has left its brief is the
   * customer's failure.
   */
  PARLEY,
  /** τ²-bench's own. */
  TAU2,
  /** τ²-bench's solo mode: no customer, and the agent works by tools until it calls "done". */
  TAU2_SOLO;

  /** Whether a simulated customer's messages go through a {@link CustomerCheck}. */
  public boolean checksCustomer() {
    return this == PARLEY;
  }
}
