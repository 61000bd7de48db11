package dev.parley.engine.agents;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.score.Speech;
import dev.parley.task.Fact;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What an agent has been shown in one conversation, and can work out from that in one step. */
final class Knowledge {
  private static final Pattern NUMERAL =
      Pattern.compile("(?<![\\w.-])\\d[\\d,]*(?:\\.\\d+)?(?![\\w-])");
  private static final Pattern CARD = Pattern.compile("- (CARD\\d{4}(\\d{4})): \\w+ (\\w+) card");
  private static final BigDecimal THOUSAND = BigDecimal.valueOf(1_000);

  private final String screen;
  private final String fromCustomer;
  private final String fromTools;
  private final Speech heard;

  Knowledge(Chat chat) {
    // The policy is left out: its many figures would match by accident.
    screen = chat.text("system").substring(chat.text("system").lastIndexOf("Signed in:"));
    fromCustomer = chat.text("user");
    fromTools = chat.text("tool");
    heard = new Speech(screen + "\n" + fromCustomer + "\n" + fromTools);
  }

  boolean has(Fact fact) {
    return heard.states(fact)
        || (fact.kind() == Fact.Kind.NUMBER && canCompute(numbers(fact.spoken()).get(0)))
        || (fact.kind() == Fact.Kind.PERIOD
            && fromTools.contains("_months\":" + fact.spoken().split(" ", -1)[0] + ","));
  }

  /** Whether an argument could be filled in. Choices among a schema's options are not checked. */
  boolean has(JsonNode value, JsonNode schema) {
    if (schema.has("enum") || value.isBoolean() || Json.same(value, schema.path("default"))) {
      return true;
    }
    if (value.isObject()) {
      return value
          .propertyStream()
          .allMatch(field -> has(field.getValue(), schema.path("properties").path(field.getKey())));
    }
    if (value.isArray()) {
      return value.valueStream().allMatch(item -> has(item, schema.path("items")));
    }
    if (value.isNumber()) {
      return heard.states(
              new Fact("it", Fact.Kind.NUMBER, List.of(value.decimalValue().toPlainString())))
          || canCompute(value.decimalValue());
    }
    return schema.has("format")
        ? hasDate(LocalDate.parse(value.asText()))
        : heard.states(Fact.text("it", value.asText())) && isUnambiguous(value.asText());
  }

  private boolean hasDate(LocalDate date) {
    boolean boundsAMonth =
        date.getDayOfMonth() == 1 || date.getDayOfMonth() == date.lengthOfMonth();
    return new Speech(fromCustomer).states(Fact.date("it", date))
        || (boundsAMonth
            && fromCustomer.contains("calendar month")
            && fromTools.contains("\"date\":\"" + YearMonth.from(date)));
  }

  /** Of several cards, only one that the customer has named will do. */
  private boolean isUnambiguous(String id) {
    List<MatchResult> cards = CARD.matcher(screen).results().toList();
    return cards.size() == 1
        || cards.stream()
            .filter(card -> card.group(1).equals(id))
            .allMatch(
                card ->
                    fromCustomer.contains(card.group(2)) || fromCustomer.contains(card.group(3)));
  }

  /** A sum or difference of two amounts or, if the customer said so, one rounded down. */
  private boolean canCompute(BigDecimal wanted) {
    List<BigDecimal> amounts =
        new ArrayList<>(numbers(fromTools.replace(',', ' ') + " " + fromCustomer));
    amounts.removeIf(number -> number.compareTo(THOUSAND) < 0);
    amounts.add(BigDecimal.ZERO);
    boolean rounds = fromCustomer.contains("rounded down");
    return wanted.compareTo(THOUSAND) >= 0
        && amounts.stream()
            .flatMap(a -> amounts.stream().flatMap(b -> Stream.of(a.add(b), a.subtract(b))))
            .anyMatch(
                result ->
                    wanted.compareTo(result) == 0
                        || (rounds
                            && wanted.compareTo(result.subtract(result.remainder(THOUSAND))) == 0));
  }

  private static List<BigDecimal> numbers(String text) {
    return NUMERAL
        .matcher(text)
        .results()
        .map(found -> new BigDecimal(found.group().replace(",", "")))
        .distinct()
        .toList();
  }
}
