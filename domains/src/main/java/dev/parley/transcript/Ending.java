package dev.parley.transcript;

/** Why a conversation stopped, and whose failure that was. */
public enum Ending {
  USER_STOP(Owner.NOBODY),
  AGENT_STOP(Owner.NOBODY),
  MAX_STEPS(Owner.AGENT),
  TOO_MANY_ERRORS(Owner.AGENT),
  TIMEOUT(Owner.AGENT),
  /** The agent broke the rules of turn-taking. */
  AGENT_ERROR(Owner.AGENT),
  EMPTY_REPLY(Owner.AGENT),
  TRUNCATED_REPLY(Owner.AGENT),
  CONTENT_FILTERED(Owner.AGENT),
  CONTEXT_WINDOW_EXCEEDED(Owner.AGENT),
  /** The customer's model failed in any of the ways above, or left its brief. */
  USER_ERROR(Owner.CUSTOMER),
  INFRASTRUCTURE_ERROR(Owner.PROVIDER),
  UNEXPECTED_ERROR(Owner.ENGINE),
  /** It was imported from a log, which does not say. It has no task, and so no verdict. */
  LOGGED(Owner.NOBODY);

  /** Who answers for an ending. */
  public enum Owner {
    NOBODY,
    AGENT,
    CUSTOMER,
    PROVIDER,
    ENGINE
  }

  private final Owner owner;

  Ending(Owner owner) {
    this.owner = owner;
  }

  public Owner owner() {
    return owner;
  }

  public boolean isClean() {
    return owner == Owner.NOBODY;
  }

  /** Only the agent's failures lower its score. The others are counted beside it. */
  public boolean isScored() {
    return owner == Owner.NOBODY || owner == Owner.AGENT;
  }
}
