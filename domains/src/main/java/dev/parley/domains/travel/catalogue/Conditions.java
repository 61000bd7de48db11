package dev.parley.domains.travel.catalogue;

import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Option;
import dev.parley.tool.Parameter;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;

/** The conditions that several collections share, or that need a rule of their own. */
public final class Conditions {
  public static final String SUITE = "suite";
  public static final List<String> CABINS =
      List.of("interior", "ocean view", "balcony", "mini suite", SUITE, "penthouse");
  public static final List<String> SECTIONS = List.of("front", "middle", "back");

  public static final Condition<String> STATE =
      Condition.of(
          Parameter.of("state", String.class, "Its name or two-letter code."),
          (row, state) ->
              row.label(Label.STATE).equalsIgnoreCase(state.strip())
                  || row.label(Label.STATE_CODE).equalsIgnoreCase(state.strip()));
  public static final Condition<List<String>> NEIGHBORHOOD =
      Condition.anyOf("neighborhood", Label.NEIGHBORHOOD);
  public static final Condition<BigDecimal> MIN_RATING =
      Condition.atLeast("min_rating", Figure.RATING);
  public static final Condition<BigDecimal> MAX_RATING =
      Condition.atMost("max_rating", Figure.RATING);
  public static final Condition<BigDecimal> MIN_STARS =
      Condition.atLeast("min_star_rating", Figure.STAR_RATING);
  public static final Condition<BigDecimal> SEATS = Condition.atLeast("seats", Figure.SEATS);
  public static final Condition<List<String>> PRICE_LEVEL =
      Condition.of(
          Parameter.listOf("price_level", String.class, "Any of $, $$, $$$ and $$$$."),
          (row, levels) -> levels.contains(row.label(Label.PRICE_LEVEL)));
  public static final Condition<LocalTime> OPEN_AT =
      Condition.of(Parameter.time("open_at", "Open at this time, HH:MM."), Listing::opensAt);
  public static final Condition<LocalTime> NOT_BEFORE =
      Condition.of(
          Parameter.time("time_after", "Leaves or starts at this time or later, HH:MM."),
          (row, time) -> !row.fixedTime().orElse(time).isBefore(time));
  public static final Condition<LocalTime> NOT_AFTER =
      Condition.of(
          Parameter.time("time_before", "Leaves or starts at this time or earlier, HH:MM."),
          (row, time) -> !row.fixedTime().orElse(time).isAfter(time));
  public static final Condition<String> ARRIVAL_CITY =
      Condition.contains("arrival_city", row -> row.label(Label.ARRIVAL_CITY));
  public static final Condition<LocalDate> DEPARTURE_DATE =
      Condition.of(
          Parameter.of("departure_date", LocalDate.class, "What is left is shown for this day."),
          (row, day) -> row.shelf() != ListingType.CRUISES || row.sailsOn(day));
  public static final Condition<LocalDate> FROM_DATE =
      Condition.of(
          Parameter.of("event_date_from", LocalDate.class, "On this day or later."),
          (row, day) -> row.date() != null && !row.date().isBefore(day));
  public static final Condition<LocalDate> TO_DATE =
      Condition.of(
          Parameter.of("event_date_to", LocalDate.class, "On this day or earlier."),
          (row, day) -> row.date() != null && !row.date().isAfter(day));
  public static final Condition<String> CABIN = inStock("cabin_type", CABINS);
  public static final Condition<String> SECTION = inStock("seat_location", SECTIONS);

  /** For a cruise or a show it applies to the cabin or section asked for, or else the cheapest. */
  public static final Condition<Money> MAX_PRICE =
      new Condition<>(
          Parameter.of(
              "price_max", Money.class, "The most that the listed price may be, in dollars."),
          (most, all) ->
              row ->
                  !all.find(CABIN.parameter())
                      .or(() -> all.find(SECTION.parameter()))
                      .flatMap(row::option)
                      .map(Option::price)
                      .orElse(row.price())
                      .isAbove(most));

  private Conditions() {}

  private static Condition<String> inStock(String name, List<String> options) {
    return Condition.of(
        Parameter.oneOf(name, options, "Only where this is not sold out."),
        (row, id) -> row.option(id).filter(option -> option.stock() > 0).isPresent());
  }
}
