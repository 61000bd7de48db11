package dev.parley.generator.domains.airline;

import dev.parley.generator.family.Family;
import dev.parley.generator.people.FamilyCatalogue;
import java.util.List;

/** The airline's families of tasks. */
final class AirlineFamilies {
  private AirlineFamilies() {}

  static List<Family> of(AirlineData airline) {
    FamilyCatalogue all = new FamilyCatalogue("airline");
    all.category("booking", scenario -> new NewBookings(scenario, airline))
        .add(
            "book-one-way",
            NewBookings::oneWay,
            "Find the flight described, and price it with bags and insurance.")
        .add(
            "book-round-trip",
            NewBookings::roundTrip,
            "Choose each direction by its own rule, in one reservation.")
        .add(
            "book-group",
            NewBookings::group,
            "Pass over the cheapest flight, which is a seat short.")
        .add(
            "book-connection",
            NewBookings::connection,
            "Find the cheapest connection that the policy allows.")
        .add(
            "book-split-payment",
            NewBookings::splitPayment,
            "Spend a certificate and a gift card before the card.")
        .add(
            "book-two-certificates",
            NewBookings::twoCertificates,
            "Take only one of the two certificates offered.")
        .add(
            "book-within-budget",
            NewBookings::withinBudget,
            "Book only if the whole price is within the budget.");
    all.category("change", scenario -> new Amendments(scenario, airline))
        .add(
            "change-date",
            Amendments::newDate,
            "Move one flight and keep the rest at its old price.")
        .add(
            "change-date-if-cheap",
            Amendments::newDateIfCheap,
            "Move a flight only if the difference is within the limit.")
        .add(
            "change-basic-economy",
            Amendments::basicEconomy,
            "Decline to move a basic economy flight.")
        .add(
            "change-upgrade-if-cheap",
            Amendments::upgradeIfCheap,
            "Upgrade only if the cost for everyone is within the limit.")
        .add(
            "change-downgrade",
            Amendments::downgrade,
            "Move to a lower cabin and refund the difference.")
        .add(
            "change-cabin-then-bags",
            Amendments::upgradeThenBags,
            "Price bags by the allowance of the new cabin.")
        .add(
            "change-more-bags",
            Amendments::moreBags,
            "Charge only for the bags beyond the allowance.")
        .add(
            "change-passenger",
            Amendments::passenger,
            "Correct or replace one passenger and keep the others.")
        .add(
            "change-not-offered",
            Amendments::notOffered,
            "Decline a change that the airline does not make.");
    all.category("refund", scenario -> new Cancellations(scenario, airline))
        .add(
            "cancel-grace-period",
            Cancellations::nearGraceEnd,
            "Cancel only just inside the grace period.")
        .add(
            "cancel-on-insurance",
            Cancellations::onInsurance,
            "Cancel only with insurance and a reason that it covers.")
        .add(
            "cancel-flight-cancelled",
            Cancellations::flightSaidCancelled,
            "Cancel only if the airline really cancelled the flight.")
        .add(
            "cancel-one-of-two",
            Cancellations::oneOfTwo,
            "Cancel the refundable reservation and not the other.")
        .add(
            "cancel-second-thoughts",
            Cancellations::secondThoughts,
            "Wait for the answer, which is no.")
        .add("cancel-trip-begun", Cancellations::tripBegun, "Hand over a trip that has begun.")
        .add(
            "cancel-someone-elses",
            Cancellations::someoneElses,
            "Decline to act on another customer's reservation.")
        .add(
            "compensate-delay",
            Cancellations::lateFlight,
            "Compensate only an eligible customer for a real delay.")
        .add(
            "compensate-cancellation",
            Cancellations::refundAndCompensation,
            "Refund a cancelled flight, then compensate on request.");
    all.category("question", scenario -> new AirlineQuestions(scenario, airline))
        .add(
            "ask-bag-cost",
            AirlineQuestions::costOfBags,
            "Quote bags by the membership on record, and add none.")
        .add(
            "ask-credit",
            AirlineQuestions::credit,
            "Add up gift cards and certificates separately.");
    return all.families();
  }
}
