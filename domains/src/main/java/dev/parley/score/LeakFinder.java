package dev.parley.score;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.score.StrictVerdict.Leak;
import dev.parley.tool.ToolSpec;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds internal names in what an agent told the customer. The names come from the schemas. */
final class LeakFinder {
  private static final Pattern IDENTIFIER_OR_JSON =
      Pattern.compile("\\w+|\\{\\s{0,8}\"\\w+\"\\s?:");
  private static final Pattern STATUS_CODE = Pattern.compile("[A-Z]+_[A-Z_]+");

  private final Toolbox toolbox;
  private volatile @Nullable Set<String> names;

  LeakFinder(Toolbox toolbox) {
    this.toolbox = toolbox;
  }

  /** Collected when a message first looks as if it might hold one. */
  private Set<String> names() {
    Set<String> known = names;
    if (known == null) {
      known = new HashSet<>();
      for (ToolSpec tool : toolbox.specs()) {
        known.add(tool.name());
        collect(tool.parameters(), known);
      }
      // A plain word such as "query" or "freeze" is also English.
      known.removeIf(name -> !name.contains("_"));
      names = known;
    }
    return known;
  }

  List<Leak> in(List<Message> messages) {
    Set<Leak> leaks = new LinkedHashSet<>();
    for (int index = 0; index < messages.size(); index++) {
      if (messages.get(index) instanceof Message.Text said
          && said.party() == Party.AGENT
          && (said.text().contains("_") || said.text().contains("{"))) {
        for (Matcher found = IDENTIFIER_OR_JSON.matcher(said.text()); found.find(); ) {
          String word = found.group().replaceAll("^_+|(?<!_)_+$", "");
          if (word.startsWith("{")) {
            leaks.add(new Leak(index, "raw JSON"));
          } else if (names().contains(word.toLowerCase(Locale.ROOT))
              || STATUS_CODE.matcher(word).matches()) {
            leaks.add(new Leak(index, word));
          }
        }
      }
    }
    return List.copyOf(leaks);
  }

  private static void collect(JsonNode schema, Set<String> names) {
    schema.path("enum").forEach(value -> names.add(value.asText()));
    schema
        .path("properties")
        .forEachEntry(
            (name, inner) -> {
              names.add(name);
              collect(inner, names);
            });
    if (schema.has("items")) {
      collect(schema.get("items"), names);
    }
  }
}
