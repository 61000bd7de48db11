package dev.parley.generator.domains.airline;

import dev.parley.domains.airline.Payment;
import dev.parley.domains.airline.PaymentMethod;
import dev.parley.domains.airline.Reservation;
import dev.parley.generator.family.Scenario;
import java.util.List;

/** Customers who only want to know something. */
final class AirlineQuestions extends AirlineScenario {
  AirlineQuestions(Scenario scenario, AirlineData airline) {
    super(scenario, airline);
  }

  /** The customer overrates their membership, and the allowance falls short of their bags. */
  void costOfBags() {
    useCustomerOf(scenario.variant(List.of(Tier.SILVER, Tier.REGULAR)));
    Reservation reservation = hold(upcoming().in(anyEconomy()).passengers(2).bagsEach(0));
    int extra = rng.between(2, 3);
    scenario.with("bags", policy.freeBags(traveller.tier(), reservation.cabin(), 2) + extra);
    askAbout(reservation);
    scenario.mustSay(dollars("the cost of the bags", (long) extra * policy.fees().perBag()));
    scenario.request("decline");
  }

  void credit() {
    List<Payment> gifts =
        grant(PaymentMethod.Source.GIFT_CARD, rng.between(20, 190), rng.between(20, 190));
    List<Payment> certificates =
        grant(PaymentMethod.Source.CERTIFICATE, 25 * rng.between(8, 12), 25 * rng.between(8, 12));
    ask();
    scenario.mustSay(
        dollars("the gift cards' total", gifts.stream().mapToInt(Payment::amount).sum()));
    scenario.request("certificates");
    scenario.mustSay(
        dollars("the certificates' total", certificates.stream().mapToInt(Payment::amount).sum()));
  }
}
