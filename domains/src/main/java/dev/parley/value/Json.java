package dev.parley.value;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The project's one JSON dialect: a record's components in snake case, enums in lower case, ISO
 * dates, nulls left out and decimals kept as written.
 */
public final class Json {
  /** The deepest nesting that any file or model reply may have. */
  public static final int MAX_DEPTH = 200;

  public static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
                  .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                  .build())
          .addModule(new JavaTimeModule())
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          // Not WRITE_ENUMS_TO_LOWERCASE, which gives a dotless i in a Turkish locale.
          .enumNamingStrategy(name -> name.toLowerCase(Locale.ROOT))
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
          .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
          .build();

  /** Indents by two spaces and ends lines with LF on every platform. */
  public static final ObjectWriter PRETTY =
      MAPPER.writer(
          new DefaultPrettyPrinter(
                  Separators.createDefaultInstance()
                      .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                      .withArrayEmptySeparator("")
                      .withObjectEmptySeparator(""))
              .withObjectIndenter(new DefaultIndenter("  ", "\n"))
              .withArrayIndenter(new DefaultIndenter("  ", "\n")));

  private static final Comparator<JsonNode> BY_VALUE =
      (a, b) -> {
        if (a.isNumber() && b.isNumber()) {
          return a.decimalValue().compareTo(b.decimalValue());
        }
        return a.equals(b) ? 0 : 1;
      };

  private Json() {}

  public static ObjectNode object() {
    return MAPPER.createObjectNode();
  }

  public static JsonNode tree(Object value) {
    return MAPPER.valueToTree(value);
  }

  public static String text(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String pretty(Object value) {
    try {
      return PRETTY.writeValueAsString(value) + "\n";
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The text as a tree, or a missing node if it is not one JSON value. */
  public static JsonNode treeOrMissing(String text) {
    try {
      return MAPPER.reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(text);
    } catch (JsonProcessingException notJson) {
      return MAPPER.missingNode();
    }
  }

  /** The object in a model's reply, which may wrap it in a fence or a sentence. Empty if none. */
  public static JsonNode objectIn(String reply) {
    try {
      return MAPPER.readTree(reply.substring(Math.max(0, reply.indexOf('{'))));
    } catch (JsonProcessingException notJson) {
      return object();
    }
  }

  /** The names of these objects' fields, in order and each once. */
  public static Stream<String> names(JsonNode... objects) {
    return Stream.of(objects).flatMap(JsonNode::propertyStream).map(Map.Entry::getKey).distinct();
  }

  /** The names of the fields that are not the {@link #same} in two objects. */
  public static List<String> differing(JsonNode a, JsonNode b) {
    return names(a, b).filter(name -> !same(a.path(name), b.path(name))).toList();
  }

  /** Deep equality in which 5 equals 5.0. */
  public static boolean same(JsonNode a, JsonNode b) {
    return a.equals(BY_VALUE, b);
  }

  /** A copy of {@code base} with {@code patch} laid over it: objects merge, the rest replaces. */
  public static JsonNode merged(JsonNode base, JsonNode patch) {
    if (!(base instanceof ObjectNode object) || !patch.isObject()) {
      return patch;
    }
    ObjectNode result = object.deepCopy();
    for (Map.Entry<String, JsonNode> field : patch.properties()) {
      result.set(field.getKey(), merged(base.path(field.getKey()), field.getValue()));
    }
    return result;
  }

  /** What {@link #merged} must lay over one value to give another. A lost field becomes null. */
  public static JsonNode patch(JsonNode before, JsonNode after) {
    if (!before.isObject() || !after.isObject()) {
      return after;
    }
    ObjectNode patch = object();
    for (String name : differing(after, before)) {
      patch.set(name, after.has(name) ? patch(before.path(name), after.get(name)) : null);
    }
    return patch;
  }
}
