package dev.parley.generator.domains.travel.data;

import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.Miles;
import dev.parley.value.Money;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Draws a route's daily timetable. Times are local, and fares and durations follow the distance.
 */
final class Flights {
  private static final int DAY = 24 * 60;
  private static final List<Integer> ECONOMY_HOURS = List.of(6, 8, 10, 14, 15, 18);
  private static final List<Integer> BUSINESS_HOURS = List.of(7, 16);
  private static final int MILES_A_MINUTE = 8;

  /** The shortest flight, by the clocks at its ends, that is also flown overnight. */
  private static final int OVERNIGHT = 5 * 60 + 30;

  private final TravelTables.City from;
  private final TravelTables.City to;
  private final List<String> airlines;
  private final int miles;
  private final int minutes;

  private Flights(TravelTables.City from, TravelTables.City to, List<String> airlines) {
    this.from = from;
    this.to = to;
    this.airlines = airlines;
    this.miles =
        Miles.between(from.latitude(), from.longitude(), to.latitude(), to.longitude()).intValue();
    this.minutes = (40 + miles / MILES_A_MINUTE) / 5 * 5 + 60 * (to.utcOffset() - from.utcOffset());
  }

  static List<Listing> between(
      TravelTables.City from,
      TravelTables.City to,
      TravelTables tables,
      Supplier<ListingDraft> next) {
    Flights route = new Flights(from, to, tables.words("airlines"));
    List<Listing> flights = new ArrayList<>();
    ECONOMY_HOURS.forEach(hour -> flights.add(route.byDay(next.get(), hour, "economy", 100)));
    BUSINESS_HOURS.forEach(hour -> flights.add(route.byDay(next.get(), hour, "business", 280)));
    if (route.minutes >= OVERNIGHT) {
      flights.add(
          route.flight(
              next.get(), Math.min(DAY - 5, DAY + 6 * 60 + 5 - route.minutes), "economy", 70));
    }
    return flights;
  }

  /** It lands before midnight, so that the day of landing is the first night's too. */
  private Listing byDay(ListingDraft entry, int hour, String cabin, int farePercent) {
    int latestHour = Math.max(0, (DAY - 60 - minutes) / 60);
    return flight(
        entry, 60 * Math.min(hour, latestHour) + 5 * entry.rng.between(1, 11), cabin, farePercent);
  }

  private Listing flight(ListingDraft entry, int leaves, String cabin, int farePercent) {
    String airline = entry.rng.pick(airlines);
    String code =
        Arrays.stream(airline.split(" +", -1))
            .map(word -> word.substring(0, 1))
            .collect(Collectors.joining());
    Money fare = entry.around(Money.of((90L + miles / 9) * farePercent / 100), 80, 135);
    return entry
        .label(Label.AIRLINE, airline)
        .label(Label.DEPARTURE_AIRPORT, from.airport())
        .label(Label.DEPARTURE_TIME, LocalTime.MIN.plusMinutes(leaves))
        .label(Label.ARRIVAL_CITY, to.name())
        .label(Label.ARRIVAL_AIRPORT, to.airport())
        .label(Label.ARRIVAL_TIME, LocalTime.MIN.plusMinutes(leaves + (long) minutes))
        .label(Label.ARRIVAL_DAY, leaves + minutes >= DAY ? Listing.NEXT_DAY : "same day")
        .figure(Figure.STOCK, entry.rng.between(6, 60))
        .listed(code + (Integer.parseInt(entry.id.substring(2)) - 9_000), cabin, fare);
  }
}
