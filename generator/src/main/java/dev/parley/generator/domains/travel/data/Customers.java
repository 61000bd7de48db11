package dev.parley.generator.domains.travel.data;

import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Customer;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.Option;
import dev.parley.domains.travel.rows.Payment;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.TravelRules;
import dev.parley.domains.travel.tools.BookingTools;
import dev.parley.generator.random.Rng;
import dev.parley.value.Canonical;
import dev.parley.value.Money;
import dev.parley.world.View;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Draws synthetic customers, and the bookings that some already have. */
public final class Customers {
  /** Days ahead. Later than any task's trip, so that these never take its rooms. */
  private static final int FIRST_BOOKED_DAY = 75;

  private Customers() {}

  public static List<Customer> draw(int count, TravelTables tables, LocalDate today, Rng rng) {
    int firstId = rng.fork("ids").between(1_000_000, 8_000_000);
    return IntStream.range(0, count)
        .mapToObj(i -> customer("U" + (firstId + 7 * i), tables, today, rng.fork(i)))
        .toList();
  }

  /** About two in five have a stay or a flight to come. None is overbooked. */
  public static List<Booking> bookings(
      List<Customer> customers, View catalogue, TravelTables tables, Rng root) {
    Map<String, Booking> bookings = new LinkedHashMap<>();
    Set<String> taken = new HashSet<>();
    LocalDate today = catalogue.get(TravelRules.TABLE).today();
    for (Customer customer : customers) {
      Rng rng = root.fork(customer.userId());
      // Stays keep to their own week, so one a week in each room cannot overlap.
      int week = rng.between(0, 35);
      Choices chosen =
          Choices.NONE.withStartDate(
              today.plusDays(FIRST_BOOKED_DAY + 7L * week + rng.between(0, 3)));
      Product product = rng.pick(List.of(Product.STAY, Product.FLIGHT));
      String city = product == Product.FLIGHT ? customer.city() : rng.pick(tables.cities()).name();
      Listing listing = rng.pick(Listing.in(catalogue, product.shelf(), city));
      if (product == Product.STAY) {
        Option room = rng.pick(listing.options());
        if (room.stock() == 0 || city.equals(customer.city())) {
          continue;
        }
        chosen =
            chosen
                .withOptionId(room.id())
                .withPayments(List.of(Payment.CREDIT_CARD))
                .withEndDate(
                    Objects.requireNonNull(chosen.startDate()).plusDays(rng.between(1, 3)));
      } else {
        chosen =
            chosen
                .withPeople(1)
                .withNameList(List.of(customer.name()))
                .withCard(customer.creditCards().get(0));
      }
      if (rng.chance(45) && taken.add(listing.id() + chosen.optionId() + " " + week)) {
        Booking booking = BookingTools.drafted(catalogue, product, customer, listing, chosen);
        bookings.putIfAbsent(booking.reference(), booking);
      }
    }
    return List.copyOf(bookings.values());
  }

  public static Customer customer(String id, TravelTables tables, LocalDate today, Rng rng) {
    String given = rng.pick(tables.words("given names"));
    String family = rng.pick(tables.words("family names"));
    int card = rng.between(3000, 5999);
    return new Customer(
        id,
        given + " " + family,
        "%s.%s%s@example.com"
            .formatted(Canonical.loose(given), Canonical.loose(family), rng.between(1, 99)),
        today.minusYears(rng.between(24, 72)).minusDays(rng.between(1, 360)),
        rng.between(12, 1899) + " " + rng.pick(tables.words("streets")),
        rng.pick(tables.cities()).name(),
        rng.shuffled(
            List.of(Integer.toString(card), Integer.toString(card + rng.between(1000, 3999)))),
        Money.of(25L * rng.between(0, 6)),
        50L * rng.between(4, 120),
        true,
        true);
  }
}
