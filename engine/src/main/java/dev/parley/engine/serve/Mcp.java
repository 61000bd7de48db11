package dev.parley.engine.serve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.command.Version;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.transcript.Message;
import dev.parley.transcript.ToolCall;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The Model Context Protocol over Streamable HTTP, for one episode's tools at each address. The
 * address is the session, so there is no other, and every answer is plain JSON.
 */
final class Mcp {
  static final String PATH = "/mcp/{key}";

  /** The newest first. */
  private static final List<String> VERSIONS =
      List.of("2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05");

  /** How many calls of one episode may wait their turn. */
  static final int MAX_WAITING = 128;

  private static final int PARSE_ERROR = -32_700;
  private static final int INVALID_REQUEST = -32_600;
  private static final int NO_SUCH_METHOD = -32_601;
  private static final int INVALID_PARAMS = -32_602;
  private static final int SERVER_ERROR = -32_000;

  /** One episode's tools, as its agent calls them. */
  interface ToolSession {
    AgentContext agentContext();

    /**
     * Runs a call in its turn, and adds it to the conversation. Only a shared address needs the
     * request's {@code _meta}.
     */
    Future<Message.Result> call(String tool, JsonNode arguments, JsonNode meta);
  }

  private Mcp() {}

  /** {@code sessions} finds an open episode by the key in its address. */
  static void mount(JsonApi api, Function<String, @Nullable ToolSession> sessions) {
    api.secretRoute(
        HttpMethod.POST,
        PATH,
        (request, body) -> {
          ToolSession session = sessions.apply(request.pathParam("key"));
          if (session == null) {
            throw new ApiError(
                404,
                "no_such_episode",
                "No open episode has this address. It may have ended or expired.");
          }
          return serve(session, request, body);
        });
  }

  static Future<@Nullable JsonNode> serve(
      ToolSession session, RoutingContext request, byte[] body) {
    String version = request.request().getHeader("MCP-Protocol-Version");
    if (version != null && !VERSIONS.contains(version)) {
      throw ApiError.badRequest(
          "MCP-Protocol-Version must be one of " + String.join(", ", VERSIONS) + ".");
    }
    return receive(session, body, request.response());
  }

  static String address(String server, String key) {
    return server + PATH.replace("{key}", key);
  }

  /** A call as the message that makes it. Arguments that are no object make a malformed one. */
  static Message.Calls asMessage(String tool, JsonNode arguments, int place) {
    String id = "mcp_" + place;
    if (arguments.isMissingNode() || arguments.isNull()) {
      return asMessage(tool, Json.object(), place);
    }
    return Message.agentCalls(
        List.of(
            arguments instanceof ObjectNode object
                ? ToolCall.of(id, tool, object)
                : ToolCall.malformed(id, tool, arguments.toString())));
  }

  private static Future<@Nullable JsonNode> receive(
      ToolSession session, byte[] body, HttpServerResponse response) {
    JsonNode json;
    try {
      json = ChatMessages.parse("The body", body);
    } catch (BadInputException e) {
      JsonApi.send(
          response,
          400,
          error(NullNode.getInstance(), PARSE_ERROR, String.valueOf(e.getMessage())));
      return Future.succeededFuture();
    }
    List<Future<JsonNode>> answers =
        (json.isArray() ? json.valueStream() : Stream.of(json))
            .filter(Mcp::needsAnswer)
            .map(one -> answer(session, one))
            .toList();
    if (answers.isEmpty()) {
      response.setStatusCode(202).end();
      return Future.succeededFuture();
    }
    return Future.all(answers)
        .map(all -> json.isArray() ? Json.tree(all.list()) : answers.get(0).result());
  }

  /** False for a JSON-RPC notification or response. */
  private static boolean needsAnswer(JsonNode message) {
    return message.has("method")
        ? message.has("id")
        : !message.has("result") && !message.has("error");
  }

  private static Future<JsonNode> answer(ToolSession session, JsonNode request) {
    JsonNode id = request.has("id") ? request.get("id") : NullNode.getInstance();
    JsonNode params = request.path("params");
    String method = request.path("method").asText("");
    return switch (method) {
      case "initialize" -> Future.succeededFuture(result(id, introduction(session, params)));
      case "ping" -> Future.succeededFuture(result(id, Json.object()));
      case "tools/list" -> Future.succeededFuture(result(id, tools(session)));
      case "tools/call" -> call(session, id, params);
      case "" ->
          Future.succeededFuture(
              error(id, INVALID_REQUEST, "This is no JSON-RPC request: it has no method."));
      default ->
          Future.succeededFuture(
              error(
                  id,
                  NO_SUCH_METHOD,
                  "This server has tools and nothing else, so it has no " + method + "."));
    };
  }

  private static ObjectNode introduction(ToolSession session, JsonNode params) {
    String asked = params.path("protocolVersion").asText();
    ObjectNode about =
        Json.object().put("protocolVersion", VERSIONS.contains(asked) ? asked : VERSIONS.get(0));
    about.putObject("capabilities").putObject("tools").put("listChanged", false);
    about.putObject("serverInfo").put("name", "parley").put("version", Version.number());
    String prompt = session.agentContext().systemPrompt();
    return prompt.isEmpty() ? about : about.put("instructions", prompt);
  }

  private static ObjectNode tools(ToolSession session) {
    ObjectNode list = Json.object();
    ArrayNode tools = list.putArray("tools");
    session
        .agentContext()
        .tools()
        .forEach(
            tool ->
                tools
                    .addObject()
                    .put("name", tool.name())
                    .put("description", tool.description())
                    .set("inputSchema", tool.parameters()));
    return list;
  }

  /**
   * An unknown tool or a bad argument is the agent's slip, so it is recorded and answered as in a
   * run.
   */
  private static Future<JsonNode> call(ToolSession session, JsonNode id, JsonNode params) {
    if (!params.path("name").isTextual()) {
      return Future.succeededFuture(error(id, INVALID_PARAMS, "tools/call needs the tool's name."));
    }
    return session
        .call(params.path("name").textValue(), params.path("arguments"), params.path("_meta"))
        .map(
            answer -> {
              ObjectNode outcome = Json.object().put("isError", answer.error());
              outcome
                  .putArray("content")
                  .addObject()
                  .put("type", "text")
                  .put("text", answer.content());
              return result(id, outcome);
            })
        .otherwise(
            cause -> error(id, SERVER_ERROR, String.valueOf(ApiError.of(cause).getMessage())));
  }

  private static JsonNode result(JsonNode id, ObjectNode result) {
    return envelope(id).set("result", result);
  }

  private static JsonNode error(JsonNode id, int code, String message) {
    return envelope(id).set("error", Json.object().put("code", code).put("message", message));
  }

  private static ObjectNode envelope(JsonNode id) {
    return Json.object().put("jsonrpc", "2.0").set("id", id);
  }
}
