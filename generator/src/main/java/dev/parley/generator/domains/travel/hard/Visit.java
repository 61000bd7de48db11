package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Option;
import dev.parley.domains.travel.rows.Payment;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.tools.BookingTools;
import dev.parley.generator.domains.travel.data.TravelTables;
import dev.parley.generator.random.Rng;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * One part's trip for two. It gives the task the listings and bookings that the part starts with.
 */
final class Visit {
  static final int PARTY = 2;
  static final String MIDDLE = "middle";
  static final LocalTime LUNCH = LocalTime.of(12, 30);
  static final LocalTime DINNER = LocalTime.of(19, 0);

  private static final BigDecimal BEST = new BigDecimal("4.9");
  private static final BigDecimal TENTH = new BigDecimal("0.1");

  final TravelTables.City city;
  final LocalDate start;
  final LocalDate end;

  private final Traveller who;
  private final Rng rng;
  private final Map<ListingType, Iterator<Listing>> unused = new EnumMap<>(ListingType.class);

  Visit(Traveller who, TravelTables.City city, LocalDate start, int nights, Rng rng) {
    this.who = who;
    this.city = city;
    this.start = start;
    this.end = start.plusDays(nights);
    this.rng = rng.fork("visit").fork(city.name());
  }

  /** The same days in the customer's own city. */
  Visit atHome() {
    return new Visit(who, who.home, start, (int) ChronoUnit.DAYS.between(start, end), rng);
  }

  LocalDate day(int offset) {
    return start.plusDays(offset);
  }

  List<Listing> all(ListingType shelf) {
    return Listing.in(who.scenario.db(), shelf, city.name());
  }

  /** One that this trip has not used yet. */
  Listing any(ListingType shelf) {
    return unused.computeIfAbsent(shelf, key -> rng.shuffled(all(key)).iterator()).next();
  }

  Listing show(LocalDate day) {
    return Edits.stocked(
        rng.pick(
            all(ListingType.LIVE_SHOWS).stream().filter(row -> day.equals(row.date())).toList()));
  }

  /** Puts a listing in the same neighborhood as another, or in a different one. */
  Listing placed(Listing row, Listing other, boolean near) {
    String there = other.label(Label.NEIGHBORHOOD);
    return Edits.label(row, Label.NEIGHBORHOOD, near ? there : elsewhere(there));
  }

  String elsewhere(String neighborhood) {
    return rng.pick(
        city.neighborhoods().stream().filter(one -> !one.equals(neighborhood)).toList());
  }

  Listing give(Listing row) {
    return row.equals(who.scenario.db().get(Listing.TABLE, row.id()))
        ? row
        : who.scenario.given(Listing.TABLE, row);
  }

  /** Gives these rows the best ratings among their rivals, in this order and with no tie. */
  List<Listing> rateFirst(List<Listing> best, List<Listing> rivals) {
    List<Listing> rated = new ArrayList<>();
    BigDecimal rating = BEST;
    for (Listing row : best) {
      rated.add(give(Edits.figure(row, Figure.RATING, rating)));
      rating = rating.subtract(TENTH);
    }
    for (Listing rival : rivals) {
      Listing row = who.scenario.db().get(Listing.TABLE, rival.id());
      if (!rated.contains(row) && row.figure(Figure.RATING).compareTo(rating) > 0) {
        give(Edits.figure(row, Figure.RATING, rating));
      }
    }
    return rated;
  }

  /** The first flight of the day from home. */
  Listing outbound() {
    return flights(who.home.name(), city.name()).get(0);
  }

  /** One that leaves in the middle of the day. */
  Listing inbound() {
    return flights(city.name(), who.home.name()).get(3);
  }

  List<Listing> flights(String from, String to) {
    return Listing.in(who.scenario.db(), ListingType.FLIGHTS, from).stream()
        .filter(row -> row.label(Label.ARRIVAL_CITY).equals(to))
        .toList();
  }

  /** Books the usual flights, out and back. */
  List<Booking> flights() {
    return List.of(flight(outbound(), start), flight(inbound(), end));
  }

  Booking flight(Listing flight, LocalDate day) {
    return booked(Product.FLIGHT, flight, seats(day));
  }

  Choices seats(LocalDate day) {
    return party()
        .withNameList(List.of(who.customer.name(), who.partner))
        .withStartDate(day)
        .withCard(who.card);
  }

  Booking stay() {
    return stay(any(ListingType.HOTELS), start, end);
  }

  /** In the second room, which is never sold as non-refundable. */
  Booking stay(Listing hotel, LocalDate from, LocalDate to) {
    return booked(Product.STAY, Edits.stocked(hotel), room(hotel.options().get(1), from, to));
  }

  Booking nonRefundableStay(Listing hotel, LocalDate from, LocalDate to) {
    return booked(Product.STAY, withSaverRoom(hotel), room(hotel.options().get(0), from, to));
  }

  /** With its first and cheapest room non-refundable. */
  static Listing withSaverRoom(Listing hotel) {
    return Edits.option(
        Edits.stocked(hotel),
        hotel.options().get(0).id(),
        room -> room.withTags(List.of(Option.NON_REFUNDABLE)));
  }

  static Choices room(Option room, LocalDate from, LocalDate to) {
    return Choices.NONE
        .withOptionId(room.id())
        .withStartDate(from)
        .withEndDate(to)
        .withPayments(List.of(Payment.CREDIT_CARD));
  }

  Booking rental(LocalDate from, LocalDate to) {
    Listing vehicle =
        rng.pick(
            all(ListingType.VEHICLES).stream()
                .sorted(Comparator.comparing(row -> row.figure(Figure.SEATS).negate()))
                .limit(12)
                .toList());
    // A search counts no bookings, so it could not show that the last one is taken.
    return booked(
        Product.VEHICLE,
        Edits.figure(vehicle, Figure.STOCK, BigDecimal.valueOf(4)),
        driving(from, to));
  }

  Choices driving(LocalDate from, LocalDate to) {
    return Choices.NONE
        .withNameList(List.of(who.customer.name()))
        .withStartDate(from)
        .withEndDate(to);
  }

  Booking table(LocalDate day, LocalTime time) {
    return table(any(ListingType.RESTAURANTS), day, time);
  }

  Booking table(Listing restaurant, LocalDate day, LocalTime time) {
    return booked(Product.TABLE, restaurant, sitting(day, time));
  }

  /** A table in somebody else's name, which takes none of the customer's time. */
  Booking friendsTable(LocalDate day, LocalTime time) {
    return booked(
        Product.TABLE,
        any(ListingType.RESTAURANTS),
        sitting(day, time).withNameList(List.of(who.friend)));
  }

  Choices sitting(LocalDate day, LocalTime time) {
    return party().withStartDate(day).withTime(time);
  }

  Booking drinks(Listing bar, LocalDate day, LocalTime time) {
    return booked(
        Product.BAR_TABLE,
        Edits.label(bar, Label.CLOSES, "02:00"),
        sitting(day, time).withCard(who.card));
  }

  Booking tickets(Listing show) {
    return booked(Product.TICKETS, show, middleSeats());
  }

  Booking friendsTickets(Listing show) {
    return booked(Product.TICKETS, show, middleSeats().withNameList(List.of(who.friend)));
  }

  Choices middleSeats() {
    return party().withOptionId(MIDDLE).withCard(who.card);
  }

  Booking kayak(Listing rental, LocalDate day, LocalTime time, int hours) {
    return booked(
        Product.KAYAK, rental, Choices.NONE.withStartDate(day).withTime(time).withHours(hours));
  }

  /** Raises the catalogue's price since a booking was made, which only a fresh look-up shows. */
  Booking sinceRaised(Booking booking) {
    give(Edits.priced(who.desk.listingOf(booking), rng.between(106, 118)));
    return booking;
  }

  private Choices party() {
    return Choices.NONE.withPeople(PARTY).withNameList(List.of(who.customer.name()));
  }

  private Booking booked(Product product, Listing listing, Choices choices) {
    return who.scenario.given(
        Booking.TABLE,
        BookingTools.drafted(who.scenario.db(), product, who.customer, give(listing), choices));
  }
}
