package dev.parley.tau2;

import dev.parley.transcript.Ending;
import dev.parley.transcript.Transcript;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One conversation of a τ²-bench results file. Its loader needs the two times and the duration.
 *
 * @param startTime local ISO time with no zone, as is {@code endTime}
 * @param duration in seconds
 */
@RecordBuilder
public record Simulation(
    String id,
    String taskId,
    @Nullable String startTime,
    @Nullable String endTime,
    @Nullable Double duration,
    Ending terminationReason,
    @Nullable Double agentCost,
    @Nullable Double userCost,
    @Nullable RewardInfo rewardInfo,
    List<StoredMessage> messages,
    @Nullable Integer trial,
    @Nullable Long seed,
    @Nullable String mode) {

  public Simulation {
    terminationReason = upstreamEnding(terminationReason);
  }

  /** The messages as stored, in our form. */
  public Transcript transcript() {
    return new Transcript(StoredMessage.ours(messages), terminationReason);
  }

  public boolean isVoice() {
    return "full_duplex".equals(mode);
  }

  /** The nearest of the reasons that τ²-bench knows. */
  public static Ending upstreamEnding(Ending ending) {
    return switch (ending) {
      case EMPTY_REPLY, TRUNCATED_REPLY, CONTENT_FILTERED -> Ending.AGENT_ERROR;
      default -> ending;
    };
  }
}
