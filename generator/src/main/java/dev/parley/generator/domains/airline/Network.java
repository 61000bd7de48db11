package dev.parley.generator.domains.airline;

import dev.parley.domains.airline.Airport;
import dev.parley.domains.airline.Cabin;
import dev.parley.generator.text.CsvRow;
import dev.parley.generator.text.Tables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads where the airline flies from {@code seeds/airline}. */
final class Network {
  static final String ROUTES = "airline/routes.csv";
  private static final String AIRPORTS = "airline/airports.csv";
  private static final double EARTH_MILES = 3959;

  /** One direction of a line of the table. */
  record Route(Site from, Site to, int flightsADay) {
    /** By the great circle. StrictMath gives the same digits on every machine. */
    int miles() {
      double north = StrictMath.toRadians(from.latitude());
      double south = StrictMath.toRadians(to.latitude());
      double across = StrictMath.toRadians(from.longitude() - to.longitude());
      double cosine =
          StrictMath.sin(north) * StrictMath.sin(south)
              + StrictMath.cos(north) * StrictMath.cos(south) * StrictMath.cos(across);
      return (int) (EARTH_MILES * StrictMath.acos(Math.min(1, cosine)));
    }

    /** From gate to gate, in fives. The jet stream slows a flight to the west. */
    int minutes() {
      int milesAnHour = to.longitude() > from.longitude() ? 530 : 465;
      return (45 + miles() * 60 / milesAnHour) / 5 * 5;
    }

    /** In dollars, before the time of day and the date are priced in. */
    int usualFare(Cabin cabin) {
      int economy = 70 + miles() / 10;
      return switch (cabin) {
        case BASIC_ECONOMY -> economy * 7 / 10;
        case ECONOMY -> economy;
        case BUSINESS -> economy * 3;
      };
    }
  }

  /** Where an airport is. */
  record Site(String iata, double latitude, double longitude, int hoursBehindEastern) {}

  private Network() {}

  static List<Route> read(Tables tables) {
    Map<String, Site> sites = new HashMap<>();
    for (CsvRow row :
        tables.read(AIRPORTS, "iata", "latitude", "longitude", "hours_behind_eastern")) {
      String iata = row.text("iata").toUpperCase(Locale.ROOT);
      if (Airport.ALL.stream().noneMatch(airport -> airport.iata().equals(iata))) {
        throw row.error("iata", iata + " is not one of the airports that the airline's tools list");
      }
      Site site =
          new Site(
              iata,
              degrees(row, "latitude", 24, 50),
              degrees(row, "longitude", -125, -66),
              row.whole("hours_behind_eastern", 0, 3));
      if (sites.put(iata, site) != null) {
        throw row.error("iata", iata + " is listed twice");
      }
    }
    Set<Set<Site>> served = new HashSet<>();
    List<Route> routes = new ArrayList<>();
    for (CsvRow row : tables.read(ROUTES, "from", "to", "flights_a_day")) {
      Site from = site(row, "from", sites);
      Site to = site(row, "to", sites);
      if (from.equals(to) || !served.add(Set.of(from, to))) {
        throw row.error("to", "a route joins two airports, and is listed once for both directions");
      }
      int flights = row.whole("flights_a_day", 2, 8);
      routes.add(new Route(from, to, flights));
      routes.add(new Route(to, from, flights));
    }
    return List.copyOf(routes);
  }

  /** As a customer names it, such as Denver (DEN). */
  static String spoken(String iata) {
    Airport airport =
        Airport.ALL.stream().filter(one -> one.iata().equals(iata)).findFirst().orElseThrow();
    // The tools list LaGuardia under its own name, but nobody takes a trip to it.
    return (iata.equals("LGA") ? "New York" : airport.city()) + " (" + iata + ")";
  }

  private static double degrees(CsvRow row, String column, int low, int high) {
    double degrees = row.decimal(column).doubleValue();
    if (degrees < low || degrees > high) {
      throw row.error(column, row.text(column) + " is not between " + low + " and " + high);
    }
    return degrees;
  }

  private static Site site(CsvRow row, String column, Map<String, Site> sites) {
    Site site = sites.get(row.text(column).toUpperCase(Locale.ROOT));
    if (site == null) {
      throw row.error(column, row.text(column) + " is not in " + AIRPORTS);
    }
    return site;
  }
}
