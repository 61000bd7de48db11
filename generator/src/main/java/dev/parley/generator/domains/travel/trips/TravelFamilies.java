package dev.parley.generator.domains.travel.trips;

import dev.parley.domains.travel.ServiceSet;
import dev.parley.domains.travel.rows.Customer;
import dev.parley.domains.travel.rows.Payment;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.Service;
import dev.parley.domains.travel.rows.Session;
import dev.parley.domains.travel.rows.TravelRules;
import dev.parley.generator.domains.travel.data.Listings;
import dev.parley.generator.domains.travel.data.TravelTables;
import dev.parley.generator.family.Persona;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.random.Rng;
import dev.parley.value.BadInputException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Writes the tasks of every setting: draws a trip, plans its goals, and has them played out. */
public final class TravelFamilies {
  private static final int ATTEMPTS = 30;

  /** Keeps the longest trip well inside a run's default limit of steps. */
  private static final int MOST_SECOND_REQUESTS = 3;

  private static final List<Variant> FOR_A_FLIGHT =
      List.of(Variant.BOOK, Variant.BOOK, Variant.SOLD_OUT);
  private static final List<Variant> FOR_A_HOTEL =
      List.of(Variant.BOOK, Variant.BOOK, Variant.SOLD_OUT, Variant.CORRECT, Variant.THEN_CHANGE);
  private static final List<Variant> FOR_A_CRUISE =
      List.of(Variant.BOOK, Variant.BOOK, Variant.LATER, Variant.WITHIN_LIMIT, Variant.OVER_LIMIT);
  private static final List<Variant> FOR_THE_REST =
      List.of(
          Variant.BOOK,
          Variant.BOOK,
          Variant.BOOK,
          Variant.BOOK,
          Variant.BROWSE,
          Variant.BROWSE,
          Variant.SOLD_OUT,
          Variant.CORRECT,
          Variant.WITHDRAW,
          Variant.LATER,
          Variant.THEN_CHANGE,
          Variant.THEN_CANCEL,
          Variant.OVER_LIMIT,
          Variant.WITHIN_LIMIT);

  private final TravelTables tables;
  private final List<Persona> personas;

  public TravelFamilies(TravelTables tables, List<Persona> personas) {
    this.tables = tables;
    this.personas = personas;
  }

  public void write(Scenario scenario, ServiceSet setting, Customer customer) {
    TravelRules rules = scenario.db().get(TravelRules.TABLE);
    int age = (int) ChronoUnit.YEARS.between(customer.birthDate(), rules.today());
    scenario.given(Session.TABLE, new Session(customer.userId()));
    scenario.playedAs(Persona.pick(personas, age, scenario.rng("persona")));
    scenario.with("age", age);
    scenario.with("rules", rules);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Rng rng = scenario.rng("trip").fork(attempt);
      Optional<TripScenario> story =
          setting.services().size() == 1
              ? single(scenario, setting.services().get(0), customer, rules, rng)
              : combined(scenario, setting, customer, rules, rng);
      if (story.isPresent()) {
        story.get().tell();
        return;
      }
    }
    throw new BadInputException(
        "The tables in seeds/travel leave too little choice for the setting "
            + setting.name()
            + ". Give each city more rows that differ.");
  }

  /** Takes each product and twist in turn, from a start that differs between services. */
  private Optional<TripScenario> single(
      Scenario scenario, Service service, Customer customer, TravelRules rules, Rng rng) {
    List<Product> products = productsOf(service);
    if (products.isEmpty()) {
      Trip trip =
          trip(customer, List.of(service), rules.today().plusDays(rng.between(3, 45)), false, rng);
      return Sightseeing.plan(scenario.db(), trip, scenario.index() % 4 == 3, rng)
          .map(outing -> new TripScenario(scenario, trip).add(outing));
    }
    Product product = scenario.variant(products);
    List<Variant> twists =
        Arrays.stream(Variant.values()).filter(twist -> twist.suits(product, rules)).toList();
    Variant twist =
        twists.get(
            (scenario.index() / products.size() + 3 * List.of(Product.values()).indexOf(product))
                % twists.size());
    boolean soon = twist == Variant.CANCEL_LATE || twist == Variant.KEEP_IF_FEE;
    Trip trip =
        trip(
            customer,
            List.of(service),
            soon ? rules.today().plusDays(1) : ahead(rules, rng),
            product.isOrder(),
            rng);
    return new Planner(scenario.db(), trip, rng)
        .plan(product, twist)
        .map(plan -> new TripScenario(scenario, trip).add(plan));
  }

  private Optional<TripScenario> combined(
      Scenario scenario, ServiceSet setting, Customer customer, TravelRules rules, Rng rng) {
    List<Service> services = new ArrayList<>(setting.services());
    Trip trip = trip(customer, services, ahead(rules, rng), false, rng);
    boolean flies = services.contains(Service.FLIGHT);
    int returnsTo = scenario.index() % 4 == 3 ? (flies ? 1 : 0) : -1;
    if (flies) {
      services.add(Service.FLIGHT);
    }
    Planner planner = new Planner(scenario.db(), trip, rng);
    TripScenario story = new TripScenario(scenario, trip);
    int secondRequests = 0;
    for (int i = 0; i < services.size(); i++) {
      List<Product> products = productsOf(services.get(i));
      if (products.isEmpty()) {
        if (Sightseeing.plan(scenario.db(), trip, i == returnsTo, rng).map(story::add).isEmpty()) {
          return Optional.empty();
        }
        continue;
      }
      Product product = products.get(0);
      List<Variant> twists =
          new ArrayList<>(
              twistsOnATrip(product, flies, planner.budgetPartner(product).isPresent(), rules));
      if (secondRequests == MOST_SECOND_REQUESTS) {
        twists.removeIf(Variant::takesTwoRequests);
      }
      Variant twist = i == returnsTo ? Variant.RESUME : rng.pick(twists);
      secondRequests += twist.takesTwoRequests() ? 1 : 0;
      if (planner.plan(product, twist).map(story::add).isEmpty()) {
        return Optional.empty();
      }
    }
    return Optional.of(story);
  }

  /** The flights and the hotel always end up booked, as the rest of the trip rests on them. */
  private static List<Variant> twistsOnATrip(
      Product product, boolean flies, boolean canShareBudget, TravelRules rules) {
    List<Variant> twists =
        new ArrayList<>(
            switch (product) {
              case FLIGHT -> FOR_A_FLIGHT;
              case STAY -> FOR_A_HOTEL;
              case CRUISE -> FOR_A_CRUISE;
              default -> FOR_THE_REST;
            });
    twists.removeIf(twist -> !twist.suits(product, rules));
    if (product == Product.STAY && !flies) {
      twists.add(Variant.CHANGE_EXISTING);
    }
    if (canShareBudget) {
      twists.addAll(Collections.nCopies(twists.size() / 2, Variant.BUDGET));
    }
    return twists;
  }

  private Trip trip(
      Customer customer, List<Service> services, LocalDate earliest, boolean atHome, Rng rng) {
    boolean sails = services.contains(Service.CRUISE);
    List<String> all =
        (sails ? tables.ports() : tables.cities()).stream().map(TravelTables.City::name).toList();
    List<String> away = all.stream().filter(city -> !city.equals(customer.city())).toList();
    int nights = rng.between(services.size() == 1 ? 3 : 4, 5);
    LocalDate end = earliest.plusDays(nights);
    if (sails) {
      end =
          end.with(
              TemporalAdjusters.nextOrSame(
                  rng.pick(List.of(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY))));
    }
    List<String> travellers = new ArrayList<>(List.of(customer.name()));
    rng.shuffled(tables.words("given names")).stream()
        .filter(given -> !customer.name().startsWith(given))
        .limit(rng.pick(List.of(0, 1, 1, 1, 2)))
        .forEach(given -> travellers.add(given + " " + rng.pick(tables.words("family names"))));
    boolean combined = services.size() > 1;
    return new Trip(
        customer,
        atHome ? customer.city() : rng.pick(away.isEmpty() ? all : away),
        List.copyOf(travellers),
        end.minusDays(nights),
        end,
        rng.pick(customer.creditCards()),
        combined || rng.chance(50) ? Payment.CREDIT_CARD : Payment.DEBIT_CARD,
        combined);
  }

  /** Beyond every window with a fee, and early enough to end while shows are on sale. */
  private static LocalDate ahead(TravelRules rules, Rng rng) {
    return rules.today().plusDays(rng.between(22, Listings.SHOW_DAYS - 12));
  }

  private static List<Product> productsOf(Service service) {
    return Arrays.stream(Product.values()).filter(product -> product.service() == service).toList();
  }
}
