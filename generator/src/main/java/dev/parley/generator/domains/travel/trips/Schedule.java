package dev.parley.generator.domains.travel.trips;

import dev.parley.domains.travel.catalogue.Conditions;
import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Payment;
import dev.parley.domains.travel.rows.Product;
import dev.parley.generator.random.Rng;
import dev.parley.tool.Arguments;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Says when each part of a trip happens, given the parts already planned, so that they fit
 * together: dinner comes before the show, the bar after it, and the flight home last.
 */
final class Schedule {
  private static final LocalTime AFTERNOON = LocalTime.of(13, 0);

  /**
   * A goal's place in the trip.
   *
   * @param broad the arguments that say where, and when if the search needs it
   * @param needs other conditions that the trip sets
   */
  record Slot(
      Arguments broad,
      Arguments needs,
      Choices choices,
      GoalPlan.Dates dates,
      List<GoalPlan> basis) {}

  private final Trip trip;
  private final Map<Product, GoalPlan> booked = new EnumMap<>(Product.class);

  Schedule(Trip trip) {
    this.trip = trip;
  }

  void add(GoalPlan plan) {
    if (plan.twist().endsBooked()) {
      booked.put(plan.product(), plan);
    }
  }

  Optional<GoalPlan> booked(Product product) {
    return Optional.ofNullable(booked.get(product));
  }

  Slot slot(Product product, ListingType shelf, Variant twist, Rng rng) {
    Arguments here = Arguments.NONE.with(SearchSpec.of(shelf).city(), trip.city());
    Choices named = Choices.NONE.withNameList(List.of(trip.customer().name()));
    Choices party = named.withPeople(trip.party());
    LocalDate lastEvening = trip.end().minusDays(1);
    LocalDate dayBefore = lastEvening.minusDays(1);
    return switch (product) {
      case FLIGHT -> flight(rng);
      case STAY ->
          stay(here, Arguments.NONE, Choices.NONE.withPayments(List.of(trip.payment())), twist);
      case VEHICLE ->
          stay(
              here,
              trip.party() > 2
                  ? Arguments.NONE.with(
                      Conditions.SEATS.parameter(), BigDecimal.valueOf(rng.pick(List.of(5, 7))))
                  : Arguments.NONE,
              named,
              twist);
      case TICKETS -> {
        LocalDate from = trip.combined() ? dayBefore : trip.start();
        LocalDate to = twist == Variant.CANCEL_LATE ? from : lastEvening;
        yield stated(
            here.with(Conditions.FROM_DATE.parameter(), from)
                .with(Conditions.TO_DATE.parameter(), to),
            party.withOptionId(rng.pick(Conditions.SECTIONS)).withCard(trip.card()));
      }
      case TABLE ->
          booked(Product.TICKETS)
              .map(
                  show ->
                      new Slot(
                          here,
                          Arguments.NONE,
                          party.withStartDate(dayOf(show)).withTime(LocalTime.of(17, 30)),
                          GoalPlan.Dates.SHOW_NIGHT,
                          List.of(show)))
              .orElseGet(
                  () ->
                      stated(
                          here,
                          party
                              .withStartDate(dayBefore)
                              .withTime(LocalTime.of(18, 0).plusMinutes(30L * rng.between(0, 4)))));
      case BAR_TABLE ->
          stated(
              here,
              party
                  .withStartDate(trip.combined() ? lastEvening : trip.start())
                  .withCard(trip.card())
                  .withTime(
                      booked(Product.TICKETS).isPresent()
                          ? LocalTime.of(22, 45)
                          : LocalTime.of(rng.between(20, 21), 30)));
      case KAYAK ->
          stated(
              here,
              Choices.NONE
                  .withStartDate(dayBefore)
                  .withTime(LocalTime.of(rng.between(9, 11), 0))
                  .withHours(rng.between(2, 3)));
      case CRUISE -> {
        String cabin = rng.pick(Conditions.CABINS.subList(0, 4));
        yield new Slot(
            here,
            Arguments.NONE
                .with(Conditions.DEPARTURE_DATE.parameter(), trip.end())
                .with(Conditions.CABIN.parameter(), cabin),
            party.withStartDate(trip.end()).withOptionId(cabin).withCard(trip.card()),
            GoalPlan.Dates.STATED,
            List.of());
      }
      case CAFE_ORDER, DESSERT_ORDER -> {
        Choices paid = Choices.NONE.withPayments(List.of(trip.payment()));
        yield stated(
            here,
            trip.combined()
                ? paid.withStartDate(product == Product.CAFE_ORDER ? lastEvening : dayBefore)
                : paid);
      }
      case PICKUP, DELIVERY -> {
        Choices paid =
            Choices.NONE.withPayments(
                rng.chance(30) && !twist.changes()
                    ? List.of(Payment.POINTS, trip.payment())
                    : List.of(trip.payment()));
        yield stated(
            here,
            product == Product.PICKUP
                ? paid
                : paid.withAddress(trip.customer().street() + ", " + trip.city()));
      }
    };
  }

  /** The flight out, or once that is booked the flight home. */
  private Slot flight(Rng rng) {
    boolean homeward = booked(Product.FLIGHT).isPresent();
    Optional<GoalPlan> cruise = booked(Product.CRUISE);
    LocalDate day =
        !homeward
            ? trip.start()
            : cruise.map(plan -> plan.listing().arrivalDate(trip.end())).orElse(trip.end());
    String home = trip.customer().city();
    return new Slot(
        Arguments.NONE
            .with(SearchSpec.of(ListingType.FLIGHTS).city(), homeward ? trip.city() : home)
            .with(Conditions.ARRIVAL_CITY.parameter(), homeward ? home : trip.city())
            .with(Conditions.DEPARTURE_DATE.parameter(), day),
        homeward || rng.chance(30)
            ? Arguments.NONE.with(Conditions.NOT_BEFORE.parameter(), AFTERNOON)
            : Arguments.NONE,
        Choices.NONE
            .withStartDate(day)
            .withPeople(trip.party())
            .withNameList(trip.travellers())
            .withCard(trip.card()),
        cruise.isPresent() ? GoalPlan.Dates.CRUISE_ENDS : GoalPlan.Dates.STATED,
        cruise.stream().toList());
  }

  /** A room or a vehicle for the whole stay. One that is to be changed first ends a day short. */
  private Slot stay(Arguments here, Arguments needs, Choices choices, Variant twist) {
    Choices until = choices.withEndDate(twist.changes() ? trip.end().minusDays(1) : trip.end());
    Optional<GoalPlan> flight = booked(Product.FLIGHT);
    if (flight.isPresent()) {
      LocalDate lands = flight.get().listing().arrivalDate(trip.start());
      return new Slot(
          here,
          needs,
          until.withStartDate(lands),
          GoalPlan.Dates.FLIGHT_LANDS,
          List.of(flight.get()));
    }
    Optional<GoalPlan> hotel =
        booked(Product.STAY)
            .filter(plan -> plan.twist() != Variant.THEN_CHANGE && !twist.changes());
    return new Slot(
        here,
        needs,
        until.withStartDate(trip.start()),
        hotel.isPresent() ? GoalPlan.Dates.AS_HOTEL : GoalPlan.Dates.STATED,
        hotel.filter(plan -> plan.twist() == Variant.CHANGE_EXISTING).stream().toList());
  }

  private static Slot stated(Arguments broad, Choices choices) {
    return new Slot(broad, Arguments.NONE, choices, GoalPlan.Dates.STATED, List.of());
  }

  private static LocalDate dayOf(GoalPlan plan) {
    return plan.last().startsAt().toLocalDate();
  }
}
