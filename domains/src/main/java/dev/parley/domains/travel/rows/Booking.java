package dev.parley.domains.travel.rows;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.value.Money;
import dev.parley.world.Index;
import dev.parley.world.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A booking or an order, of any product.
 *
 * @param name that of its listing
 * @param startsAt the moment that cancellation fees are counted back from
 * @param refund what came back, once it is cancelled
 */
@RecordBuilder
public record Booking(
    String reference,
    Product product,
    String userId,
    String listingId,
    String name,
    String city,
    Status status,
    LocalDateTime startsAt,
    Choices choices,
    Price price,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean nonRefundable,
    @Nullable Money refund)
    implements BookingBuilder.With {
  public static final Table<Booking> TABLE =
      Table.of("bookings", Booking.class, Booking::reference);
  public static final Index<Booking> BY_USER = TABLE.indexedBy(Booking::userId);
  public static final Index<Booking> BY_LISTING = TABLE.indexedBy(Booking::listingId);

  /** A reservation is confirmed. An order is placed, and moves on from there. */
  public enum Status {
    CONFIRMED,
    PLACED,
    PREPARING,
    READY,
    OUT_FOR_DELIVERY,
    CANCELLED
  }

  public boolean isLive() {
    return status != Status.CANCELLED;
  }

  /** Whether its status still allows a change or a cancellation. */
  public boolean isOpen() {
    return status == Status.CONFIRMED
        || status == Status.PLACED
        || (status == Status.PREPARING && product == Product.DELIVERY);
  }

  public Booking cancelled(Money returned) {
    return with(copy -> copy.status(Status.CANCELLED).refund(returned));
  }
}
