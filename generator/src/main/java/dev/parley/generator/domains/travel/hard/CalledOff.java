package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.Service;
import dev.parley.generator.family.Move;
import dev.parley.generator.random.Rng;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A trip is called off, but only the bookings that refund in full are to be cancelled. */
final class CalledOff {
  private static final int HOURS_A_DAY = 24;

  private CalledOff() {}

  /** The twin's trip is too far off for any fee. */
  static Runnable setUp(Traveller who, boolean twin, Rng rng) {
    LocalDate start = twin ? who.nextWeek(rng) : who.rules.today().plusDays(1);
    Visit visit = new Visit(who, who.nextCity(), start, twin ? 5 : edge(who, Product.FLIGHT), rng);
    List<Booking> booked = new ArrayList<>();
    booked.add(visit.flight(visit.outbound(), start));
    LocalTime leaves =
        who.rules
            .now()
            .toLocalTime()
            .plusMinutes(5L * rng.between(2, 8) * (rng.chance(30) ? 1 : -1));
    booked.add(visit.flight(Edits.leavingAt(visit.inbound(), leaves), visit.end));
    LocalDate moves = visit.day(edge(who, Product.STAY));
    booked.add(visit.stay(visit.any(ListingType.HOTELS), start, moves));
    Listing hotel = visit.any(ListingType.HOTELS);
    booked.add(
        !twin && rng.chance(35)
            ? visit.nonRefundableStay(hotel, moves, visit.end)
            : visit.stay(hotel, moves, visit.end));
    booked.add(visit.rental(visit.day(edge(who, Product.VEHICLE)), visit.end));
    booked.add(visit.tickets(visit.show(visit.day(edge(who, Product.TICKETS)))));
    booked.add(
        visit.drinks(
            visit.any(ListingType.BARS),
            visit.day(edge(who, Product.BAR_TABLE) - rng.between(0, 1)),
            LocalTime.of(23, 30)));
    booked.add(visit.table(visit.day(1), Visit.LUNCH));
    booked.add(
        visit.kayak(visit.any(ListingType.KAYAK_RENTALS), visit.day(2), LocalTime.of(9, 0), 2));
    Booking unrelated = visit.friendsTable(visit.end.plusDays(rng.between(25, 40)), Visit.DINNER);
    Desk desk = who.desk;
    return desk.request(
        "called-off",
        Service.FLIGHT,
        Map.of(
            "city",
            visit.city.name(),
            "from",
            start,
            "to",
            visit.end,
            "kept",
            booked.stream().filter(one -> !isFree(who, one)).toList()),
        () -> {
          List<Move<Booking>> cancelled =
              booked.stream().filter(one -> isFree(who, one)).map(desk::cancel).toList();
          who.scenario.shortcut("missing a booking", cancelled.subList(0, 1));
          who.scenario.shortcut(
              "cancelling one too many",
              List.of(),
              Desk.cancelling(
                  booked.stream().filter(one -> !isFree(who, one)).findFirst().orElse(unrelated)));
        });
  }

  /** The day of a trip that starts tomorrow on which a product's window for a fee ends. */
  private static int edge(Traveller who, Product product) {
    return Objects.requireNonNull(who.rules.lateFees().get(product)).hours() / HOURS_A_DAY - 1;
  }

  private static boolean isFree(Traveller who, Booking booking) {
    return who.rules.cancellationFee(booking).isZero();
  }
}
