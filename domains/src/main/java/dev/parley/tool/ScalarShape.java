package dev.parley.tool;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Json;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Optional;
import java.util.regex.Pattern;

/** Single values. A number may be spelled any way that keeps its value: 5, 5.0 or "5". */
enum ScalarShape implements Shape {
  TEXT("string", "text"),
  FLAG("boolean", "true or false"),
  WHOLE("integer", "a whole number"),
  DOUBLE("number", "a number"),
  DECIMAL("number", "a number"),
  /** A {@code BigInteger} or a {@code Double}, for a tool that tells 5 from 5.0. */
  AS_SENT("number", "a number"),
  OBJECT("object", "a JSON object"),
  MONEY("number", "an amount with at most two decimal places"),
  DATE("string", "a date written as YYYY-MM-DD");

  private static final Pattern NUMERAL = Pattern.compile("-?\\d{1,3}(,\\d{2,3})*,\\d{3}(\\.\\d+)?");
  private static final int MAX_DIGITS = 30;

  private final String jsonType;
  private final String expected;

  ScalarShape(String jsonType, String expected) {
    this.jsonType = jsonType;
    this.expected = expected;
  }

  static Optional<ScalarShape> of(Class<?> type) {
    if (type == String.class) {
      return Optional.of(TEXT);
    }
    if (type == boolean.class || type == Boolean.class) {
      return Optional.of(FLAG);
    }
    if (type == int.class || type == Integer.class) {
      return Optional.of(WHOLE);
    }
    if (type == double.class || type == Double.class) {
      return Optional.of(DOUBLE);
    }
    if (type == BigDecimal.class) {
      return Optional.of(DECIMAL);
    }
    if (type == Number.class) {
      return Optional.of(AS_SENT);
    }
    if (type == ObjectNode.class) {
      return Optional.of(OBJECT);
    }
    if (type == Money.class) {
      return Optional.of(MONEY);
    }
    return type == LocalDate.class ? Optional.of(DATE) : Optional.empty();
  }

  @Override
  public ObjectNode schema() {
    ObjectNode schema = Json.object().put("type", jsonType);
    return this == DATE ? schema.put("format", "date") : schema;
  }

  @Override
  public Object bind(JsonNode value, String path) {
    try {
      return switch (this) {
        case TEXT -> text(value);
        case FLAG -> flag(value);
        case WHOLE -> number(value).intValueExact();
        case DOUBLE -> number(value).doubleValue();
        case DECIMAL -> number(value);
        case AS_SENT -> asSent(value);
        case OBJECT -> object(value);
        case MONEY -> Money.exactly(number(value));
        case DATE -> date(value);
      };
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
      throw Shape.mismatch(path, expected, value);
    }
  }

  private static String text(JsonNode value) {
    require(value.isTextual());
    return value.textValue();
  }

  private static Number asSent(JsonNode value) {
    BigDecimal number = number(value);
    if (value.isFloatingPointNumber() || number.scale() > 0) {
      return number.doubleValue();
    }
    return number.toBigInteger();
  }

  private static JsonNode object(JsonNode value) {
    require(value.isObject());
    return value;
  }

  private static boolean flag(JsonNode value) {
    require(value.asText().equalsIgnoreCase("true") || value.asText().equalsIgnoreCase("false"));
    return Boolean.parseBoolean(value.asText());
  }

  private static LocalDate date(JsonNode value) {
    LocalDate date = LocalDate.parse(text(value).strip());
    require(date.getYear() >= 1 && date.getYear() <= 9999);
    return date;
  }

  private static BigDecimal number(JsonNode value) {
    BigDecimal number = value.isNumber() ? value.decimalValue() : parsed(text(value).strip());
    // Arithmetic on 1e999999999 would never finish.
    require(number.precision() <= MAX_DIGITS && Math.abs(number.scale()) <= MAX_DIGITS);
    return number;
  }

  private static BigDecimal parsed(String text) {
    require(text.length() <= 2 * MAX_DIGITS);
    return new BigDecimal(NUMERAL.matcher(text).matches() ? text.replace(",", "") : text);
  }

  private static void require(boolean condition) {
    if (!condition) {
      throw new IllegalArgumentException();
    }
  }
}
