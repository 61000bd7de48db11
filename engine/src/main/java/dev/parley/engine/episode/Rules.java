package dev.parley.engine.episode;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The protocol of a conversation and its limits.
 *
 * @param maxSteps a step is one reply, or the running of all the calls of one reply
 * @param maxErrors tool errors of both parties over the whole conversation
 * @param timeout seconds that the players may take in all, or null for no limit
 * @param enforceCommunicationProtocol whether text beside tool calls ends the conversation
 * @param toolFaults the share of the agent's tool calls that fail once, or null for none
 */
@RecordBuilder
public record Rules(
    Protocol protocol,
    int maxSteps,
    int maxErrors,
    @Nullable Double timeout,
    boolean enforceCommunicationProtocol,
    @Nullable Double toolFaults)
    implements RulesBuilder.With {

  /** The benchmarks that we follow use this too, and {@link #USUAL_ERRORS}. */
  public static final int USUAL_STEPS = 200;

  public static final int USUAL_ERRORS = 10;

  public static Rules usual(Protocol protocol) {
    return new Rules(protocol, USUAL_STEPS, USUAL_ERRORS, null, false);
  }

  /** Rules under which every tool works. */
  public Rules(
      Protocol protocol,
      int maxSteps,
      int maxErrors,
      @Nullable Double timeout,
      boolean enforceCommunicationProtocol) {
    this(protocol, maxSteps, maxErrors, timeout, enforceCommunicationProtocol, null);
  }

  /**
   * These rules with another's limits on steps, errors and time.
   *
   * @deprecated Parley no longer uses it
   */
  @Deprecated
  public Rules withCapsOf(Rules other) {
    return withMaxSteps(other.maxSteps).withMaxErrors(other.maxErrors).withTimeout(other.timeout);
  }
}
