package dev.parley.domains.airline;

import dev.parley.tau2.Rows;
import dev.parley.value.Canonical;
import dev.parley.value.Digests;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The airline for generated data, whose state follows from what was done and not from its order.
 */
final class CorrectedAirlineRules implements AirlineRules {
  /** Without the characters that are easy to confuse. */
  private static final String ID_CHARACTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

  private static final int ID_LENGTH = 6;
  private static final String CERTIFICATE = "certificate_";

  @Override
  public Fees fees(View db) {
    return db.get(Fees.TABLE);
  }

  @Override
  public String now(View db) {
    return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(db.get(Clock.TABLE).now());
  }

  /** From who flies on what, so that any other slip shows as a field of the expected row. */
  @Override
  public String reservationId(View db, AirlineArgs.Book booking) {
    String content =
        booking.userId() + canonical(booking.flights()) + canonical(booking.passengers());
    return unused(
        content, CorrectedAirlineRules::reference, id -> db.find(Reservation.TABLE, id).isEmpty());
  }

  @Override
  public String certificateId(User user, Number amount) {
    Rows.require(
        amount.intValue() > 0 && amount.intValue() == amount.doubleValue(),
        "The amount must be a positive whole number of dollars");
    return unused(
        user.userId() + " " + amount.intValue(),
        number -> CERTIFICATE + (1_000_000 + number % 9_000_000),
        id -> !user.paymentMethods().containsKey(id));
  }

  @Override
  public List<Payment> payments(List<Payment> given) {
    Rows.require(given.stream().allMatch(it -> it.amount() >= 0), "A payment cannot be negative");
    return netted(given);
  }

  @Override
  public void requireOpen(Reservation reservation) {
    Rows.require(
        reservation.status() == null,
        "Reservation " + reservation.reservationId() + " is already cancelled");
  }

  @Override
  public Reservation stored(View db, Reservation reservation) {
    List<Reservation.Leg> legs = reservation.flights();
    Rows.require(!legs.isEmpty(), "A reservation needs a flight");
    Rows.require(new HashSet<>(legs).size() == legs.size(), "A flight is listed twice");
    Rows.require(!reservation.passengers().isEmpty(), "A reservation needs a passenger");
    Rows.require(
        reservation.nonfreeBaggages() >= 0
            && reservation.nonfreeBaggages() <= reservation.totalBaggages(),
        "The number of paid bags must be between 0 and the total");
    Comparator<Reservation.Leg> byDeparture =
        Comparator.comparing(Reservation.Leg::date)
            .thenComparing(
                leg -> db.get(Flight.TABLE, leg.flightNumber()).scheduledDepartureTimeEst())
            .thenComparing(Reservation.Leg::flightNumber);
    return reservation
        .withFlights(reservation.cabin(), legs.stream().sorted(byDeparture).toList())
        .withPassengers(
            reservation.passengers().stream()
                .sorted(Comparator.comparing(Canonical::text))
                .toList())
        .withPaymentHistory(netted(reservation.paymentHistory()));
  }

  @Override
  public User stored(User user) {
    return user.withPaymentMethods(new TreeMap<>(user.paymentMethods()))
        .withReservations(Rows.sorted(user.reservations()));
  }

  @Override
  public void moveSeats(Transaction db, Reservation reservation, int change) {
    Bookings.changeSeats(db, reservation, change);
  }

  /** A certificate was used up by the booking, so it comes back worth what it paid. */
  @Override
  public User refunded(User user, List<Payment> payments) {
    User result = user;
    for (Payment payment : payments) {
      PaymentMethod method = result.paymentMethods().get(payment.paymentId());
      if (method != null) {
        result = result.with(method.debited(-payment.amount()));
      } else if (payment.paymentId().startsWith(CERTIFICATE)) {
        result = result.with(PaymentMethod.certificate(payment.paymentId(), payment.amount()));
      }
    }
    return result;
  }

  @Override
  public boolean matches(String wantedAirport, String airport) {
    return wantedAirport.equals(airport);
  }

  @Override
  public String dateOfDirectHit(String date) {
    return date;
  }

  @Override
  public String dayAfter(String date) {
    return LocalDate.parse(date).plusDays(1).toString();
  }

  @Override
  public boolean connects(Flight first, Flight second) {
    String arrival = first.scheduledArrivalTimeEst().replace(Flight.NEXT_DAY, "");
    return second.scheduledDepartureTimeEst().compareTo(arrival) > 0;
  }

  /** One entry for each method that has paid or received anything, in order of id. */
  private static List<Payment> netted(List<Payment> payments) {
    Map<String, Long> sums = new TreeMap<>();
    payments.forEach(it -> sums.merge(it.paymentId(), (long) it.amount(), Long::sum));
    return sums.entrySet().stream()
        .filter(sum -> sum.getValue() != 0)
        .map(sum -> Bookings.payment(sum.getKey(), sum.getValue()))
        .toList();
  }

  private static List<String> canonical(List<? extends Record> items) {
    return items.stream().map(Canonical::text).sorted().toList();
  }

  private static String unused(
      String content, Function<Long, String> spelling, Predicate<String> free) {
    return Stream.iterate(0, attempt -> attempt + 1)
        .map(attempt -> spelling.apply(Digests.number(content + " " + attempt)))
        .filter(free)
        .findFirst()
        .orElseThrow();
  }

  private static String reference(long number) {
    StringBuilder id = new StringBuilder();
    for (long rest = number; id.length() < ID_LENGTH; rest /= ID_CHARACTERS.length()) {
      id.append(ID_CHARACTERS.charAt((int) (rest % ID_CHARACTERS.length())));
    }
    return id.toString();
  }
}
