package dev.parley.score;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.task.Action;
import dev.parley.tool.Tool;
import dev.parley.value.Api;
import dev.parley.value.Json;
import dev.parley.world.Overlay;
import dev.parley.world.RowChange;
import dev.parley.world.RowKey;
import java.util.List;
import java.util.Set;

/**
 * The rule of NPCI's TauIndianBankBench, reported beside ours: every action has some call with its
 * compared arguments, every write is one of the actions, and the database agrees. It ignores order,
 * failures of calls, approval and everything that was said.
 *
 * @param unstored tables that it has no counterpart of, and so cannot compare
 * @param ordered tables that it holds as lists, so that the order of new rows counts
 */
@Api
public record ReferenceRule(Set<String> unstored, Set<String> ordered) {
  public static final ReferenceRule ALL_TABLES = new ReferenceRule(Set.of(), Set.of());

  private static final Set<String> NEVER_COMPARED =
      Set.of("description", "note", "request_id", "reference_id", "reference");
  private static final String EXCUSED_IF_ABSENT = "account_id";

  boolean passes(Solution solution, ReplayedCalls replay, List<Mismatch> mismatches) {
    List<Action> gold = solution.task().solution();
    return gold.stream()
            .allMatch(action -> replay.calls().stream().anyMatch(call -> matches(action, call)))
        && replay.calls().stream()
            .filter(call -> call.kind() == Tool.Kind.WRITE)
            .allMatch(call -> gold.stream().anyMatch(action -> matches(action, call)))
        && mismatches.stream().allMatch(mismatch -> unstored.contains(mismatch.row().table()))
        && listed(solution.start(), solution.end()).equals(listed(solution.start(), replay.end()));
  }

  private List<RowKey> listed(Overlay start, Overlay end) {
    return end.changesSince(start).stream()
        .map(RowChange::key)
        .filter(key -> ordered.contains(key.table()))
        .toList();
  }

  private static boolean matches(Action action, ReplayedCalls.Call call) {
    if (!action.name().equals(call.request().name())) {
      return false;
    }
    List<String> compared = action.compareArgs();
    return action
        .arguments()
        .propertyStream()
        .filter(gold -> compared == null || compared.contains(gold.getKey()))
        .filter(gold -> !NEVER_COMPARED.contains(gold.getKey()))
        .allMatch(gold -> agrees(gold.getKey(), gold.getValue(), call.request().arguments()));
  }

  private static boolean agrees(String key, JsonNode gold, ObjectNode sent) {
    return (key.equals(EXCUSED_IF_ABSENT) && (gold.isNull() || !sent.hasNonNull(key)))
        || Json.same(gold, sent.path(key));
  }
}
