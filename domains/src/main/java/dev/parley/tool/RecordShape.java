package dev.parley.tool;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.value.Json;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JSON object. A component is required unless it is {@code @Nullable} or has a default. */
final class RecordShape implements Shape {
  record Field(
      String name, Shape shape, @Nullable String doc, boolean required, @Nullable Object fallback) {

    static Field of(RecordComponent component) {
      JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
      String name =
          renamed == null
              ? PropertyNamingStrategies.SnakeCaseStrategy.INSTANCE.translate(component.getName())
              : renamed.value();
      Shape shape = Shape.of(component.getGenericType());
      Doc doc = component.getAnnotation(Doc.class);
      Default fallback = component.getAnnotation(Default.class);
      return new Field(
          name,
          shape,
          doc == null ? null : doc.value(),
          fallback == null && !component.getAnnotatedType().isAnnotationPresent(Nullable.class),
          fallback == null ? null : shape.bind(TextNode.valueOf(fallback.value()), name));
    }

    @Nullable Object bind(JsonNode value, String path) {
      boolean absent = value.isMissingNode() || value.isNull();
      if (absent && required) {
        throw new ToolError("Argument '" + path + "' is required.");
      }
      // Models often fill an argument that they have no use for with "".
      boolean blank = !required && value.isTextual() && value.textValue().isBlank();
      return absent || blank ? fallback : shape.bind(value, path);
    }
  }

  private final List<Field> fields;
  private final List<String> names;
  private final Function<@Nullable Object[], Object> assemble;

  /** {@code assemble} is given a value for each field, null where it was left out. */
  RecordShape(List<Field> fields, Function<@Nullable Object[], Object> assemble) {
    this.fields = fields;
    this.names = fields.stream().map(Field::name).toList();
    this.assemble = assemble;
  }

  RecordShape(Class<?> type) {
    if (!type.isRecord()) {
      throw new IllegalArgumentException("A tool cannot take an argument of " + type);
    }
    RecordComponent[] components = type.getRecordComponents();
    fields = Arrays.stream(components).map(Field::of).toList();
    names = fields.stream().map(Field::name).toList();
    Constructor<?> constructor;
    try {
      constructor =
          type.getDeclaredConstructor(
              Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException("Every record has a canonical constructor", e);
    }
    constructor.setAccessible(true);
    assemble = values -> construct(constructor, values);
  }

  @Override
  public ObjectNode schema() {
    ObjectNode schema = Json.object().put("type", "object");
    ObjectNode properties = schema.putObject("properties");
    ArrayNode required = schema.arrayNode();
    for (Field field : fields) {
      ObjectNode property = field.shape().schema();
      if (field.doc() != null) {
        property.put("description", field.doc());
      }
      if (field.fallback() != null) {
        property.set("default", Json.tree(field.fallback()));
      }
      properties.set(field.name(), property);
      if (field.required()) {
        required.add(field.name());
      }
    }
    return required.isEmpty() ? schema : schema.set("required", required);
  }

  @Override
  public Object bind(JsonNode value, String path) {
    if (!value.isObject()) {
      throw Shape.mismatch(path, "a JSON object", value);
    }
    String prefix = path.isEmpty() ? "" : path + ".";
    for (Map.Entry<String, JsonNode> given : value.properties()) {
      if (!names.contains(given.getKey())) {
        String known = names.isEmpty() ? "none" : String.join(", ", names);
        throw new ToolError(
            "There is no argument '" + prefix + given.getKey() + "'. Known: " + known + ".");
      }
    }
    Object[] components =
        fields.stream()
            .map(field -> field.bind(value.path(field.name()), prefix + field.name()))
            .toArray();
    return assemble.apply(components);
  }

  private static Object construct(Constructor<?> constructor, @Nullable Object[] components) {
    try {
      return constructor.newInstance(components);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof ToolError refused) {
        throw refused;
      }
      throw new IllegalStateException(constructor + " failed", e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(constructor + " cannot be called", e);
    }
  }
}
