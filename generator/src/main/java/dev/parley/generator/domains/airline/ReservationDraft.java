package dev.parley.generator.domains.airline;

import dev.parley.domains.airline.Cabin;
import dev.parley.domains.airline.Flight;
import dev.parley.domains.airline.Payment;
import dev.parley.domains.airline.Reservation;
import dev.parley.generator.domains.airline.Network.Route;
import dev.parley.generator.people.CreditCard;
import dev.parley.generator.random.Rng;
import dev.parley.value.Canonical;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Builds a reservation. Whatever is not set is drawn at random. */
final class ReservationDraft {
  static final int LONGEST_STAY = 4;

  /** Without those that are easy to confuse. */
  private static final String LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";

  private final AirlinePolicy policy;
  private final Timetable timetable;
  private final Traveller owner;
  private final CreditCard card;
  private final Rng rng;
  private final LocalDate leaves;
  private LocalDateTime bookedAt;
  private Cabin cabin;
  private int passengers;
  private int bagsEach;
  private boolean returns;
  private boolean insured;
  private int farePercent;

  /** A trip from the owner's airport, booked too long ago for the grace period. */
  ReservationDraft(
      AirlinePolicy policy,
      Timetable timetable,
      Traveller owner,
      CreditCard card,
      int daysAhead,
      Rng rng) {
    this.policy = policy;
    this.timetable = timetable;
    this.owner = owner;
    this.card = card;
    this.rng = rng;
    leaves = policy.today().plusDays(daysAhead);
    bookedAt =
        policy
            .today()
            .plusDays(Math.min(0, daysAhead) - rng.between(4, 50))
            .atTime(rng.between(7, 22), rng.between(0, 59), rng.between(0, 59));
    cabin = rng.pick(List.of(Cabin.BASIC_ECONOMY, Cabin.ECONOMY, Cabin.ECONOMY, Cabin.BUSINESS));
    passengers = rng.pick(List.of(1, 1, 2, 2, 3));
    bagsEach = rng.between(0, 1);
    returns = rng.chance(55);
    insured = rng.chance(35);
    farePercent = rng.between(85, 110);
  }

  ReservationDraft in(Cabin chosen) {
    cabin = chosen;
    return this;
  }

  ReservationDraft passengers(int count) {
    passengers = count;
    return this;
  }

  ReservationDraft bagsEach(int count) {
    bagsEach = count;
    return this;
  }

  ReservationDraft returning(boolean roundTrip) {
    returns = roundTrip;
    return this;
  }

  ReservationDraft insured(boolean bought) {
    insured = bought;
    return this;
  }

  ReservationDraft bookedAt(LocalDateTime moment) {
    bookedAt = moment;
    return this;
  }

  /** Bought for less than any seat in its cabin costs now. */
  ReservationDraft inASale() {
    farePercent = rng.between(55, 70);
    return this;
  }

  Reservation reserve(Predicate<String> idIsFree) {
    Route out = rng.pick(timetable.routesFrom(owner.person().home().place().airport()));
    List<Reservation.Leg> legs = new ArrayList<>(List.of(leg(out, leaves)));
    if (returns) {
      legs.add(
          leg(
              new Route(out.to(), out.from(), out.flightsADay()),
              leaves.plusDays(rng.between(2, LONGEST_STAY))));
    }
    int bags = bagsEach * passengers;
    int paidBags = policy.paidBags(owner.tier(), cabin, passengers, bags);
    int fare = legs.stream().mapToInt(Reservation.Leg::price).sum();
    return new Reservation(
        Stream.generate(this::reference).filter(idIsFree).findFirst().orElseThrow(),
        owner.person().id(),
        out.from().iata(),
        out.to().iata(),
        returns ? Reservation.FlightType.ROUND_TRIP : Reservation.FlightType.ONE_WAY,
        cabin,
        List.copyOf(legs),
        owner.party(passengers).stream().sorted(Comparator.comparing(Canonical::text)).toList(),
        List.of(new Payment(card.id(), policy.price(fare, passengers, insured, paidBags))),
        DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(bookedAt),
        bags,
        paidBags,
        insured ? Reservation.Insurance.YES : Reservation.Insurance.NO,
        null);
  }

  private Reservation.Leg leg(Route route, LocalDate date) {
    Flight.Day cancelled = Flight.Day.of(Flight.Status.CANCELLED);
    Flight flight =
        rng.pick(
            timetable.on(route).stream()
                .filter(one -> !cancelled.equals(one.dates().get(date.toString())))
                .toList());
    int price = route.usualFare(cabin) * (farePercent + rng.between(0, 8)) / 100;
    return new Reservation.Leg(
        flight.flightNumber(), flight.origin(), flight.destination(), date.toString(), price);
  }

  /** It has a digit, so that it never spells a word. */
  private String reference() {
    StringBuilder id = new StringBuilder();
    while (id.length() < 5) {
      id.append(LETTERS.charAt(rng.between(0, LETTERS.length() - 1)));
    }
    return id.insert(rng.between(1, 4), rng.between(2, 9)).toString();
  }
}
