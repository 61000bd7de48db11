package dev.parley.domains.airline;

import dev.parley.value.Canonical;
import dev.parley.value.Json;
import dev.parley.world.View;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the airline's calls prove, named so that a task can require just a part of it. */
public final class AirlineEvidence {
  private AirlineEvidence() {}

  /** Left by any search that shows the flight's seats and prices. */
  public static String offer(String flightNumber, String date) {
    return "offer " + flightNumber + " " + date;
  }

  /** An empty search proves that there is nothing. */
  static List<String> search(String kind, AirlineArgs.Search args, Stream<FoundFlight> hits) {
    List<String> offers =
        hits.map(
                hit ->
                    offer(hit.flightNumber(), Objects.requireNonNullElse(hit.date(), args.date())))
            .distinct()
            .toList();
    return offers.isEmpty()
        ? List.of(
            String.join(" ", "no", kind, "flight", args.origin(), args.destination(), args.date()))
        : offers;
  }

  /** From the stored reservation, whose lists have one order. */
  static List<String> booked(View before, AirlineArgs.Book args, Reservation made) {
    return List.of("booked " + Canonical.text(made));
  }

  static List<String> certificate(View before, AirlineArgs.Certificate args, String answer) {
    return List.of("certificate " + args.userId() + " " + args.amount().intValue());
  }

  static List<String> bags(View before, AirlineArgs.ChangeBags args, Reservation after) {
    String change = after.totalBaggages() + " with " + after.nonfreeBaggages() + " paid";
    return changed("bags", before, after, change, args.paymentId());
  }

  static List<String> flights(View before, AirlineArgs.ChangeFlights args, Reservation after) {
    String legs =
        after.flights().stream()
            .map(leg -> leg.flightNumber() + " " + leg.date())
            .collect(Collectors.joining(", "));
    return changed(
        "flights", before, after, Json.tree(after.cabin()).asText() + " " + legs, args.paymentId());
  }

  static List<String> passengers(
      View before, AirlineArgs.ChangePassengers args, Reservation after) {
    return List.of(
        "passengers " + after.reservationId() + " " + Canonical.text(after.passengers()));
  }

  /** When no money moves, any payment method will do. */
  private static List<String> changed(
      String what, View before, Reservation after, String change, String paymentId) {
    Reservation old = before.get(Reservation.TABLE, after.reservationId());
    boolean free = Payment.total(old.paymentHistory()) == Payment.total(after.paymentHistory());
    return List.of(
        what + " " + after.reservationId() + " " + change + (free ? "" : " by " + paymentId));
  }
}
