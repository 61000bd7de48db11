package dev.parley.engine.episode;

import dev.parley.tau2.Solo;
import dev.parley.transcript.Message;
import java.util.Optional;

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

  /** Whether the agent works alone, by tool calls only. */
  public boolean isSolo() {
    return this == TAU2_SOLO;
  }

  /**
   * Whether the customer's faults are kept from costing the agent, and a goodbye gets an answer.
   */
  public boolean isLenient() {
    return this == PARLEY;
  }

  /** Upstream quirk: a customer that sends text beside its calls costs the agent the task. */
  public boolean scoresCustomerErrors() {
    return this == TAU2;
  }

  /** The message that ends the conversation in place of these calls, if one of them ends it. */
  Optional<Message.Text> stopIn(Message.Calls reply) {
    return isSolo() ? Solo.stopIn(reply) : Optional.empty();
  }
}
