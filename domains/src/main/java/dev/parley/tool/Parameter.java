package dev.parley.tool;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Api;
import dev.parley.value.Json;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Function;

/**
 * One typed argument of a tool that is declared as data, where a record would be one copy among
 * dozens. It is optional until made {@link #required}.
 */
@Api
public final class Parameter<T> {
  private final RecordShape.Field field;
  private final Function<Object, T> read;
  private final Function<T, Object> write;

  private Parameter(RecordShape.Field field, Function<Object, T> read, Function<T, Object> write) {
    this.field = field;
    this.read = read;
    this.write = write;
  }

  /** Of any type that a record of arguments may have as a component. */
  public static <T> Parameter<T> of(String name, Class<T> type, String doc) {
    return new Parameter<>(optional(name, Shape.of(type), doc), type::cast, value -> value);
  }

  /** One value alone is taken as a list of one. */
  public static <T> Parameter<List<T>> listOf(String name, Class<T> type, String doc) {
    return new Parameter<>(
        optional(name, new OneOrMore(new Shape.ListShape(Shape.of(type))), doc),
        list -> ((List<?>) list).stream().map(type::cast).toList(),
        List::copyOf);
  }

  /** One of some words, in any letter case. */
  public static Parameter<String> oneOf(String name, List<String> words, String doc) {
    Shape shape = new Shape.EnumShape(words, words.stream().map(Json::tree).toList());
    return new Parameter<>(optional(name, shape, doc), String.class::cast, word -> word);
  }

  /** A time of day. */
  public static Parameter<LocalTime> time(String name, String doc) {
    return parsed(name, doc, "a time written as HH:MM, on the 24-hour clock", Parameter::timeOf);
  }

  /** A date and a time of day. */
  public static Parameter<LocalDateTime> moment(String name, String doc) {
    return parsed(
        name,
        doc,
        "a date and time written as YYYY-MM-DD HH:MM",
        text -> {
          String[] parts = text.split("[ T]", 2);
          return LocalDate.parse(parts[0]).atTime(timeOf(parts.length < 2 ? "" : parts[1]));
        });
  }

  public Parameter<T> required() {
    return new Parameter<>(
        new RecordShape.Field(name(), field.shape(), field.doc(), true, null), read, write);
  }

  /** An optional parameter of the same type under another name. */
  public Parameter<T> renamed(String name) {
    return new Parameter<>(
        new RecordShape.Field(name, field.shape(), field.doc(), false, null), read, write);
  }

  public String name() {
    return field.name();
  }

  RecordShape.Field field() {
    return field;
  }

  T read(Object bound) {
    return read.apply(bound);
  }

  Object written(T value) {
    return write.apply(value);
  }

  private static LocalTime timeOf(String text) {
    return LocalTime.parse(text.indexOf(':') == 1 ? "0" + text : text)
        .truncatedTo(ChronoUnit.MINUTES);
  }

  private static <T> Parameter<T> parsed(
      String name, String doc, String expected, Function<String, T> parse) {
    return new Parameter<>(
        optional(name, new Parsed(expected, parse), doc),
        text -> parse.apply((String) text),
        Object::toString);
  }

  private static RecordShape.Field optional(String name, Shape shape, String doc) {
    return new RecordShape.Field(name, shape, doc.isEmpty() ? null : doc, false, null);
  }

  private record OneOrMore(Shape list) implements Shape {
    @Override
    public ObjectNode schema() {
      return list.schema();
    }

    @Override
    public Object bind(JsonNode value, String path) {
      return list.bind(value.isArray() ? value : Json.MAPPER.createArrayNode().add(value), path);
    }
  }

  /** Text that must parse, and is then kept in its one standard spelling. */
  private record Parsed(String expected, Function<String, ?> parse) implements Shape {
    @Override
    public ObjectNode schema() {
      return Json.object().put("type", "string");
    }

    @Override
    public Object bind(JsonNode value, String path) {
      try {
        return parse.apply(value.asText().strip()).toString();
      } catch (DateTimeException e) {
        throw Shape.mismatch(path, expected, value);
      }
    }
  }
}
