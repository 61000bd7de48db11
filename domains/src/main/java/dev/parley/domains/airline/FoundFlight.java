package dev.parley.domains.airline;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A flight that a search found. */
public record FoundFlight(
    String flightNumber,
    String origin,
    String destination,
    Flight.Status status,
    String scheduledDepartureTimeEst,
    String scheduledArrivalTimeEst,
    @Nullable String date,
    Map<Cabin, Integer> availableSeats,
    Map<Cabin, Integer> prices) {

  static FoundFlight of(Flight flight, Flight.Day day, @Nullable String shownDate) {
    return new FoundFlight(
        flight.flightNumber(),
        flight.origin(),
        flight.destination(),
        day.status(),
        flight.scheduledDepartureTimeEst(),
        flight.scheduledArrivalTimeEst(),
        shownDate,
        day.availableSeats(),
        day.prices());
  }
}
