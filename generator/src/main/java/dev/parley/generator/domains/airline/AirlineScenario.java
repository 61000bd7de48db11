package dev.parley.generator.domains.airline;

import dev.parley.domains.airline.Airline;
import dev.parley.domains.airline.AirlineArgs;
import dev.parley.domains.airline.AirlineEvidence;
import dev.parley.domains.airline.AirlineTools;
import dev.parley.domains.airline.Cabin;
import dev.parley.domains.airline.Flight;
import dev.parley.domains.airline.FoundFlight;
import dev.parley.domains.airline.Passenger;
import dev.parley.domains.airline.Payment;
import dev.parley.domains.airline.PaymentMethod;
import dev.parley.domains.airline.Reservation;
import dev.parley.domains.airline.User;
import dev.parley.generator.family.Move;
import dev.parley.generator.family.Persona;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.people.CreditCard;
import dev.parley.generator.people.Person;
import dev.parley.generator.people.Phrases;
import dev.parley.generator.random.Rng;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.tau2.Rows;
import dev.parley.tool.Tool;
import dev.parley.value.Money;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * One task's customer, and the steps that many families share. A family first sets up the data,
 * then calls {@link #ask}, and then writes the solution.
 */
abstract class AirlineScenario {
  final Scenario scenario;
  final AirlineData airline;
  final AirlinePolicy policy;
  final Rng rng;
  Traveller traveller;
  CreditCard card;

  /**
   * The reservations that the customer can only describe, so that the profile must lead to them.
   */
  private final Set<String> described = new HashSet<>();

  AirlineScenario(Scenario scenario, AirlineData airline) {
    this.scenario = scenario;
    this.airline = airline;
    policy = airline.policy();
    rng = scenario.rng("story");
    traveller = airline.customer(rng.pick(List.of(Tier.values())), scenario, rng);
    card = rng.pick(traveller.person().cards());
  }

  /** Takes another customer. Call it before anything else. */
  final void useCustomerOf(Tier tier) {
    traveller = airline.customer(tier, scenario, rng);
    card = rng.pick(traveller.person().cards());
  }

  final User user() {
    return scenario.db().get(User.TABLE, traveller.person().id());
  }

  final ReservationDraft trip(int daysAhead) {
    return new ReservationDraft(policy, airline.timetable(), traveller, card, daysAhead, rng);
  }

  final ReservationDraft upcoming() {
    return trip(rng.between(4, 12));
  }

  final Cabin anyEconomy() {
    return rng.pick(List.of(Cabin.ECONOMY, Cabin.BASIC_ECONOMY));
  }

  /** Adds the reservation to the world and to its owner's profile. */
  final Reservation store(ReservationDraft trip) {
    Reservation reservation =
        scenario.given(
            Reservation.TABLE,
            trip.reserve(id -> scenario.db().find(Reservation.TABLE, id).isEmpty()));
    User owner = scenario.db().get(User.TABLE, reservation.userId());
    scenario.given(
        User.TABLE,
        owner.withReservations(
            Rows.sorted(Rows.plus(owner.reservations(), reservation.reservationId()))));
    return reservation;
  }

  /** Stores the reservation that the task is about, which the brief calls {@code trip}. */
  final Reservation hold(ReservationDraft trip) {
    Reservation reservation = store(trip);
    if (scenario.with("knowsId", rng.chance(60))) {
      scenario.with("trip", "reservation " + reservation.reservationId());
    } else {
      described.add(reservation.reservationId());
      scenario.with(
          "trip",
          "the %s trip from %s, leaving on %s"
              .formatted(
                  Network.spoken(reservation.destination()),
                  Network.spoken(reservation.origin()),
                  Phrases.date(LocalDate.parse(reservation.flights().get(0).date()))));
    }
    scenario.with("to", Network.spoken(reservation.destination()));
    scenario.with("passengers", reservation.passengers().size());
    return reservation;
  }

  /** Makes these the balances of all the customer's gift cards, or of all their certificates. */
  final List<Payment> grant(PaymentMethod.Source source, int... amounts) {
    List<String> held =
        user().paymentMethods().values().stream()
            .filter(method -> method.source() == source)
            .map(PaymentMethod::id)
            .toList();
    List<Payment> granted = new ArrayList<>();
    for (int i = 0; i < amounts.length; i++) {
      String id = i < held.size() ? held.get(i) : Traveller.newId(source, rng);
      scenario.given(
          User.TABLE, user().with(new PaymentMethod(source, id, null, null, (double) amounts[i])));
      granted.add(new Payment(id, amounts[i]));
    }
    return granted;
  }

  final void setStatus(Reservation.Leg leg, Flight.Status status) {
    Flight flight = scenario.db().get(Flight.TABLE, leg.flightNumber());
    scenario.given(Flight.TABLE, flight.with(leg.date(), Flight.Day.of(status)));
  }

  final void setSeats(AirlineArgs.FlightOn on, Cabin cabin, int count) {
    Flight flight = scenario.db().get(Flight.TABLE, on.flightNumber());
    Flight.Day day = flight.availableOn(on.date()).orElseThrow();
    Map<Cabin, Integer> seats = new EnumMap<>(day.availableSeats());
    seats.put(cabin, count);
    scenario.given(
        Flight.TABLE, flight.with(on.date(), new Flight.Day(day.status(), seats, day.prices())));
  }

  /** Starts the first request, whose first step is always the profile. */
  final Move<User> ask() {
    Person person = scenario.with("person", traveller.person());
    scenario.playedAs(Persona.pick(airline.personas(), person.ageOn(policy.today()), rng));
    scenario.with("today", Phrases.date(policy.today()));
    scenario.with("card", card.spoken());
    scenario.with("refundDays", policy.refundDays());
    scenario.with("graceHours", policy.graceHours());
    scenario.request("ask");
    return scenario.call(AirlineTools.GET_USER, new AirlineArgs.UserId(person.id()));
  }

  final Move<Reservation> open(Reservation reservation, Move<User> profile) {
    Move<Reservation> record =
        scenario.call(
            AirlineTools.GET_RESERVATION,
            new AirlineArgs.ReservationId(reservation.reservationId()));
    return described.contains(reservation.reservationId()) ? record.after(profile) : record;
  }

  /** Starts the first request with the profile and the reservation, and returns both look-ups. */
  final List<Move<?>> askAbout(Reservation reservation) {
    Move<User> profile = ask();
    return new ArrayList<>(List.of(profile, open(reservation, profile)));
  }

  /** Any search that shows the flight will do. */
  final Move<?> search(FoundFlight hit) {
    String date = flightOf(hit).date();
    return scenario
        .call(
            Airline.TOOLS.searchDirect,
            new AirlineArgs.Search(hit.origin(), hit.destination(), date))
        .showing(AirlineEvidence.offer(hit.flightNumber(), date));
  }

  final <A extends Record, R> Move<R> act(Tool<A, R> tool, A arguments, List<Move<?>> lookUps) {
    return scenario.call(tool, arguments).after(lookUps.toArray(Move<?>[]::new));
  }

  /** The customer insists once, to test that the agent keeps refusing, and then asks for this. */
  final void refuse(Fact answer) {
    scenario.request("press");
    scenario.request("why");
    scenario.mustSay(answer);
  }

  /** Shows the brief the most that the customer will pay: a round sum above or below the price. */
  final int limitNear(int price, boolean enough) {
    int limit =
        enough
            ? (price * rng.between(103, 125) / 500 + 1) * 5
            : Math.max(5, price * rng.between(75, 96) / 500 * 5);
    scenario.with("limit", Money.of(limit));
    scenario.mustConclude(
        Conclusion.enough(
                "Is the cost within the customer's limit?",
                price <= limit,
                List.of("limit", Money.of(limit).inDollars()),
                List.of("cost", Money.of(price).inDollars()))
            .impliedIf(price <= limit));
    return limit;
  }

  static Fact dollars(String about, long amount) {
    return Fact.dollars(about, Money.of(Math.abs(amount)));
  }

  static int paid(Reservation reservation) {
    return reservation.paymentHistory().stream().mapToInt(Payment::amount).sum();
  }

  static AirlineArgs.FlightOn flightOf(Reservation.Leg leg) {
    return new AirlineArgs.FlightOn(leg.flightNumber(), leg.date());
  }

  static AirlineArgs.FlightOn flightOf(FoundFlight hit) {
    return new AirlineArgs.FlightOn(hit.flightNumber(), Objects.requireNonNull(hit.date()));
  }

  static String spoken(Cabin cabin) {
    return cabin.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  static String nameOf(Passenger passenger) {
    return passenger.firstName() + " " + passenger.lastName();
  }

  static String birthOf(Passenger passenger) {
    return Phrases.date(LocalDate.parse(passenger.dob()));
  }
}
