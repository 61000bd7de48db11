package dev.parley.generator.domains.retail;

import dev.parley.domains.retail.Dollars;
import dev.parley.domains.retail.Product;
import dev.parley.generator.random.Rng;
import dev.parley.generator.text.CsvRow;
import dev.parley.generator.text.Tables;
import dev.parley.value.Canonical;
import dev.parley.value.Money;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the shop sells, from {@code seeds/retail}. No two variants of a product cost the same, so
 * "the cheapest" always names exactly one.
 *
 * @param personal the names of the products that a policy may make final sale
 */
record Catalogue(List<Product> products, List<String> personal) {
  static final String PRODUCTS = "retail/products.csv";
  private static final String OPTIONS = "retail/options.csv";
  private static final int MOST_VARIANTS = 64;

  private enum Personal {
    YES,
    NO
  }

  /** Each value costs {@code stepPercent} of the base price more than the one before. */
  private record Option(String name, List<String> values, int stepPercent) {}

  /** A variant before it has an id and a price. */
  private record Choice(Map<String, String> options, int percent) {}

  static Catalogue draw(Tables tables, Rng rng) {
    Map<String, CsvRow> rows = new LinkedHashMap<>();
    for (CsvRow row : tables.read(PRODUCTS, "product", "price", "personal")) {
      if (rows.put(Canonical.loose(row.text("product")), row) != null) {
        throw row.error("product", row.text("product") + " is listed twice");
      }
    }
    Map<String, List<Option>> options = new HashMap<>();
    for (CsvRow row : tables.read(OPTIONS, "product", "option", "values", "step_percent")) {
      List<Option> known =
          options.computeIfAbsent(Canonical.loose(row.text("product")), name -> new ArrayList<>());
      known.add(option(row, known));
    }
    Set<String> ids = new HashSet<>();
    List<Product> products = new ArrayList<>();
    List<String> personal = new ArrayList<>();
    rows.forEach(
        (key, row) -> {
          products.add(product(row, options.getOrDefault(key, List.of()), ids, rng.fork(key)));
          if (row.choice("personal", Personal.class) == Personal.YES) {
            personal.add(row.text("product"));
          }
        });
    if (personal.size() < RetailPolicy.FINAL_SALE_PRODUCTS) {
      throw tables.error(
          PRODUCTS, "at least " + RetailPolicy.FINAL_SALE_PRODUCTS + " products must be personal");
    }
    return new Catalogue(List.copyOf(products), List.copyOf(personal));
  }

  private static Option option(CsvRow row, List<Option> earlier) {
    List<String> values =
        Arrays.stream(row.text("values").split("\\|", -1)).map(String::strip).toList();
    if (values.size() < 2 || values.contains("") || Set.copyOf(values).size() < values.size()) {
      throw row.error("values", "expected two or more different values with | between them");
    }
    if (earlier.stream().anyMatch(option -> option.name().equals(row.text("option")))) {
      throw row.error("option", row.text("product") + " already has this option");
    }
    if (earlier.stream()
            .mapToLong(option -> option.values().size())
            .reduce(values.size(), Math::multiplyExact)
        > MOST_VARIANTS) {
      throw row.error(
          "values", row.text("product") + " would have more than " + MOST_VARIANTS + " variants");
    }
    return new Option(row.text("option"), values, row.whole("step_percent", 0, 100));
  }

  private static Product product(CsvRow row, List<Option> options, Set<String> ids, Rng rng) {
    if (options.size() < 2) {
      throw row.error("product", row.text("product") + " needs two or more rows in " + OPTIONS);
    }
    long baseCents = (long) row.whole("price", 10, 5_000) * rng.between(90, 112);
    Set<Money> prices = new HashSet<>();
    Map<String, Product.Variant> variants = new LinkedHashMap<>();
    for (Choice choice : rng.shuffled(choices(options))) {
      Money price =
          new Money(
              baseCents * (choice.percent() + rng.between(0, 5)) / 10_000 * 100
                  + rng.pick(List.of(25, 49, 75, 95, 99)));
      while (!prices.add(price)) {
        price = price.plus(Money.of(1));
      }
      String id = newId(ids, rng);
      variants.put(
          id,
          new Product.Variant(
              id, choice.options(), variants.isEmpty() || rng.chance(75), Dollars.of(price)));
    }
    return new Product(row.text("product"), newId(ids, rng), variants);
  }

  private static List<Choice> choices(List<Option> options) {
    List<Choice> choices = List.of(new Choice(Map.of(), 100));
    for (Option option : options) {
      List<Choice> longer = new ArrayList<>();
      for (Choice choice : choices) {
        for (int i = 0; i < option.values().size(); i++) {
          Map<String, String> chosen = new LinkedHashMap<>(choice.options());
          chosen.put(option.name(), option.values().get(i));
          longer.add(new Choice(chosen, choice.percent() + i * option.stepPercent()));
        }
      }
      choices = longer;
    }
    return choices;
  }

  private static String newId(Set<String> ids, Rng rng) {
    return Stream.generate(() -> rng.digits(10)).filter(ids::add).findFirst().orElseThrow();
  }
}
