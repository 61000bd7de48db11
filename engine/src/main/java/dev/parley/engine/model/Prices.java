package dev.parley.engine.model;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.generator.text.CsvRow;
import dev.parley.generator.text.CsvTable;
import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What models cost, for the providers that do not say. */
public final class Prices {
  private static final int PER_MILLION = 6;
  private static final BigDecimal MAX_PER_TOKEN = BigDecimal.ONE;

  /** US dollars a token. */
  private record Price(
      BigDecimal input, BigDecimal cached, BigDecimal cacheWrite, BigDecimal output) {}

  private final Map<String, Price> byModel;

  private Prices(Map<String, Price> byModel) {
    this.byModel = byModel;
  }

  public static Prices none() {
    return new Prices(Map.of());
  }

  /**
   * Reads litellm's price JSON, or a CSV table in dollars a million tokens with the columns {@code
   * model}, {@code input} and {@code output}, and optionally {@code cached} and {@code
   * cache_write}.
   */
  public static Prices read(Path file) {
    return parse(file.toString(), TextFiles.read(file));
  }

  public static Prices parse(String source, String text) {
    return new Prices(
        text.stripLeading().startsWith("{") ? fromJson(source, text) : fromCsv(source, text));
  }

  /** In US dollars. The model is looked up by its whole name, then without each prefix in turn. */
  public Optional<BigDecimal> cost(String model, Usage usage) {
    if (byModel.isEmpty()) {
      return Optional.empty();
    }
    String name = model.toLowerCase(Locale.ROOT).replace("/responses/", "/");
    while (!byModel.containsKey(name) && name.contains("/")) {
      name = name.substring(name.indexOf('/') + 1);
    }
    long uncached = Math.max(0, usage.prompt() - usage.cached() - usage.cacheWrite());
    return Optional.ofNullable(byModel.get(name))
        .map(
            price ->
                times(price.input(), uncached)
                    .add(times(price.cached(), usage.cached()))
                    .add(times(price.cacheWrite(), usage.cacheWrite()))
                    .add(times(price.output(), usage.output())));
  }

  private static BigDecimal times(BigDecimal price, long tokens) {
    return price.multiply(BigDecimal.valueOf(tokens));
  }

  private static Map<String, Price> fromCsv(String source, String text) {
    List<String> columns = new ArrayList<>(List.of("model", "input", "output"));
    String cached =
        Stream.of("cached", "cached_input", "cache_read")
            .filter(name -> hasColumn(source, text, name))
            .findFirst()
            .orElse("input");
    String cacheWrite = hasColumn(source, text, "cache_write") ? "cache_write" : "input";
    columns.addAll(Stream.of(cached, cacheWrite).filter(name -> !name.equals("input")).toList());
    Map<String, Price> prices = new HashMap<>();
    for (CsvRow row : CsvTable.parse(source, text, columns)) {
      Function<String, BigDecimal> orInput =
          column -> perToken(row, row.optional(column).isPresent() ? column : "input");
      Price price =
          new Price(
              perToken(row, "input"),
              orInput.apply(cached),
              orInput.apply(cacheWrite),
              perToken(row, "output"));
      Price earlier = prices.put(row.text("model").toLowerCase(Locale.ROOT), price);
      if (earlier != null && !earlier.equals(price)) {
        throw row.error("model", row.text("model") + " already has another price");
      }
    }
    return prices;
  }

  private static boolean hasColumn(String source, String text, String column) {
    try {
      CsvTable.parse(source, text, List.of("model", "input", "output", column));
      return true;
    } catch (BadInputException e) {
      if (String.valueOf(e.getMessage()).contains("the header lacks")) {
        return false;
      }
      throw e;
    }
  }

  private static BigDecimal perToken(CsvRow row, String column) {
    BigDecimal price = row.dollars(column).movePointLeft(PER_MILLION);
    if (!isAmount(price, MAX_PER_TOKEN)) {
      throw row.error(column, row.text(column) + " is not a price in dollars a million tokens");
    }
    return price.stripTrailingZeros();
  }

  private static Map<String, Price> fromJson(String source, String text) {
    Map<String, Price> prices = new HashMap<>();
    for (Map.Entry<String, JsonNode> model :
        JsonInput.read(source, text, JsonNode.class).properties()) {
      String place = source + ", at " + model.getKey();
      Function<String, Optional<BigDecimal>> field =
          name -> perToken(place, model.getValue(), name);
      Optional<BigDecimal> input = field.apply("input_cost_per_token");
      Optional<BigDecimal> output = field.apply("output_cost_per_token");
      if (input.isPresent() && output.isPresent()) {
        prices.put(
            model.getKey().toLowerCase(Locale.ROOT),
            new Price(
                input.get(),
                field.apply("cache_read_input_token_cost").orElse(input.get()),
                field.apply("cache_creation_input_token_cost").orElse(input.get()),
                output.get()));
      }
    }
    if (prices.isEmpty()) {
      throw new BadInputException(
          source + ": no model has both input_cost_per_token and output_cost_per_token.");
    }
    return prices;
  }

  private static Optional<BigDecimal> perToken(String place, JsonNode model, String name) {
    // A router marks a price that varies with a negative number.
    if (!model.hasNonNull(name) || model.path(name).asDouble() < 0) {
      return Optional.empty();
    }
    JsonNode price = model.path(name);
    if (!price.isNumber() || !isAmount(price.decimalValue(), MAX_PER_TOKEN)) {
      throw new BadInputException(place + "." + name + ": expected dollars a token, from 0 to 1.");
    }
    return Optional.of(price.decimalValue());
  }

  /** From zero to {@code max}, and with no exponent that would make sums huge. */
  static boolean isAmount(BigDecimal dollars, BigDecimal max) {
    return dollars.signum() >= 0
        && Math.abs((long) dollars.scale()) <= 40
        && dollars.compareTo(max) <= 0;
  }
}
