package dev.parley.engine.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Facts that a user's program may rely on, by subject. A later release may add facts and may not
 * lose one. A fact that starts with {@link #REQUIRES} is a demand on the user, so for it the rule
 * is reversed.
 */
final class Listing {
  static final String REQUIRES = "requires ";

  /** Wording, heuristics and version numbers may change, so only their shape is listed. */
  private static final Set<String> FREE_TO_CHANGE =
      Set.of(
          "advice",
          "diagnosis",
          "git_commit",
          "justification",
          "objections",
          "parley_version",
          "reasons",
          "rule_name",
          "shown",
          "warnings");

  private static final String INDENT = "  ";

  private final SortedMap<String, SortedSet<String>> facts = new TreeMap<>();

  static Listing parse(String text) {
    Listing listing = new Listing();
    String subject = "";
    for (String line : text.lines().toList()) {
      if (line.startsWith(INDENT)) {
        listing.add(subject, line.strip());
      } else {
        subject = line;
      }
    }
    return listing;
  }

  Listing add(String subject, String fact) {
    facts.computeIfAbsent(subject, unused -> new TreeSet<>()).add(fact);
    return this;
  }

  /** Each key of the JSON, with the type of its value. */
  Listing addKeys(String subject, JsonNode json) {
    return addJson(subject, "$", json, false);
  }

  /** Each key of the JSON, with its value. */
  Listing addValues(String subject, JsonNode json) {
    return addJson(subject, "$", json, true);
  }

  private Listing addJson(String subject, String path, JsonNode json, boolean values) {
    if (values && json.isValueNode() && !json.isNull()) {
      return add(subject, path + " = " + (json.isNumber() ? rounded(json) : json.toString()))
          .addJson(subject, path, json, false);
    }
    json.forEachEntry(
        (key, value) ->
            addJson(subject, path + "." + key, value, values && !FREE_TO_CHANGE.contains(key)));
    for (int i = 0; json.isArray() && i < json.size(); i++) {
      // An audit's digests are looked up by their part, so their order means nothing.
      String place = json.get(i).path("part").asText(String.valueOf(i));
      addJson(subject, path + (values ? "[" + place + "]" : "[]"), json.get(i), values);
    }
    // A key that was null may gain a value, so the key is a fact of its own.
    add(subject, path);
    return json.isNull()
        ? this
        : add(subject, path + ": " + json.getNodeType().name().toLowerCase(Locale.ROOT));
  }

  private static String rounded(JsonNode number) {
    return number.decimalValue().round(new MathContext(12)).stripTrailingZeros().toPlainString();
  }

  /** What a program written against the released listing would find broken in this one. */
  List<String> breaks(Listing released) {
    List<String> breaks = new ArrayList<>();
    released.facts.forEach(
        (subject, before) -> {
          Set<String> now = facts.getOrDefault(subject, new TreeSet<>());
          before.stream()
              .filter(fact -> !fact.startsWith(REQUIRES) && !now.contains(fact))
              .forEach(fact -> breaks.add(subject + " has lost: " + fact));
          now.stream()
              .filter(fact -> fact.startsWith(REQUIRES) && !before.contains(fact))
              .forEach(fact -> breaks.add(subject + " now " + fact));
        });
    return breaks;
  }

  String text() {
    StringBuilder text = new StringBuilder();
    facts.forEach(
        (subject, all) -> {
          text.append(subject).append('\n');
          all.forEach(fact -> text.append(INDENT).append(fact).append('\n'));
        });
    return text.toString();
  }
}
