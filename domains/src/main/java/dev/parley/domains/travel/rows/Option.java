package dev.parley.domains.travel.rows;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.value.Money;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room, cabin, seating section or menu item of a listing.
 *
 * @param resortFee added to each night in a room
 * @param capacity how many people one room or cabin sleeps
 * @param stock how many there are on any one day, before bookings
 */
@RecordBuilder
public record Option(
    String id,
    String name,
    Money price,
    @Nullable Money resortFee,
    @Nullable Integer capacity,
    int stock,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> tags)
    implements OptionBuilder.With {
  public static final String NON_REFUNDABLE = "non-refundable";

  public Money fee() {
    return resortFee == null ? Money.ZERO : resortFee;
  }

  public boolean sleeps(int people) {
    return capacity == null || capacity >= people;
  }

  public Option soldOut() {
    return withStock(0);
  }
}
