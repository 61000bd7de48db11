package dev.parley.engine.store;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One text for JSON values that mean the same, whatever their key order or way of writing numbers.
 */
public final class NormalJson {
  private NormalJson() {}

  /** A field that is null or an empty list counts as absent. */
  public static String of(JsonNode value) {
    if (value.isObject()) {
      return value
          .propertyStream()
          .filter(
              field ->
                  !field.getValue().isNull()
                      && !(field.getValue().isArray() && field.getValue().isEmpty()))
          .sorted(Map.Entry.comparingByKey())
          .map(field -> Json.text(field.getKey()) + ": " + of(field.getValue()))
          .collect(Collectors.joining(", ", "{", "}"));
    }
    if (value.isArray()) {
      return value.valueStream().map(NormalJson::of).collect(Collectors.joining(", ", "[", "]"));
    }
    if (!value.isNumber()) {
      return value.toString();
    }
    BigDecimal number = value.decimalValue().stripTrailingZeros();
    return Math.abs(number.scale()) < 20 ? number.toPlainString() : number.toString();
  }
}
