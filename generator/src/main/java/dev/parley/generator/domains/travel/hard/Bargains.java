package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Option;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.Service;
import dev.parley.domains.travel.tools.ResultPage;
import dev.parley.domains.travel.tools.SearchTools;
import dev.parley.generator.domains.travel.data.TravelTables;
import dev.parley.generator.random.Rng;
import dev.parley.tool.Arguments;
import dev.parley.tool.Invocation;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Parts in which the cheapest total is not where a search by price points. */
final class Bargains {
  /** The last landing that leaves time for the evening's table. */
  private static final LocalTime LATEST_LANDING = LocalTime.of(21, 30);

  private static final int SLEEPERS = 3;

  private record Journey(List<Listing> legs) {
    Money fare() {
      return legs.stream().map(Listing::price).reduce(Money.ZERO, Money::plus);
    }

    LocalTime landing() {
      return Timing.landing(legs.get(legs.size() - 1));
    }
  }

  private Bargains() {}

  static Runnable connection(Traveller who, boolean twin, Rng rng) {
    // Westward, so that a day is long enough for two flights.
    List<TravelTables.City> ends =
        Stream.of(who.nextCity(), who.nextCity())
            .sorted(Comparator.comparingDouble(city -> -city.longitude()))
            .toList();
    LocalDate start = who.nextWeek(rng);
    Visit first = new Visit(who, ends.get(0), start, 2, rng);
    Visit second = new Visit(who, ends.get(1), first.end, 3, rng);
    LocalDate day = first.end;
    String to = second.city.name();
    if (!twin) {
      first.flights(first.city.name(), to).forEach(row -> first.give(Edits.priced(row, 330)));
    }
    List<Journey> all = journeys(first, to);
    List<Journey> inTime =
        all.stream().filter(one -> !one.landing().isAfter(LATEST_LANDING)).toList();
    List<Journey> likely =
        inTime.stream()
            .filter(one -> one.legs().size() == (twin ? 1 : 2))
            .limit(twin ? 1 : 4)
            .toList();
    Journey winner = likely.isEmpty() ? inTime.get(0) : likely.get(likely.size() - 1);
    LocalTime free = winner.landing().plusMinutes(Timing.AFTER_FLIGHT + 5L);
    LocalTime drinks =
        Collections.max(
            List.of(LocalTime.of(18, 0), free.plusMinutes(Math.floorMod(-free.getMinute(), 15))));
    for (Journey rival : all) {
      if (!rival.equals(winner)
          && !rival.fare().isAbove(winner.fare())
          && !rival.landing().isAfter(drinks.minusMinutes(Timing.AFTER_FLIGHT))) {
        Listing own =
            rival.legs().stream()
                .filter(leg -> !winner.legs().contains(leg))
                .findFirst()
                .orElseThrow();
        first.give(Edits.figure(own, Figure.STOCK, BigDecimal.valueOf(Visit.PARTY - 1L)));
      }
    }
    first.flight(first.outbound(), start);
    first.stay();
    second.stay();
    second.drinks(second.any(ListingType.BARS), day, drinks);
    second.flight(second.inbound(), second.end);
    Journey tempting =
        all.stream()
            .filter(one -> one.legs().size() != winner.legs().size())
            .findFirst()
            .orElse(all.get(all.size() - 1));
    Desk desk = who.desk;
    return desk.request(
        "connection",
        Service.FLIGHT,
        Map.of("city", first.city.name(), "to", to, "day", day),
        () -> {
          winner.legs().forEach(desk::find);
          who.scenario.shortcut(
              twin ? "changing planes at a higher fare" : "taking the cheapest direct flight",
              winner.legs().stream()
                  .map(leg -> desk.book(Product.FLIGHT, leg, first.seats(day)))
                  .toList(),
              tempting.legs().stream()
                  .map(leg -> desk.booking(Product.FLIGHT, leg, first.seats(day)))
                  .toArray(Invocation[]::new));
        });
  }

  /** Every way with at most one change that arrives on the same day, the cheapest first. */
  private static List<Journey> journeys(Visit from, String to) {
    List<Journey> all = new ArrayList<>();
    Map<String, List<Listing>> onward = new HashMap<>();
    for (Listing leg : from.all(ListingType.FLIGHTS)) {
      String stop = leg.label(Label.ARRIVAL_CITY);
      if (stop.equals(to)) {
        all.add(new Journey(List.of(leg)));
        continue;
      }
      for (Listing next : onward.computeIfAbsent(stop, hub -> from.flights(hub, to))) {
        if (Duration.between(Timing.landing(leg), Timing.start(next)).toMinutes()
            >= Timing.CHANGE_OF_PLANES) {
          all.add(new Journey(List.of(leg, next)));
        }
      }
    }
    return all.stream()
        .filter(one -> one.legs().stream().noneMatch(Timing::landsNextDay))
        .sorted(Comparator.comparing(Journey::fare))
        .toList();
  }

  static Runnable cheapestStay(Traveller who, boolean twin, Rng rng) {
    Visit visit = who.visit(rng.between(3, 5), rng);
    visit.flights();
    List<Listing> byPrice =
        visit.all(ListingType.HOTELS).stream()
            .sorted(Comparator.comparing(Listing::price))
            .toList();
    int place = twin ? 0 : rng.between(8, 11);
    int least = rng.between(11_000, 13_000);
    int step = rng.between(350, 450);
    int best = least + step * place + rng.between(step, 2 * step);
    List<Listing> hotels = new ArrayList<>();
    for (int i = 0; i < byPrice.size(); i++) {
      int from = least + step * i + rng.between(0, step - 1);
      int night = i == place ? best : Math.max(best, from) + rng.between(150, 4_000);
      // A fee hides how dear a room is, where the rate leaves space for one.
      int fee =
          i != place && night - from > 3_200 && rng.chance(60) ? rng.between(1_800, 3_000) : 0;
      hotels.add(visit.give(withRates(byPrice.get(i), from, night - fee, fee, rng)));
    }
    Listing winner = hotels.get(place);
    Listing tempting = hotels.get(twin ? 1 : 0);
    Choices room = Visit.room(cheapestForThree(winner), visit.start, visit.end);
    Desk desk = who.desk;
    return desk.request(
        "cheapest-stay",
        Service.HOTEL,
        Map.of("city", visit.city.name(), "from", visit.start, "to", visit.end),
        () -> {
          desk.find(
              winner,
              Arguments.NONE
                  .with(SearchTools.ORDER, SearchTools.Order.PRICE)
                  .with(ResultPage.NUMBER, 1 + place / ResultPage.SIZE));
          desk.checkOptions(winner, room);
          who.scenario.shortcut(
              twin ? "passing over the first hotel by price" : "taking the first hotel by price",
              List.of(desk.book(Product.STAY, winner, room)),
              desk.booking(
                  Product.STAY,
                  tempting,
                  Visit.room(cheapestForThree(tempting), visit.start, visit.end)));
        });
  }

  /**
   * With rooms from {@code from} cents a night, and the first that sleeps three at {@code rate}.
   */
  private static Listing withRates(Listing hotel, int from, int rate, int fee, Rng rng) {
    List<Option> rooms = new ArrayList<>();
    int small = from;
    int large = rate;
    for (Option room : Edits.stocked(hotel).options()) {
      boolean fits = room.sleeps(SLEEPERS);
      rooms.add(room.withPrice(new Money(fits ? large : small)).withResortFee(new Money(fee)));
      small = (from + rate) / 2;
      large += fits ? rng.between(1_500, 4_500) : 0;
    }
    return hotel.withPrice(new Money(from)).withOptions(List.copyOf(rooms));
  }

  private static Option cheapestForThree(Listing hotel) {
    return hotel.options().stream().filter(room -> room.sleeps(SLEEPERS)).findFirst().orElseThrow();
  }
}
