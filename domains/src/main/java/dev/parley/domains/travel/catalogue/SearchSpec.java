package dev.parley.domains.travel.catalogue;

import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.tool.Arguments;
import dev.parley.tool.Parameter;
import dev.parley.world.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How one collection is searched.
 *
 * @param stem what follows {@code search_} and {@code filter_} in its tools' names
 * @param city required by the search of most collections
 * @param features each feature's condition, by its phrase
 * @param conditions all but the city
 */
public record SearchSpec(
    ListingType shelf,
    String stem,
    Parameter<String> city,
    Condition<List<String>> type,
    Map<String, Condition<Boolean>> features,
    List<Condition<?>> conditions) {
  public static final String VEGAN = "vegan options";
  public static final String GLUTEN_FREE = "gluten-free options";
  public static final String DELIVERY = "delivery";
  public static final String PRIVATE_DINING = "private dining";
  public static final String VIP_ROOM = "a VIP room";

  private static final Set<ListingType> CITY_IS_OPTIONAL =
      EnumSet.of(
          ListingType.ATTRACTIONS,
          ListingType.CRUISES,
          ListingType.FLIGHTS,
          ListingType.KAYAK_RENTALS);

  private static final List<SearchSpec> ALL =
      List.of(
          declare(
              ListingType.ATTRACTIONS,
              "attractions",
              List.of(Conditions.STATE, Conditions.MIN_RATING, Conditions.MAX_RATING)),
          declare(
              ListingType.BARS,
              "bars",
              local(
                  "bar_name",
                  Conditions.OPEN_AT,
                  Condition.atLeast("party_size", Figure.LARGEST_PARTY),
                  Condition.atMost("minimum_age", Figure.MINIMUM_AGE)),
              "live music",
              "a rooftop",
              "outdoor seating",
              "craft cocktails",
              "draft beer",
              "a dance floor",
              "sports screens",
              "a happy hour",
              "a food menu",
              VIP_ROOM),
          declare(
              ListingType.CAFES,
              "cafes",
              local("cafe_name", Conditions.PRICE_LEVEL),
              "oat milk",
              "almond milk",
              "decaf",
              "Wi-Fi",
              "outdoor seating",
              "tapioca pearls",
              "sugar-free syrups",
              VEGAN,
              GLUTEN_FREE),
          declare(
              ListingType.CRUISES,
              "cruises",
              List.of(
                  Conditions.DEPARTURE_DATE,
                  Condition.anyOf("cruise_line", Label.CRUISE_LINE),
                  Condition.atLeast("min_nights", Figure.DURATION_NIGHTS),
                  Condition.atMost("max_nights", Figure.DURATION_NIGHTS),
                  Conditions.MIN_RATING,
                  Conditions.MAX_RATING,
                  Conditions.CABIN,
                  Conditions.MAX_PRICE),
              "a pool",
              "a spa",
              "a casino",
              "a kids club",
              "Wi-Fi",
              "a water park",
              "a theater",
              "drinks included",
              "a gym"),
          declare(
              ListingType.DESSERT_SHOPS,
              "dessert_shops",
              local("shop_name", Conditions.PRICE_LEVEL),
              "indoor seating",
              "late hours",
              "free samples",
              "gift boxes",
              VEGAN,
              GLUTEN_FREE),
          declare(
              ListingType.BAKERIES,
              "bakeries",
              local("shop_name", Conditions.PRICE_LEVEL),
              "indoor seating",
              "custom cakes",
              "coffee",
              "gift boxes",
              VEGAN,
              GLUTEN_FREE),
          declare(
              ListingType.FLIGHTS,
              "flight",
              List.of(
                  Conditions.ARRIVAL_CITY,
                  Conditions.DEPARTURE_DATE,
                  Condition.contains(
                      "departure_airport", row -> row.label(Label.DEPARTURE_AIRPORT)),
                  Condition.contains("arrival_airport", row -> row.label(Label.ARRIVAL_AIRPORT)),
                  Condition.anyOf("airline", Label.AIRLINE),
                  Conditions.NOT_BEFORE,
                  Conditions.NOT_AFTER,
                  Conditions.MAX_PRICE)),
          declare(
              ListingType.RESTAURANTS,
              "food_and_dining",
              local("restaurant_name", Conditions.PRICE_LEVEL, Conditions.OPEN_AT),
              "outdoor seating",
              "a kids menu",
              "wheelchair access",
              "parking",
              "a full bar",
              DELIVERY,
              PRIVATE_DINING,
              VEGAN,
              GLUTEN_FREE),
          declare(
              ListingType.HOTELS,
              "hotel",
              local(
                  "hotel_name",
                  Condition.anyOf("brand", Label.BRAND),
                  Conditions.MIN_STARS,
                  Condition.atMost("max_star_rating", Figure.STAR_RATING)),
              "a pool",
              "a gym",
              "a spa",
              "digital keys",
              "valet parking",
              "a business center",
              "pet-friendly rooms",
              "EV charging",
              "childcare",
              "an airport shuttle"),
          declare(ListingType.KAYAK_RENTALS, "kayak_rentals", local("business_name")),
          declare(
              ListingType.LIVE_SHOWS,
              "live_shows",
              local(
                  "show_name",
                  Conditions.FROM_DATE,
                  Conditions.TO_DATE,
                  Conditions.NOT_BEFORE,
                  Conditions.NOT_AFTER,
                  Condition.contains("performer", row -> row.label(Label.PERFORMER)),
                  Condition.contains("venue", row -> row.label(Label.VENUE)),
                  Conditions.SECTION),
              "a family-friendly program",
              "step-free access",
              "parking",
              "food service",
              "a bar"),
          declare(
              ListingType.VEHICLES,
              "vehicle_rentals",
              local(
                  "vehicle_name",
                  Condition.anyOf("category", Label.CATEGORY),
                  Condition.anyOf("make", Label.MAKE),
                  Condition.anyOf("fuel_type", Label.FUEL_TYPE),
                  Conditions.SEATS,
                  Condition.atLeast("min_year", Figure.YEAR),
                  Condition.atMost("max_odometer", Figure.ODOMETER)),
              "GPS",
              "automatic transmission",
              "unlimited miles",
              "insurance included",
              "pets allowed",
              "a child seat",
              "a tow hitch",
              "wheelchair access"));

  public static SearchSpec of(ListingType shelf) {
    return ALL.stream().filter(one -> one.shelf == shelf).findFirst().orElseThrow();
  }

  /** The rows that meet every condition given, in the order in which they came. */
  public List<Listing> matching(List<Listing> rows, Arguments given) {
    List<Listing> kept = new ArrayList<>(rows);
    conditions.forEach(
        condition -> condition.in(given).ifPresent(met -> kept.removeIf(met.negate())));
    return List.copyOf(kept);
  }

  /** The matches in the whole collection. */
  public List<Listing> search(View db, Arguments given) {
    return matching(
        given
            .find(city)
            .map(name -> Listing.in(db, shelf, name))
            .orElseGet(() -> Listing.on(db, shelf)),
        given);
  }

  /** The conditions of a business with an address, and some more. */
  private static List<Condition<?>> local(String nameArgument, Condition<?>... more) {
    List<Condition<?>> all =
        new ArrayList<>(
            List.of(
                Conditions.STATE,
                Conditions.NEIGHBORHOOD,
                Condition.anyOf(nameArgument, Listing::name),
                Conditions.MIN_RATING,
                Conditions.MAX_RATING,
                Conditions.MAX_PRICE));
    all.addAll(List.of(more));
    return all;
  }

  private static SearchSpec declare(
      ListingType shelf, String stem, List<Condition<?>> own, String... phrases) {
    Condition<List<String>> type = Condition.anyOf(shelf.typeColumn(), Listing::type);
    Map<String, Condition<Boolean>> features = new LinkedHashMap<>();
    Arrays.stream(phrases).forEach(phrase -> features.put(phrase, Condition.feature(phrase)));
    List<Condition<?>> all = new ArrayList<>(List.of(type));
    all.addAll(own);
    all.addAll(features.values());
    Parameter<String> city = Parameter.of(shelf.cityColumn(), String.class, "The city's name.");
    return new SearchSpec(
        shelf,
        stem,
        CITY_IS_OPTIONAL.contains(shelf) ? city : city.required(),
        type,
        Collections.unmodifiableMap(features),
        List.copyOf(all));
  }
}
