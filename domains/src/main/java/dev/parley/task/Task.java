package dev.parley.task;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.value.Api;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One situation to put an agent in, and what counts as handling it.
 *
 * @param family the pattern that a generated task was drawn from
 * @param category the group of families that it is reported under
 * @param ticket the request as an agent with no customer is given it
 * @param userTools the names of the customer's tools on offer, or null for all
 * @param customerScript what the customer says when no model plays it
 * @param issues τ²-bench's bookkeeping, carried through
 * @param requiredDocuments τ²-bench's bookkeeping, carried through
 * @param parts what a hard task is made of; empty for any other
 * @param mustPass whether {@code test} fails unless every attempt at it passes; null for no
 */
@Api
@RecordBuilder
public record Task(
    String id,
    @Nullable String family,
    @Nullable String category,
    @Nullable Description description,
    UserScenario userScenario,
    @Nullable String ticket,
    @Nullable InitialState initialState,
    @Nullable Criteria evaluationCriteria,
    @Nullable List<String> userTools,
    @Nullable Script customerScript,
    @Nullable JsonNode issues,
    @Nullable JsonNode requiredDocuments,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Part> parts,
    @Nullable Boolean mustPass) {
  /** A task that is not made of parts. */
  public Task(
      String id,
      @Nullable String family,
      @Nullable String category,
      @Nullable Description description,
      UserScenario userScenario,
      @Nullable String ticket,
      @Nullable InitialState initialState,
      @Nullable Criteria evaluationCriteria,
      @Nullable List<String> userTools,
      @Nullable Script customerScript,
      @Nullable JsonNode issues,
      @Nullable JsonNode requiredDocuments) {
    this(
        id,
        family,
        category,
        description,
        userScenario,
        ticket,
        initialState,
        evaluationCriteria,
        userTools,
        customerScript,
        issues,
        requiredDocuments,
        List.of(),
        null);
  }

  /** For people who read the task. No model is shown it. */
  public record Description(
      @Nullable String purpose, @Nullable String relevantPolicies, @Nullable String notes) {}

  /** Whether it is made of parts, and so is played under the hard tasks' policy. */
  public boolean isHard() {
    return !parts.isEmpty();
  }

  /** The same task, with these words added to its customer's persona. */
  public Task withManner(String manner) {
    String persona = userScenario.persona();
    UserScenario scenario =
        new UserScenario(
            persona == null ? manner : persona + "\n" + manner, userScenario.instructions());
    return TaskBuilder.builder(this).userScenario(scenario).build();
  }

  /** The criteria, or ones that ask for nothing. */
  public Criteria criteria() {
    return evaluationCriteria == null ? Criteria.NONE : evaluationCriteria;
  }

  /** One valid solution, in a valid order. */
  public List<Action> solution() {
    List<Action> actions = criteria().actions();
    return actions == null ? List.of() : actions;
  }
}
