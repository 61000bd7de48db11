package dev.parley.generator.domains.travel.data;

import dev.parley.domains.travel.catalogue.Conditions;
import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Option;
import dev.parley.generator.random.Rng;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Draws the catalogue. A listing's name, price, features and menu all follow from its kind. */
public final class Listings {
  /** How many days ahead live shows are on sale. */
  public static final int SHOW_DAYS = 52;

  private static final int SHOWS_A_DAY = 3;
  private static final int BUSINESSES = 16;
  private static final int RESTAURANTS = 25;
  private static final List<String> ROOMS =
      List.of("queen room", "king room", "two queens", "junior suite", "family suite");
  private static final List<Integer> ROOM_SLEEPS = List.of(2, 2, 4, 3, 5);
  private static final List<Integer> CABIN_PERCENT = List.of(100, 130, 160, 200, 280, 400);
  private static final List<Integer> SECTION_PERCENT = List.of(260, 170, 100);
  private static final List<Integer> STAR_PRICES = List.of(110, 190, 300);

  private final TravelTables tables;
  private final LocalDate today;
  private final Rng root;
  private final List<Listing> all = new ArrayList<>();
  private int serial;

  private Listings(TravelTables tables, LocalDate today, Rng root) {
    this.tables = tables;
    this.today = today;
    this.root = root;
  }

  public static List<Listing> draw(TravelTables tables, LocalDate today, Rng rng) {
    Listings listings = new Listings(tables, today, rng);
    for (ListingType shelf : ListingType.values()) {
      listings.serial = 0;
      tables.cities().forEach(city -> listings.fill(shelf, city));
    }
    return List.copyOf(listings.all);
  }

  private void fill(ListingType shelf, TravelTables.City city) {
    Rng rng = root.fork(shelf.name()).fork(city.name());
    Supplier<ListingDraft> next = () -> new ListingDraft(shelf, city, ++serial, rng.fork(serial));
    switch (shelf) {
      case ATTRACTIONS -> attractions(city, next, rng);
      case FLIGHTS ->
          tables.cities().stream()
              .filter(to -> !to.equals(city))
              .forEach(to -> all.addAll(Flights.between(city, to, tables, next)));
      case VEHICLES ->
          rng.shuffled(tables.models()).forEach(model -> all.add(vehicle(next.get(), model, city)));
      case LIVE_SHOWS ->
          IntStream.range(0, SHOW_DAYS * SHOWS_A_DAY)
              .forEach(i -> all.add(show(next.get(), city, today.plusDays(1 + i / SHOWS_A_DAY))));
      default -> businesses(shelf, city, next, rng);
    }
  }

  private void attractions(TravelTables.City city, Supplier<ListingDraft> next, Rng rng) {
    List<Integer> tenths = rng.shuffled(IntStream.rangeClosed(38, 49).boxed().toList());
    List<TravelTables.Sight> sights = tables.sights(city);
    for (int i = 0; i < sights.size(); i++) {
      TravelTables.Sight sight = sights.get(i);
      all.add(
          next.get()
              .inState()
              .figure(Figure.RATING, BigDecimal.valueOf(tenths.get(i % tenths.size()), 1))
              .figure(Figure.LATITUDE, sight.latitude())
              .figure(Figure.LONGITUDE, sight.longitude())
              .listed(sight.name(), sight.type(), Money.ZERO));
    }
  }

  private void businesses(
      ListingType shelf, TravelTables.City city, Supplier<ListingDraft> next, Rng rng) {
    if (shelf == ListingType.CRUISES && city.cruiseDestinations().isEmpty()) {
      return;
    }
    List<TravelTables.Kind> kinds = tables.kinds(shelf);
    List<String> words = rng.shuffled(tables.words("businesses"));
    int count = Math.min(words.size(), shelf == ListingType.RESTAURANTS ? RESTAURANTS : BUSINESSES);
    for (int i = 0; i < count; i++) {
      TravelTables.Kind kind = kinds.get(i % kinds.size());
      ListingDraft entry = next.get().rated().featuring(kind.always(), kind.sometimes());
      String name = words.get(i) + " " + entry.rng.pick(kind.endings());
      Money price = priceOf(kind, entry.rng);
      all.add(
          shelf == ListingType.CRUISES
              ? cruise(entry, name, price, city, i % 2 == 0 ? "Saturday" : "Sunday")
              : business(
                  entry.inNeighborhood(entry.rng.pick(city.neighborhoods())), kind, name, price));
    }
  }

  private Listing business(ListingDraft entry, TravelTables.Kind kind, String name, Money price) {
    Rng rng = entry.rng;
    Money listed = price;
    switch (kind.shelf()) {
      case BARS -> {
        listed = price.floorTo(Money.of(1));
        entry
            .hours(rng.between(15, 18), rng.between(23, 26))
            .figure(Figure.MINIMUM_AGE, 21)
            .figure(Figure.LARGEST_PARTY, rng.between(4, 12));
      }
      case HOTELS -> rooms(entry, price);
      case KAYAK_RENTALS ->
          entry
              .hours(rng.between(7, 9), rng.between(17, 19))
              .figure(Figure.STOCK, rng.between(2, 9));
      case RESTAURANTS ->
          menu(
              entry.hours(11, rng.between(21, 23)).figure(Figure.LARGEST_PARTY, rng.between(6, 14)),
              kind,
              price);
      default -> menu(entry, kind, price);
    }
    return entry.listed(name, kind.type(), listed);
  }

  /** A dearer place has a dearer menu, and has vegan options only if its menu does. */
  private void menu(ListingDraft entry, TravelTables.Kind kind, Money price) {
    int dearness =
        (int) ((price.minor() - kind.low() * 100L) / Math.max(1, kind.high() - kind.low()));
    entry.label(Label.PRICE_LEVEL, "$".repeat((int) Math.min(4, 1 + price.minor() / 2000)));
    List<TravelTables.Dish> dishes = tables.dishes(kind.type());
    for (TravelTables.Dish dish :
        entry.rng.sample(
            dishes, dishes.size() - entry.rng.between(0, Math.min(2, dishes.size() - 3)))) {
      int stock = entry.stock(6, 20, 60);
      Money each =
          entry.around(dish.price(), 90 + dearness / 4, 95 + dearness / 4).floorTo(new Money(5));
      entry.options.add(
          new Option(
              "IT" + entry.id.substring(2) + entry.options.size(),
              dish.name(),
              each,
              null,
              null,
              stock,
              dish.tags()));
      entry.featuring(dish.tags().stream().map(tag -> tag + " options").toList(), List.of());
    }
  }

  private void rooms(ListingDraft entry, Money from) {
    int stars =
        2 + (int) STAR_PRICES.stream().filter(least -> from.isAbove(Money.of(least))).count();
    List<String> brands = tables.words("hotel brands");
    entry
        .figure(Figure.STAR_RATING, stars)
        .label(Label.BRAND, brands.get((stars - 2) % brands.size()));
    Money resortFee = stars < 4 ? Money.ZERO : entry.around(Money.of(30), 70, 140);
    Money rate = from;
    for (int i = 0; i < ROOMS.size(); i++) {
      List<String> tags =
          i == 0 && entry.rng.chance(40) ? List.of(Option.NON_REFUNDABLE) : List.of();
      entry.options.add(
          new Option(
              "RM" + entry.id.substring(2) + i,
              ROOMS.get(i),
              rate,
              resortFee,
              ROOM_SLEEPS.get(i),
              entry.stock(12, 2, 9),
              tags));
      rate = entry.around(rate, 112, 128);
    }
  }

  private Listing cruise(
      ListingDraft entry, String ship, Money perNight, TravelTables.City port, String day) {
    int nights = entry.rng.pick(List.of(5, 6, 7, 7));
    Money from = perNight.times(nights).floorTo(Money.of(1));
    for (int i = 0; i < Conditions.CABINS.size(); i++) {
      Money price = from.percent(BigDecimal.valueOf(CABIN_PERCENT.get(i)));
      entry.offer(Conditions.CABINS.get(i), price, i == 0 ? 2 : 4, entry.stock(15, 2, 30));
    }
    return entry
        .label(Label.CRUISE_LINE, entry.rng.pick(tables.words("cruise lines")))
        .label(Label.SAILS_EVERY, day)
        .label(Label.DEPARTURE_TIME, LocalTime.of(entry.rng.between(16, 17), 0))
        .figure(Figure.DURATION_NIGHTS, nights)
        .listed(ship, entry.rng.pick(port.cruiseDestinations()), from);
  }

  private Listing show(ListingDraft entry, TravelTables.City city, LocalDate day) {
    Rng rng = entry.rng;
    TravelTables.Kind kind = rng.pick(tables.kinds(ListingType.LIVE_SHOWS));
    Money from = priceOf(kind, rng).floorTo(new Money(50));
    for (int i = 0; i < Conditions.SECTIONS.size(); i++) {
      Money price = from.percent(BigDecimal.valueOf(SECTION_PERCENT.get(i)));
      entry.offer(Conditions.SECTIONS.get(i), price, null, entry.stock(8, 6, 120));
    }
    String neighborhood = rng.pick(city.neighborhoods());
    return entry
        .on(day)
        .rated()
        .inNeighborhood(neighborhood)
        .featuring(kind.always(), kind.sometimes())
        .label(Label.VENUE, neighborhood + " " + rng.pick(tables.words("venues")))
        .label(
            Label.PERFORMER,
            rng.pick(tables.words("family names")) + " " + rng.pick(tables.words("troupes")))
        .label(Label.START_TIME, LocalTime.of(19, 30).plusMinutes(15L * rng.between(0, 2)))
        .listed(
            rng.pick(tables.words("show titles")) + " " + rng.pick(kind.endings()),
            kind.type(),
            from);
  }

  private Listing vehicle(ListingDraft entry, TravelTables.Model model, TravelTables.City city) {
    int age = entry.rng.between(0, 3);
    return entry
        .rated()
        .inNeighborhood(entry.rng.pick(city.neighborhoods()))
        .featuring(
            List.of("automatic transmission"),
            List.of("GPS", "unlimited miles", "insurance included"))
        .featuring(List.of(), model.sometimes())
        .label(Label.CATEGORY, model.category())
        .label(Label.MAKE, model.make())
        .label(Label.MODEL, model.model())
        .label(Label.FUEL_TYPE, model.fuel())
        .figure(Figure.SEATS, model.seats())
        .figure(Figure.YEAR, today.getYear() - age)
        .figure(Figure.ODOMETER, age * 11_000L + entry.rng.between(500, 6_000))
        .figure(Figure.STOCK, entry.rng.between(1, 5))
        .listed(
            model.make() + " " + model.model(),
            model.type(),
            entry.around(model.price(), 95 - 4 * age, 120 - 4 * age));
  }

  private static Money priceOf(TravelTables.Kind kind, Rng rng) {
    return new Money(rng.between(kind.low() * 100L, kind.high() * 100L));
  }
}
