package dev.parley.domains.airline;

import dev.parley.tool.Doc;
import java.util.List;

/** The arguments of the airline's tools. */
public final class AirlineArgs {
  static final String USER = "The user's id, such as ada_moss_4821.";
  static final String RESERVATION = "The reservation's id, such as K7PQ2M.";
  static final String ORIGIN = "IATA code of the airport where the trip starts.";
  static final String DESTINATION = "IATA code of the airport where the trip goes.";
  static final String DATE = "The day of departure, as YYYY-MM-DD.";
  static final String CABIN = "The cabin, which is the same on every flight.";
  static final String BAGS = "The number of checked bags, for all passengers together.";
  static final String PAID_BAGS = "How many of those bags are paid for.";
  static final String PAYMENT = "The id of a credit card or gift card in the user's profile.";

  private AirlineArgs() {}

  /** Names a user. */
  public record UserId(@Doc(USER) String userId) {}

  /** Names a reservation. */
  public record ReservationId(@Doc(RESERVATION) String reservationId) {}

  /** Names a flight on one day. */
  public record FlightOn(
      @Doc("The flight's number, such as HAT001.") String flightNumber, @Doc(DATE) String date) {}

  /** A route on one day. */
  public record Search(
      @Doc(ORIGIN) String origin, @Doc(DESTINATION) String destination, @Doc(DATE) String date) {}

  /** A new reservation. */
  public record Book(
      @Doc(USER) String userId,
      @Doc(ORIGIN) String origin,
      @Doc(DESTINATION) String destination,
      @Doc("Whether the trip includes the way back.") Reservation.FlightType flightType,
      @Doc(CABIN) Cabin cabin,
      @Doc("Every flight of the trip, in order.") List<FlightOn> flights,
      @Doc("Everyone who travels.") List<Passenger> passengers,
      @Doc("How it is paid. The amounts must add up to the total price.")
          List<Payment> paymentMethods,
      @Doc(BAGS) int totalBaggages,
      @Doc(PAID_BAGS) int nonfreeBaggages,
      @Doc("Whether to buy travel insurance.") Reservation.Insurance insurance) {}

  /** A certificate for a user. */
  public record Certificate(
      @Doc(USER) String userId, @Doc("Its value in whole dollars.") Number amount) {}

  /** A reservation's new numbers of bags. */
  public record ChangeBags(
      @Doc(RESERVATION) String reservationId,
      @Doc(BAGS) int totalBaggages,
      @Doc(PAID_BAGS) int nonfreeBaggages,
      @Doc(PAYMENT) String paymentId) {}

  /** A reservation's new flights or cabin. */
  public record ChangeFlights(
      @Doc(RESERVATION) String reservationId,
      @Doc(CABIN) Cabin cabin,
      @Doc("Every flight of the trip after the change, including those that stay.")
          List<FlightOn> flights,
      @Doc(PAYMENT) String paymentId) {}

  /** A reservation's new passengers. */
  public record ChangePassengers(
      @Doc(RESERVATION) String reservationId,
      @Doc("Every passenger after the change. Their number must stay the same.")
          List<Passenger> passengers) {}
}
