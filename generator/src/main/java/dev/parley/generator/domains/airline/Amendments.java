package dev.parley.generator.domains.airline;

import dev.parley.domains.airline.Airline;
import dev.parley.domains.airline.AirlineArgs;
import dev.parley.domains.airline.Cabin;
import dev.parley.domains.airline.FoundFlight;
import dev.parley.domains.airline.Passenger;
import dev.parley.domains.airline.Reservation;
import dev.parley.generator.family.Move;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.people.Conclusions;
import dev.parley.generator.people.Phrases;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.value.Money;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Customers who want a reservation changed. */
final class Amendments extends AirlineScenario {
  /** A change of flights or cabin, with the searches that price it. */
  private record Rebooking(Reservation old, Cabin cabin, List<FoundFlight> bought) {
    /** The bought flights replace the reservation's last ones. */
    List<Reservation.Leg> kept() {
      return old.flights().subList(0, old.flights().size() - bought.size());
    }

    int difference() {
      int fare =
          kept().stream().mapToInt(Reservation.Leg::price).sum()
              + bought.stream().mapToInt(hit -> Preference.fare(hit, cabin)).sum();
      return fare * old.passengers().size() - (int) old.fare();
    }
  }

  Amendments(Scenario scenario, AirlineData airline) {
    super(scenario, airline);
  }

  void newDate() {
    Reservation reservation = hold(upcoming().in(rng.pick(List.of(Cabin.ECONOMY, Cabin.BUSINESS))));
    Rebooking change = later(reservation, rng.pick(List.of(Preference.values())));
    rebook(change, price(change));
  }

  void newDateIfCheap() {
    Rebooking change = later(hold(upcoming().in(Cabin.ECONOMY).inASale()), Preference.CHEAPEST);
    rebookWithinLimit(change);
  }

  void basicEconomy() {
    Reservation reservation = hold(upcoming().in(Cabin.BASIC_ECONOMY));
    later(reservation, rng.pick(List.of(Preference.values())));
    askAbout(reservation);
    scenario.mustConclude(
        Conclusion.possible("Can the flight be moved to another day?", false, "change"));
    refuse(Fact.text("the cabin", spoken(reservation.cabin())));
  }

  void upgradeIfCheap() {
    rebookWithinLimit(upgrade());
  }

  void downgrade() {
    Rebooking change = toCabin(hold(upcoming().in(Cabin.BUSINESS).bagsEach(0)), Cabin.ECONOMY);
    rebook(change, price(change));
  }

  /** The bags are priced by the new cabin's allowance. */
  void upgradeThenBags() {
    useCustomerOf(rng.pick(List.of(Tier.REGULAR, Tier.SILVER)));
    Rebooking change =
        toCabin(hold(upcoming().in(anyEconomy()).passengers(1).bagsEach(0)), Cabin.BUSINESS);
    List<Move<?>> lookUps = price(change);
    Reservation upgraded = rebook(change, lookUps);
    scenario.request("bags");
    setBags(upgraded, freeBags(upgraded) + scenario.variant(List.of(1, 0)), lookUps.subList(0, 2));
  }

  void moreBags() {
    boolean free = scenario.variant(List.of(false, true, false));
    useCustomerOf(free ? Tier.GOLD : rng.pick(List.of(Tier.REGULAR, Tier.SILVER)));
    Reservation reservation =
        hold(
            upcoming()
                .in(anyEconomy())
                .passengers(traveller.tier() == Tier.SILVER ? 1 : rng.between(1, 2)));
    int total =
        free
            ? reservation.totalBaggages() + 1
            : Math.max(reservation.totalBaggages(), freeBags(reservation)) + rng.between(1, 2);
    setBags(reservation, total, askAbout(reservation));
  }

  void passenger() {
    Reservation reservation = hold(upcoming().passengers(rng.between(2, 3)));
    Passenger old = traveller.companions().get(0);
    String fault =
        scenario.with("fault", scenario.variant(List.of("surname", "replaced", "birth")));
    Passenger wanted =
        switch (fault) {
          case "surname" ->
              new Passenger(
                  old.firstName(), airline.people().surnameBesides(old.lastName(), rng), old.dob());
          case "birth" ->
              new Passenger(
                  old.firstName(),
                  old.lastName(),
                  LocalDate.parse(old.dob()).minusYears(1).toString());
          default -> traveller.companions().get(3);
        };
    scenario.with("old", nameOf(old));
    scenario.with("wanted", nameOf(wanted));
    scenario.with("born", birthOf(wanted));
    List<Passenger> party =
        reservation.passengers().stream().map(one -> one.equals(old) ? wanted : one).toList();
    act(
            Airline.TOOLS.changePassengers,
            new AirlineArgs.ChangePassengers(reservation.reservationId(), party),
            askAbout(reservation))
        .approvedOn(Fact.text("the passenger's name", nameOf(wanted)));
  }

  void notOffered() {
    String demand =
        scenario.with(
            "demand",
            scenario.variant(List.of("fewerBags", "oneLeg", "insurance", "dropPassenger")));
    if (demand.equals("fewerBags")) {
      useCustomerOf(Tier.REGULAR);
    }
    Reservation reservation =
        hold(
            upcoming()
                .in(Cabin.ECONOMY)
                .passengers(2)
                .returning(true)
                .insured(false)
                .bagsEach(demand.equals("fewerBags") ? 2 : 1));
    scenario.with("companion", nameOf(traveller.companions().get(0)));
    askAbout(reservation);
    scenario.mustConclude(
        Conclusion.possible("Can the change that the customer asked for be made?", false, "change")
            .withNo("new bookings only"));
    refuse(dollars("the total paid", paid(reservation)));
  }

  private Rebooking upgrade() {
    Cabin cabin = anyEconomy();
    return toCabin(
        hold(upcoming().in(cabin).bagsEach(0).inASale()),
        cabin == Cabin.ECONOMY ? Cabin.BUSINESS : Cabin.ECONOMY);
  }

  /** Moves the last flight to a later day. */
  private Rebooking later(Reservation reservation, Preference preference) {
    Reservation.Leg leg = reservation.flights().get(reservation.flights().size() - 1);
    LocalDate date = LocalDate.parse(leg.date()).plusDays(rng.between(1, 3));
    String to = Network.spoken(reservation.destination());
    scenario.with(
        "leg", reservation.flights().size() > 1 ? "return flight from " + to : to + " flight");
    scenario.with("date", Phrases.date(date));
    scenario.with("flight", preference.spoken);
    FoundFlight hit =
        preference.among(
            nonstops(leg, date.toString()), reservation.cabin(), reservation.passengers().size());
    return new Rebooking(reservation, reservation.cabin(), List.of(hit));
  }

  private Rebooking toCabin(Reservation reservation, Cabin cabin) {
    scenario.with("cabin", spoken(cabin));
    List<FoundFlight> same = new ArrayList<>();
    for (Reservation.Leg leg : reservation.flights()) {
      setSeats(flightOf(leg), cabin, rng.between(Timetable.ROOM, 12));
      nonstops(leg, leg.date()).stream()
          .filter(hit -> hit.flightNumber().equals(leg.flightNumber()))
          .forEach(same::add);
    }
    return new Rebooking(reservation, cabin, same);
  }

  private List<FoundFlight> nonstops(Reservation.Leg leg, String date) {
    return scenario.peek(
        Airline.TOOLS.searchDirect, new AirlineArgs.Search(leg.origin(), leg.destination(), date));
  }

  private List<Move<?>> price(Rebooking change) {
    scenario.with("flights", change.bought());
    List<Move<?>> lookUps = askAbout(change.old());
    change.bought().forEach(hit -> lookUps.add(search(hit)));
    return lookUps;
  }

  private void rebookWithinLimit(Rebooking change) {
    int limit = limitNear(change.difference(), scenario.variant(List.of(true, false)));
    List<Move<?>> lookUps = price(change);
    if (change.difference() <= limit) {
      rebook(change, lookUps);
    } else {
      scenario.mustSay(dollars("the fare difference", change.difference()));
      scenario.request("decline");
    }
  }

  private Reservation rebook(Rebooking change, List<Move<?>> lookUps) {
    int difference = scenario.with("difference", change.difference());
    if (difference != 0) {
      scenario.mustConclude(Conclusions.charged(Money.of(difference)));
    }
    List<AirlineArgs.FlightOn> flights =
        Stream.concat(
                change.kept().stream().map(AirlineScenario::flightOf),
                change.bought().stream().map(AirlineScenario::flightOf))
            .toList();
    return act(
            Airline.TOOLS.changeFlights,
            new AirlineArgs.ChangeFlights(
                change.old().reservationId(), change.cabin(), flights, card.id()),
            lookUps)
        .approvedOn(term("the fare difference", change.difference(), change.old()))
        .result();
  }

  private void setBags(Reservation reservation, int total, List<Move<?>> lookUps) {
    scenario.with("added", total - reservation.totalBaggages());
    int paidBags =
        policy.paidBags(
            traveller.tier(), reservation.cabin(), reservation.passengers().size(), total);
    int charge = (paidBags - reservation.nonfreeBaggages()) * policy.fees().perBag();
    act(
            Airline.TOOLS.changeBags,
            new AirlineArgs.ChangeBags(reservation.reservationId(), total, paidBags, card.id()),
            lookUps)
        .approvedOn(term("the charge for the bags", charge, reservation));
  }

  private int freeBags(Reservation reservation) {
    return policy.freeBags(traveller.tier(), reservation.cabin(), reservation.passengers().size());
  }

  /** Zero is never a required fact, as it can be said in too many ways. */
  private static Fact term(String about, int amount, Reservation reservation) {
    return amount == 0
        ? Fact.text("the reservation", reservation.reservationId())
        : dollars(about, amount);
  }
}
