package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import java.time.Duration;
import java.time.LocalTime;
import java.util.Map;

/** How many minutes things take. The policy states these, and the parts are built around them. */
final class Timing {
  static final int TABLE = 120;
  static final int SHOW = 150;
  static final int BEFORE_FLIGHT = 120;
  static final int AFTER_FLIGHT = 60;
  static final int ACROSS_TOWN = 45;
  static final int CHANGE_OF_PLANES = 75;

  static final Map<String, Integer> MINUTES =
      Map.of(
          "table", TABLE,
          "show", SHOW,
          "beforeFlight", BEFORE_FLIGHT,
          "afterFlight", AFTER_FLIGHT,
          "acrossTown", ACROSS_TOWN,
          "changeOfPlanes", CHANGE_OF_PLANES);

  private Timing() {}

  /** When a flight leaves or a show starts. */
  static LocalTime start(Listing listing) {
    return listing.fixedTime().orElseThrow();
  }

  static LocalTime landing(Listing flight) {
    return LocalTime.parse(flight.label(Label.ARRIVAL_TIME));
  }

  static boolean landsNextDay(Listing flight) {
    return flight.label(Label.ARRIVAL_DAY).equals(Listing.NEXT_DAY);
  }

  /** By the clocks at its two ends. */
  static Duration length(Listing flight) {
    return Duration.between(start(flight), landing(flight)).plusDays(landsNextDay(flight) ? 1 : 0);
  }
}
