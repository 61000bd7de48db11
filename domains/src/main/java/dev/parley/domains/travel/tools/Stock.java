package dev.parley.domains.travel.tools;

import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.Option;
import dev.parley.domains.travel.rows.Product;
import dev.parley.world.View;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is left: the catalogue's stock, less what live bookings hold. */
public final class Stock {
  private Stock() {}

  /**
   * On the fullest of some days in a row.
   *
   * @param option null for a flight's seats, a vehicle or a vessel
   * @param first null to leave bookings out of account
   */
  public static int left(
      View db, Listing listing, @Nullable Option option, @Nullable LocalDate first, int days) {
    int stock = option == null ? listing.figure(Figure.STOCK).intValue() : option.stock();
    if (first == null) {
      return stock;
    }
    List<Booking> bookings = db.where(Booking.BY_LISTING, listing.id());
    int most = 0;
    for (int offset = 0; offset < days && !bookings.isEmpty(); offset++) {
      LocalDate day = first.plusDays(offset);
      most =
          Math.max(
              most,
              bookings.stream()
                  .filter(one -> covers(one, day))
                  .mapToInt(one -> held(one.product(), one.choices(), option))
                  .sum());
    }
    return Math.max(0, stock - most);
  }

  /** How many of an option, or of the listing itself, some choices take. */
  static int held(Product product, Choices chosen, @Nullable Option option) {
    if (option != null && product.isOrder()) {
      return chosen.items().stream()
          .filter(item -> item.itemId().equals(option.id()))
          .mapToInt(Choices.Item::quantity)
          .sum();
    }
    if (option != null && !option.id().equals(chosen.optionId())) {
      return 0;
    }
    return product == Product.FLIGHT || product == Product.TICKETS ? chosen.headcount() : 1;
  }

  private static boolean covers(Booking booking, LocalDate day) {
    LocalDate first = booking.startsAt().toLocalDate();
    return booking.isLive()
        && !day.isBefore(first)
        && day.isBefore(first.plusDays(booking.choices().days()));
  }
}
