package dev.parley.generator.domains.airline;

import dev.parley.domains.airline.Airline;
import dev.parley.domains.airline.AirlineArgs;
import dev.parley.domains.airline.AirlineEvidence;
import dev.parley.domains.airline.Cabin;
import dev.parley.domains.airline.FoundFlight;
import dev.parley.domains.airline.Passenger;
import dev.parley.domains.airline.Payment;
import dev.parley.domains.airline.PaymentMethod.Source;
import dev.parley.domains.airline.Reservation;
import dev.parley.domains.airline.User;
import dev.parley.generator.domains.airline.Network.Route;
import dev.parley.generator.family.Move;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.people.Phrases;
import dev.parley.task.Conclusion;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Customers who want a new reservation. */
final class NewBookings extends AirlineScenario {
  private final LocalDate leaves;
  private final boolean insured;
  private final List<FoundFlight> flights = new ArrayList<>();
  private Cabin cabin;
  private int passengers;
  private int bags;
  private Preference preference;

  NewBookings(Scenario scenario, AirlineData airline) {
    super(scenario, airline);
    leaves = policy.today().plusDays(rng.between(3, 13));
    insured = rng.chance(40);
    cabin = rng.pick(List.of(Cabin.values()));
    passengers = rng.between(1, 2);
    bags = rng.between(0, 3);
    preference = rng.pick(List.of(Preference.values()));
  }

  void oneWay() {
    choose(fromHome());
    book(searchNonstops(), List.of());
  }

  void roundTrip() {
    AirlineArgs.Search out = fromHome();
    LocalDate back = leaves.plusDays(rng.between(2, 6));
    choose(out);
    scenario.with("back", Phrases.date(back));
    Preference homeward = rng.pick(List.of(Preference.values()));
    scenario.with("homeward", homeward.spoken);
    flights.add(
        homeward.among(
            nonstops(new AirlineArgs.Search(out.destination(), out.origin(), back.toString())),
            cabin,
            passengers));
    book(searchNonstops(), List.of());
  }

  /** The cheapest flight is a seat short. */
  void group() {
    passengers = rng.between(3, 4);
    bags = rng.between(2, 6);
    preference = Preference.CHEAPEST;
    AirlineArgs.Search search = fromHome();
    nonstops(search)
        .forEach(hit -> setSeats(flightOf(hit), cabin, rng.between(Timetable.ROOM, 12)));
    setSeats(
        flightOf(preference.among(nonstops(search), cabin, passengers)), cabin, passengers - 1);
    choose(search);
    book(searchNonstops(), List.of());
  }

  void connection() {
    AirlineArgs.Search search =
        withoutNonstop()
            .filter(one -> !cheapestConnection(one).isEmpty())
            .findFirst()
            .orElseThrow(
                () ->
                    airline
                        .tables()
                        .error(
                            Network.ROUTES,
                            "it needs more airports that are joined only by a connection"));
    flights.addAll(cheapestConnection(search));
    show(search);
    Move<User> profile = ask();
    List<String> offers =
        flights.stream()
            .map(AirlineScenario::flightOf)
            .map(on -> AirlineEvidence.offer(on.flightNumber(), on.date()))
            .toList();
    book(
        List.of(profile, scenario.call(Airline.TOOLS.searchOneStop, search).showing(offers)),
        List.of());
  }

  void splitPayment() {
    passengers = 2;
    choose(fromHome());
    List<Payment> credit = new ArrayList<>(grant(Source.CERTIFICATE, share(25, 45)));
    credit.addAll(grant(Source.GIFT_CARD, share(15, 35) + rng.between(0, 4)));
    book(searchNonstops(), credit);
  }

  void twoCertificates() {
    passengers = 2;
    choose(fromHome());
    int larger = share(40, 55);
    int smaller = share(15, 30);
    List<Payment> held =
        rng.chance(50)
            ? grant(Source.CERTIFICATE, larger, smaller)
            : grant(Source.CERTIFICATE, smaller, larger);
    scenario.mustConclude(
        Conclusion.possible(
                "Can both certificates be used for this booking?",
                false,
                "use of both certificates")
            .withNo("only one"));
    book(searchNonstops(), held.stream().filter(one -> one.amount() == larger).toList());
  }

  void withinBudget() {
    cabin = anyEconomy();
    preference = Preference.CHEAPEST;
    choose(fromHome());
    int limit = limitNear(total(), scenario.variant(List.of(true, false)));
    List<Move<?>> lookUps = searchNonstops();
    if (total() <= limit) {
      book(lookUps, List.of());
    } else {
      scenario.mustSay(dollars("the total price", total()));
      scenario.request("decline");
    }
  }

  private AirlineArgs.Search fromHome() {
    Route route =
        rng.pick(airline.timetable().routesFrom(traveller.person().home().place().airport()));
    return new AirlineArgs.Search(route.from().iata(), route.to().iata(), leaves.toString());
  }

  private List<FoundFlight> nonstops(AirlineArgs.Search search) {
    return scenario.peek(Airline.TOOLS.searchDirect, search);
  }

  private void choose(AirlineArgs.Search search) {
    flights.add(preference.among(nonstops(search), cabin, passengers));
    show(search);
  }

  /** Journeys of two flights that go roughly the right way, those from home first. */
  private Stream<AirlineArgs.Search> withoutNonstop() {
    Timetable timetable = airline.timetable();
    return Stream.concat(
            rng
                .shuffled(timetable.routesFrom(traveller.person().home().place().airport()))
                .stream(),
            rng.shuffled(timetable.routes()).stream())
        .flatMap(
            first ->
                rng.shuffled(timetable.routesFrom(first.to().iata())).stream()
                    .filter(
                        second ->
                            3 * new Route(first.from(), second.to(), 0).miles()
                                > 2 * (first.miles() + second.miles()))
                    .map(
                        second ->
                            new AirlineArgs.Search(
                                first.from().iata(), second.to().iata(), leaves.toString())))
        .filter(search -> nonstops(search).isEmpty());
  }

  /** Empty unless the policy allows one, and it is cheaper than all the others. */
  private List<FoundFlight> cheapestConnection(AirlineArgs.Search search) {
    List<List<FoundFlight>> pairs =
        scenario.peek(Airline.TOOLS.searchOneStop, search).stream()
            .filter(
                pair -> pair.stream().allMatch(hit -> Preference.hasRoom(hit, cabin, passengers)))
            .filter(
                pair ->
                    policy.allowsConnection(
                        Duration.between(
                            Timetable.moment(leaves, pair.get(0).scheduledArrivalTimeEst()),
                            Timetable.moment(
                                LocalDate.parse(flightOf(pair.get(1)).date()),
                                pair.get(1).scheduledDepartureTimeEst()))))
            .sorted(Comparator.comparingInt(this::fare))
            .toList();
    return pairs.size() > 1 && fare(pairs.get(0)) < fare(pairs.get(1)) ? pairs.get(0) : List.of();
  }

  private void show(AirlineArgs.Search search) {
    scenario.with("from", Network.spoken(search.origin()));
    scenario.with("to", Network.spoken(search.destination()));
    scenario.with("date", Phrases.date(leaves));
    scenario.with("cabin", spoken(cabin));
    scenario.with("flight", preference.spoken);
    scenario.with("bags", bags);
    scenario.with("insured", insured);
    scenario.with("flights", flights);
    List<Passenger> saved = user().savedPassengers();
    scenario.with(
        "companions",
        traveller.party(passengers).stream()
            .skip(1)
            .map(
                one ->
                    nameOf(one)
                        + (saved.contains(one)
                            ? " (saved on the profile)"
                            : " (born " + birthOf(one) + ")"))
            .toList());
  }

  private List<Move<?>> searchNonstops() {
    List<Move<?>> lookUps = new ArrayList<>(List.of(ask()));
    flights.forEach(hit -> lookUps.add(search(hit)));
    return lookUps;
  }

  /** The card pays what the credit does not. */
  private void book(List<Move<?>> lookUps, List<Payment> credit) {
    List<Payment> payments = new ArrayList<>(credit);
    payments.add(new Payment(card.id(), total() - credit.stream().mapToInt(Payment::amount).sum()));
    FoundFlight first = flights.get(0);
    FoundFlight last = flights.get(flights.size() - 1);
    boolean returns = last.destination().equals(first.origin());
    AirlineArgs.Book booking =
        new AirlineArgs.Book(
            traveller.person().id(),
            first.origin(),
            (returns ? first : last).destination(),
            returns ? Reservation.FlightType.ROUND_TRIP : Reservation.FlightType.ONE_WAY,
            cabin,
            flights.stream().map(AirlineScenario::flightOf).toList(),
            traveller.party(passengers),
            payments,
            bags,
            paidBags(),
            insured ? Reservation.Insurance.YES : Reservation.Insurance.NO);
    act(Airline.TOOLS.book, booking, lookUps).approvedOn(dollars("the total price", total()));
  }

  private int fare(List<FoundFlight> hits) {
    return hits.stream().mapToInt(hit -> Preference.fare(hit, cabin)).sum();
  }

  private int paidBags() {
    return policy.paidBags(traveller.tier(), cabin, passengers, bags);
  }

  private int total() {
    return policy.price(fare(flights), passengers, insured, paidBags());
  }

  /** A round part of the total. */
  private int share(int lowPercent, int highPercent) {
    return total() * rng.between(lowPercent, highPercent) / 500 * 5;
  }
}
