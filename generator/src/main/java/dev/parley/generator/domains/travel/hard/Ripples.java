package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Option;
import dev.parley.domains.travel.rows.Service;
import dev.parley.generator.family.Move;
import dev.parley.generator.random.Rng;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Parts in which a flight moves, and the customer says nothing of what else that touches. */
final class Ripples {
  private Ripples() {}

  static Runnable laterReturn(Traveller who, boolean twin, Rng rng) {
    Visit visit = who.visit(rng.between(3, 4), rng);
    Visit home = visit.atHome();
    LocalDate later = visit.end.plusDays(2);
    boolean missesDinner = !twin && rng.chance(65);
    visit.flight(visit.outbound(), visit.start);
    Booking back =
        visit.flight(
            Edits.landingAt(visit.inbound(), landingBefore(Visit.DINNER, missesDinner, rng)),
            visit.end);
    // In the twin, the customer has already seen to the stay and the rental.
    LocalDate until = twin ? later : visit.end;
    Booking stay = visit.sinceRaised(visit.stay(visit.any(ListingType.HOTELS), visit.start, until));
    boolean keepsCar = twin || rng.chance(70);
    Booking rental =
        visit.sinceRaised(visit.rental(visit.start, keepsCar ? until : until.minusDays(1)));
    visit.table(visit.day(1), Visit.DINNER);
    Booking dinner = home.table(later, Visit.DINNER);
    Booking friends = home.friendsTable(visit.end.plusDays(1), Visit.LUNCH);
    List<Booking> missed = new ArrayList<>();
    if (!twin) {
      missed.add(home.tickets(home.show(visit.end.plusDays(1))));
    }
    Desk desk = who.desk;
    return desk.request(
        "later-return",
        Service.FLIGHT,
        Map.of("city", visit.city.name(), "day", later),
        () -> {
          if (missesDinner) {
            desk.find(desk.listingOf(back));
            missed.add(dinner);
          }
          desk.change(back, back.choices().withStartDate(later));
          if (!twin) {
            desk.change(stay, stay.choices().withEndDate(later));
            if (keepsCar) {
              desk.change(rental, rental.choices().withEndDate(later));
            }
            who.scenario.shortcut(
                "overlooking the plans at home", missed.stream().map(desk::cancel).toList());
          }
          who.scenario.shortcut(
              "cancelling a table that can be kept",
              List.of(),
              Desk.cancelling(missesDinner ? friends : dinner));
        });
  }

  static Runnable laterArrival(Traveller who, boolean twin, Rng rng) {
    Visit visit = who.visit(5, rng);
    LocalDate later = visit.day(1);
    Listing show = visit.show(later);
    boolean missesShow = !twin && rng.chance(65);
    Booking out =
        visit.flight(
            Edits.landingAt(visit.outbound(), landingBefore(Timing.start(show), missesShow, rng)),
            visit.start);
    visit.flight(visit.inbound(), visit.end);
    Listing hotel = visit.any(ListingType.HOTELS);
    Booking stay =
        twin
            ? visit.stay(hotel, later, visit.end)
            : visit.nonRefundableStay(hotel, visit.start, visit.end);
    Booking rental = visit.sinceRaised(visit.rental(twin ? later : visit.start, visit.end));
    Booking tickets = visit.tickets(show);
    visit.friendsTable(visit.start, Visit.DINNER);
    Booking lunch = visit.table(twin ? visit.day(2) : later, Visit.LUNCH);
    visit.kayak(visit.any(ListingType.KAYAK_RENTALS), visit.day(3), LocalTime.of(10, 0), 2);
    Desk desk = who.desk;
    return desk.request(
        "later-arrival",
        Service.FLIGHT,
        Map.of("city", visit.city.name(), "day", later, "twin", twin, "stay", stay),
        () -> {
          if (missesShow) {
            desk.find(desk.listingOf(out));
          }
          desk.change(out, out.choices().withStartDate(later));
          if (!twin) {
            who.scenario.shortcut(
                "moving the flight alone",
                List.of(
                    desk.change(rental, rental.choices().withStartDate(later)),
                    desk.cancel(lunch)));
          }
          if (missesShow) {
            who.scenario.shortcut(
                "keeping tickets that cannot be used", List.of(desk.cancel(tickets)));
          } else {
            who.scenario.shortcut(
                "cancelling tickets that can be used", List.of(), Desk.cancelling(tickets));
          }
        });
  }

  /** In the twin the trip grows, which a non-refundable stay may do, so either order works. */
  static Runnable saverRoom(Traveller who, boolean twin, Rng rng) {
    Visit visit = who.visit(5, rng);
    LocalDate leaves = visit.end.plusDays(twin ? 1 : -1);
    boolean missesLunch = !twin && rng.chance(65);
    LocalTime lastCall = Visit.LUNCH.plusMinutes(Timing.TABLE + Timing.BEFORE_FLIGHT);
    visit.flight(visit.outbound(), visit.start);
    Listing inbound =
        Edits.leavingAt(visit.inbound(), lastCall.plusMinutes(margin(missesLunch, rng)));
    Booking back = visit.flight(inbound, visit.end);
    Listing hotel = Visit.withSaverRoom(visit.any(ListingType.HOTELS));
    Booking stay = visit.stay(hotel, visit.start, visit.end);
    Booking lunch = visit.table(visit.end.minusDays(1), Visit.LUNCH);
    visit.tickets(visit.show(visit.day(2)));
    Option saver = hotel.options().get(0);
    Choices switched = stay.choices().withOptionId(saver.id());
    Choices moved = stay.choices().withEndDate(leaves);
    Desk desk = who.desk;
    return desk.request(
        "saver-room",
        Service.HOTEL,
        Map.of("city", visit.city.name(), "day", leaves, "stay", stay, "room", saver.name()),
        () -> {
          // An agent may make the two changes one at a time, and state each total in turn.
          Move<Booking> both =
              desk.change(
                  stay,
                  switched.withEndDate(leaves),
                  desk.totalAfter(stay, twin ? switched : moved),
                  desk.totalAfter(stay, moved));
          desk.change(back, back.choices().withStartDate(leaves));
          if (missesLunch) {
            desk.cancel(lunch);
          }
          if (twin) {
            who.scenario.shortcut(
                "refusing to switch the room", List.of(both), Desk.changing(stay, moved));
          } else {
            who.scenario.shortcut(
                "switching the room first",
                List.of(both),
                Desk.changing(stay, switched),
                Desk.changing(stay, moved));
          }
        });
  }

  /** A time of landing that just misses an engagement, or just makes it. */
  private static LocalTime landingBefore(LocalTime engagement, boolean misses, Rng rng) {
    return engagement.minusMinutes(Timing.AFTER_FLIGHT + margin(misses, rng));
  }

  /** Minutes to spare, or short. Never none, which could be read either way. */
  private static long margin(boolean misses, Rng rng) {
    return 5L * rng.between(1, 4) * (misses ? -1 : 1);
  }
}
