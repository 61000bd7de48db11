package dev.parley.domains.airline;

import dev.parley.speech.Act;
import dev.parley.tau2.CommonTools;
import dev.parley.tau2.CommonTools.NoArguments;
import dev.parley.tool.Tool;
import dev.parley.value.Json;
import java.util.List;

/** The airline's fourteen tools, under one set of rules. */
public final class AirlineTools {
  public static final Tool<AirlineArgs.ReservationId, Reservation> GET_RESERVATION =
      Tool.read(
          "get_reservation_details",
          "Shows a reservation: its flights, passengers, bags and payments.",
          AirlineArgs.ReservationId.class,
          (db, args) -> Reservation.named(db, args.reservationId()));

  public static final Tool<AirlineArgs.UserId, User> GET_USER =
      Tool.read(
          "get_user_details",
          "Shows a user's profile, with their payment methods and the ids of their reservations.",
          AirlineArgs.UserId.class,
          (db, args) -> User.named(db, args.userId()));

  public static final Tool<NoArguments, List<Airport>> LIST_AIRPORTS =
      Tool.read(
          "list_all_airports",
          "Lists the airports that the airline serves, with their IATA codes.",
          NoArguments.class,
          (db, args) -> Airport.ALL);

  public static final Tool<AirlineArgs.FlightOn, String> GET_FLIGHT_STATUS =
      Tool.read(
          "get_flight_status",
          "Tells the status of a flight on one day, such as available, delayed or cancelled.",
          AirlineArgs.FlightOn.class,
          (db, args) ->
              Json.tree(Flight.named(db, args.flightNumber()).on(args.date()).status()).asText());

  public final Tool<AirlineArgs.Book, Reservation> book;
  public final Tool<AirlineArgs.ReservationId, Reservation> cancel;
  public final Tool<AirlineArgs.Search, List<FoundFlight>> searchDirect;
  public final Tool<AirlineArgs.Search, List<List<FoundFlight>>> searchOneStop;
  public final Tool<AirlineArgs.Certificate, String> sendCertificate;
  public final Tool<AirlineArgs.ChangeBags, Reservation> changeBags;
  public final Tool<AirlineArgs.ChangeFlights, Reservation> changeFlights;
  public final Tool<AirlineArgs.ChangePassengers, Reservation> changePassengers;

  AirlineTools(AirlineRules rules) {
    Bookings bookings = new Bookings(rules);
    Searches searches = new Searches(rules);
    book =
        Tool.write(
                "book_reservation",
                "Books a new reservation and takes its payment.",
                AirlineArgs.Book.class,
                bookings::book)
            .spokenOf(
                Act.of("booked", "reservation, booking, flight, trip, ticket, seat, you")
                    .also("opened, charged, added, issued, ordered")
                    .withReference("(?<=\"reservation_id\": ?\")\\w+"))
            .proving(AirlineEvidence::booked);
    cancel =
        Tool.write(
                "cancel_reservation",
                "Cancels a whole reservation and refunds its payments.",
                AirlineArgs.ReservationId.class,
                bookings::cancel)
            .spokenOf(
                Act.of("cancelled", "reservation, booking, flight, trip, ticket")
                    .also("refunded, credited, returned, reversed, raised, issued, removed"));
    searchDirect =
        Tool.read(
                "search_direct_flight",
                "Finds non-stop flights between two airports on one day, with seats and prices.",
                AirlineArgs.Search.class,
                searches::direct)
            .proving((before, args, hits) -> AirlineEvidence.search("direct", args, hits.stream()));
    searchOneStop =
        Tool.read(
                "search_onestop_flight",
                "Finds pairs of connecting flights between two airports, leaving on one day.",
                AirlineArgs.Search.class,
                searches::oneStop)
            .proving(
                (before, args, pairs) ->
                    AirlineEvidence.search("one-stop", args, pairs.stream().flatMap(List::stream)));
    sendCertificate =
        Tool.write(
                "send_certificate",
                "Adds a travel certificate to a user's profile. This cannot be undone.",
                AirlineArgs.Certificate.class,
                bookings::sendCertificate)
            .spokenOf(
                Act.of("issued, sent, added", "certificate, voucher, compensation")
                    .also("credited, approved")
                    .withId("certificate_\\d+"))
            .advertising(schema -> schema.withObject("/properties/amount").put("type", "integer"))
            .proving(AirlineEvidence::certificate);
    changeBags =
        Tool.write(
                "update_reservation_baggages",
                "Sets a reservation's checked bags, and charges for paid bags that are added.",
                AirlineArgs.ChangeBags.class,
                bookings::changeBags)
            .spokenOf(
                Act.of("added, changed", "reservation, booking, bag, baggage, luggage")
                    .also("charged, booked, removed, waived"))
            .proving(AirlineEvidence::bags);
    changeFlights =
        Tool.write(
                "update_reservation_flights",
                "Sets a reservation's flights and cabin, and charges or refunds the difference.",
                AirlineArgs.ChangeFlights.class,
                bookings::changeFlights)
            .spokenOf(
                Act.of(
                        "changed",
                        "reservation, booking, passenger, flight, cabin, class, economy, business, itinerary, trip, date, you")
                    .also(
                        "booked, charged, refunded, credited, issued, exchanged, removed, added, returned"))
            .proving(AirlineEvidence::flights);
    changePassengers =
        Tool.write(
                "update_reservation_passengers",
                "Replaces the details of a reservation's passengers.",
                AirlineArgs.ChangePassengers.class,
                bookings::changePassengers)
            .spokenOf(
                Act.of("changed", "reservation, booking, passenger, name, birth, spelling")
                    .also("exchanged, added, removed, booked"))
            .proving(AirlineEvidence::passengers);
  }

  /** In upstream's order. */
  List<Tool<?, ?>> all() {
    return List.of(
        book,
        CommonTools.CALCULATE,
        cancel,
        GET_RESERVATION,
        GET_USER,
        LIST_AIRPORTS,
        searchDirect,
        searchOneStop,
        sendCertificate,
        CommonTools.TRANSFER,
        changeBags,
        changeFlights,
        changePassengers,
        GET_FLIGHT_STATUS);
  }
}
