package dev.parley.engine.model.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.http.WireJson;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The JSON of one {@code --*-llm-args} flag. Its errors never quote it, since it may hold a key.
 */
public final class ModelArguments {
  private final String flag;
  private final ObjectNode rest;

  public ModelArguments(String flag, @Nullable String json) {
    this.flag = flag;
    this.rest = json == null || json.isBlank() ? Json.object() : parse(json);
  }

  private ObjectNode parse(String json) {
    String problem = "it is not an object";
    try {
      byte[] bytes = json.getBytes(UTF_8);
      if (WireJson.parse(bytes, 0, bytes.length) instanceof ObjectNode object) {
        return object;
      }
    } catch (StreamConstraintsException | NumberFormatException e) {
      problem = "it nests deeper than " + WireJson.MAX_DEPTH + " levels, or a number is too large";
    } catch (IOException e) {
      problem = "it is not valid JSON";
      if (e instanceof JsonProcessingException syntax && syntax.getLocation() != null) {
        problem += " near character " + (syntax.getLocation().getByteOffset() + 1);
      }
    }
    throw error(problem + ". Write it like '{\"temperature\": 0.5}', with double quotes inside");
  }

  /** Takes out a setting that goes by any of these names. */
  public Optional<String> text(String... names) {
    return take("text", JsonNode::isTextual, names)
        .map(node -> node.textValue().strip())
        .filter(text -> !text.isEmpty());
  }

  public Optional<Double> number(double low, double high, String... names) {
    String kind = "a number from " + plain(low) + " to " + plain(high);
    return take(kind, n -> n.isNumber() && n.asDouble() >= low && n.asDouble() <= high, names)
        .map(JsonNode::asDouble);
  }

  public Optional<Boolean> flag(String name) {
    return take("true or false", JsonNode::isBoolean, name).map(JsonNode::booleanValue);
  }

  public ObjectNode object(String... names) {
    return take("an object", JsonNode::isObject, names)
        .map(ObjectNode.class::cast)
        .orElseGet(Json::object);
  }

  /** What has not been taken out. */
  public ObjectNode rest() {
    return rest;
  }

  public BadInputException error(String problem) {
    return new BadInputException(flag + ": " + problem + ".");
  }

  private Optional<JsonNode> take(String kind, Predicate<JsonNode> fits, String... names) {
    JsonNode found = null;
    for (String name : names) {
      JsonNode value = rest.remove(name);
      if (value != null && !value.isNull()) {
        if (!fits.test(value)) {
          throw error(name + " must be " + kind);
        }
        found = found == null ? value : found;
      }
    }
    return Optional.ofNullable(found);
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
