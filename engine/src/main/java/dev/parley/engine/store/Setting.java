package dev.parley.engine.store;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.model.ModelSettings;
import dev.parley.engine.store.RunIdentity.Aspect;
import dev.parley.engine.store.RunIdentity.Difference;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@link RunIdentity}.
 *
 * @param option the flags that set it; empty if there are none, or the name is one
 * @param value null if the run does not record it. {@link Rules} and {@link ModelSettings} are
 *     compared field by field, and anything else as a whole.
 */
public record Setting(Aspect aspect, String name, String option, @Nullable Object value) {
  private static final Set<String> LIMITS = Set.of("max_steps", "max_errors", "timeout");

  /** A value that is known only by its SHA-256. */
  record Digest(String sha256) {}

  /**
   * A setting as an audit stores it.
   *
   * @param shown its value; empty if only a digest is known
   */
  public record Fingerprint(String part, String shown, String sha256) {
    Optional<String> changeFrom(Fingerprint earlier) {
      return sha256.equals(earlier.sha256)
          ? Optional.empty()
          : Optional.of(change(part, earlier.shown, shown));
    }
  }

  /** A prompt's digest covers the run's tasks, so it proves nothing unless {@code sameTasks}. */
  List<Difference> differencesFrom(Setting earlier, boolean sameTasks) {
    String label = option.isEmpty() ? name : name + " (" + option + ")";
    if (value instanceof Rules now && earlier.value instanceof Rules before) {
      return ruleChanges(Json.tree(before), Json.tree(now));
    }
    if (value instanceof ModelSettings now && earlier.value instanceof ModelSettings before) {
      return now.changesFrom(before).stream()
          .map(change -> new Difference(aspect, label + ": " + change, true))
          .toList();
    }
    if (Objects.equals(value, earlier.value)) {
      return List.of();
    }
    boolean certain =
        value != null
            && earlier.value != null
            && (sameTasks || aspect != Aspect.CUSTOMER || !(value instanceof Digest));
    return List.of(new Difference(aspect, change(label, earlier.shown(), shown()), certain));
  }

  private static List<Difference> ruleChanges(JsonNode before, JsonNode now) {
    return Json.differing(before, now).stream()
        .map(
            rule ->
                new Difference(
                    LIMITS.contains(rule) ? Aspect.LIMITS : Aspect.RULES,
                    change(
                        rule.equals("protocol") ? "the protocol" : "--" + rule.replace('_', '-'),
                        before.path(rule).asText(""),
                        now.path(rule).asText("")),
                    true))
        .toList();
  }

  private static String change(String name, String before, String now) {
    if (before.isEmpty() && now.isEmpty()) {
      return name + " changed";
    }
    String form =
        (before + now).contains(" ")
            ? "%s changed from \"%s\" to \"%s\""
            : "%s was %s and is now %s";
    return form.formatted(name, before.isEmpty() ? "unset" : before, now.isEmpty() ? "unset" : now);
  }

  Fingerprint fingerprint() {
    String shown = shown();
    return new Fingerprint(
        name, shown, value instanceof Digest digest ? digest.sha256() : Digests.sha256(shown));
  }

  /** Stored audits hold digests of this text, so it must not change. */
  private String shown() {
    if (value instanceof ModelSettings model) {
      return model
          .requested()
          .propertyStream()
          .map(field -> field.getKey() + " " + field.getValue())
          .sorted()
          .collect(Collectors.joining(", "));
    }
    if (value instanceof Rules rules) {
      return Json.tree(rules)
          .propertyStream()
          .map(rule -> rule.getKey() + " " + rule.getValue().asText())
          .collect(Collectors.joining(", "));
    }
    return value == null || value instanceof Digest ? "" : value.toString();
  }
}
