package dev.parley.tau2;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.IntNode;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Map;

/** Values as Python prints and rounds them, which τ²-bench's outputs depend on. */
public final class Python {
  private static final JsonMapper MAPPER =
      Json.MAPPER
          .rebuild()
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.ALWAYS, JsonInclude.Include.ALWAYS))
          .disable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .build();

  private Python() {}

  /** As {@code json.dumps} writes it: one line, nulls kept, ASCII only. */
  public static String dumps(Object value) {
    return PythonJson.of(MAPPER, value);
  }

  /** As {@code repr} writes it. */
  public static String repr(Object value) {
    StringBuilder out = new StringBuilder();
    write(tree(value), out);
    return out.toString();
  }

  /** As {@code str} writes it. */
  public static String str(Object value) {
    JsonNode tree = tree(value);
    return tree.isTextual() ? tree.textValue() : repr(tree);
  }

  /** Half to even on the exact binary value, keeping the sign of zero. */
  public static double round2(double value) {
    return Math.copySign(Double.parseDouble(twoDecimals(value)), value);
  }

  /** As the format {@code .2f} writes a value that is not negative. */
  public static String twoDecimals(double value) {
    return new BigDecimal(value).setScale(2, RoundingMode.HALF_EVEN).toPlainString();
  }

  /** Deep equality in which 1, 1.0 and true are the same. */
  static boolean equal(JsonNode a, JsonNode b) {
    return a.equals((x, y) -> Json.same(numeric(x), numeric(y)) ? 0 : 1, b);
  }

  /** The value as JSON with its nulls, and with doubles that keep every bit. */
  public static JsonNode tree(Object value) {
    return value instanceof JsonNode node ? node : MAPPER.valueToTree(value);
  }

  private static JsonNode numeric(JsonNode value) {
    return value.isBoolean() ? IntNode.valueOf(value.asInt()) : value;
  }

  private static void write(JsonNode value, StringBuilder out) {
    if (value.isObject()) {
      out.append('{');
      String separator = "";
      for (Map.Entry<String, JsonNode> field : value.properties()) {
        quote(field.getKey(), out.append(separator));
        write(field.getValue(), out.append(": "));
        separator = ", ";
      }
      out.append('}');
    } else if (value.isArray()) {
      out.append('[');
      for (int i = 0; i < value.size(); i++) {
        write(value.get(i), out.append(i == 0 ? "" : ", "));
      }
      out.append(']');
    } else if (value.isTextual()) {
      quote(value.textValue(), out);
    } else if (value.isFloatingPointNumber()) {
      out.append(decimal(value.doubleValue()));
    } else if (value.isNumber()) {
      out.append(value.asText());
    } else if (value.isBoolean()) {
      out.append(value.booleanValue() ? "True" : "False");
    } else {
      out.append("None");
    }
  }

  private static void quote(String text, StringBuilder out) {
    char mark = text.contains("'") && !text.contains("\"") ? '"' : '\'';
    String named = "\n\r\t";
    out.append(mark);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == mark || c == '\\') {
        out.append('\\').append(c);
      } else if (named.indexOf(c) >= 0) {
        out.append('\\').append("nrt".charAt(named.indexOf(c)));
      } else if (c < ' ' || (c > '~' && c <= 0xa0)) {
        out.append(String.format(Locale.ROOT, "\\x%02x", (int) c));
      } else {
        out.append(c);
      }
    }
    out.append(mark);
  }

  static String decimal(double value) {
    // Before JDK 19, Double.toString does not always give the shortest digits.
    String shortest = NumberOutput.toString(value, true);
    // Without an exponent, Java writes it as Python does.
    if (shortest.indexOf('E') < 0) {
      return shortest;
    }
    BigDecimal number = new BigDecimal(shortest).stripTrailingZeros();
    int exponent = number.precision() - number.scale() - 1;
    if (exponent < -4 || exponent >= 16) {
      String digits = number.movePointLeft(exponent).stripTrailingZeros().toPlainString();
      return String.format(Locale.ROOT, "%se%+03d", digits, exponent);
    }
    return number.toPlainString() + (number.scale() <= 0 ? ".0" : "");
  }
}
