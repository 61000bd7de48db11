package dev.parley.generator.domains.travel;

import dev.parley.domain.Domain;
import dev.parley.domains.travel.ServiceSet;
import dev.parley.domains.travel.Travel;
import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Customer;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.Service;
import dev.parley.domains.travel.rows.TravelRules;
import dev.parley.domains.travel.tools.Quote;
import dev.parley.generator.domains.travel.data.Customers;
import dev.parley.generator.domains.travel.data.Listings;
import dev.parley.generator.domains.travel.data.TravelTables;
import dev.parley.generator.domains.travel.hard.HardTrips;
import dev.parley.generator.domains.travel.trips.TravelFamilies;
import dev.parley.generator.family.Business;
import dev.parley.generator.family.DomainGenerator;
import dev.parley.generator.family.Family;
import dev.parley.generator.family.Inputs;
import dev.parley.generator.family.Persona;
import dev.parley.generator.random.Rng;
import dev.parley.value.Json;
import dev.parley.value.Money;
import dev.parley.world.World;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The {@code travel} dataset. */
public final class TravelGenerator implements DomainGenerator {
  private static final int TASKS_PER_SETTING = 21;
  private static final LocalDate EARLIEST_TODAY = LocalDate.of(2026, 4, 1);

  @Override
  public String name() {
    return Travel.NAME;
  }

  @Override
  public Domain domain() {
    return new Travel();
  }

  @Override
  public int datasetVersion() {
    return 2;
  }

  @Override
  public Business build(Inputs inputs) {
    Rng rng = inputs.rng(name());
    TravelTables tables = TravelTables.read(inputs.tables());
    TravelRules rules = rules(tables, rng.fork("rules"));
    List<Listing> listings = Listings.draw(tables, rules.today(), rng.fork("listings"));
    int settings = ServiceSet.ALL.size();
    List<Customer> customers =
        Customers.draw(
            settings * TASKS_PER_SETTING * inputs.scale(),
            tables,
            rules.today(),
            rng.fork("customers"));
    World unbooked = opened(rules, listings).build();
    World world =
        opened(rules, listings)
            .addAll(Customer.TABLE, customers)
            .addAll(
                Booking.TABLE,
                Customers.bookings(customers, unbooked, tables, rng.fork("bookings")))
            .build();
    List<Persona> personas = Persona.of("usa", inputs.tables());
    TravelFamilies trips = new TravelFamilies(tables, personas);
    List<Family> families = new ArrayList<>();
    for (ServiceSet setting : ServiceSet.ALL) {
      int place = families.size();
      int size = setting.services().size();
      families.add(
          new Family(
              setting.name(),
              size == 1 ? "single" : "combined",
              TASKS_PER_SETTING,
              setting.services().stream()
                  .map(Service::word)
                  .collect(Collectors.joining(", ", "One conversation across: ", ".")),
              scenario ->
                  trips.write(
                      scenario, setting, customers.get(scenario.index() * settings + place))));
    }
    return new Business(
        world,
        inputs.templates().render(name() + "/policy.ftl", policyModel(rules, listings)),
        families,
        HardTrips.split(world, tables, personas, inputs.templates()));
  }

  private static World.Builder opened(TravelRules rules, List<Listing> listings) {
    return World.builder().add(TravelRules.TABLE, rules).addAll(Listing.TABLE, listings);
  }

  private static TravelRules rules(TravelTables tables, Rng rng) {
    Map<Product, TravelRules.LateFee> fees =
        Map.of(
            Product.BAR_TABLE, lateFee(rng.between(2, 3), 5 * rng.between(3, 6)),
            Product.CRUISE, lateFee(7 * rng.between(2, 3), 25 * rng.between(6, 10)),
            Product.FLIGHT, lateFee(rng.between(5, 10), 25 * rng.between(3, 6)),
            Product.STAY, lateFee(rng.between(2, 4), 0),
            Product.TICKETS, lateFee(rng.between(2, 3), 5 * rng.between(3, 6)),
            Product.VEHICLE, lateFee(rng.between(2, 3), 10 * rng.between(4, 7)));
    return new TravelRules(
        rng.pick(tables.words("companies")),
        EARLIEST_TODAY.plusDays(rng.between(0, 120)).atTime(11, 0),
        fees,
        Money.of(10L * rng.between(8, 14)),
        Money.of(10L * rng.between(4, 8)),
        new Money(rng.between(3, 6) * 100L + 99),
        List.of());
  }

  private static TravelRules.LateFee lateFee(int days, int dollars) {
    return new TravelRules.LateFee(24 * days, Money.of(dollars));
  }

  /** What the policy states of one product. */
  public record Terms(
      TravelRules.@Nullable LateFee late, BigDecimal tax, Map<String, Integer> codes) {}

  private static Map<String, Object> policyModel(TravelRules rules, List<Listing> listings) {
    Map<String, Terms> terms = new TreeMap<>();
    for (Product product : Product.values()) {
      terms.put(
          Json.tree(product).asText(),
          new Terms(
              rules.lateFees().get(product),
              TravelRules.tax(product),
              TravelRules.promoCodes(product)));
    }
    Map<String, Set<String>> types = new TreeMap<>();
    listings.forEach(
        row ->
            types.computeIfAbsent(row.shelf().words(), shelf -> new TreeSet<>()).add(row.type()));
    return Map.of(
        "rules",
        rules,
        "terms",
        terms,
        "types",
        types,
        "checkIn",
        Quote.CHECK_IN,
        "vehiclePickup",
        Quote.VEHICLE_PICKUP,
        "services",
        Arrays.stream(Service.values()).map(Service::word).toList());
  }
}
