package dev.parley.tau2;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * How a τ²-bench run was set up: the {@code info} of its results file.
 *
 * @param parley what an export of ours adds, and τ²-bench passes over
 * @param communicateScoring which τ²-bench writes from 2.0 on
 */
@RecordBuilder
public record RunInfo(
    String gitCommit,
    int numTrials,
    int maxSteps,
    int maxErrors,
    Participant userInfo,
    Participant agentInfo,
    EnvironmentInfo environmentInfo,
    @Nullable Long seed,
    @Nullable ObjectNode parley,
    @Nullable JsonNode communicateScoring,
    @Nullable String retrievalConfig,
    @Nullable ObjectNode retrievalConfigKwargs) {
  /** Stands for a domain or a model that the file does not name. */
  public static final String UNSTATED = "unstated";

  /**
   * Who played one side.
   *
   * @param implementation such as {@code llm_agent} or {@code user_simulator}
   * @param llmArgs as the run was given them, which may include an API key
   */
  public record Participant(
      String implementation, @Nullable String llm, @Nullable ObjectNode llmArgs) {}

  /** The domain and its policy. */
  public record EnvironmentInfo(String domainName, String policy) {}

  public boolean isFromVersion2() {
    return communicateScoring != null && !communicateScoring.isNull();
  }

  /** Whether the agent worked alone; see {@link Solo}. */
  public boolean solo() {
    return agentInfo.implementation().equals("llm_agent_solo")
        && userInfo.implementation().equals("dummy_user");
  }
}
