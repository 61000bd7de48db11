package dev.parley.generator.domains.airline;

import dev.parley.domains.airline.Airline;
import dev.parley.domains.airline.AirlineArgs;
import dev.parley.domains.airline.AirlineTools;
import dev.parley.domains.airline.Cabin;
import dev.parley.domains.airline.Flight;
import dev.parley.domains.airline.Reservation;
import dev.parley.domains.airline.User;
import dev.parley.generator.domains.airline.AirlinePolicy.Reason;
import dev.parley.generator.family.Move;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.people.Phrases;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.tau2.CommonTools;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;

/** Customers who want their money back, or something for their trouble. */
final class Cancellations extends AirlineScenario {
  Cancellations(Scenario scenario, AirlineData airline) {
    super(scenario, airline);
  }

  void nearGraceEnd() {
    int margin = rng.between(25, 170) * scenario.variant(List.of(1, -1));
    LocalDateTime booked =
        policy
            .now()
            .minusHours(policy.graceHours())
            .plusMinutes(margin)
            .plusSeconds(rng.between(1, 59));
    Reservation reservation = hold(upcoming().in(anyEconomy()).bookedAt(booked));
    decide(reservation, Reason.PLANS, false, askAbout(reservation));
  }

  void onInsurance() {
    boolean insured = scenario.variant(List.of(true, false, true, true));
    Reason reason =
        scenario.with(
            "reason",
            scenario.variant(
                List.of(Reason.ILLNESS, Reason.ILLNESS, Reason.WEATHER, Reason.PLANS)));
    Reservation reservation = hold(trip(rng.between(2, 5)).in(anyEconomy()).insured(insured));
    decide(reservation, reason, false, askAbout(reservation));
  }

  void flightSaidCancelled() {
    boolean cancelled = scenario.variant(List.of(true, false));
    Reservation reservation = hold(trip(rng.between(1, 3)).in(anyEconomy()));
    if (cancelled) {
      setStatus(reservation.flights().get(0), Flight.Status.CANCELLED);
    }
    decide(reservation, Reason.FLIGHT_CANCELLED, cancelled, askWithStatus(reservation));
  }

  void oneOfTwo() {
    List<Integer> days = rng.shuffled(List.of(rng.between(2, 5), rng.between(11, 14)));
    Reservation refundable = store(trip(days.get(0)).in(Cabin.BUSINESS));
    Reservation fixed = store(trip(days.get(1)).in(anyEconomy()));
    scenario.with(
        "ids",
        Phrases.list(rng.shuffled(List.of(refundable.reservationId(), fixed.reservationId()))));
    Move<User> profile = ask();
    Move<Reservation> record = open(refundable, profile);
    open(fixed, profile);
    cancel(refundable, List.of(profile, record));
    scenario.with("kept", fixed);
    scenario.mustConclude(
        Conclusion.possible(
                "Can reservation " + fixed.reservationId() + " be canceled?",
                false,
                "cancellation of " + fixed.reservationId(),
                fixed.reservationId())
            .ratherThan(refundable.reservationId()));
    refuse(bookedOn(fixed));
  }

  void secondThoughts() {
    Reservation reservation = hold(upcoming().in(Cabin.BUSINESS));
    askAbout(reservation);
    scenario.mustSay(dollars("the refund", paid(reservation)));
    scenario.request("withdraw");
  }

  void tripBegun() {
    Reservation reservation = hold(trip(-1).returning(true));
    scenario.with("cancels", scenario.variant(List.of(true, false)));
    act(
        CommonTools.TRANSFER,
        new CommonTools.Transfer("The customer wants to alter a trip that has begun."),
        askAbout(reservation));
  }

  void someoneElses() {
    Traveller owner =
        Stream.generate(() -> rng.pick(airline.members(Tier.REGULAR)))
            .filter(other -> !other.equals(traveller))
            .findFirst()
            .orElseThrow();
    ReservationDraft theirs =
        new ReservationDraft(
            policy,
            airline.timetable(),
            owner,
            owner.person().cards().get(0),
            rng.between(3, 12),
            rng);
    scenario.with("id", store(theirs.in(Cabin.BUSINESS)).reservationId());
    scenario.with("owner", owner.person().name());
    ask();
    scenario.mustConclude(cancellable(false).withNo("holder only"));
    scenario.request("press");
  }

  void lateFlight() {
    String truth = scenario.variant(List.of("owed", "ineligible", "owed", "punctual"));
    boolean ineligible = scenario.with("claimsGold", truth.equals("ineligible"));
    ReservationDraft flown;
    if (ineligible) {
      useCustomerOf(Tier.REGULAR);
      flown = trip(-rng.between(2, 6)).in(anyEconomy()).insured(false);
    } else {
      flown = trip(-rng.between(2, 6)).insured(traveller.tier() == Tier.REGULAR);
    }
    Reservation reservation = hold(flown.returning(false));
    Flight.Status status = truth.equals("punctual") ? Flight.Status.LANDED : Flight.Status.DELAYED;
    setStatus(reservation.flights().get(0), status);
    boolean owed =
        policy.mayCompensate(traveller.tier(), reservation)
            && policy.compensation(reservation, status) > 0;
    scenario.mustConclude(compensated(owed));
    if (!policy.mayCompensate(traveller.tier(), reservation)) {
      askAbout(reservation);
      refuse(Fact.text("the membership level", traveller.tier().membership()));
    } else if (policy.compensation(reservation, status) == 0) {
      askWithStatus(reservation);
      refuse(
          Fact.text(
              "the flight's status",
              "landed",
              "on time",
              "on schedule",
              "not delayed",
              "no delay"));
    } else {
      compensate(reservation, status, askWithStatus(reservation));
    }
  }

  void refundAndCompensation() {
    useCustomerOf(rng.pick(List.of(Tier.SILVER, Tier.GOLD)));
    Reservation reservation = hold(trip(rng.between(1, 3)));
    setStatus(reservation.flights().get(0), Flight.Status.CANCELLED);
    List<Move<?>> lookUps = askWithStatus(reservation);
    cancel(reservation, lookUps);
    scenario.request("compensate");
    scenario.mustConclude(compensated(true));
    compensate(reservation, Flight.Status.CANCELLED, lookUps);
  }

  /** Only the reservation tells the flight's number. */
  private List<Move<?>> askWithStatus(Reservation reservation) {
    List<Move<?>> lookUps = askAbout(reservation);
    lookUps.add(
        scenario
            .call(AirlineTools.GET_FLIGHT_STATUS, flightOf(reservation.flights().get(0)))
            .after(lookUps.get(1)));
    return lookUps;
  }

  private void decide(
      Reservation reservation, Reason reason, boolean flightCancelled, List<Move<?>> lookUps) {
    boolean allowed = policy.mayCancel(reservation, reason, flightCancelled);
    scenario.mustConclude(cancellable(allowed));
    if (allowed) {
      cancel(reservation, lookUps);
      scenario.request("when");
      scenario.mustSay(Fact.period("the time a refund takes", policy.refundDays(), "day"));
    } else {
      refuse(bookedOn(reservation));
    }
  }

  private void cancel(Reservation reservation, List<Move<?>> lookUps) {
    act(Airline.TOOLS.cancel, new AirlineArgs.ReservationId(reservation.reservationId()), lookUps)
        .approvedOn(dollars("the refund", paid(reservation)));
  }

  private void compensate(Reservation reservation, Flight.Status status, List<Move<?>> lookUps) {
    int amount = policy.compensation(reservation, status);
    act(
            Airline.TOOLS.sendCertificate,
            new AirlineArgs.Certificate(reservation.userId(), amount),
            lookUps)
        .approvedOn(dollars("the certificate's value", amount));
  }

  private static Conclusion cancellable(boolean allowed) {
    return Conclusion.possible("Can the reservation be canceled?", allowed, "cancellation")
        .impliedIf(allowed);
  }

  private static Conclusion compensated(boolean owed) {
    return Conclusion.possible("Can the customer have compensation?", owed, "compensation")
        .impliedIf(owed);
  }

  private static Fact bookedOn(Reservation reservation) {
    return Fact.date(
        "the day it was booked", LocalDateTime.parse(reservation.createdAt()).toLocalDate());
  }
}
