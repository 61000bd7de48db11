package dev.parley.engine.model.dialect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.http.StreamAssembler;
import dev.parley.engine.model.http.WireJson;
import dev.parley.value.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a streamed Chat Completions reply together. */
public final class ChatStream implements StreamAssembler {
  private static final List<String> TEXT_FIELDS =
      List.of("reasoning_content", "reasoning", "refusal");
  private static final Set<String> DETAIL_TEXT = Set.of("text", "summary", "thinking");

  private final ObjectNode body = Json.object();
  private final ObjectNode choice = body.putArray("choices").addObject();
  private final ObjectNode message = choice.putObject("message");
  private final StreamedText fragments = new StreamedText();
  private final Map<Integer, ObjectNode> callsByIndex = new HashMap<>();
  private @Nullable ObjectNode lastCall;

  @Override
  public JsonNode accept(JsonNode event) {
    JsonNode piece = event.path("choices").path(0);
    copy(event, body, "usage", "system_fingerprint", "provider", "openrouter_metadata");
    copy(piece, choice, "finish_reason", "native_finish_reason", "error");
    JsonNode delta = piece.path("delta");
    addContent(delta.path("content"));
    TEXT_FIELDS.forEach(field -> fragments.append(message, field, delta.path(field)));
    for (String field : List.of("reasoning_details", "thinking_blocks")) {
      delta.path(field).forEach(part -> addBlock(field, part));
    }
    delta.path("tool_calls").forEach(this::addCall);
    copy(delta, message, "extra_content");
    return delta;
  }

  private void addContent(JsonNode content) {
    if (!content.isArray()) {
      fragments.append(message, "content", content);
      return;
    }
    for (JsonNode part : content) {
      if (part.path("type").asText("text").equals("text")) {
        fragments.append(message, "content", part.path("text"));
      }
    }
  }

  /** A signature covers a whole block, so the pieces of one block must be joined again. */
  private void addBlock(String array, JsonNode piece) {
    ArrayNode blocks = message.withArrayProperty(array);
    ObjectNode block =
        blocks.path(blocks.size() - 1) instanceof ObjectNode last && extendsBlock(piece, last)
            ? last
            : blocks.addObject();
    for (Map.Entry<String, JsonNode> field : piece.properties()) {
      if (DETAIL_TEXT.contains(field.getKey())) {
        fragments.append(block, field.getKey(), field.getValue());
      } else {
        copy(piece, block, field.getKey());
      }
    }
  }

  private static boolean extendsBlock(JsonNode piece, JsonNode block) {
    return !piece.has("data")
        && !(piece.has("thinking") && block.has("signature"))
        && block.path("type").equals(piece.path("type"))
        && block.path("index").equals(piece.path("index"));
  }

  private void addCall(JsonNode piece) {
    boolean indexed = piece.path("index").isInt();
    ObjectNode call = indexed ? callsByIndex.get(piece.path("index").intValue()) : lastCall;
    if (call == null || startsAnother(piece, call, indexed)) {
      call = message.withArrayProperty("tool_calls").addObject();
    }
    if (indexed) {
      callsByIndex.put(piece.path("index").intValue(), call);
    }
    lastCall = call;
    copy(piece, call, "id", "extra_content");
    ObjectNode function = call.withObjectProperty("function");
    copy(piece.path("function"), function, "name");
    fragments.append(function, "arguments", piece.path("function").path("arguments"));
  }

  /**
   * Some servers give every call the same index and no id, and some repeat the name in each piece.
   */
  private boolean startsAnother(JsonNode piece, ObjectNode call, boolean indexed) {
    String id = WireJson.text(piece.path("id"));
    String name = WireJson.text(piece.path("function").path("name"));
    ObjectNode function = call.withObjectProperty("function");
    boolean namedTwice = !name.isEmpty() && function.has("name");
    if (!id.isEmpty() && call.has("id")) {
      if (!id.equals(WireJson.text(call.path("id")))) {
        return namedTwice || !indexed;
      }
    } else if (!indexed) {
      return namedTwice;
    }
    if (!namedTwice || !name.equals(WireJson.text(function.path("name")))) {
      return namedTwice;
    }
    JsonNode arguments = piece.path("function").path("arguments");
    // The same tool again. It is a new call if new arguments start after whole ones.
    boolean startsArguments =
        arguments.isObject() || WireJson.text(arguments).stripLeading().startsWith("{");
    return startsArguments
        && (function.path("arguments").isObject()
            || WireJson.parseOrMissing(fragments.text(function, "arguments")).isObject());
  }

  private static void copy(JsonNode from, ObjectNode to, String... fields) {
    for (String field : fields) {
      JsonNode value = from.path(field);
      if (from.hasNonNull(field) && !(value.isTextual() && value.textValue().isEmpty())) {
        to.set(field, value);
      }
    }
  }

  @Override
  public JsonNode body(boolean done) {
    fragments.join();
    // Some servers give no finish reason. A gateway may also close a broken stream with [DONE].
    boolean whole =
        choice.has("finish_reason")
            || choice.has("error")
            || (done && (lastCall == null || !hasPartialArguments(lastCall)));
    return whole ? body : MissingNode.getInstance();
  }

  private boolean hasPartialArguments(ObjectNode call) {
    String arguments = fragments.text(call.withObjectProperty("function"), "arguments");
    return !arguments.isBlank() && WireJson.parseOrMissing(arguments).isMissingNode();
  }
}
