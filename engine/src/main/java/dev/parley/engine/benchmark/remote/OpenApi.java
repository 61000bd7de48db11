package dev.parley.engine.benchmark.remote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.tool.ToolSpec;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import io.vertx.core.http.HttpMethod;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operations of an OpenAPI 3 description, each as a tool with one flat object of arguments. */
public final class OpenApi {
  private static final List<String> METHODS = List.of("get", "post", "put", "patch", "delete");
  private static final List<String> NOT_FOR_AGENTS =
      List.of("accept", "content-type", "authorization");
  private static final int LONGEST_NAME = 64;

  /** Schemas that refer to one another can grow without end once they are written out. */
  private static final int MAX_VALUES_A_TOOL = 50_000;

  static final String FORM = "application/x-www-form-urlencoded";

  /** Where an argument is sent. */
  enum Place {
    PATH,
    QUERY,
    HEADER,
    /** One field of the body. */
    FIELD,
    /** The whole body. */
    BODY
  }

  /** An argument's place, and its name there. */
  record Binding(Place place, String name) {}

  /**
   * One operation.
   *
   * @param mediaType of its body; null if it has none
   */
  record Operation(
      RemoteTool tool,
      HttpMethod method,
      String path,
      Map<String, Binding> bindings,
      @Nullable String mediaType) {}

  private final String source;
  private final JsonNode root;
  private final Set<String> ownHeaders = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Operation> operations = new LinkedHashMap<>();
  private int values;

  /** {@code ownHeaders} are those that Parley sends, so that the agent is not asked for them. */
  public OpenApi(String source, JsonNode root, Set<String> ownHeaders) {
    this.source = source;
    this.root = root;
    this.ownHeaders.addAll(ownHeaders);
    this.ownHeaders.addAll(NOT_FOR_AGENTS);
    this.ownHeaders.add(Connection.CONVERSATION_HEADER);
    if (!root.path("openapi").asText().startsWith("3")) {
      throw new BadInputException(
          source + " is not an OpenAPI 3 description. Convert a Swagger 2 one first.");
    }
    for (Map.Entry<String, JsonNode> path : root.path("paths").properties()) {
      for (String method : METHODS) {
        JsonNode item = followed(path.getValue());
        if (item.has(method)) {
          add(path.getKey(), method, item);
        }
      }
    }
  }

  Map<String, Operation> operations() {
    return operations;
  }

  private void add(String path, String method, JsonNode item) {
    values = 0;
    JsonNode operation = item.get(method);
    ObjectNode schema = Json.object().put("type", "object");
    schema.putObject("properties");
    Map<String, Binding> bindings = new LinkedHashMap<>();
    // An operation's own parameter replaces its path's.
    for (JsonNode owner : List.of(item, operation)) {
      owner.path("parameters").forEach(one -> addParameter(followed(one), schema, bindings));
    }
    JsonNode body = followed(operation.path("requestBody"));
    String mediaType =
        Json.names(body.path("content"))
            .filter(type -> type.contains("json") || type.equals(FORM))
            .min(Comparator.comparing(FORM::equals))
            .orElse(null);
    if (mediaType != null) {
      addBody(body, mediaType, schema, bindings);
    } else if (body.path("required").asBoolean()) {
      return; // An agent has no file to upload.
    }
    String name = name(operation.path("operationId").asText(""), method, path);
    String description =
        Stream.of("summary", "description")
            .map(field -> operation.path(field).asText("").strip())
            .filter(text -> !text.isEmpty())
            .collect(Collectors.joining("\n"));
    RemoteTool tool = new RemoteTool(new ToolSpec(name, description, schema), method.equals("get"));
    HttpMethod verb = HttpMethod.valueOf(method.toUpperCase(Locale.ROOT));
    Operation earlier = operations.put(name, new Operation(tool, verb, path, bindings, mediaType));
    if (earlier != null) {
      throw new BadInputException(
          "%s: %s %s and %s %s are both named %s. Give each an operationId of its own."
              .formatted(source, earlier.method(), earlier.path(), verb, path, name));
    }
  }

  private void addParameter(JsonNode parameter, ObjectNode schema, Map<String, Binding> bindings) {
    String name = parameter.path("name").asText();
    Place place =
        switch (parameter.path("in").asText()) {
          case "path" -> Place.PATH;
          case "query" -> Place.QUERY;
          case "header" -> ownHeaders.contains(name) ? null : Place.HEADER;
          default -> null;
        };
    if (place != null) {
      ObjectNode shape = schemaOf(parameter);
      if (parameter.has("description")) {
        shape.set("description", parameter.get("description"));
      }
      bindings.put(name, new Binding(place, name));
      declare(schema, name, shape, place == Place.PATH || parameter.path("required").asBoolean());
    }
  }

  private void addBody(
      JsonNode body, String mediaType, ObjectNode schema, Map<String, Binding> bindings) {
    ObjectNode shape = schemaOf(body.get("content").get(mediaType));
    boolean needed = body.path("required").asBoolean();
    if (shape.path("properties").isEmpty()) {
      bindings.put("body", new Binding(Place.BODY, "body"));
      declare(schema, "body", shape, needed);
      return;
    }
    List<String> required = shape.path("required").valueStream().map(JsonNode::asText).toList();
    for (Map.Entry<String, JsonNode> field : shape.get("properties").properties()) {
      String name = field.getKey();
      if (!field.getValue().path("readOnly").asBoolean()) {
        String argument = bindings.containsKey(name) ? "body_" + name : name;
        bindings.put(argument, new Binding(Place.FIELD, name));
        declare(schema, argument, field.getValue(), required.contains(name));
      }
    }
  }

  private static void declare(ObjectNode schema, String name, JsonNode shape, boolean required) {
    schema.withObjectProperty("properties").set(name, shape);
    if (required
        && schema.path("required").valueStream().noneMatch(one -> one.asText().equals(name))) {
      schema.withArrayProperty("required").add(name);
    }
  }

  /** FastAPI adds the path and the method to a function's name, and they are taken off again. */
  private static String name(String operationId, String method, String path) {
    String suffix = path.replaceAll("\\W", "_") + "_" + method;
    String name = operationId.isEmpty() ? method + path : operationId;
    if (name.endsWith(suffix) && name.length() > suffix.length()) {
      name = name.substring(0, name.length() - suffix.length());
    }
    name = name.replaceAll("[^\\w-]+", "_").replaceAll("^_+|_+$", "");
    return name.substring(0, Math.min(name.length(), LONGEST_NAME));
  }

  private ObjectNode schemaOf(JsonNode owner) {
    return inlined(owner.path("schema"), new ArrayDeque<>()) instanceof ObjectNode shape
        ? shape
        : Json.object();
  }

  /** A copy with its references written out. One that refers to itself allows any value there. */
  private JsonNode inlined(JsonNode node, Deque<String> within) {
    if (++values > MAX_VALUES_A_TOOL || within.size() > Json.MAX_DEPTH / 8) {
      throw new BadInputException(
          source + ": a request's schema is too large or too deep once its $refs are written out.");
    }
    if (node.isArray()) {
      ArrayNode copy = Json.MAPPER.createArrayNode();
      node.forEach(entry -> copy.add(inlined(entry, within)));
      return copy;
    }
    if (!node.isObject()) {
      return node;
    }
    ObjectNode copy = Json.object();
    for (Map.Entry<String, JsonNode> field : node.properties()) {
      JsonNode value = field.getValue();
      if (field.getKey().equals("$ref") && value.isTextual()) {
        if (!within.contains(value.asText())) {
          within.push(value.asText());
          merge(copy, inlined(target(value.asText()), within));
          within.pop();
        }
      } else if (field.getKey().equals("allOf") && value.isArray()) {
        value.forEach(part -> merge(copy, inlined(part, within)));
      } else {
        merge(copy, Json.object().set(field.getKey(), inlined(value, within)));
      }
    }
    return copy;
  }

  private static void merge(ObjectNode into, JsonNode part) {
    part.forEachEntry(
        (name, value) -> {
          if (into.get(name) instanceof ArrayNode list
              && value instanceof ArrayNode more
              && name.equals("required")) {
            list.addAll(more);
          } else {
            into.set(name, Json.merged(into.path(name), value));
          }
        });
  }

  private JsonNode followed(JsonNode node) {
    return node.path("$ref").isTextual() ? target(node.get("$ref").asText()) : node;
  }

  private JsonNode target(String reference) {
    JsonNode found =
        reference.startsWith("#/")
            ? root.at(HttpUrl.decoded(reference.substring(1)))
            : Json.MAPPER.missingNode();
    if (found.isMissingNode()) {
      throw new BadInputException(
          "%s: the $ref %s is not in this file. Bundle the description into one file."
              .formatted(source, reference));
    }
    return found;
  }
}
