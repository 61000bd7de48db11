package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.rows.Customer;
import dev.parley.domains.travel.rows.Session;
import dev.parley.domains.travel.rows.TravelRules;
import dev.parley.generator.domains.travel.data.Customers;
import dev.parley.generator.domains.travel.data.TravelTables;
import dev.parley.generator.family.Persona;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.random.Rng;
import dev.parley.generator.text.Templates;
import java.time.LocalDate;
import java.time.Period;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** The customer of a hard task. It hands each part a city and dates that no other part has. */
final class Traveller {
  /** Days ahead. Beyond every window with a fee for a flight, a stay or a show. */
  private static final int FIRST_TRIP = 12;

  private static final int DAYS_BETWEEN_TRIPS = 10;

  final Scenario scenario;
  final Templates templates;
  final Customer customer;
  final TravelRules rules;
  final TravelTables.City home;
  final Desk desk;
  final String card;

  /** Who goes along on every trip. */
  final String partner;

  /** Who goes on none, and for whom the customer sometimes books. */
  final String friend;

  private final Deque<TravelTables.City> cities;
  private final Deque<Integer> turns;

  Traveller(Scenario scenario, TravelTables tables, List<Persona> personas, Templates templates) {
    this.templates = templates;
    Rng rng = scenario.rng("traveller");
    this.scenario = scenario;
    rules = scenario.db().get(TravelRules.TABLE);
    // The ids of the world's own customers are all lower.
    customer =
        scenario.given(
            Customer.TABLE,
            Customers.customer("U9" + rng.digits(7), tables, rules.today(), rng.fork("customer")));
    scenario.given(Session.TABLE, new Session(customer.userId()));
    card = rng.pick(customer.creditCards());
    List<String> given =
        rng.shuffled(tables.words("given names")).stream()
            .filter(name -> !customer.name().startsWith(name + " "))
            .toList();
    partner = given.get(0) + " " + rng.pick(tables.words("family names"));
    friend = given.get(given.size() - 1) + " " + rng.pick(tables.words("family names"));
    cities = new ArrayDeque<>(rng.shuffled(tables.cities()));
    home =
        cities.stream()
            .filter(city -> city.name().equals(customer.city()))
            .findFirst()
            .orElseThrow();
    cities.remove(home);
    turns = new ArrayDeque<>(rng.shuffled(List.of(0, 1, 2, 3)));

    int age = Period.between(customer.birthDate(), rules.today()).getYears();
    scenario.playedAs(Persona.pick(personas, age, scenario.rng("persona")));
    scenario.reserveCustomer();
    Map.of("customer", customer, "age", age, "rules", rules, "card", card, "partner", partner)
        .forEach(scenario::with);
    scenario.brief("travel/hard/customer.ftl");
    scenario.answeredFrom("travel/hard/agent.ftl");
    desk = new Desk(this);
  }

  TravelTables.City nextCity() {
    return cities.pop();
  }

  /** The first day of a week that is free. */
  LocalDate nextWeek(Rng rng) {
    return rules
        .today()
        .plusDays(FIRST_TRIP + DAYS_BETWEEN_TRIPS * turns.pop() + rng.between(0, 2));
  }

  Visit visit(int nights, Rng rng) {
    return new Visit(this, nextCity(), nextWeek(rng), nights, rng);
  }
}
