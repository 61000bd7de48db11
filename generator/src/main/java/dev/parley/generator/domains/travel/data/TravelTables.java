package dev.parley.generator.domains.travel.data;

import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.generator.text.CsvRow;
import dev.parley.generator.text.Tables;
import dev.parley.value.BadInputException;
import dev.parley.value.Canonical;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The tables of {@code seeds/travel}. A cell that holds a list separates it with {@code |}. */
public final class TravelTables {
  private static final String FOLDER = "travel/";
  private static final Pattern BAR = Pattern.compile("\\|");
  private static final List<ListingType> DRAWN_BY_KIND =
      List.copyOf(
          EnumSet.complementOf(
              EnumSet.of(ListingType.ATTRACTIONS, ListingType.FLIGHTS, ListingType.VEHICLES)));

  /** A real city. It is a port if cruises go anywhere from it. */
  public record City(
      String name,
      String state,
      String stateCode,
      String airport,
      double latitude,
      double longitude,
      int utcOffset,
      List<String> neighborhoods,
      List<String> cruiseDestinations) {}

  record Sight(String city, String name, String type, BigDecimal latitude, BigDecimal longitude) {}

  /** A type of business, with the names, prices and features that belong to it. */
  record Kind(
      ListingType shelf,
      String type,
      List<String> endings,
      int low,
      int high,
      List<String> always,
      List<String> sometimes) {}

  record Dish(String type, String name, Money price, List<String> tags) {}

  record Model(
      String make,
      String model,
      String category,
      String type,
      String fuel,
      int seats,
      Money price,
      List<String> sometimes) {}

  private final Tables source;
  private final List<City> cities;
  private final List<Sight> sights;
  private final List<Kind> kinds;
  private final List<Dish> dishes;
  private final List<Model> models;
  private final Map<String, List<String>> words = new HashMap<>();

  private TravelTables(Tables source) {
    this.source = source;
    cities =
        rows(
            "cities.csv",
            "city,state,state_code,airport,latitude,longitude,utc_offset,neighborhoods,cruise_destinations",
            TravelTables::city);
    sights =
        rows(
            "attractions.csv",
            "city,name,type,latitude,longitude",
            row ->
                new Sight(
                    row.text("city"),
                    row.text("name"),
                    row.text("type"),
                    row.decimal("latitude"),
                    row.decimal("longitude")));
    kinds =
        rows(
            "kinds.csv",
            "collection,type,name_endings,price_low,price_high,always,sometimes",
            TravelTables::kind);
    dishes =
        rows(
            "menus.csv",
            "type,item,price,tags",
            row -> new Dish(row.text("type"), row.text("item"), price(row), list(row, "tags")));
    models =
        rows(
            "vehicles.csv",
            "make,model,category,subcategory,fuel,seats,price,sometimes",
            TravelTables::model);
    source
        .read(FOLDER + "words.csv", "list", "words")
        .forEach(row -> words.put(Canonical.loose(row.text("list")), some(row, "words")));
  }

  public static TravelTables read(Tables source) {
    TravelTables tables = new TravelTables(source);
    if (tables.cities.size() < 2 || tables.ports().isEmpty()) {
      throw tables.error("cities.csv", "it needs two cities, and one with cruise_destinations");
    }
    if (tables.cities.stream().map(city -> Listing.cityKey(city.name())).distinct().count()
        < tables.cities.size()) {
      throw tables.error("cities.csv", "a city is listed twice");
    }
    return tables;
  }

  public List<City> cities() {
    return cities;
  }

  public List<City> ports() {
    return cities.stream().filter(city -> !city.cruiseDestinations().isEmpty()).toList();
  }

  /** One of the lists in {@code words.csv}. */
  public List<String> words(String list) {
    List<String> found = words.get(Canonical.loose(list));
    if (found == null) {
      throw error("words.csv", "it needs the list \"" + list + "\"");
    }
    return found;
  }

  List<Sight> sights(City city) {
    return atLeast(
        3, sights, one -> one.city().equalsIgnoreCase(city.name()), "attractions.csv", city.name());
  }

  List<Kind> kinds(ListingType shelf) {
    return atLeast(1, kinds, one -> one.shelf() == shelf, "kinds.csv", shelf.words());
  }

  List<Dish> dishes(String type) {
    return atLeast(3, dishes, one -> one.type().equalsIgnoreCase(type), "menus.csv", type);
  }

  List<Model> models() {
    return models;
  }

  private <T> List<T> atLeast(
      int count, List<T> rows, Predicate<T> wanted, String table, String of) {
    List<T> found = rows.stream().filter(wanted).toList();
    if (found.size() < count) {
      throw error(
          table, "it has " + found.size() + " rows for " + of + ", and needs at least " + count);
    }
    return found;
  }

  private BadInputException error(String table, String cause) {
    return source.error(FOLDER + table, cause);
  }

  /** {@code header} names the columns, as the file's first line does. */
  private <T> List<T> rows(String table, String header, Function<CsvRow, T> read) {
    return source.read(FOLDER + table, header.split(",", -1)).stream().map(read).toList();
  }

  private static City city(CsvRow row) {
    return new City(
        row.text("city"),
        row.text("state"),
        row.text("state_code"),
        row.text("airport"),
        row.decimal("latitude").doubleValue(),
        row.decimal("longitude").doubleValue(),
        row.whole("utc_offset", -12, 14),
        some(row, "neighborhoods"),
        list(row, "cruise_destinations"));
  }

  private static Kind kind(CsvRow row) {
    ListingType shelf = row.choice("collection", DRAWN_BY_KIND);
    int low = row.whole("price_low", 1, 100_000);
    return new Kind(
        shelf,
        row.text("type"),
        some(row, "name_endings"),
        low,
        row.whole("price_high", low, 100_000),
        features(row, "always", shelf),
        features(row, "sometimes", shelf));
  }

  private static Model model(CsvRow row) {
    return new Model(
        row.text("make"),
        row.text("model"),
        row.text("category"),
        row.text("subcategory"),
        row.text("fuel"),
        row.whole("seats", 1, 60),
        price(row),
        features(row, "sometimes", ListingType.VEHICLES));
  }

  private static Money price(CsvRow row) {
    Money price = row.money("price");
    if (price.isBelow(Money.of(1)) || price.isAbove(Money.of(100_000))) {
      throw row.error("price", "it must be from 1 to 100000");
    }
    return price;
  }

  /** Only a feature that a search can ask for. */
  private static List<String> features(CsvRow row, String column, ListingType shelf) {
    Set<String> known = SearchSpec.of(shelf).features().keySet();
    return list(row, column).stream()
        .map(
            given ->
                known.stream()
                    .filter(given::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(
                        () -> row.error(column, "\"" + given + "\" is not one of " + known)))
        .toList();
  }

  private static List<String> some(CsvRow row, String column) {
    List<String> entries = list(row, column);
    if (entries.isEmpty()) {
      throw row.error(column, "the list is empty");
    }
    return entries;
  }

  private static List<String> list(CsvRow row, String column) {
    return row.optional(column).stream()
        .flatMap(BAR::splitAsStream)
        .map(String::strip)
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
