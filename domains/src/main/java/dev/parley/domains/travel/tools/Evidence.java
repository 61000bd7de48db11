package dev.parley.domains.travel.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.value.Canonical;
import java.util.List;

/** What the reads leave for the scorer. It names rows and never handles, so any route counts. */
public final class Evidence {
  private Evidence() {}

  /** Of having looked through a collection at all. */
  public static String searchOf(ListingType shelf) {
    return "a search of " + shelf.words();
  }

  /** Of having been shown a row. */
  public static String of(Listing listing) {
    return "listing of " + listing.id();
  }

  /** Of having been shown a listing's rooms, sections or menu. */
  public static String optionsOf(Listing listing) {
    return "options of " + listing.id();
  }

  public static String of(Booking booking) {
    return "record of " + booking.reference();
  }

  /** One piece for each choice that differs, so that a change may be made in several calls. */
  static List<String> ofChange(Booking before, Booking after) {
    JsonNode old = Canonical.tree(before.choices());
    return Canonical.tree(after.choices())
        .propertyStream()
        .filter(choice -> !choice.getValue().equals(old.get(choice.getKey())))
        .map(
            choice ->
                "change %s of %s to %s"
                    .formatted(choice.getKey(), after.reference(), choice.getValue()))
        .toList();
  }
}
