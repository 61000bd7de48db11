package dev.parley.engine.stats;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.StoredRun;
import dev.parley.task.Task;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what, besides the agent, could make two runs score differently. */
public final class Comparability {
  private static final int IDS_NAMED = 3;

  private final List<String> found = new ArrayList<>();

  private Comparability() {}

  /** Each difference in words; none if only the agent differs. */
  public static List<String> differences(StoredRun a, StoredRun b) {
    return differences(a, b, b.manifest().rules());
  }

  /** The same, for runs that may differ in how many steps, errors and seconds they allow. */
  public static List<String> differencesBesideCaps(StoredRun a, StoredRun b) {
    return differences(a, b, b.manifest().rules().withCapsOf(a.manifest().rules()));
  }

  private static List<String> differences(StoredRun a, StoredRun b, Rules rulesOfB) {
    Comparability check = new Comparability();
    check.data(a, b);
    check.customer(a.manifest().customer(), b.manifest().customer());
    check.instructions(a.manifest(), b.manifest());
    check.rules(a.manifest().rules(), rulesOfB);
    return List.copyOf(check.found);
  }

  private void data(StoredRun a, StoredRun b) {
    DataLabel first = a.manifest().data();
    DataLabel second = b.manifest().data();
    if (note("the data", "\"" + first.describe() + "\"", "\"" + second.describe() + "\"")
        || note("the dataset's version", first.datasetVersion(), second.datasetVersion())) {
      return;
    }
    boolean digested = first.sha256() != null && second.sha256() != null;
    if (digested && Objects.equals(first.sha256(), second.sha256())) {
      return;
    }
    tasks(a, b);
    if (digested && found.isEmpty()) {
      found.add("the data's files differ, though the shared tasks and their policy do not");
    }
  }

  private void tasks(StoredRun a, StoredRun b) {
    Map<String, Task> others = new HashMap<>();
    b.tasks().forEach(task -> others.put(task.id(), task));
    List<String> briefs = new ArrayList<>();
    List<String> criteria = new ArrayList<>();
    boolean samePolicy = true;
    for (Task task : a.tasks()) {
      Task other = others.get(task.id());
      if (other == null) {
        continue;
      }
      if (!task.userScenario().equals(other.userScenario())
          || !Objects.equals(task.ticket(), other.ticket())
          || !Objects.equals(task.initialState(), other.initialState())) {
        briefs.add(task.id());
      }
      if (!Json.same(Json.tree(task.criteria()), Json.tree(other.criteria()))) {
        criteria.add(task.id());
      }
      samePolicy &= a.policy(task).equals(b.policy(other));
    }
    noteTasks("the customer's brief or the starting state differs", briefs);
    noteTasks("the scoring criteria differ", criteria);
    if (!samePolicy) {
      found.add("the policy differs");
    }
  }

  private void noteTasks(String what, List<String> ids) {
    if (!ids.isEmpty()) {
      String named = ids.stream().limit(IDS_NAMED).collect(Collectors.joining(", "));
      found.add(
          "%s in %s of the tasks (%s%s)"
              .formatted(what, ids.size(), named, ids.size() > IDS_NAMED ? ", …" : ""));
    }
  }

  private void customer(Role a, Role b) {
    if (note("the customer", a.name(), b.name())) {
      return;
    }
    note("the customer's implementation", a.implementation(), b.implementation());
    if (a.model() != null && b.model() != null) {
      fields("the customer's ", a.model().parameters(), b.model().parameters());
    }
  }

  /** The digest covers each task's brief, so it says nothing about runs of different tasks. */
  private void instructions(Manifest a, Manifest b) {
    String first = a.customer().promptSha256();
    String second = b.customer().promptSha256();
    if (found.isEmpty()
        && first != null
        && second != null
        && !first.equals(second)
        && a.taskIds().equals(b.taskIds())) {
      found.add("the customer's instructions differ");
    }
  }

  private void rules(Rules a, Rules b) {
    fields("the rule ", Json.tree(a), Json.tree(b));
  }

  private void fields(String owner, JsonNode a, JsonNode b) {
    Stream.concat(a.propertyStream(), b.propertyStream())
        .map(Map.Entry::getKey)
        .distinct()
        .filter(name -> !Json.same(a.path(name), b.path(name)))
        .forEach(name -> note(owner + name, a.get(name), b.get(name)));
  }

  private boolean note(String what, @Nullable Object a, @Nullable Object b) {
    boolean differ = !Objects.equals(a, b);
    if (differ) {
      found.add(
          "%s is %s in A and %s in B"
              .formatted(what, requireNonNullElse(a, "unset"), requireNonNullElse(b, "unset")));
    }
    return differ;
  }
}
