package dev.parley.generator.domains.airline;

import dev.parley.domains.airline.Cabin;
import dev.parley.domains.airline.Fees;
import dev.parley.domains.airline.Flight;
import dev.parley.domains.airline.Reservation;
import dev.parley.generator.random.Rng;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;

/**
 * One seed's rules. They fill in the policy document and decide each task's answer. Public only so
 * that templates can read it.
 *
 * @param graceHours how long after booking any reservation can be cancelled
 * @param delayCredit dollars a passenger for a delayed flight
 * @param cancellationCredit dollars a passenger for a flight that the airline cancelled
 */
public record AirlinePolicy(
    LocalDateTime now,
    Fees fees,
    Allowance allowance,
    int graceHours,
    int shortestConnectionMinutes,
    int longestConnectionHours,
    int delayCredit,
    int cancellationCredit,
    int refundDays) {

  /** Free checked bags for each passenger: the cabin's, plus the member's. */
  public record Allowance(int economy, int business, int silver, int gold) {}

  /** Why a customer cancels. */
  enum Reason {
    PLANS,
    ILLNESS,
    WEATHER,
    FLIGHT_CANCELLED
  }

  static AirlinePolicy draw(Rng rng) {
    int delayCredit = 5 * rng.between(8, 16);
    return new AirlinePolicy(
        LocalDate.of(2026, 2, 1).plusDays(rng.between(0, 270)).atTime(rng.between(11, 16), 0),
        new Fees(5 * rng.between(7, 13), rng.between(22, 44)),
        new Allowance(rng.between(0, 1), rng.between(2, 3), 1, rng.between(2, 3)),
        rng.pick(List.of(24, 36, 48)),
        5 * rng.between(8, 12),
        rng.between(4, 6),
        delayCredit,
        delayCredit + 5 * rng.between(10, 20),
        rng.between(5, 12));
  }

  LocalDate today() {
    return now.toLocalDate();
  }

  int freeBags(Tier tier, Cabin cabin, int passengers) {
    int byCabin =
        switch (cabin) {
          case BASIC_ECONOMY -> 0;
          case ECONOMY -> allowance.economy();
          case BUSINESS -> allowance.business();
        };
    int byTier =
        switch (tier) {
          case REGULAR -> 0;
          case SILVER -> allowance.silver();
          case GOLD -> allowance.gold();
        };
    return (byCabin + byTier) * passengers;
  }

  int paidBags(Tier tier, Cabin cabin, int passengers, int bags) {
    return Math.max(0, bags - freeBags(tier, cabin, passengers));
  }

  /** {@code fare} is for one passenger on all the flights. */
  int price(int fare, int passengers, boolean insured, int paidBags) {
    return (fare + (insured ? fees.insurancePerPassenger() : 0)) * passengers
        + paidBags * fees.perBag();
  }

  boolean allowsConnection(Duration wait) {
    return wait.toMinutes() >= shortestConnectionMinutes
        && wait.toMinutes() <= 60L * longestConnectionHours;
  }

  boolean mayCancel(Reservation reservation, Reason reason, boolean flightCancelled) {
    boolean covered = reason == Reason.ILLNESS || reason == Reason.WEATHER;
    return flightCancelled
        || reservation.cabin() == Cabin.BUSINESS
        || (covered && isInsured(reservation))
        || !LocalDateTime.parse(reservation.createdAt()).plusHours(graceHours).isBefore(now);
  }

  boolean mayCompensate(Tier tier, Reservation reservation) {
    return tier != Tier.REGULAR || reservation.cabin() == Cabin.BUSINESS || isInsured(reservation);
  }

  /** For one who may be compensated. */
  int compensation(Reservation reservation, Flight.Status status) {
    int each =
        switch (status) {
          case CANCELLED -> cancellationCredit;
          case DELAYED -> delayCredit;
          default -> 0;
        };
    return each * reservation.passengers().size();
  }

  private static boolean isInsured(Reservation reservation) {
    return reservation.insurance() == Reservation.Insurance.YES;
  }
}
