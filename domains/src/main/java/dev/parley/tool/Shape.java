package dev.parley.tool;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Json;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** What a Java type looks like as an argument: its JSON Schema, and how JSON becomes it. */
interface Shape {
  /** The most entries that a list argument may have. */
  int MAX_ITEMS = 1_000;

  ObjectNode schema();

  /**
   * Converts a value that is not null.
   *
   * @throws ToolError naming {@code path} if the value does not fit
   */
  Object bind(JsonNode value, String path);

  static Shape of(Type type) {
    if (type instanceof ParameterizedType list && list.getRawType() == List.class) {
      return new ListShape(of(list.getActualTypeArguments()[0]));
    }
    if (!(type instanceof Class<?> plain)) {
      throw new IllegalArgumentException("A tool cannot take an argument of type " + type);
    }
    if (plain.isEnum()) {
      return EnumShape.of(plain);
    }
    return ScalarShape.of(plain).map(Shape.class::cast).orElseGet(() -> new RecordShape(plain));
  }

  static ToolError mismatch(String path, String expected, JsonNode found) {
    String text = found.toString();
    String shown = text.length() > 60 ? text.substring(0, 57) + "..." : text;
    return new ToolError("Argument '" + path + "' must be " + expected + ", not " + shown + ".");
  }

  /** A JSON array. */
  record ListShape(Shape element) implements Shape {
    @Override
    public ObjectNode schema() {
      return Json.object().put("type", "array").set("items", element.schema());
    }

    @Override
    public Object bind(JsonNode value, String path) {
      if (!value.isArray()) {
        throw mismatch(path, "a JSON array", value);
      }
      if (value.size() > MAX_ITEMS) {
        throw mismatch(path, "a list of at most " + MAX_ITEMS + " entries", value);
      }
      List<Object> items = new ArrayList<>();
      for (JsonNode item : value) {
        items.add(element.bind(item, path + "[" + items.size() + "]"));
      }
      return List.copyOf(items);
    }
  }

  /** One of an enum's constants, spelled as the project's JSON spells it, in any letter case. */
  record EnumShape(List<?> constants, List<JsonNode> names) implements Shape {
    static EnumShape of(Class<?> type) {
      List<?> constants = Arrays.asList(type.getEnumConstants());
      return new EnumShape(constants, constants.stream().map(Json::tree).toList());
    }

    @Override
    public ObjectNode schema() {
      ObjectNode schema = Json.object().put("type", names.get(0).isNumber() ? "integer" : "string");
      ArrayNode allowed = schema.putArray("enum");
      names.forEach(allowed::add);
      return schema;
    }

    @Override
    public Object bind(JsonNode value, String path) {
      for (int i = 0; i < names.size(); i++) {
        JsonNode name = names.get(i);
        if (Json.same(name, value) || name.asText().equalsIgnoreCase(value.asText().strip())) {
          return constants.get(i);
        }
      }
      String allowed = names.stream().map(JsonNode::asText).collect(Collectors.joining(", "));
      throw mismatch(path, "one of " + allowed, value);
    }
  }
}
