package dev.parley.domains.airline;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.parley.tau2.Rows;
import dev.parley.tool.ToolError;
import dev.parley.world.Table;
import dev.parley.world.View;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;
import java.util.Optional;

/**
 * A daily service.
 *
 * @param scheduledDepartureTimeEst such as 06:00:00
 * @param scheduledArrivalTimeEst ends in {@code +1} if that is on the next day
 * @param dates by ISO date
 */
@RecordBuilder
public record Flight(
    String flightNumber,
    String origin,
    String destination,
    String scheduledDepartureTimeEst,
    String scheduledArrivalTimeEst,
    Map<String, Day> dates)
    implements FlightBuilder.With {

  public static final Table<Flight> TABLE = Table.of("flights", Flight.class, Flight::flightNumber);

  static final String NEXT_DAY = "+1";

  /** Where a day's flight stands. Only an available one can be booked. */
  public enum Status {
    AVAILABLE,
    @JsonProperty("on time")
    ON_TIME,
    FLYING,
    LANDED,
    CANCELLED,
    DELAYED
  }

  /** The flight on one date. It has seats and prices, in whole dollars, only while available. */
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  public record Day(Status status, Map<Cabin, Integer> availableSeats, Map<Cabin, Integer> prices) {
    public Day {
      availableSeats = Rows.ordered(availableSeats);
      prices = Rows.ordered(prices);
    }

    public static Day of(Status status) {
      return new Day(status, Map.of(), Map.of());
    }
  }

  public Flight {
    dates = Rows.ordered(dates);
  }

  public Optional<Day> availableOn(String date) {
    return Optional.ofNullable(dates.get(date)).filter(day -> day.status() == Status.AVAILABLE);
  }

  public boolean arrivesNextDay() {
    return scheduledArrivalTimeEst.contains(NEXT_DAY);
  }

  public Flight with(String date, Day day) {
    return withDates(Rows.with(dates, date, day));
  }

  Day on(String date) {
    Day day = dates.get(date);
    if (day == null) {
      throw new ToolError("Flight " + flightNumber + " not found on date " + date);
    }
    return day;
  }

  static Flight named(View db, String number) {
    return Rows.named(db, TABLE, number, "Flight " + number + " not found");
  }
}
