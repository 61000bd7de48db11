package dev.parley.engine.benchmark.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Json;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a tool call into a request to a service. An answer of 4xx is the tool's refusal. */
record OpenApiConnection(OpenApi description, Http http, Peer peer) implements Connection {
  @Override
  public CompletableFuture<List<RemoteTool>> tools() {
    return completedFuture(
        description.operations().values().stream().map(OpenApi.Operation::tool).toList());
  }

  @Override
  public CompletableFuture<Output> call(String tool, ObjectNode arguments, ObjectNode meta) {
    OpenApi.Operation operation = requireNonNull(description.operations().get(tool));
    Optional<String> fault = faultIn(operation, arguments);
    if (fault.isPresent()) {
      return completedFuture(new Output("Error: " + fault.get(), true));
    }
    return http.send(request(operation, arguments, meta), chunk -> {}).thenApply(this::output);
  }

  /** What would send the request elsewhere, or cannot be sent at all. */
  private static Optional<String> faultIn(OpenApi.Operation operation, ObjectNode arguments) {
    for (Map.Entry<String, OpenApi.Binding> bound : operation.bindings().entrySet()) {
      String text = text(arguments.path(bound.getKey()));
      OpenApi.Place place = bound.getValue().place();
      // Servers decode a path before they route it, so an encoded slash is no safer than a bare
      // one.
      if (place == OpenApi.Place.PATH && (text.matches("\\.{0,2}") || text.contains("/"))) {
        return Optional.of(bound.getKey() + " is required, and must be an id with no slash.");
      }
      if (place == OpenApi.Place.HEADER && !text.matches("([!-~][ -~]*)?")) {
        return Optional.of(bound.getKey() + " must be plain ASCII text on one line.");
      }
    }
    return Optional.empty();
  }

  private Http.Request request(OpenApi.Operation operation, ObjectNode arguments, ObjectNode meta) {
    String[] base = http.base().split("\\?", 2);
    String path = operation.path();
    List<String> query = new ArrayList<>(Arrays.asList(base).subList(1, base.length));
    Map<String, String> headers = new TreeMap<>();
    headers.put(CONVERSATION_HEADER, meta.path(CONVERSATION_KEY).asText());
    ObjectNode fields = Json.object();
    JsonNode body = fields;
    for (Map.Entry<String, JsonNode> argument : arguments.properties()) {
      JsonNode value = argument.getValue();
      OpenApi.Binding bound =
          operation
              .bindings()
              .getOrDefault(
                  argument.getKey(), new OpenApi.Binding(OpenApi.Place.FIELD, argument.getKey()));
      switch (bound.place()) {
        case PATH -> path = path.replace("{" + bound.name() + "}", encoded(text(value)));
        case QUERY -> query.addAll(pairs(bound.name(), value));
        case HEADER ->
            headers.compute(bound.name(), (name, none) -> value.isNull() ? null : text(value));
        case FIELD -> fields.set(bound.name(), value);
        case BODY -> body = value;
      }
    }
    String mediaType = operation.mediaType();
    String sent = null;
    if (mediaType != null) {
      headers.put("Content-Type", mediaType);
      sent = mediaType.equals(OpenApi.FORM) ? form(body) : Json.text(body);
    }
    String target =
        base[0].replaceFirst("/+$", "")
            + path
            + (query.isEmpty() ? "" : "?" + String.join("&", query));
    return new Http.Request(operation.tool().name(), operation.method(), target, headers, sent);
  }

  private Output output(Http.Response response) {
    String body = peer.masked(response.body());
    if (response.status() >= 400) {
      return new Output(("Error: HTTP " + response.status() + " " + body).strip(), true);
    }
    return new Output(body.isBlank() ? "HTTP " + response.status() : body, false);
  }

  private static String form(JsonNode fields) {
    return fields
        .propertyStream()
        .flatMap(field -> pairs(field.getKey(), field.getValue()).stream())
        .collect(Collectors.joining("&"));
  }

  private static List<String> pairs(String name, JsonNode value) {
    return (value.isArray() ? value.valueStream() : Stream.of(value))
        .filter(one -> !one.isNull())
        .map(one -> encoded(name) + "=" + encoded(text(one)))
        .toList();
  }

  private static String text(JsonNode value) {
    return value.isContainerNode() ? Json.text(value) : value.asText("");
  }

  private static String encoded(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  @Override
  public void close() {}
}
