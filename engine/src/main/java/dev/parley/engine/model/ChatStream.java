package dev.parley.engine.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a streamed Chat Completions reply together. */
final class ChatStream implements Dialect.Assembler {
  private static final List<String> TEXT_FIELDS =
      List.of("reasoning_content", "reasoning", "refusal");
  private static final Set<String> DETAIL_TEXT = Set.of("text", "summary");

  private final ObjectNode body = Json.object();
  private final ObjectNode choice = body.putArray("choices").addObject();
  private final ObjectNode message = choice.putObject("message");
  private final Fragments fragments = new Fragments();
  private final Map<Integer, ObjectNode> callsByIndex = new HashMap<>();
  private @Nullable ObjectNode lastCall;
  private @Nullable ObjectNode lastDetail;

  @Override
  public JsonNode accept(JsonNode event) {
    JsonNode piece = event.path("choices").path(0);
    copy(event, body, "usage", "provider", "openrouter_metadata");
    copy(piece, choice, "finish_reason", "native_finish_reason", "error");
    JsonNode delta = piece.path("delta");
    addContent(delta.path("content"));
    TEXT_FIELDS.forEach(field -> fragments.append(message, field, delta.path(field)));
    delta.path("reasoning_details").forEach(this::addDetail);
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
      fragments.append(message, "content", part.path("text"));
    }
  }

  /** A signature covers a whole block, so the pieces of one block must be joined again. */
  private void addDetail(JsonNode piece) {
    ObjectNode detail = lastDetail;
    if (detail == null
        || piece.has("data")
        || !detail.path("type").equals(piece.path("type"))
        || !detail.path("index").equals(piece.path("index"))) {
      detail = message.withArrayProperty("reasoning_details").addObject();
      lastDetail = detail;
    }
    for (Map.Entry<String, JsonNode> field : piece.properties()) {
      if (DETAIL_TEXT.contains(field.getKey())) {
        fragments.append(detail, field.getKey(), field.getValue());
      } else {
        copy(piece, detail, field.getKey());
      }
    }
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

  private static boolean startsAnother(JsonNode piece, JsonNode call, boolean indexed) {
    String id = Wire.text(piece.path("id"));
    boolean namedTwice =
        !Wire.text(piece.path("function").path("name")).isEmpty()
            && call.path("function").has("name");
    if (id.isEmpty() || !call.has("id")) {
      return namedTwice && !indexed;
    }
    return !id.equals(Wire.text(call.path("id"))) && (namedTwice || !indexed);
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
  public JsonNode body() {
    fragments.join();
    return choice.has("finish_reason") || choice.has("error") ? body : MissingNode.getInstance();
  }
}
