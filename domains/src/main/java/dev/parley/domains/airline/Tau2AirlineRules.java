package dev.parley.domains.airline;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.tau2.Signatures;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What τ²-bench 1.0.1 does, kept because its scores depend on it. */
final class Tau2AirlineRules implements AirlineRules {
  /** Stands for a null airport once arguments are bound. */
  private static final String ANY_AIRPORT = "\0";

  private static final Fees FEES = new Fees(50, 30);
  private static final Map<String, String> RECORD_NAMES =
      Map.of("flights", "FlightInfo", "passengers", "Passenger", "payment_methods", "Payment");

  /** The tools in upstream's order, reading arguments as it does. */
  static List<Tool<?, ?>> tools() {
    AirlineTools tools = new AirlineTools(new Tau2AirlineRules());
    return tools.all().stream()
        .<Tool<?, ?>>map(tool -> screened(tools, Signatures.upstream(tool, RECORD_NAMES)))
        .toList();
  }

  private static Tool<?, ?> screened(AirlineTools tools, Tool<?, ?> tool) {
    String name = tool.name();
    if (name.equals(tools.searchDirect.name()) || name.equals(tools.searchOneStop.name())) {
      return tool.screening(Tau2AirlineRules::markNullAirports);
    }
    if (name.equals(tools.changeBags.name())) {
      return tool.screening(Tau2AirlineRules::refuseRawBagCounts);
    }
    if (name.equals(tools.book.name())) {
      // The price is worked out from the raw argument, which fails on text.
      return tool.screening(
          given ->
              Signatures.require(given, "nonfree_baggages", it -> !it.isTextual(), "a number"));
    }
    return tool;
  }

  private static void markNullAirports(ObjectNode given) {
    for (String name : List.of("origin", "destination")) {
      if (given.path(name).isNull()) {
        given.put(name, ANY_AIRPORT);
      }
    }
  }

  /** Upstream stores 2.0 or "2" as sent, which never equals the solution's 2. We refuse them. */
  private static void refuseRawBagCounts(ObjectNode given) {
    for (String name : List.of("total_baggages", "nonfree_baggages")) {
      Signatures.require(given, name, JsonNode::isIntegralNumber, "an integer, such as 2");
    }
  }

  @Override
  public Fees fees(View db) {
    return FEES;
  }

  /** The time is fixed in code. */
  @Override
  public String now(View db) {
    return "2024-05-15T15:00:00";
  }

  /** Three fixed ids, so the order of two bookings changes the database. */
  @Override
  public String reservationId(View db, AirlineArgs.Book booking) {
    return Stream.of("HATHAT", "HATHAU", "HATHAV")
        .filter(id -> db.find(Reservation.TABLE, id).isEmpty())
        .findFirst()
        .orElseThrow(() -> new ToolError("Too many reservations"));
  }

  /** Three fixed ids here too. */
  @Override
  public String certificateId(User user, Number amount) {
    return Stream.of("certificate_3221322", "certificate_3221323", "certificate_3221324")
        .filter(id -> !user.paymentMethods().containsKey(id))
        .findFirst()
        .orElseThrow(() -> new ToolError("Too many certificates"));
  }

  /** Each entry is checked alone, so a gift card that is listed twice can be overdrawn. */
  @Override
  public List<Payment> payments(List<Payment> given) {
    return given;
  }

  /** A cancelled reservation can be changed, and cancelled again, which doubles its history. */
  @Override
  public void requireOpen(Reservation reservation) {}

  /** Lists keep the order of the calls, and nothing is checked: no flights refunds the fare. */
  @Override
  public Reservation stored(View db, Reservation reservation) {
    return reservation;
  }

  @Override
  public User stored(User user) {
    return user;
  }

  /** Only a booking touches seats. */
  @Override
  public void moveSeats(Transaction db, Reservation reservation, int change) {}

  /** Cancelling restores no balance. */
  @Override
  public User refunded(User user, List<Payment> payments) {
    return user;
  }

  /** A null airport matches any. */
  @Override
  public boolean matches(String wantedAirport, String airport) {
    return wantedAirport.equals(ANY_AIRPORT) || wantedAirport.equals(airport);
  }

  /** A direct search shows a null date. */
  @Override
  public @Nullable String dateOfDirectHit(String date) {
    return null;
  }

  /** Always in May 2024, and with no leading zero. */
  @Override
  public String dayAfter(String date) {
    return "2024-05-" + (LocalDate.parse(date).getDayOfMonth() + 1);
  }

  /** Times are compared as text, with any "+1". */
  @Override
  public boolean connects(Flight first, Flight second) {
    return second.scheduledDepartureTimeEst().compareTo(first.scheduledArrivalTimeEst()) >= 0;
  }
}
