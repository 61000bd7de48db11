package dev.parley.engine.model.dialect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.http.KeyRedactor;
import dev.parley.engine.model.http.RequestError;
import dev.parley.engine.model.http.WireJson;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Collects one reply's tool calls, replacing blank or repeated ids and decoding arguments that come
 * as strings.
 */
public final class ToolCallCollector {
  private static final int MAX_CALLS = 1000;
  private static final int ID_LENGTH = 9; // The only length that Mistral takes.

  private final int turn;
  private final KeyRedactor secrets;
  private final List<ToolCall> calls = new ArrayList<>();
  private final Set<String> ids = new HashSet<>(4);

  /** The turn's place in its history makes new ids differ from turn to turn, and repeatable. */
  public ToolCallCollector(int turn, KeyRedactor secrets) {
    this.turn = turn;
    this.secrets = secrets;
  }

  public ToolCall add(String id, String name, JsonNode arguments) {
    if (calls.size() == MAX_CALLS) {
      throw RequestError.tooLarge("holds more than " + MAX_CALLS + " tool calls");
    }
    String unique = id;
    for (int salt = 0; unique.isBlank() || !ids.add(unique); salt++) {
      unique = Digests.sha256(turn + "/" + calls.size() + "/" + salt).substring(0, ID_LENGTH);
    }
    ToolCall call =
        secrets.redact(unwrapped(unwrapped(arguments))) instanceof ObjectNode object
            ? ToolCall.of(unique, name, object)
            : ToolCall.malformed(
                unique, name, arguments.isTextual() ? arguments.textValue() : arguments.toString());
    calls.add(call);
    return call;
  }

  List<ToolCall> list() {
    return calls;
  }

  /** Takes off one layer of string. Text that is not JSON stays as it is. */
  private static JsonNode unwrapped(JsonNode arguments) {
    if (arguments.isMissingNode()
        || arguments.isNull()
        || (arguments.isTextual() && arguments.textValue().isBlank())) {
      return Json.object();
    }
    JsonNode inner =
        arguments.isTextual() ? WireJson.parseOrMissing(arguments.textValue()) : arguments;
    return inner.isMissingNode() ? arguments : inner;
  }
}
