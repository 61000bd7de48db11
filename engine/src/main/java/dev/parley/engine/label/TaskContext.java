package dev.parley.engine.label;

import static java.util.Objects.requireNonNullElse;

import dev.parley.score.Claims;
import dev.parley.score.Environment;
import dev.parley.score.Verdict;
import dev.parley.task.Action;
import dev.parley.task.Criteria;
import dev.parley.task.Criteria.Basis;
import dev.parley.task.InitialState;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known about a task apart from any conversation on it.
 *
 * @param environment null if the calls cannot be run again
 */
record TaskContext(
    Task task,
    String policy,
    String customerContext,
    ToolCatalog agentTools,
    ToolCatalog customerTools,
    Claims claims,
    @Nullable Environment environment) {

  /** Whichever side has the tool, as an agent working alone holds the customer's too. */
  Tool.Kind kindOf(String tool) {
    return agentTools.kindOf(tool).or(() -> customerTools.kindOf(tool)).orElse(Tool.Kind.READ);
  }

  List<Action> solutionSteps(Tool.Kind kind) {
    return task.solution().stream().filter(action -> kindOf(action.name()) == kind).toList();
  }

  /** How many messages of an earlier conversation the transcript opens with. */
  int historyLength() {
    InitialState initial = task.initialState();
    return initial == null || initial.messageHistory() == null
        ? 0
        : initial.messageHistory().size();
  }

  /** Only a replay finds the tasks whose writes all fail or cancel out; the rest shows without. */
  boolean idlePasses(Verdict verdict) {

    Criteria criteria = task.criteria();
    List<Basis> basis =
        requireNonNullElse(criteria.rewardBasis(), List.of(Basis.DB, Basis.COMMUNICATE));
    return verdict.idlePasses()
        || basis.stream()
            .allMatch(
                part ->
                    switch (part) {
                      case DB ->
                          agentTools.areKnown()
                              ? solutionSteps(Tool.Kind.WRITE).isEmpty()
                              : task.solution().isEmpty();
                      case ENV_ASSERTION -> isEmpty(criteria.envAssertions());
                      case ACTION -> task.solution().isEmpty();
                      case NL_ASSERTION -> isEmpty(criteria.nlAssertions());
                      case COMMUNICATE -> isEmpty(criteria.communicateInfo());
                    });
  }

  private static boolean isEmpty(@Nullable List<?> list) {
    return list == null || list.isEmpty();
  }
}
