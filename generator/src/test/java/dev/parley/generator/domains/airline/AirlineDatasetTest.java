package dev.parley.generator.domains.airline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.domains.airline.Airline;
import dev.parley.domains.airline.AirlineArgs;
import dev.parley.domains.airline.Clock;
import dev.parley.domains.airline.Fees;
import dev.parley.domains.airline.Flight;
import dev.parley.domains.airline.Reservation;
import dev.parley.domains.airline.User;
import dev.parley.generator.people.GeneratedDomainContract;
import dev.parley.tool.Invocation;
import dev.parley.world.View;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AirlineDatasetTest extends GeneratedDomainContract {
  AirlineDatasetTest() {
    super("airline");
  }

  @Override
  protected List<String> conditionalFamilies() {
    return List.of(
        "book-within-budget",
        "change-date-if-cheap",
        "change-upgrade-if-cheap",
        "cancel-grace-period",
        "cancel-on-insurance",
        "cancel-flight-cancelled",
        "compensate-delay");
  }

  /** Finds a connection by searching each leg, and lists people and payments the other way. */
  @Override
  protected List<Invocation> detour(Invocation call, View world) {
    if (!call.name().equals(Airline.TOOLS.searchOneStop.name())) {
      return List.of(reversing(call, "passengers", "payment_methods"));
    }
    AirlineArgs.Search whole =
        new AirlineArgs.Search(
            call.arguments().get("origin").asText(),
            call.arguments().get("destination").asText(),
            call.arguments().get("date").asText());
    return Airline.TOOLS.searchOneStop.apply(dataset.world().overlay().begin(), whole).stream()
        .flatMap(List::stream)
        .map(hit -> new AirlineArgs.Search(hit.origin(), hit.destination(), hit.date()))
        .distinct()
        .map(Airline.TOOLS.searchDirect::call)
        .toList();
  }

  @Test
  void flightsTakeAsLongAsRealOnes() {
    assertThat(minutes("JFK", "LAX")).isBetween(345L, 390L);
    assertThat(minutes("LAX", "JFK")).isBetween(305L, 345L);
    assertThat(minutes("ATL", "MCO")).isBetween(80L, 100L);
  }

  @Test
  void onlyFutureFlightsAreOnSaleAndBetterCabinsCostMore() {
    LocalDate today = dataset.world().get(Clock.TABLE).now().toLocalDate();
    for (Flight flight : dataset.world().all(Flight.TABLE)) {
      flight
          .dates()
          .forEach(
              (date, day) -> {
                assertThat(day.status() == Flight.Status.AVAILABLE)
                    .isEqualTo(LocalDate.parse(date).isAfter(today));
                assertThat(List.copyOf(day.prices().values()))
                    .isSortedAccordingTo(Comparator.reverseOrder());
              });
    }
  }

  @Test
  void everyReservationAddsUpAndIsOnItsOwnersProfile() {
    Set<Reservation> seen = new HashSet<>();
    worlds()
        .forEach(
            world ->
                world.all(Reservation.TABLE).stream()
                    .filter(seen::add)
                    .forEach(one -> check(one, world)));
    assertThat(seen).hasSizeGreaterThan(1_000);
  }

  @Test
  void theGracePeriodInThePolicyDecidesTheAnswer() {
    assertThat(tasksOf("cancel-grace-period"))
        .hasSize(10)
        .allSatisfy(
            task -> {
              View world = dataset.environment().start(task);
              long hours =
                  Long.parseLong(
                      dataset
                          .policy(task)
                          .replaceAll("(?s).*booked within the last (\\d+) hours.*", "$1"));
              Reservation held =
                  world.get(
                      Reservation.TABLE,
                      task.solution().get(1).arguments().get("reservation_id").asText());
              boolean inside =
                  LocalDateTime.parse(held.createdAt())
                      .plusHours(hours)
                      .isAfter(world.get(Clock.TABLE).now());
              assertThat(lastTool(task).equals(Airline.TOOLS.cancel.name())).isEqualTo(inside);
            });
  }

  private static void check(Reservation reservation, View world) {
    User owner = world.get(User.TABLE, reservation.userId());
    Fees fees = world.get(Fees.TABLE);
    long insured =
        reservation.insurance() == Reservation.Insurance.YES ? reservation.passengers().size() : 0;
    assertThat(owner.reservations()).contains(reservation.reservationId());
    assertThat(reservation.paymentHistory())
        .singleElement()
        .satisfies(
            payment -> {
              assertThat(owner.paymentMethods()).containsKey(payment.paymentId());
              assertThat((long) payment.amount())
                  .isEqualTo(
                      reservation.fare()
                          + insured * fees.insurancePerPassenger()
                          + (long) reservation.nonfreeBaggages() * fees.perBag());
            });
    LocalDateTime after = LocalDateTime.parse(reservation.createdAt());
    assertThat(after).isBefore(world.get(Clock.TABLE).now());
    String at = reservation.origin();
    for (Reservation.Leg leg : reservation.flights()) {
      Flight flight = world.get(Flight.TABLE, leg.flightNumber());
      assertThat(flight.origin()).isEqualTo(at);
      assertThat(flight.dates()).containsKey(leg.date());
      assertThat(Timetable.moment(LocalDate.parse(leg.date()), flight.scheduledDepartureTimeEst()))
          .isAfter(after);
      after = Timetable.moment(LocalDate.parse(leg.date()), flight.scheduledArrivalTimeEst());
      at = flight.destination();
    }
    assertThat(at)
        .isEqualTo(
            reservation.flightType() == Reservation.FlightType.ROUND_TRIP
                ? reservation.origin()
                : reservation.destination());
  }

  private long minutes(String from, String to) {
    Flight flight =
        dataset.world().all(Flight.TABLE).stream()
            .filter(one -> one.origin().equals(from) && one.destination().equals(to))
            .findFirst()
            .orElseThrow();
    return Duration.between(
            Timetable.moment(LocalDate.EPOCH, flight.scheduledDepartureTimeEst()),
            Timetable.moment(LocalDate.EPOCH, flight.scheduledArrivalTimeEst()))
        .toMinutes();
  }
}
