package dev.parley.domains.airline;

import static dev.parley.tau2.Rows.require;

import dev.parley.domains.airline.AirlineArgs.FlightOn;
import dev.parley.domains.airline.PaymentMethod.Source;
import dev.parley.domains.airline.Reservation.Leg;
import dev.parley.tau2.Python;
import dev.parley.tau2.Rows;
import dev.parley.tool.ToolError;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The airline's writes. They check seats and funds, and leave the policy to the agent. */
final class Bookings {
  private final AirlineRules rules;

  Bookings(AirlineRules rules) {
    this.rules = rules;
  }

  Reservation book(Transaction db, AirlineArgs.Book args) {
    User user = User.named(db, args.userId());
    String id = rules.reservationId(db, args);
    int people = args.passengers().size();
    List<Leg> legs = args.flights().stream().map(it -> leg(db, it, args.cabin(), people)).toList();
    List<Payment> payments = rules.payments(args.paymentMethods());
    Reservation reservation =
        rules.stored(
            db,
            new Reservation(
                id,
                user.userId(),
                args.origin(),
                args.destination(),
                args.flightType(),
                args.cabin(),
                legs,
                args.passengers(),
                payments,
                rules.now(db),
                args.totalBaggages(),
                args.nonfreeBaggages(),
                args.insurance(),
                null));
    for (Payment payment : payments) {
      require(
          method(user, payment).covers(payment.amount()),
          "Not enough balance in payment method " + payment.paymentId());
    }
    long total = price(rules.fees(db), reservation);
    long paid = Payment.total(payments);
    require(
        paid == total,
        "Payment amount does not add up, total price is " + total + ", but paid " + paid);
    for (Payment payment : payments) {
      // Whatever is left on a certificate is lost.
      PaymentMethod method = method(user, payment);
      user =
          method.source() == Source.CERTIFICATE
              ? user.without(method)
              : user.with(method.debited(payment.amount()));
    }
    store(db, user.withReservations(Rows.plus(user.reservations(), id)));
    changeSeats(db, reservation, -people);
    return db.put(Reservation.TABLE, reservation);
  }

  Reservation cancel(Transaction db, AirlineArgs.ReservationId args) {
    Reservation reservation = rules.stored(db, open(db, args.reservationId()));
    rules.moveSeats(db, reservation, reservation.passengers().size());
    db.find(User.TABLE, reservation.userId())
        .ifPresent(user -> store(db, rules.refunded(user, reservation.paymentHistory())));
    return db.put(Reservation.TABLE, reservation.cancelled());
  }

  String sendCertificate(Transaction db, AirlineArgs.Certificate args) {
    User user = User.named(db, args.userId());
    String id = rules.certificateId(user, args.amount());
    store(db, user.with(PaymentMethod.certificate(id, args.amount().doubleValue())));
    return "Certificate %s added to user %s with amount %s."
        .formatted(id, user.userId(), Python.str(args.amount()));
  }

  Reservation changeBags(Transaction db, AirlineArgs.ChangeBags args) {
    Reservation old = open(db, args.reservationId());
    long added = Math.max(0, (long) args.nonfreeBaggages() - old.nonfreeBaggages());
    Reservation changed = old.withBags(args.totalBaggages(), args.nonfreeBaggages());
    return charge(db, changed, args.paymentId(), added * rules.fees(db).perBag());
  }

  Reservation changeFlights(Transaction db, AirlineArgs.ChangeFlights args) {
    Reservation old = open(db, args.reservationId());
    int people = old.passengers().size();
    rules.moveSeats(db, old, people);
    List<Leg> legs =
        args.flights().stream()
            .map(
                it ->
                    kept(old, args.cabin(), it).orElseGet(() -> leg(db, it, args.cabin(), people)))
            .toList();
    Reservation changed = old.withFlights(args.cabin(), legs);
    rules.moveSeats(db, changed, -people);
    return charge(db, changed, args.paymentId(), changed.fare() - old.fare());
  }

  Reservation changePassengers(Transaction db, AirlineArgs.ChangePassengers args) {
    Reservation old = open(db, args.reservationId());
    require(
        args.passengers().size() == old.passengers().size(), "Number of passengers does not match");
    return db.put(Reservation.TABLE, rules.stored(db, old.withPassengers(args.passengers())));
  }

  /** Adds to the free seats in the reservation's cabin, on those of its flights still on sale. */
  static void changeSeats(Transaction db, Reservation reservation, int change) {
    Cabin cabin = reservation.cabin();
    for (Leg leg : reservation.flights()) {
      Flight flight = db.get(Flight.TABLE, leg.flightNumber());
      flight
          .availableOn(leg.date())
          .ifPresent(
              day -> {
                int free = day.availableSeats().getOrDefault(cabin, 0) + change;
                Map<Cabin, Integer> seats = Rows.with(day.availableSeats(), cabin, free);
                db.put(
                    Flight.TABLE,
                    flight.with(leg.date(), new Flight.Day(day.status(), seats, day.prices())));
              });
    }
  }

  static Payment payment(String id, long dollars) {
    require(Math.abs(dollars) <= Integer.MAX_VALUE, "The amount is too large");
    return new Payment(id, (int) dollars);
  }

  private static long price(Fees fees, Reservation reservation) {
    long insured =
        reservation.insurance() == Reservation.Insurance.YES ? reservation.passengers().size() : 0;
    return reservation.fare()
        + insured * fees.insurancePerPassenger()
        + (long) reservation.nonfreeBaggages() * fees.perBag();
  }

  private static PaymentMethod method(User user, Payment payment) {
    return method(
        user, payment.paymentId(), "Payment method " + payment.paymentId() + " not found");
  }

  private static PaymentMethod method(User user, String id, String otherwise) {
    return Optional.ofNullable(user.paymentMethods().get(id))
        .orElseThrow(() -> new ToolError(otherwise));
  }

  /** A flight that stays in the same cabin keeps its price. */
  private static Optional<Leg> kept(Reservation old, Cabin cabin, FlightOn wanted) {
    return old.flights().stream()
        .filter(
            leg ->
                cabin == old.cabin() && wanted.equals(new FlightOn(leg.flightNumber(), leg.date())))
        .findFirst();
  }

  private static Leg leg(View db, FlightOn wanted, Cabin cabin, int people) {
    String number = wanted.flightNumber();
    Flight flight = Flight.named(db, number);
    Flight.Day day = flight.on(wanted.date());
    Integer price = day.prices().get(cabin);
    if (day.status() != Flight.Status.AVAILABLE || price == null) {
      throw new ToolError("Flight " + number + " not available on date " + wanted.date());
    }
    require(
        day.availableSeats().getOrDefault(cabin, 0) >= people,
        "Not enough seats on flight " + number);
    return new Leg(number, flight.origin(), flight.destination(), wanted.date(), price);
  }

  private Reservation open(View db, String id) {
    Reservation reservation = Reservation.named(db, id);
    rules.requireOpen(reservation);
    return reservation;
  }

  /** Stores a changed reservation, with its cost taken or, if negative, returned. */
  private Reservation charge(Transaction db, Reservation changed, String paymentId, long dollars) {
    User user = User.named(db, changed.userId());
    PaymentMethod method = method(user, paymentId, "Payment method not found");
    require(
        method.source() != Source.CERTIFICATE, "Certificate cannot be used to update reservation");
    require(method.covers(dollars), "Gift card balance is not enough");
    store(db, user.with(method.debited(dollars)));
    List<Payment> history =
        dollars == 0
            ? changed.paymentHistory()
            : Rows.plus(changed.paymentHistory(), payment(paymentId, dollars));
    return db.put(Reservation.TABLE, rules.stored(db, changed.withPaymentHistory(history)));
  }

  private void store(Transaction db, User user) {
    db.put(User.TABLE, rules.stored(user));
  }
}
