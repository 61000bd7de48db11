package dev.parley.generator.domains.travel.trips;

import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.Product;
import dev.parley.value.Money;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One goal, with every choice made.
 *
 * @param listing what is chosen
 * @param first the booking as it is first asked for
 * @param last the booking after any change of mind
 * @param dates how the customer gives its dates
 * @param limit a budget or a ceiling, for the twists that have one
 * @param hasFallback whether the customer says what to do if the first choice is sold out
 * @param basis the earlier goals whose look-ups decide its dates or its budget
 */
public record GoalPlan(
    Variant twist,
    ListingQuery wish,
    Listing listing,
    Booking first,
    Booking last,
    Dates dates,
    @Nullable Money limit,
    boolean hasFallback,
    List<GoalPlan> basis) {

  /** Whether the dates are stated, or follow from another goal. */
  public enum Dates {
    STATED,
    FLIGHT_LANDS,
    AS_HOTEL,
    SHOW_NIGHT,
    CRUISE_ENDS
  }

  public Product product() {
    return first.product();
  }

  public String itemName(String itemId) {
    return listing.option(itemId).orElseThrow().name();
  }
}
