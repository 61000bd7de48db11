package dev.parley.domains.travel;

import dev.parley.domains.travel.catalogue.BookingForm;
import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Customer;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.Price;
import dev.parley.domains.travel.rows.SavedResult;
import dev.parley.domains.travel.rows.Session;
import dev.parley.domains.travel.tools.Quote;
import dev.parley.value.Json;
import dev.parley.world.View;
import java.util.ArrayList;
import java.util.List;

/** What the agent's screen shows of the signed-in customer. */
final class Profile {
  private Profile() {}

  static String of(View db) {
    Customer customer = db.get(Customer.TABLE, db.get(Session.TABLE).userId());
    List<String> lines = new ArrayList<>();
    lines.add(
        "Signed in: %s (user id %s), born %s"
            .formatted(customer.name(), customer.userId(), customer.birthDate()));
    lines.add("Home: " + customer.street() + ", " + customer.city());
    lines.add(
        "Credit cards ending: "
            + String.join(", ", customer.creditCards())
            + ". A debit card is on file.");
    lines.add(
        "Gift card: "
            + Quote.giftCardLeft(db, customer).inDollars()
            + ". Loyalty points: "
            + Quote.pointsLeft(db, customer));
    lines.add("Driver's license on file: " + (customer.hasDriversLicense() ? "yes" : "no"));
    lines.add("Passport on file: " + (customer.hasPassport() ? "yes" : "no"));
    List<Booking> bookings =
        db.where(Booking.BY_USER, customer.userId()).stream().filter(Booking::isLive).toList();
    lines.add(bookings.isEmpty() ? "Bookings and orders: none" : "Bookings and orders:");
    bookings.forEach(booking -> lines.add("- " + described(db, booking)));
    List<SavedResult> saved = db.all(SavedResult.TABLE);
    if (!saved.isEmpty()) {
      lines.add("Saved results:");
      saved.forEach(result -> lines.add("- " + result.key() + ": " + result.summary()));
    }
    return String.join("\n", lines);
  }

  /** In full only where no tool can fetch it. */
  private static String described(View db, Booking booking) {
    Listing listing = db.get(Listing.TABLE, booking.listingId());
    String arrival = listing.label(Label.ARRIVAL_CITY);
    String heading =
        "%s: %s, %s (%s), %s"
            .formatted(
                booking.reference(),
                booking.product().words(),
                booking.name(),
                booking.listingId(),
                arrival.isEmpty() ? booking.city() : booking.city() + " to " + arrival);
    if (BookingForm.of(booking.product()).retrievable()) {
      return heading;
    }
    Price.Line line = booking.price().lines().get(0);
    return "%s; starts %s; %s; %s x %s; total %s"
        .formatted(
            heading,
            booking.startsAt().toString().replace('T', ' '),
            Json.text(booking.choices()),
            line.quantity(),
            line.unitPrice().inDollars(),
            booking.price().total().inDollars());
  }
}
