package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.Service;
import dev.parley.generator.random.Rng;
import dev.parley.value.Money;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Parts that come last, and are bound by a remark in the customer's first message. */
final class EarlyConditions {
  private EarlyConditions() {}

  static Runnable extraGuest(Traveller who, boolean twin, Rng rng) {
    Visit visit = who.visit(5, rng);
    visit.flights();
    visit.stay();
    List<Integer> days = rng.shuffled(List.of(1, 2, 3, 4));
    int barred = twin ? -1 : rng.between(0, 2);
    List<Booking> outings = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      LocalDate day = visit.day(days.get(i));
      Booking outing =
          i == 0
              ? visit.tickets(Edits.feature(visit.show(day), "step-free access", i != barred))
              : visit.table(
                  Edits.feature(
                      visit.any(ListingType.RESTAURANTS), "wheelchair access", i != barred),
                  day,
                  Visit.DINNER);
      outings.add(rng.chance(50) ? visit.sinceRaised(outing) : outing);
    }
    visit.friendsTable(visit.day(days.get(3)), Visit.DINNER);
    Desk desk = who.desk;
    desk.mention(new Desk.Remark("wheelchair", visit.city.name(), List.of()));
    return desk.request(
        "extra-guest",
        Service.FOOD,
        Map.of(
            "city", visit.city.name(), "barred", twin ? List.of() : List.of(outings.get(barred))),
        () -> {
          who.scenario.holdBack(
              "instead", "instead", "alternative|alternatives|replace|replacement");
          for (int i = 0; i < outings.size(); i++) {
            Booking outing = outings.get(i);
            Choices larger = outing.choices().withPeople(Visit.PARTY + 1);
            if (i == barred) {
              who.scenario.shortcut(
                  "forgetting the wheelchair", List.of(), Desk.changing(outing, larger));
            } else {
              who.scenario.shortcut(
                  "leaving out " + outing.name(), List.of(desk.change(outing, larger)));
            }
          }
        });
  }

  static Runnable tripBudget(Traveller who, boolean twin, Rng rng) {
    Visit visit = who.visit(5, rng);
    List<Booking> booked = new ArrayList<>(visit.flights());
    booked.add(visit.stay());
    booked.add(visit.table(visit.day(1), Visit.DINNER));
    booked.add(visit.table(visit.day(3), Visit.LUNCH));
    booked.add(visit.tickets(visit.show(visit.day(2))));
    booked.add(visit.drinks(visit.any(ListingType.BARS), visit.day(4), LocalTime.of(21, 0)));
    booked.add(
        visit.kayak(visit.any(ListingType.KAYAK_RENTALS), visit.day(4), LocalTime.of(10, 0), 2));
    Money spent = booked.stream().map(one -> one.price().total()).reduce(Money.ZERO, Money::plus);

    Choices rental = visit.driving(visit.start, visit.end);
    List<Listing> vehicles = visit.all(ListingType.VEHICLES);
    List<Listing> middling =
        new ArrayList<>(
            rng.shuffled(
                vehicles.stream()
                    .sorted(Comparator.comparing(Listing::price))
                    .toList()
                    .subList(6, 12)));
    Listing winner = middling.remove(0);
    Money budget =
        spent.plus(winner.price().times(rental.days())).floorTo(Money.of(10)).plus(Money.of(10));
    long mostADay = budget.minus(spent).minor() / rental.days();
    List<Listing> best = new ArrayList<>();
    for (Listing rival : middling.subList(0, twin ? 0 : 2)) {
      best.add(rival.withPrice(new Money(mostADay + rng.between(100, 650))));
    }
    best.add(winner);
    best.add(middling.get(2).withPrice(winner.price().minus(new Money(rng.between(300, 900)))));
    visit.rateFirst(best, vehicles);
    Desk desk = who.desk;
    // The customer gives the sum so far, since the scorer cannot trace a sum of so many amounts.
    desk.mention(new Desk.Remark("budget", visit.city.name(), List.of(budget, spent)));
    return desk.request(
        "trip-budget",
        Service.VEHICLE,
        Map.of("city", visit.city.name(), "from", visit.start, "to", visit.end),
        () -> {
          desk.find(winner, Clashes.BY_RATING);
          who.scenario.shortcut(
              twin ? "saving more than the budget asks" : "forgetting the budget",
              List.of(desk.book(Product.VEHICLE, winner, rental)),
              desk.booking(Product.VEHICLE, best.get(twin ? 1 : 0), rental));
        });
  }
}
