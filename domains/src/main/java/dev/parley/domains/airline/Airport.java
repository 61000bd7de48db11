package dev.parley.domains.airline;

import java.util.List;

/** An airport that the airline serves. */
public record Airport(String iata, String city) {
  public static final List<Airport> ALL =
      List.of(
          new Airport("SFO", "San Francisco"),
          new Airport("JFK", "New York"),
          new Airport("LAX", "Los Angeles"),
          new Airport("ORD", "Chicago"),
          new Airport("DFW", "Dallas"),
          new Airport("DEN", "Denver"),
          new Airport("SEA", "Seattle"),
          new Airport("ATL", "Atlanta"),
          new Airport("MIA", "Miami"),
          new Airport("BOS", "Boston"),
          new Airport("PHX", "Phoenix"),
          new Airport("IAH", "Houston"),
          new Airport("LAS", "Las Vegas"),
          new Airport("MCO", "Orlando"),
          new Airport("EWR", "Newark"),
          new Airport("CLT", "Charlotte"),
          new Airport("MSP", "Minneapolis"),
          new Airport("DTW", "Detroit"),
          new Airport("PHL", "Philadelphia"),
          new Airport("LGA", "LaGuardia"));
}
