package dev.parley.domains.travel.tools;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Option;
import dev.parley.value.Json;
import dev.parley.value.Money;
import dev.parley.world.View;
import java.time.LocalDate;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A listing as a tool shows it. It is written out only if someone reads it.
 *
 * @param day the date for which what is left is counted
 */
public record ListingView(Listing listing, View db, @Nullable LocalDate day) {
  @JsonValue
  ObjectNode json() {
    ListingType shelf = listing.shelf();
    ObjectNode row =
        Json.object()
            .put(shelf.idColumn(), listing.id())
            .put("name", listing.name())
            .put(shelf.typeColumn(), listing.type())
            .put(shelf.cityColumn(), listing.city());
    if (listing.price().isPositive()) {
      row.put(shelf.priceColumn(), listing.price().decimal());
    }
    if (listing.date() != null) {
      row.put("date", listing.date().toString());
    }
    listing.labels().forEach((label, text) -> row.put(label.name().toLowerCase(Locale.ROOT), text));
    listing
        .figures()
        .forEach((figure, number) -> row.put(figure.name().toLowerCase(Locale.ROOT), number));
    row.remove("state_code");
    if (row.remove("stock") != null) {
      row.put(
          shelf == ListingType.FLIGHTS ? "seats_left" : "available",
          Stock.left(db, listing, null, day, 1));
    }
    if (day != null) {
      row.put(
          shelf == ListingType.CRUISES ? "return_date" : "arrival_date",
          listing.arrivalDate(day).toString());
    }
    if (!listing.features().isEmpty()) {
      row.set("features", Json.tree(listing.features()));
    }
    if (shelf == ListingType.CRUISES) {
      ArrayNode cabins = row.putArray("cabins");
      listing.options().forEach(cabin -> cabins.add(json(cabin, 1)));
    }
    return row;
  }

  /** One of the listing's options, over some days from {@link #day}. */
  ObjectNode json(Option option, int days) {
    ListingType shelf = listing.shelf();
    ObjectNode row = Json.object().put(shelf.optionColumn(), option.id());
    if (!option.name().equals(option.id())) {
      row.put("name", option.name());
    }
    if (shelf == ListingType.HOTELS) {
      Money total = option.price().plus(option.fee()).times(days);
      row.put("rate_per_night", option.price().decimal())
          .put("resort_fee_per_night", option.fee().decimal())
          .put("total_for_stay", total.decimal())
          .put("points_for_stay", total.minor());
    } else {
      row.put(
          shelf == ListingType.CRUISES ? "price_per_person" : "price", option.price().decimal());
    }
    if (option.capacity() != null) {
      row.put("sleeps", option.capacity());
    }
    row.put(
        "left",
        Stock.left(db, listing, option, listing.date() == null ? day : listing.date(), days));
    return option.tags().isEmpty() ? row : row.set("tags", Json.tree(option.tags()));
  }
}
