package dev.parley.domains.travel.tools;

import dev.parley.domains.travel.catalogue.BookingForm;
import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Customer;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.Service;
import dev.parley.domains.travel.rows.Session;
import dev.parley.tool.Arguments;
import dev.parley.tool.ToolError;
import dev.parley.world.View;
import java.util.Locale;

/** The checks that every tool makes of who is asking and what they name. */
final class TravelChecks {
  private TravelChecks() {}

  static Customer customer(View db, Arguments given) {
    String signedIn = db.get(Session.TABLE).userId();
    if (!tidy(given.get(BookingForm.USER)).equals(signedIn)) {
      throw ToolError.refusal("NOT_SIGNED_IN", "That is not the signed-in customer's id.");
    }
    return db.get(Customer.TABLE, signedIn);
  }

  static Listing listing(View db, Service service, String id) {
    return db.find(Listing.TABLE, tidy(id))
        .filter(row -> row.shelf().service() == service)
        .orElseThrow(
            () ->
                ToolError.refusal(
                    "NOT_FOUND", "No " + service.word() + " listing has the id " + id + "."));
  }

  /** Another customer's booking is reported as one that does not exist. */
  static Booking booking(View db, BookingForm form, Arguments given) {
    String userId = customer(db, given).userId();
    String reference = given.get(form.reference());
    return db.find(Booking.TABLE, tidy(reference))
        .filter(row -> row.product() == form.product() && row.userId().equals(userId))
        .orElseThrow(
            () ->
                ToolError.refusal(
                    "NOT_FOUND",
                    "The customer has no " + form.product().words() + " " + reference + "."));
  }

  static String tidy(String id) {
    return id.strip().toUpperCase(Locale.ROOT);
  }
}
