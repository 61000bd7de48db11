package dev.parley.engine.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.engine.net.Binding;
import dev.parley.engine.net.EventLoops;
import dev.parley.value.Json;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** A small back end on loopback, as MCP at /mcp and as a REST service. It notes every call. */
final class BillingServer implements AutoCloseable {
  static final String TOKEN = "tok-0123456789abcdef";

  static final String OPENAPI =
      """
      openapi: 3.1.0
      paths:
        /invoices/{id}:
          get:
            operationId: get_invoice_invoices__id__get
            parameters: [{name: id, in: path, schema: {type: string}}]
        /invoices/{id}/refund:
          parameters: [{name: id, in: path, schema: {type: string}}]
          post:
            operationId: refund_invoice
            requestBody:
              content: {application/json: {schema: {$ref: '#/components/schemas/Refund'}}}
      components:
        schemas:
          Refund: {required: [note], properties: {note: {type: string}, parent: {$ref: '#/components/schemas/Refund'}}}
      """;

  record Call(String conversation, String tool, JsonNode arguments) {}

  final List<Call> calls = new CopyOnWriteArrayList<>();
  final Map<String, String> statusByConversation = new ConcurrentHashMap<>();
  volatile boolean hasHooks = true;
  volatile String statusAfterRefund = "refunded";

  /** May answer a call itself, or leave it unanswered, and then says so. */
  volatile BiPredicate<Call, HttpServerRequest> interfering = (call, http) -> false;

  private final Vertx vertx = EventLoops.single();
  final String address =
      Binding.local().listen(vertx, 0, http -> http.body().onSuccess(body -> serve(http, body)));

  List<String> tools() {
    return calls.stream().map(Call::tool).toList();
  }

  private void serve(HttpServerRequest http, Buffer body) {
    JsonNode json = Json.treeOrMissing(body.toString());
    if (!("Bearer " + TOKEN).equals(http.getHeader("Authorization"))) {
      http.response().setStatusCode(401).end("Who is " + http.getHeader("Authorization") + "?");
    } else if (!http.path().equals("/mcp")) {
      ObjectNode arguments = json.isObject() ? json.deepCopy() : Json.object();
      arguments.put("id", HttpUrl.decoded(http.path().split("/", -1)[2]));
      String tool = http.path().endsWith("/refund") ? "refund_invoice" : "get_invoice";
      call(
          http,
          tool,
          arguments,
          text -> http.response().setStatusCode(text.contains("error") ? 404 : 200).end(text));
    } else if (!json.has("id")) {
      http.response().setStatusCode(202).end();
    } else if (json.get("method").asText().equals("tools/call")) {
      call(
          http,
          json.at("/params/name").asText(),
          json.at("/params/arguments"),
          text -> {
            ObjectNode result = Json.object();
            result.putArray("content").addObject().put("type", "text").put("text", text);
            // The stream is left open, as the protocol allows.
            http.response().setChunked(true).putHeader("Content-Type", "text/event-stream");
            http.response().write("event: message\ndata: " + response(json, result) + "\n\n");
          });
    } else {
      http.response().end(response(json, Json.object().set("tools", listed())));
    }
  }

  private static String response(JsonNode request, JsonNode result) {
    ObjectNode response = Json.object().put("jsonrpc", "2.0").set("id", request.get("id"));
    return response.set("result", result).toString();
  }

  private JsonNode listed() {
    String hooks =
        ",{'name':'parley_reset','inputSchema':{'properties':{'data':{}}}},{'name':'parley_state'}";
    String tools =
        "[{'name':'get_invoice','annotations':{'readOnlyHint':true}},{'name':'refund_invoice'}"
            + (hasHooks ? hooks : "")
            + "]";
    return Json.treeOrMissing(tools.replace('\'', '"'));
  }

  private void call(
      HttpServerRequest http, String tool, JsonNode arguments, Consumer<String> answer) {
    Call call = new Call(http.getHeader("X-Parley-Conversation"), tool, arguments);
    calls.add(call);
    if (!interfering.test(call, http)) {
      answer.accept(result(call));
    }
  }

  private String result(Call call) {
    if (call.tool().equals("parley_reset")) {
      statusByConversation.put(
          call.conversation(),
          call.arguments().at("/data/invoices/INV-1001/status").asText("paid"));
      return "ok";
    }
    if (!call.arguments().path("id").asText("INV-1001").equals("INV-1001")) {
      return "{\"error\":\"No such invoice.\"}";
    }
    if (call.tool().equals("refund_invoice")) {
      statusByConversation.put(call.conversation(), statusAfterRefund);
    }
    String status = statusByConversation.getOrDefault(call.conversation(), "paid");
    return "{\"invoices\":{\"INV-1001\":{\"total\":40,\"status\":\"%s\",\"by\":\"%s\"}}}"
        .formatted(status, TOKEN);
  }

  @Override
  public void close() {
    vertx.close().await();
  }
}
