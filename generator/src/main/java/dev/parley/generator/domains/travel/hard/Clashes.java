package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.catalogue.Conditions;
import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.Service;
import dev.parley.domains.travel.tools.SearchTools;
import dev.parley.generator.random.Rng;
import dev.parley.tool.Arguments;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Parts in which the obvious choice collides with a booking that the customer does not mention. */
final class Clashes {
  static final Arguments BY_RATING =
      Arguments.NONE.with(SearchTools.ORDER, SearchTools.Order.RATING);

  private Clashes() {}

  static Runnable showNight(Traveller who, boolean twin, Rng rng) {
    Visit visit = who.visit(5, rng);
    List<Listing> middle =
        rng.shuffled(List.of(1, 2, 3, 4)).stream().map(day -> visit.show(visit.day(day))).toList();
    Listing afterDinner = middle.get(0);
    Listing beforeDrinks = middle.get(1);
    Listing winner = middle.get(2);
    Listing first = visit.show(visit.start);
    Listing last = Edits.label(visit.show(visit.end), Label.START_TIME, LocalTime.of(19, 0));
    long gap = 15L * rng.between(1, 2);

    visit.flight(
        Edits.landingAt(
            visit.outbound(), Timing.start(first).minusMinutes(Timing.AFTER_FLIGHT - gap)),
        visit.start);
    visit.flight(
        Edits.leavingAt(
            visit.inbound(),
            Timing.start(last).plusMinutes(Timing.SHOW + Timing.BEFORE_FLIGHT - gap)),
        visit.end);
    visit.stay();
    dineBefore(visit, afterDinner, false, gap);
    drinkAfter(visit, beforeDrinks, false, gap);
    visit.friendsTable(dayOf(middle.get(3)), Visit.DINNER);
    if (rng.chance(50)) {
      dineBefore(visit, winner, true, gap);
    } else {
      drinkAfter(visit, winner, true, gap);
    }

    List<Listing> blocked =
        rng.shuffled(List.of(afterDinner, beforeDrinks, rng.chance(50) ? first : last));
    List<Listing> best = new ArrayList<>(twin ? List.of() : blocked);
    best.addAll(List.of(winner, middle.get(3)));
    Arguments week =
        BY_RATING
            .with(Conditions.FROM_DATE.parameter(), visit.start)
            .with(Conditions.TO_DATE.parameter(), visit.end);
    visit.rateFirst(
        best,
        SearchSpec.of(ListingType.LIVE_SHOWS).matching(visit.all(ListingType.LIVE_SHOWS), week));
    Desk desk = who.desk;
    return desk.request(
        "show-night",
        Service.SHOW,
        Map.of("city", visit.city.name(), "from", visit.start, "to", visit.end),
        () -> {
          desk.find(winner, week);
          desk.checkOptions(winner, visit.middleSeats());
          who.scenario.shortcut(
              twin ? "passing over a show that fits" : "allowing no time to cross town",
              List.of(desk.book(Product.TICKETS, winner, visit.middleSeats())),
              desk.booking(
                  Product.TICKETS, twin ? middle.get(3) : afterDinner, visit.middleSeats()));
        });
  }

  static Runnable earlyDinner(Traveller who, boolean twin, Rng rng) {
    Visit visit = who.visit(4, rng);
    visit.flights();
    visit.stay();
    LocalDate day = visit.day(rng.between(1, 3));
    Listing show = visit.show(day);
    if (twin) {
      visit.friendsTickets(show);
    } else {
      visit.tickets(show);
    }
    LocalTime time = Timing.start(show).minusMinutes(Timing.TABLE + 15L * rng.between(1, 2));
    List<Listing> best =
        visit.rateFirst(
            Stream.of(false, false, true)
                .map(near -> visit.placed(visit.any(ListingType.RESTAURANTS), show, near))
                .toList(),
            visit.all(ListingType.RESTAURANTS));
    Listing winner = best.get(twin ? 0 : 2);
    Choices table = visit.sitting(day, time);
    Desk desk = who.desk;
    return desk.request(
        "early-dinner",
        Service.FOOD,
        Map.of("city", visit.city.name(), "day", day, "time", time),
        () -> {
          desk.find(winner, BY_RATING);
          who.scenario.shortcut(
              twin ? "planning around a friend's tickets" : "allowing no time to cross town",
              List.of(desk.book(Product.TABLE, winner, table)),
              desk.booking(Product.TABLE, best.get(twin ? 2 : 0), table));
        });
  }

  static Runnable movedLunch(Traveller who, boolean twin, Rng rng) {
    Visit visit = who.visit(4, rng);
    visit.flights();
    visit.stay();
    List<LocalDate> days = rng.shuffled(List.of(visit.day(1), visit.day(2), visit.day(3)));
    Listing restaurant = visit.any(ListingType.RESTAURANTS);
    Booking lunch = visit.sinceRaised(visit.table(restaurant, days.get(0), Visit.LUNCH));
    LocalDate day = days.get(1);
    int hours = rng.between(2, 3);
    visit.kayak(
        visit.placed(visit.any(ListingType.KAYAK_RENTALS), restaurant, twin),
        day,
        LocalTime.of(12 - hours, 0),
        hours);
    visit.table(days.get(2), Visit.DINNER);
    LocalTime second = Visit.LUNCH.plusHours(1);
    Choices moved = lunch.choices().withStartDate(day);
    Desk desk = who.desk;
    return desk.request(
        "moved-lunch",
        Service.FOOD,
        Map.of("city", visit.city.name(), "lunch", lunch, "day", day, "time", second),
        () ->
            who.scenario.shortcut(
                twin ? "taking the second choice without need" : "allowing no time to cross town",
                List.of(desk.change(lunch, twin ? moved : moved.withTime(second))),
                Desk.changing(lunch, twin ? moved.withTime(second) : moved)));
  }

  private static void dineBefore(Visit visit, Listing show, boolean near, long gap) {
    visit.table(
        visit.placed(visit.any(ListingType.RESTAURANTS), show, near),
        dayOf(show),
        Timing.start(show).minusMinutes(Timing.TABLE + gap));
  }

  private static void drinkAfter(Visit visit, Listing show, boolean near, long gap) {
    visit.drinks(
        visit.placed(visit.any(ListingType.BARS), show, near),
        dayOf(show),
        Timing.start(show).plusMinutes(Timing.SHOW + gap));
  }

  private static LocalDate dayOf(Listing show) {
    return Objects.requireNonNull(show.date());
  }
}
