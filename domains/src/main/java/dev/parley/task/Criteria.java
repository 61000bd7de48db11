package dev.parley.task;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Api;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a conversation is scored on. τ²-bench tells a null list from an empty one, so both survive.
 *
 * @param communicateInfo the facts and every action's terms, as an agent could say them
 * @param facts what the agent must tell the customer
 * @param forbiddenValues ids that must appear in no tool call, such as another person's account
 * @param goals the steps and facts, divided into the things that the customer wants
 * @param conclusions the answers of yes or no, refusals among them, that the agent must give
 * @param summary what an agent could say at the end: what was done, the facts and the conclusions
 * @param replies the same a request at a time, in the order of the customer's script
 * @param forbiddenTools tools that the agent must never call
 * @param endState values that the state which a back end reports must have at the end
 */
@Api
@RecordBuilder
public record Criteria(
    @Nullable List<Action> actions,
    @Nullable List<EnvCall> envAssertions,
    @Nullable List<String> communicateInfo,
    @Nullable List<String> nlAssertions,
    @Nullable List<Basis> rewardBasis,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Fact> facts,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> forbiddenValues,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Goal> goals,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Conclusion> conclusions,
    @Nullable String summary,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Reply> replies,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> forbiddenTools,
    @Nullable ObjectNode endState) {

  /** Criteria that forbid no tool, and leave the end state to the solution. */
  public Criteria(
      @Nullable List<Action> actions,
      @Nullable List<EnvCall> envAssertions,
      @Nullable List<String> communicateInfo,
      @Nullable List<String> nlAssertions,
      @Nullable List<Basis> rewardBasis,
      List<Fact> facts,
      List<String> forbiddenValues,
      List<Goal> goals,
      List<Conclusion> conclusions,
      @Nullable String summary,
      List<Reply> replies) {
    this(
        actions,
        envAssertions,
        communicateInfo,
        nlAssertions,
        rewardBasis,
        facts,
        forbiddenValues,
        goals,
        conclusions,
        summary,
        replies,
        List.of(),
        null);
  }

  /** Criteria with no conclusions, and no words for the agent. */
  public Criteria(
      @Nullable List<Action> actions,
      @Nullable List<EnvCall> envAssertions,
      @Nullable List<String> communicateInfo,
      @Nullable List<String> nlAssertions,
      @Nullable List<Basis> rewardBasis,
      List<Fact> facts,
      List<String> forbiddenValues,
      List<Goal> goals) {
    this(
        actions,
        envAssertions,
        communicateInfo,
        nlAssertions,
        rewardBasis,
        facts,
        forbiddenValues,
        goals,
        List.of(),
        null,
        List.of());
  }

  /** Criteria that are not divided into goals. */
  public Criteria(
      @Nullable List<Action> actions,
      @Nullable List<EnvCall> envAssertions,
      @Nullable List<String> communicateInfo,
      @Nullable List<String> nlAssertions,
      @Nullable List<Basis> rewardBasis,
      List<Fact> facts,
      List<String> forbiddenValues) {
    this(
        actions,
        envAssertions,
        communicateInfo,
        nlAssertions,
        rewardBasis,
        facts,
        forbiddenValues,
        List.of());
  }

  static final Criteria NONE = new Criteria(null, null, null, null, null, List.of(), List.of());

  /** The components of τ²-bench's reward, in the order in which it lists them. */
  public enum Basis {
    DB,
    ENV_ASSERTION,
    ACTION,
    NL_ASSERTION,
    COMMUNICATE;

    @JsonValue
    String written() {
      return name();
    }
  }
}
