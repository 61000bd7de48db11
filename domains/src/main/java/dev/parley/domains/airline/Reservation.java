package dev.parley.domains.airline;

import dev.parley.tau2.Rows;
import dev.parley.world.Table;
import dev.parley.world.View;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A booking.
 *
 * @param createdAt such as 2024-05-02T03:10:19
 * @param status null until it is cancelled
 */
@RecordBuilder
public record Reservation(
    String reservationId,
    String userId,
    String origin,
    String destination,
    FlightType flightType,
    Cabin cabin,
    List<Leg> flights,
    List<Passenger> passengers,
    List<Payment> paymentHistory,
    String createdAt,
    int totalBaggages,
    int nonfreeBaggages,
    Insurance insurance,
    @Nullable Status status)
    implements ReservationBuilder.With {

  public static final Table<Reservation> TABLE =
      Table.of("reservations", Reservation.class, Reservation::reservationId);

  /** Whether the trip comes back. */
  public enum FlightType {
    ROUND_TRIP,
    ONE_WAY
  }

  /** Whether travel insurance was bought. */
  public enum Insurance {
    YES,
    NO
  }

  /** What has become of it. */
  public enum Status {
    CANCELLED
  }

  /** One flight, with its price for each passenger in whole dollars. */
  public record Leg(
      String flightNumber, String origin, String destination, String date, int price) {}

  /** The price of the flights for all passengers. */
  public long fare() {
    return flights.stream().mapToLong(Leg::price).sum() * passengers.size();
  }

  Reservation withFlights(Cabin newCabin, List<Leg> legs) {
    return with(copy -> copy.cabin(newCabin).flights(legs));
  }

  Reservation withBags(int total, int nonfree) {
    return with(copy -> copy.totalBaggages(total).nonfreeBaggages(nonfree));
  }

  /** With each payment returned. */
  Reservation cancelled() {
    List<Payment> payments =
        Rows.joined(paymentHistory, paymentHistory.stream().map(Payment::negated).toList());
    return with(copy -> copy.paymentHistory(payments).status(Status.CANCELLED));
  }

  static Reservation named(View db, String id) {
    return Rows.named(db, TABLE, id, "Reservation " + id + " not found");
  }
}
