package dev.parley.transcript;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Api;
import dev.parley.value.Json;
import org.jspecify.annotations.Nullable;

/**
 * A request to run a tool.
 *
 * @param arguments as sent; never changed once the call exists
 * @param unparsed what was sent in place of a JSON object, in which case the call is not run
 */
@Api
public record ToolCall(String id, String name, ObjectNode arguments, @Nullable String unparsed) {
  public static ToolCall of(String id, String name, ObjectNode arguments) {
    return new ToolCall(id, name, arguments, null);
  }

  public static ToolCall malformed(String id, String name, String unparsed) {
    return new ToolCall(id, name, Json.object(), unparsed);
  }
}
