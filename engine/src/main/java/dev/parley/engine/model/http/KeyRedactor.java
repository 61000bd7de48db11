package dev.parley.engine.model.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.value.Json;
import java.net.URLEncoder;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes keys out of text, in each spelling that a server might echo. */
public final class KeyRedactor {
  public static final String MASK = "[redacted]";

  /** A shorter key is found by chance in ordinary words, ids and amounts. */
  private static final int MIN_LENGTH = 8;

  private static final Set<String> PLACEHOLDERS =
      Set.of(
          "anything", "whatever", "password", "placeholder", "required", "optional", "something");

  private final List<String> keys;
  private final List<String> spellings;
  private final List<Pattern> shortKeys;

  public KeyRedactor(Collection<String> keys) {
    this.keys = List.copyOf(keys);
    this.spellings =
        keys.stream()
            .filter(KeyRedactor::isDistinctive)
            .flatMap(KeyRedactor::spellingsOf)
            .distinct()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
    this.shortKeys =
        keys.stream()
            .filter(key -> key.length() >= 4 && !isDistinctive(key))
            .map(key -> Pattern.compile("(?<!\\p{Alnum})" + Pattern.quote(key) + "(?!\\p{Alnum})"))
            .toList();
  }

  public List<String> keys() {
    return keys;
  }

  /** For messages, where masking a short key's look-alike does no harm. */
  public String redact(String text) {
    String result = withoutKeys(text);
    for (Pattern key : shortKeys) {
      result = key.matcher(result).replaceAll(MASK);
    }
    return result;
  }

  /** For replies, which must stay as the model wrote them unless they really hold a key. */
  public JsonNode redact(JsonNode node) {
    return spellings.isEmpty() || !holdsKey(node) ? node : masked(node);
  }

  private boolean holdsKey(JsonNode node) {
    if (node.isTextual()) {
      return holdsKey(node.textValue());
    }
    for (Map.Entry<String, JsonNode> field : node.properties()) {
      if (holdsKey(field.getKey())) {
        return true;
      }
    }
    for (JsonNode child : node) {
      if (holdsKey(child)) {
        return true;
      }
    }
    return false;
  }

  private boolean holdsKey(String text) {
    for (String spelling : spellings) {
      if (text.contains(spelling)) {
        return true;
      }
    }
    return false;
  }

  private JsonNode masked(JsonNode node) {
    if (node.isObject()) {
      ObjectNode copy = Json.object();
      node.properties().forEach(f -> copy.set(withoutKeys(f.getKey()), masked(f.getValue())));
      return copy;
    }
    if (node.isArray()) {
      ArrayNode copy = Json.MAPPER.createArrayNode();
      node.forEach(child -> copy.add(masked(child)));
      return copy;
    }
    return node.isTextual() ? TextNode.valueOf(withoutKeys(node.textValue())) : node;
  }

  private String withoutKeys(String text) {
    String result = text;
    for (String spelling : spellings) {
      result = result.replace(spelling, MASK);
    }
    return result;
  }

  private static boolean isDistinctive(String key) {
    return key.length() >= MIN_LENGTH && !PLACEHOLDERS.contains(key.toLowerCase(Locale.ROOT));
  }

  private static Stream<String> spellingsOf(String key) {
    String escaped = WireJson.escaped(key);
    return Stream.of(key, escaped, escaped.replace("/", "\\/"), URLEncoder.encode(key, UTF_8));
  }
}
