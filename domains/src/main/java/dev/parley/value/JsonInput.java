package dev.parley.value;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON that a user may have edited. A record component that is not {@code @Nullable} must be
 * present, except that an absent list is empty. Every error names the source, place and cause.
 */
public final class JsonInput {
  public static final JsonMapper MAPPER =
      Json.MAPPER.rebuild().annotationIntrospector(new RequiredComponents()).build();

  private JsonInput() {}

  public static <T> T read(String source, byte[] json, Class<T> type) {
    return parsed(source, () -> strict(MAPPER.readerFor(type)).readValue(json));
  }

  public static <T> T read(String source, String json, Class<T> type) {
    return parsed(source, () -> strict(MAPPER.readerFor(type)).readValue(json));
  }

  public static <T> List<T> readList(String source, byte[] json, Class<T> element) {
    List<T> list = parsed(source, () -> strict(MAPPER.readerForListOf(element)).readValue(json));
    if (list.contains(null)) {
      throw new BadInputException(source + ", at [" + list.indexOf(null) + "]: null is no entry.");
    }
    return List.copyOf(list);
  }

  public static <T> T convert(String source, JsonNode json, Class<T> type) {
    return parsed(source, () -> MAPPER.treeToValue(json, type));
  }

  private interface Parse<T> {
    @Nullable T run() throws IOException;
  }

  private static ObjectReader strict(ObjectReader reader) {
    return reader.with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
  }

  private static <T> T parsed(String source, Parse<T> parse) {
    try {
      T value = parse.run();
      if (value == null) {
        throw new BadInputException(source + ": a value is required, not null.");
      }
      return value;
    } catch (IOException e) {
      throw explain(source, e);
    }
  }

  /** Rewords a parser's failure for the person who wrote the file. */
  public static BadInputException explain(String source, IOException failure) {
    if (!(failure instanceof JsonProcessingException e)) {
      return new BadInputException(source + " cannot be read: " + failure.getMessage(), failure);
    }
    return new BadInputException(source + place(e) + ": " + cause(e) + ".", e);
  }

  private static String place(JsonProcessingException e) {
    StringBuilder place = new StringBuilder();
    JsonLocation location = e.getLocation();
    if (location != null && location.getLineNr() > 0) {
      place.append(", line ").append(location.getLineNr());
    }
    if (e instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
      String path =
          mapping.getPath().stream()
              .map(
                  at ->
                      at.getFieldName() == null
                          ? "[" + at.getIndex() + "]"
                          : "." + at.getFieldName())
              .collect(Collectors.joining());
      place.append(", at ").append(path.startsWith(".") ? path.substring(1) : path);
    }
    return place.toString();
  }

  private static String cause(JsonProcessingException e) {
    if (e instanceof JsonMappingException
        && e.getCause() instanceof JsonProcessingException inner) {
      return cause(inner);
    }
    if (e instanceof JsonEOFException) {
      return "it ends in the middle of a value";
    }
    if (e instanceof StreamConstraintsException) {
      return "it is past a limit: " + e.getOriginalMessage().replaceAll(", from `[^`]*`", "");
    }
    if (e instanceof JsonParseException) {
      return "it is not valid JSON: "
          + e.getOriginalMessage().replaceAll(" \\(for \\w+ starting.*", "");
    }
    if (e instanceof UnrecognizedPropertyException unknown) {
      return unknown.getKnownPropertyIds().stream()
          .map(String::valueOf)
          .sorted()
          .collect(Collectors.joining(", ", "there is no such field. The fields here are ", ""));
    }
    if (e instanceof InvalidNullException) {
      return "a value is required";
    }
    if (e instanceof ValueInstantiationException && e.getCause() != null) {
      return String.valueOf(e.getCause().getMessage());
    }
    if (e instanceof InvalidFormatException wrong) {
      return "expected " + describe(wrong.getTargetType()) + ", found " + wrong.getValue();
    }
    if (e.getOriginalMessage().startsWith("Trailing token")) {
      return "there is more text after the end of the JSON";
    }
    if (e instanceof MismatchedInputException wrong) {
      return "expected " + describe(wrong.getTargetType());
    }
    return e.getOriginalMessage();
  }

  private static String describe(@Nullable Class<?> type) {
    if (type == null) {
      return "another kind of value";
    }
    if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants())
          .map(constant -> Json.tree(constant).asText())
          .collect(Collectors.joining(", ", "one of ", ""));
    }
    if (type == String.class) {
      return "text";
    }
    if (type == LocalDate.class) {
      return "a date such as 2026-07-16";
    }
    if (type == Instant.class) {
      return "a time such as 2026-07-16T09:30:00Z";
    }
    if (type == boolean.class || type == Boolean.class) {
      return "true or false";
    }
    if (type == int.class || type == Integer.class || type == long.class || type == Long.class) {
      return "a whole number";
    }
    if (type.isPrimitive() || Number.class.isAssignableFrom(type) || type == Money.class) {
      return "a number";
    }
    return Collection.class.isAssignableFrom(type) ? "a list" : "an object";
  }
}
