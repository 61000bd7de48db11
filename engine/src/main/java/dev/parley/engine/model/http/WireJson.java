package dev.parley.engine.model.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Json;
import java.io.IOException;
import java.util.stream.Collectors;

/** Reads untrusted JSON within limits, and has small helpers for its fields. */
public final class WireJson {
  /** Well below what a journal may nest, so that whatever is accepted can be stored and reread. */
  public static final int MAX_DEPTH = 64;

  /** A tree of tiny values takes many times the memory of its text. */
  private static final int MAX_TOKENS = 500_000;

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(MAX_DEPTH)
                  .maxTokenCount(MAX_TOKENS)
                  .build())
          .build();
  private static final ObjectReader READER =
      Json.MAPPER.readerFor(JsonNode.class).with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private WireJson() {}

  public static JsonNode parse(byte[] bytes, int offset, int length) throws IOException {
    try (JsonParser parser = FACTORY.createParser(bytes, offset, length)) {
      return read(parser);
    }
  }

  /** A missing node if the text is not JSON or is past a limit. */
  public static JsonNode parseOrMissing(String text) {
    try (JsonParser parser = FACTORY.createParser(text)) {
      return read(parser);
    } catch (IOException | NumberFormatException e) {
      return MissingNode.getInstance();
    }
  }

  private static JsonNode read(JsonParser parser) throws IOException {
    return parser.nextToken() == null ? MissingNode.getInstance() : READER.readValue(parser);
  }

  /** The text as it stands between a JSON string's quotes. */
  public static String escaped(String text) {
    return new String(JsonStringEncoder.getInstance().quoteAsString(text));
  }

  /** The object's JSON without its closing brace. */
  public static String unclosed(ObjectNode object) {
    String json = Json.text(object);
    return json.substring(0, json.length() - 1);
  }

  public static void rename(ObjectNode fields, String from, String to) {
    JsonNode value = fields.remove(from);
    if (value != null && !fields.has(to)) {
      fields.set(to, value);
    }
  }

  /** The node's text, or nothing if it is not a string. */
  public static String text(JsonNode node) {
    return node.isTextual() ? node.textValue() : "";
  }

  /** Every string within the node, each on its own lines. */
  public static String allText(JsonNode node) {
    return node.isTextual()
        ? node.textValue()
        : node.valueStream().map(WireJson::allText).collect(Collectors.joining("\n"));
  }

  /** A count of tokens, which a faulty server cannot make negative or overflow a sum with. */
  public static long count(JsonNode node) {
    return (long) Math.max(0, Math.min(node.asDouble(), Integer.MAX_VALUE));
  }

  /** The start of a text, on one line and with nothing that a terminal would act on. */
  public static String excerpt(String text, int length) {
    if (text.isEmpty()) {
      return text;
    }
    String start = text.length() > length ? text.substring(0, length) + "..." : text;
    return start.replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}\\s]+", " ").strip();
  }
}
