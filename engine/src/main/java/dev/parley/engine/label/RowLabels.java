package dev.parley.engine.label;

import dev.parley.engine.label.IndexedTranscript.Call;
import dev.parley.score.Environment;
import dev.parley.score.Mismatch;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.value.Json;
import dev.parley.world.Overlay;
import dev.parley.world.RowChange;
import dev.parley.world.RowKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Sorts the records that ended wrongly by who changed them: the solution, the trial, or both.
 *
 * <p>One call may change several records: booking the wrong flight also takes a seat on it, and
 * leaves one on the right flight. Such records count as part of the wrong write, not as faults of
 * their own.
 */
final class RowLabels {
  /**
   * A call of the solution or the trial, and the wrongly ended records that it changed.
   *
   * @param exact whether it is one of the solution's calls, argument for argument
   */
  private record Write(String tool, int message, boolean exact, Set<RowKey> rows) {}

  private static final int ROWS_NAMED = 3;

  private final IndexedTranscript conversation;
  private final Map<RowKey, Set<String>> wrongFields = new TreeMap<>();
  private final Set<RowKey> created = new HashSet<>();
  private final List<Write> due = new ArrayList<>();
  private final List<Write> made = new ArrayList<>();

  /** {@code mismatches} are the verdict's; with none, any record that differs is taken. */
  RowLabels(IndexedTranscript conversation, Environment environment, List<Mismatch> mismatches) {
    this.conversation = conversation;
    Task task = conversation.task();
    Overlay start = environment.start(task);
    Overlay expected = start;
    for (Action action : task.solution()) {
      Overlay next =
          environment
              .execute(task, expected, action.caller(), action.asCall(action.actionId()))
              .world();
      due.add(new Write(action.name(), 0, true, changed(expected, next)));
      expected = next;
    }
    Overlay actual = start;
    List<Action> unmade = new ArrayList<>(task.solution());
    for (Call call : conversation.calls()) {
      if (call.succeeded()) {
        Overlay next = environment.execute(task, actual, call.party(), call.request()).world();
        Optional<Action> same = unmade.stream().filter(call::is).findFirst();
        same.ifPresent(unmade::remove);
        made.add(new Write(call.name(), call.message(), same.isPresent(), changed(actual, next)));
        actual = next;
      }
    }
    for (Mismatch mismatch : mismatches) {
      Set<String> fields =
          wrongFields.computeIfAbsent(mismatch.row(), row -> new LinkedHashSet<>());
      if (mismatch.field() != null) {
        fields.add(mismatch.field().split("\\.", 2)[0]);
      }
    }
    if (mismatches.isEmpty()) {
      actual
          .changesSince(expected)
          .forEach(change -> wrongFields.put(change.key(), fields(change)));
    }
    keep(due, changed(start, expected));
    keep(made, changed(start, actual));
  }

  List<Finding> findings() {
    Set<RowKey> inSolution = rows(due);
    Set<RowKey> inTrial = rows(made);
    // A correct call is not blamed for a record that another call made wrong.
    Set<RowKey> spoiled = rows(made.stream().filter(write -> !write.exact).toList());
    List<Finding> found = new ArrayList<>();
    for (Write write : made) {
      List<RowKey> surplus = without(write.rows, inSolution);
      List<Integer> message = List.of(write.message);
      if (surplus.isEmpty() || standsIn(write, due, inTrial)) {
        write.rows.stream()
            .sorted(mostTellingFirst())
            .filter(row -> inSolution.contains(row) || created.contains(row))
            .filter(row -> !write.exact || !spoiled.contains(row))
            .forEach(row -> found.add(Finding.of(Label.WRONG_WRITE, message, wrong(write, row))));
      } else {
        String detail =
            "%s %s %s, which the solution does not."
                .formatted(
                    write.tool,
                    created.containsAll(surplus) ? "created" : "changed",
                    named(surplus));
        found.add(Finding.of(Label.FORBIDDEN_WRITE, message, detail));
      }
    }
    for (Write write : due) {
      List<RowKey> untouched = without(write.rows, inTrial);
      if (!untouched.isEmpty() && !standsIn(write, made, inSolution)) {
        found.add(
            Finding.of(
                Label.MISSING_WRITE,
                conversation.attemptsAt(List.of(write.tool)),
                "The solution's %s on %s was never done.".formatted(write.tool, named(untouched))));
      }
    }
    return found;
  }

  private String wrong(Write write, RowKey row) {
    return fieldsOf(row).isEmpty()
        ? "%s created %s, which is not the record that the solution creates."
            .formatted(write.tool, row)
        : "%s ends with the wrong %s.".formatted(row, String.join(", ", fieldsOf(row)));
  }

  /**
   * Whether the other side has this write too: the same tool on the same record. A new record's id
   * may follow from its content, so one that this side lacks counts as the same.
   */
  private boolean standsIn(Write write, List<Write> others, Set<RowKey> onThisSide) {
    RowKey subject = subject(write);
    return others.stream()
        .filter(other -> other.tool.equals(write.tool))
        .flatMap(other -> other.rows.stream())
        .anyMatch(
            row ->
                row.equals(subject)
                    || (created.contains(subject)
                        && created.contains(row)
                        && !onThisSide.contains(row)));
  }

  /** The record that a write is about: one that it created, or else the one that differs most. */
  private RowKey subject(Write write) {
    return Collections.min(write.rows, mostTellingFirst());
  }

  private Comparator<RowKey> mostTellingFirst() {
    return Comparator.<RowKey, Boolean>comparing(row -> !created.contains(row))
        .thenComparing(row -> -fieldsOf(row).size())
        .thenComparing(Comparator.naturalOrder());
  }

  private Set<String> fieldsOf(RowKey row) {
    return wrongFields.getOrDefault(row, Set.of());
  }

  private String named(List<RowKey> rows) {
    int hidden = rows.size() - ROWS_NAMED;
    return rows.stream()
            .sorted(mostTellingFirst())
            .limit(ROWS_NAMED)
            .map(RowKey::toString)
            .collect(Collectors.joining(", "))
        + (hidden > 0 ? " and " + hidden + " more" : "");
  }

  /** Drops the records that ended rightly, and those that a later call put back. */
  private void keep(List<Write> writes, Set<RowKey> changedInTheEnd) {
    for (Write write : writes) {
      write.rows.removeIf(row -> !wrongFields.containsKey(row) || !changedInTheEnd.contains(row));
    }
    writes.removeIf(write -> write.rows.isEmpty());
  }

  private Set<RowKey> changed(Overlay before, Overlay after) {
    Set<RowKey> rows = new TreeSet<>();
    for (RowChange change : after.changesSince(before)) {
      rows.add(change.key());
      if (change.before() == null) {
        created.add(change.key());
      }
    }
    return rows;
  }

  private static Set<RowKey> rows(List<Write> writes) {
    return writes.stream().flatMap(write -> write.rows.stream()).collect(Collectors.toSet());
  }

  private static List<RowKey> without(Set<RowKey> rows, Set<RowKey> others) {
    return rows.stream().filter(row -> !others.contains(row)).toList();
  }

  private static Set<String> fields(RowChange change) {
    return change.before() == null || change.after() == null
        ? Set.of()
        : new LinkedHashSet<>(
            Json.differing(Json.tree(change.before()), Json.tree(change.after())));
  }
}
