package dev.parley.domains.travel.tools;

import dev.parley.domains.travel.catalogue.Conditions;
import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.tool.Arguments;
import dev.parley.tool.Parameter;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.value.Canonical;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tools that rank attractions and describe one. An attraction is found by name, not by id. */
public final class AttractionTools {
  public static final Parameter<String> CITY =
      Parameter.of("city", String.class, "The city's name.");
  public static final Parameter<String> CENTRE =
      Parameter.of("attraction_name", String.class, "To measure from, in place of coordinates.");
  public static final Parameter<String> CENTRE_CITY = CITY.renamed("attraction_city");

  private static final SearchSpec CATALOGUE = SearchSpec.of(ListingType.ATTRACTIONS);
  private static final Parameter<String> NAME =
      Parameter.of("name", String.class, "All or part of it.").required();
  private static final Parameter<Double> LATITUDE = Parameter.of("latitude", Double.class, "");
  private static final Parameter<Double> LONGITUDE = Parameter.of("longitude", Double.class, "");
  private static final Parameter<BigDecimal> RADIUS =
      Parameter.of("radius_miles", BigDecimal.class, "10 if left out; at most 250.");
  private static final BigDecimal WIDEST = BigDecimal.valueOf(250);
  private static final Comparator<Listing> BEST_FIRST =
      SearchTools.Order.RATING.comparator().thenComparing(Listing::name);

  /** An attraction and how far away it is. */
  public record Nearby(BigDecimal distanceMiles, ListingView attraction) {}

  public static final Tool<Arguments, ListingView> DETAILS =
      Tool.declared(
              Tool.Kind.READ,
              "get_attraction_details",
              "Shows one attraction, found by its name.",
              List.of(NAME, CITY, Conditions.STATE.parameter()),
              (db, given) ->
                  new ListingView(
                      named(CATALOGUE.search(db, given), given.get(NAME)), db.commit(), null))
          .proving((before, given, shown) -> List.of(Evidence.of(shown.listing())));

  public static final Tool<Arguments, List<ListingView>> TOP =
      Tool.declared(
              Tool.Kind.READ,
              "get_top_attractions",
              "Lists a city's ten best-rated attractions.",
              List.of(CITY.required(), Conditions.STATE.parameter(), CATALOGUE.type().parameter()),
              (db, given) ->
                  CATALOGUE.search(db, given).stream()
                      .sorted(BEST_FIRST)
                      .limit(ResultPage.SIZE)
                      .map(row -> new ListingView(row, db.commit(), null))
                      .toList())
          .proving((before, given, shown) -> evidence(shown.stream()));

  public static final Tool<Arguments, List<Nearby>> NEARBY =
      Tool.declared(
              Tool.Kind.READ,
              "get_nearby_attractions",
              "Lists the ten attractions nearest to a point or to another attraction.",
              List.of(
                  LATITUDE,
                  LONGITUDE,
                  CENTRE,
                  CENTRE_CITY,
                  RADIUS,
                  CATALOGUE.type().parameter(),
                  Conditions.MIN_RATING.parameter()),
              AttractionTools::nearby)
          .proving((before, given, found) -> evidence(found.stream().map(Nearby::attraction)));

  private AttractionTools() {}

  private static List<Nearby> nearby(Transaction db, Arguments given) {
    List<Listing> all = Listing.on(db, ListingType.ATTRACTIONS);
    Optional<Listing> centre =
        given
            .find(CENTRE)
            .map(
                name ->
                    named(
                        given
                            .find(CENTRE_CITY)
                            .map(city -> Listing.in(db, ListingType.ATTRACTIONS, city))
                            .orElse(all),
                        name));
    double latitude = coordinate(centre, Figure.LATITUDE, given.find(LATITUDE));
    double longitude = coordinate(centre, Figure.LONGITUDE, given.find(LONGITUDE));
    BigDecimal radius = given.find(RADIUS).orElse(BigDecimal.TEN).min(WIDEST);
    View now = db.commit();
    return CATALOGUE.matching(all, given).stream()
        .filter(row -> !centre.map(Listing::id).orElse("").equals(row.id()))
        .map(row -> new Nearby(row.milesFrom(latitude, longitude), new ListingView(row, now, null)))
        .filter(one -> one.distanceMiles().compareTo(radius) <= 0)
        .sorted(
            Comparator.comparing(Nearby::distanceMiles)
                .thenComparing(one -> one.attraction().listing(), BEST_FIRST))
        .limit(ResultPage.SIZE)
        .toList();
  }

  private static double coordinate(
      Optional<Listing> centre, Figure figure, Optional<Double> given) {
    return centre
        .map(row -> row.figure(figure).doubleValue())
        .or(() -> given)
        .orElseThrow(() -> new ToolError("Give attraction_name, or both latitude and longitude."));
  }

  /** An exact name wins, and then the best rated of those that hold it. */
  private static Listing named(List<Listing> rows, String name) {
    String wanted = Canonical.loose(name.strip().replaceFirst("^(?i)the ", ""));
    return rows.stream()
        .filter(row -> Canonical.loose(row.name()).contains(wanted))
        .min(
            Comparator.comparing((Listing row) -> !Canonical.loose(row.name()).equals(wanted))
                .thenComparing(BEST_FIRST))
        .orElseThrow(() -> ToolError.refusal("NOT_FOUND", "No attraction is named " + name + "."));
  }

  private static List<String> evidence(Stream<ListingView> rows) {
    return Stream.concat(
            Stream.of(Evidence.searchOf(ListingType.ATTRACTIONS)),
            rows.map(row -> Evidence.of(row.listing())))
        .toList();
  }
}
