package dev.parley.engine.label;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.label.Conversation.Call;
import dev.parley.score.Environment;
import dev.parley.score.Mismatch;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.value.Json;
import dev.parley.world.Overlay;
import dev.parley.world.RowChange;
import dev.parley.world.RowKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sorts the records that ended wrongly by who changed them: the solution, the trial, or both. */
final class RowLabels {
  private final Conversation conversation;
  private final Map<RowKey, List<String>> solutionTools = new HashMap<>();
  private final Map<RowKey, List<Integer>> writes = new HashMap<>();
  private final Overlay start;
  private final Overlay expected;
  private final Overlay actual;

  RowLabels(Conversation conversation, Environment environment) {
    this.conversation = conversation;
    Task task = conversation.task();
    start = environment.start(task);
    Overlay world = start;
    for (Action action : task.solution()) {
      Overlay next =
          environment
              .execute(task, world, action.caller(), action.asCall(action.actionId()))
              .world();
      note(solutionTools, world, next, action.name());
      world = next;
    }
    expected = world;
    world = start;
    for (Call call : conversation.calls()) {
      if (call.succeeded()) {
        Overlay next = environment.execute(task, world, call.party(), call.request()).world();
        note(writes, world, next, call.message());
        world = next;
      }
    }
    actual = world;
  }

  /** {@code mismatches} are the verdict's; with none, any row that differs is taken. */
  List<Finding> findings(List<Mismatch> mismatches) {
    Map<RowKey, Set<String>> wrong = new TreeMap<>();
    for (Mismatch mismatch : mismatches) {
      Set<String> fields = wrong.computeIfAbsent(mismatch.row(), row -> new LinkedHashSet<>());
      if (mismatch.field() != null) {
        fields.add(mismatch.field().split("\\.", 2)[0]);
      }
    }
    if (mismatches.isEmpty()) {
      actual.changesSince(expected).forEach(change -> wrong.put(change.key(), fields(change)));
    }
    Set<RowKey> due = keys(expected);
    Set<RowKey> changed = keys(actual);
    return wrong.entrySet().stream()
        .map(
            row ->
                finding(
                    row.getKey(),
                    row.getValue(),
                    due.contains(row.getKey()),
                    changed.contains(row.getKey())))
        .toList();
  }

  private Finding finding(RowKey row, Set<String> fields, boolean due, boolean changed) {
    List<Integer> messages = writes.getOrDefault(row, conversation.lastWords());
    String where = fields.isEmpty() ? "" : " in " + String.join(", ", fields);
    if (!due) {
      return Finding.of(
          Label.FORBIDDEN_WRITE,
          messages,
          row
              + (fields.isEmpty()
                  ? " should not exist."
                  : " should not have changed" + where + "."));
    }
    if (changed) {
      return Finding.of(
          Label.WRONG_WRITE, messages, row + " differs from the solution's" + where + ".");
    }
    List<String> tools = solutionTools.getOrDefault(row, List.of()).stream().distinct().toList();
    return Finding.of(
        Label.MISSING_WRITE,
        conversation.attemptsAt(tools),
        row + " needed " + String.join(" and ", tools) + ".");
  }

  private Set<RowKey> keys(Overlay end) {
    return end.changesSince(start).stream().map(RowChange::key).collect(Collectors.toSet());
  }

  private static <T> void note(
      Map<RowKey, List<T>> causes, Overlay before, Overlay after, T cause) {
    for (RowChange change : after.changesSince(before)) {
      causes.computeIfAbsent(change.key(), row -> new ArrayList<>()).add(cause);
    }
  }

  private static Set<String> fields(RowChange change) {
    return change.before() == null || change.after() == null
        ? Set.of()
        : differing(Json.tree(change.before()), Json.tree(change.after()));
  }

  /** The names of the fields that two objects do not share. */
  static Set<String> differing(JsonNode a, JsonNode b) {
    return Stream.concat(a.propertyStream(), b.propertyStream())
        .map(Map.Entry::getKey)
        .filter(name -> !Json.same(a.path(name), b.path(name)))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
