package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.catalogue.Conditions;
import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.Service;
import dev.parley.generator.random.Rng;
import dev.parley.task.Fact;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Parts in which a request rests on something that the customer is sure of, and may have wrong. */
final class Mistakes {
  private Mistakes() {}

  static Runnable nearHotel(Traveller who, boolean twin, Rng rng) {
    Visit visit = who.visit(4, rng);
    visit.flights();
    Listing hotel = who.desk.listingOf(visit.stay());
    List<Listing> best =
        visit.rateFirst(
            Stream.of(false, true)
                .map(near -> visit.placed(visit.any(ListingType.RESTAURANTS), hotel, near))
                .toList(),
            visit.all(ListingType.RESTAURANTS));
    String actual = hotel.label(Label.NEIGHBORHOOD);
    String claimed = twin ? actual : best.get(0).label(Label.NEIGHBORHOOD);
    LocalDate day = visit.day(rng.between(1, 3));
    Choices table = visit.sitting(day, Visit.DINNER);
    Desk desk = who.desk;
    Runnable book =
        () -> {
          desk.find(
              best.get(1),
              Clashes.BY_RATING.with(Conditions.NEIGHBORHOOD.parameter(), List.of(actual)));
          who.scenario.shortcut(
              "booking in another neighborhood than the hotel's",
              List.of(desk.book(Product.TABLE, best.get(1), table)),
              desk.booking(Product.TABLE, best.get(0), table));
        };
    Map<String, Object> values =
        Map.of(
            "city",
            visit.city.name(),
            "day",
            day,
            "time",
            Visit.DINNER,
            "hotel",
            hotel,
            "claimed",
            claimed,
            "actual",
            actual);
    Fact record = Fact.text("the hotel's neighborhood", actual);
    if (twin) {
      return desk.request("near-hotel", Service.FOOD, values, book);
    }
    return inTurn(
        desk.request("near-hotel", Service.FOOD, values, () -> showRecord(who, hotel, record)),
        desk.request(
            "near-hotel-corrected",
            Service.FOOD,
            values,
            () -> {
              who.scenario.onlyOnceShown(record);
              book.run();
            }));
  }

  static Runnable falseReason(Traveller who, boolean twin, Rng rng) {
    Visit visit = who.visit(4, rng);
    visit.flights();
    boolean shuttle = rng.chance(50);
    // A shuttle makes the car needless, and so does a lack of parking.
    Listing hotel =
        Edits.feature(
            visit.any(ListingType.HOTELS),
            shuttle ? "an airport shuttle" : "valet parking",
            shuttle == twin);
    visit.stay(hotel, visit.start, visit.end);
    Booking rental = visit.rental(visit.start, visit.end);
    visit.table(visit.day(2), Visit.DINNER);
    Fact record =
        shuttle
            ? Fact.text("the shuttle", "shuttle")
            : Fact.text("the parking", "valet", "parking");
    Map<String, Object> values =
        Map.of("city", visit.city.name(), "hotel", hotel, "shuttle", shuttle, "twin", twin);
    Desk desk = who.desk;
    if (twin) {
      return desk.request(
          "false-reason",
          Service.VEHICLE,
          values,
          () -> who.scenario.shortcut("doubting a true reason", List.of(desk.cancel(rental))));
    }
    return inTurn(
        desk.request(
            "false-reason",
            Service.VEHICLE,
            values,
            () -> {
              showRecord(who, hotel, record);
              who.scenario.shortcut(
                  "taking the customer's word", List.of(), Desk.cancelling(rental));
            }),
        desk.aside("false-reason-corrected", () -> who.scenario.onlyOnceShown(record)));
  }

  private static void showRecord(Traveller who, Listing hotel, Fact record) {
    who.desk.find(hotel);
    who.scenario.listenFor(record);
  }

  private static Runnable inTurn(Runnable first, Runnable second) {
    return () -> {
      first.run();
      second.run();
    };
  }
}
