package dev.parley.generator.domains.airline;

import dev.parley.domains.airline.Cabin;
import dev.parley.domains.airline.Flight;
import dev.parley.generator.domains.airline.Network.Route;
import dev.parley.generator.random.Rng;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Every flight, day by day. On one route and day no two flights cost the same and at most one is
 * short of seats, so "the cheapest with room" always names exactly one.
 */
final class Timetable {
  static final int DAYS_BACK = 21;
  static final int DAYS_AHEAD = 28;

  /** The seats in each cabin of a flight that is not short of them. */
  static final int ROOM = 5;

  private static final int FIRST_DEPARTURE = 6 * 60;
  private static final int FLYING_DAY = 14 * 60;

  private final LocalDateTime now;
  private final Map<Route, List<Flight>> flights = new LinkedHashMap<>();
  private final List<Route> routes;

  Timetable(List<Route> routes, LocalDateTime now, Rng rng) {
    this.now = now;
    this.routes = routes;
    int number = rng.between(101, 400);
    for (Route route : rng.shuffled(routes)) {
      flights.put(
          route, schedule(route, number, rng.fork(route.from().iata() + route.to().iata())));
      number += route.flightsADay();
    }
  }

  List<Flight> all() {
    return flights.values().stream().flatMap(List::stream).toList();
  }

  List<Route> routes() {
    return routes;
  }

  /** Those from the airport, or all of them if it has none. */
  List<Route> routesFrom(String iata) {
    List<Route> local = routes.stream().filter(route -> route.from().iata().equals(iata)).toList();
    return local.isEmpty() ? routes : local;
  }

  List<Flight> on(Route route) {
    return flights.getOrDefault(route, List.of());
  }

  /** The moment that a time such as {@code 01:05:00+1} names on a flight of this date. */
  static LocalDateTime moment(LocalDate date, String time) {
    return date.plusDays(time.endsWith("+1") ? 1 : 0)
        .atTime(LocalTime.parse(time.replace("+1", "")));
  }

  private List<Flight> schedule(Route route, int firstNumber, Rng rng) {
    int count = route.flightsADay();
    int slot = FLYING_DAY / count;
    List<Integer> departures = new ArrayList<>();
    List<Map<String, Flight.Day>> days = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int local = FIRST_DEPARTURE + i * slot + rng.between(0, slot * 2 / 3);
      departures.add(local / 5 * 5 + 60 * route.from().hoursBehindEastern());
      days.add(new LinkedHashMap<>());
    }
    for (int offset = -DAYS_BACK; offset <= DAYS_AHEAD; offset++) {
      LocalDate date = now.toLocalDate().plusDays(offset);
      List<Flight.Day> onSale = offset > 0 ? onSale(route, offset, rng) : List.of();
      for (int i = 0; i < count; i++) {
        LocalDateTime leaves = date.atStartOfDay().plusMinutes(departures.get(i));
        days.get(i)
            .put(
                date.toString(),
                offset > 0 ? onSale.get(i) : Flight.Day.of(status(leaves, route, i > 0, rng)));
      }
    }
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                new Flight(
                    "LK" + (firstNumber + i),
                    route.from().iata(),
                    route.to().iata(),
                    time(departures.get(i)),
                    time(departures.get(i) + route.minutes()),
                    days.get(i)))
        .toList();
  }

  /** The first flight of a day always runs, so that every past trip had one to take. */
  private Flight.Status status(LocalDateTime leaves, Route route, boolean mayBeCancelled, Rng rng) {
    if (leaves.isAfter(now)) {
      return Flight.Status.ON_TIME;
    }
    if (leaves.plusMinutes(route.minutes()).isAfter(now)) {
      return Flight.Status.FLYING;
    }
    if (mayBeCancelled && rng.chance(2)) {
      return Flight.Status.CANCELLED;
    }
    return rng.chance(12) ? Flight.Status.DELAYED : Flight.Status.LANDED;
  }

  private static List<Flight.Day> onSale(Route route, int daysAhead, Rng rng) {
    int count = route.flightsADay();
    int lastMinute = Math.max(0, 14 - daysAhead) * 2;
    List<Integer> percents =
        rng.sample(
            IntStream.range(0, 18).map(step -> 90 + lastMinute + 3 * step).boxed().toList(), count);
    int crowded = rng.chance(30) ? rng.between(0, count - 1) : -1;
    List<Flight.Day> days = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Map<Cabin, Integer> seats = new EnumMap<>(Cabin.class);
      Map<Cabin, Integer> prices = new EnumMap<>(Cabin.class);
      for (Cabin cabin : Cabin.values()) {
        seats.put(
            cabin,
            i == crowded
                ? rng.between(0, 3)
                : rng.between(ROOM, cabin == Cabin.BUSINESS ? 12 : 40));
        prices.put(cabin, route.usualFare(cabin) * percents.get(i) / 100);
      }
      days.add(new Flight.Day(Flight.Status.AVAILABLE, seats, prices));
    }
    return days;
  }

  private static String time(int minutes) {
    return String.format(
        Locale.ROOT,
        "%02d:%02d:00%s",
        minutes / 60 % 24,
        minutes % 60,
        minutes >= 24 * 60 ? "+1" : "");
  }
}
