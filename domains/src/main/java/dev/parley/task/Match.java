package dev.parley.task;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Api;
import dev.parley.value.Canonical;
import dev.parley.value.Pairing;
import java.math.BigDecimal;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How an argument that an agent sent is compared with the one that a task gives. */
@Api
public enum Match {
  /** The same value. A number may be spelled in any way, also as text. */
  EXACT,
  /** The same without regard to letter case, spacing, punctuation or the order of a list. */
  LOOSE,
  /** Loosely holds the task's words, or has the task's list among its entries. */
  CONTAINS,
  /** Not compared. */
  ANY;

  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,30})(\\.\\d{1,30})?");

  /** Whether {@code sent} fits every argument of {@code wanted}. It may have others too. */
  public static boolean all(
      ObjectNode wanted, @Nullable Map<String, Match> rules, ObjectNode sent) {
    return wanted
        .propertyStream()
        .allMatch(
            one ->
                (rules == null ? EXACT : rules.getOrDefault(one.getKey(), EXACT))
                    .holds(one.getValue(), sent.path(one.getKey())));
  }

  /** An object is compared on the fields that {@code wanted} has. */
  public boolean holds(JsonNode wanted, JsonNode sent) {
    if (this == ANY) {
      return true;
    }
    if (wanted.isObject()) {
      return sent.isObject()
          && wanted
              .propertyStream()
              .allMatch(one -> holds(one.getValue(), sent.path(one.getKey())));
    }
    if (wanted.isArray()) {
      return sent.isArray() && holdsForLists(wanted, sent);
    }
    boolean absent = sent.isNull() || sent.isMissingNode();
    if (wanted.isNull() || absent) {
      return wanted.isNull() && absent;
    }
    if (sent.isContainerNode()) {
      return this == CONTAINS && sent.valueStream().anyMatch(entry -> holds(wanted, entry));
    }
    return holdsForValues(wanted, sent);
  }

  private boolean holdsForValues(JsonNode wanted, JsonNode sent) {
    BigDecimal one = number(wanted);
    BigDecimal other = number(sent);
    if (one != null && other != null) {
      // Two texts, such as the versions 1.1 and 1.10, are not numbers.
      boolean texts = wanted.isTextual() && sent.isTextual();
      return (this == EXACT && texts) ? wanted.equals(sent) : one.compareTo(other) == 0;
    }
    String given = Canonical.loose(sent.asText());
    String words = Canonical.loose(wanted.asText());
    return switch (this) {
      case LOOSE -> given.equals(words);
      case CONTAINS -> given.contains(words);
      default -> wanted.asText().equals(sent.asText());
    };
  }

  private boolean holdsForLists(JsonNode wanted, JsonNode sent) {
    if (this != CONTAINS && wanted.size() != sent.size()) {
      return false;
    }
    if (this == EXACT) {
      return IntStream.range(0, wanted.size()).allMatch(at -> holds(wanted.get(at), sent.get(at)));
    }
    return Pairing.of(wanted.size(), sent.size(), (one, at) -> holds(wanted.get(one), sent.get(at)))
            .size()
        == wanted.size();
  }

  private static @Nullable BigDecimal number(JsonNode value) {
    if (value.isNumber()) {
      return value.decimalValue();
    }
    return NUMBER.matcher(value.asText()).matches() ? new BigDecimal(value.asText()) : null;
  }
}
