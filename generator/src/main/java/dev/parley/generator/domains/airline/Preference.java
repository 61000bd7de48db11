package dev.parley.generator.domains.airline;

import dev.parley.domains.airline.Cabin;
import dev.parley.domains.airline.FoundFlight;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** How a customer chooses among the nonstop flights of a day. */
enum Preference {
  CHEAPEST("the cheapest nonstop"),
  EARLIEST("the earliest nonstop"),
  LATEST("the latest nonstop");

  final String spoken;

  Preference(String spoken) {
    this.spoken = spoken;
  }

  FoundFlight among(List<FoundFlight> hits, Cabin cabin, int passengers) {
    Comparator<FoundFlight> byDeparture =
        Comparator.comparing(FoundFlight::scheduledDepartureTimeEst);
    Comparator<FoundFlight> order =
        switch (this) {
          case CHEAPEST -> Comparator.comparingInt(hit -> fare(hit, cabin));
          case EARLIEST -> byDeparture;
          case LATEST -> byDeparture.reversed();
        };
    return hits.stream().filter(hit -> hasRoom(hit, cabin, passengers)).min(order).orElseThrow();
  }

  static boolean hasRoom(FoundFlight hit, Cabin cabin, int passengers) {
    return hit.availableSeats().getOrDefault(cabin, 0) >= passengers;
  }

  static int fare(FoundFlight hit, Cabin cabin) {
    return Objects.requireNonNull(hit.prices().get(cabin));
  }
}
