package dev.parley.engine.judge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.StoredRun;
import dev.parley.task.Task;
import dev.parley.value.Canonical;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One thing, other than the judge, that an audit holds good for.
 *
 * @param shown how it was, in a few words; empty if only its digest is known
 */
public record Fingerprint(String part, String shown, String sha256) {
  /** What is known of a run's customer, data and scoring. */
  static List<Fingerprint> of(StoredRun run) {
    Manifest manifest = run.manifest();
    Role customer = manifest.customer();
    List<Fingerprint> all = new ArrayList<>();
    all.add(plain("the customer", customer.name()));
    if (customer.model() != null) {
      ObjectNode settings = customer.model().parameters();
      all.add(
          plain(
              "the customer's settings",
              settings
                  .propertyStream()
                  .map(field -> field.getKey() + " " + field.getValue())
                  .sorted()
                  .collect(Collectors.joining(", "))));
    }
    if (customer.promptSha256() != null) {
      all.add(new Fingerprint("the customer's instructions", "", customer.promptSha256()));
    }
    DataLabel data = manifest.data();
    all.add(plain("the data", data.describe()));
    if (data.sha256() != null) {
      all.add(new Fingerprint("the dataset's files", "", data.sha256()));
    }
    if (data.origin() == DataLabel.Origin.TAU2) {
      // A results file has no digest of its data, so its policy and tasks stand for that.
      List<Task> tasks = run.tasks();
      all.add(new Fingerprint("the policy", "", Digests.sha256(run.policy(tasks.get(0)))));
      if (data.sha256() == null) {
        all.add(new Fingerprint("the tasks", "", Digests.sha256(Canonical.text(tasks))));
      }
    }
    all.add(
        plain(
            "the rules",
            Json.tree(manifest.rules())
                .propertyStream()
                .map(rule -> rule.getKey() + " " + rule.getValue().asText())
                .collect(Collectors.joining(", "))));
    if (manifest.judge() != null) {
      all.add(plain("the grader of assertions", manifest.judge().name()));
    }
    return all;
  }

  private static Fingerprint plain(String part, String value) {
    return new Fingerprint(part, value, Digests.sha256(value));
  }

  /** Each part that both know and on which they differ, in words. */
  static List<String> changes(List<Fingerprint> audited, List<Fingerprint> now) {
    return audited.stream()
        .flatMap(
            before ->
                now.stream()
                    .filter(
                        after ->
                            after.part.equals(before.part) && !after.sha256.equals(before.sha256))
                    .map(
                        after ->
                            before.shown.isEmpty() && after.shown.isEmpty()
                                ? before.part + " changed"
                                : "%s changed from \"%s\" to \"%s\""
                                    .formatted(before.part, before.shown, after.shown)))
        .toList();
  }
}
