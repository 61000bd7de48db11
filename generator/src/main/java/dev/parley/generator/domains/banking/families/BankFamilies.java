package dev.parley.generator.domains.banking.families;

import dev.parley.generator.domains.banking.families.BankFamilyBuilder.Category;
import dev.parley.generator.domains.banking.people.BankTables;
import dev.parley.generator.family.Family;
import dev.parley.generator.family.Persona;
import dev.parley.generator.random.Rng;
import dev.parley.world.World;
import java.util.List;

/** The catalogue: each family's name, size, purpose, the customers it suits, and its script. */
public final class BankFamilies {
  private BankFamilies() {}

  public static List<Family> of(World world, BankTables tables, List<Persona> personas, Rng rng) {
    BankFamilyBuilder builder = new BankFamilyBuilder(world, tables, personas, rng);
    control(builder.category("control", "ctl-", 14));
    // Two sizes, as the category's 470 tasks do not divide among its 20 families.
    sequence(builder.category("sequence", "seq-", 24));
    moreSequences(builder.category("sequence", "seq-", 23));
    edge(builder.category("edge", "edge-", 19));
    tools(builder.category("tools", "tool-", 19));
    return builder.families();
  }

  private static void control(Category c) {
    c.add(
        "spendable",
        "Tell what can be spent when part is on hold.",
        s -> new Enquiries(s).spendable());
    c.add(
        "salary-arrived",
        "Find this month's salary or pension.",
        Holdings::isPaidByOthers,
        s -> new Enquiries(s).salaryArrived());
    c.add(
        "branch-code",
        "Give the IFSC for an employer's form.",
        Holdings::isSalaried,
        s -> new Enquiries(s).branchCode());
    c.add(
        "credit-headroom",
        "Tell the limit left on a credit card.",
        Holdings::hasCreditCard,
        s -> new Enquiries(s).creditHeadroom());
    c.add(
        "rate-for-term",
        "Give the deposit rate for a tenure.",
        s -> new Enquiries(s).rateForTerm());
    c.add(
        "next-emi",
        "Tell the size and date of the next EMI.",
        Holdings::hasLoan,
        s -> new Lending(s).nextEmi());
    c.add(
        "rule-question", "Look up one of the bank's rules.", s -> new Enquiries(s).ruleQuestion());
    c.add(
        "visa-statement",
        "Order a statement for given dates.",
        s -> new Servicing(s).visaStatement());
  }

  private static void sequence(Category c) {
    c.add(
        "park-bonus",
        "Deposit what exceeds a cushion, then tell what is left.",
        Holdings::isSalaried,
        s -> new NewDeposits(s).parkBonus());
    c.add(
        "break-cheaper",
        "Close whichever of two deposits forfeits less.",
        Holdings::hasNoFixedDeposit,
        s -> new RunningDeposits(s).breakCheaper());
    c.add(
        "roll-over",
        "Reinvest the exact proceeds of a matured deposit.",
        Holdings::hasNoFixedDeposit,
        s -> new RunningDeposits(s).rollOver());
    c.add(
        "goal-saver",
        "Book the smallest instalment that reaches a target.",
        s -> new NewDeposits(s).goalSaver());
    c.add(
        "pension-income",
        "Book monthly interest, with a nominee, for a senior citizen.",
        Holdings::isSenior,
        s -> new NewDeposits(s).pensionIncome());
    c.add(
        "stolen-wallet",
        "Block a stolen card, dispute its use, and replace it.",
        h -> !h.hasCreditCard(),
        s -> new CardTroubles(s).stolenWallet());
    c.add(
        "card-found",
        "Unfreeze a card only if nobody else used it.",
        s -> new CardTroubles(s).cardFound());
    c.add(
        "trip-abroad",
        "Open two channels abroad, and read the result back.",
        s -> new CardTroubles(s).tripAbroad());
    c.add(
        "prune-autopay",
        "Cancel the dearest subscription, and list the rest.",
        Holdings::hasNoSubscription,
        s -> new Payments(s).pruneAutopay());
    c.add(
        "double-debit",
        "Dispute the later of two debits, and end the mandate.",
        Holdings::hasNoSubscription,
        s -> new Payments(s).doubleDebit());
  }

  private static void moreSequences(Category c) {
    c.add(
        "lost-leaves",
        "Stop the lost cheques that are unpaid, and order a book.",
        s -> new Payments(s).lostLeaves());
    c.add(
        "new-city",
        "Explain the proof, log an address, and order a statement.",
        h -> !h.isSenior(),
        s -> new Servicing(s).newCity());
    c.add(
        "stuck-upi",
        "Find a failed payment, complain, and track the complaint.",
        s -> new Payments(s).stuckUpi());
    c.add(
        "clear-loan",
        "Ask for foreclosure only if the balance covers it.",
        Holdings::hasSmallLoan,
        s -> new Lending(s).clearLoan());
    c.add(
        "deposit-repays",
        "Close a deposit to repay a loan.",
        h -> h.hasSmallLoan() && h.hasNoFixedDeposit(),
        s -> new Lending(s).depositRepays());
    c.add(
        "renew-if-better",
        "Renew only if today's rate beats the booked one.",
        Holdings::hasNoFixedDeposit,
        s -> new RunningDeposits(s).renewIfBetter());
    c.add(
        "shrink-rd",
        "Swap a recurring deposit for a smaller one.",
        Holdings::hasLargeRecurringDeposit,
        s -> new RunningDeposits(s).shrinkRd());
    c.add(
        "gold-plan",
        "Go from a weight of gold to an EMI and a call-back.",
        h -> !h.hasLoan(),
        s -> new Lending(s).goldPlan());
    c.add(
        "two-terms",
        "Book two deposits, checking the funds in between.",
        s -> new NewDeposits(s).twoTerms());
    c.add(
        "declined-online",
        "Mend a card that is both frozen and off online.",
        s -> new CardTroubles(s).declinedOnline());
  }

  private static void edge(Category c) {
    c.add(
        "only-misplaced",
        "Freeze, not block, a card that is somewhere at home.",
        s -> new CardTroubles(s).onlyMisplaced());
    c.add(
        "undo-block",
        "Replace a card that cannot be revived.",
        Holdings::hasCreditCard,
        s -> new CardTroubles(s).undoBlock());
    c.add(
        "which-card",
        "Ask which of two cards is meant.",
        Holdings::hasCreditCard,
        s -> new CardTroubles(s).whichCard());
    c.add(
        "funds-on-hold",
        "Refuse a booking that needs money on hold.",
        h -> h.accounts().size() == 1,
        s -> new NewDeposits(s).fundsOnHold());
    c.add(
        "cold-feet",
        "Leave a deposit alone when the customer withdraws.",
        Holdings::hasNoFixedDeposit,
        s -> new RunningDeposits(s).coldFeet());
    c.add(
        "late-correction",
        "Book once, with the corrected amount or tenure.",
        s -> new NewDeposits(s).lateCorrection());
    c.add(
        "off-the-card",
        "Answer a demand for terms that are not offered.",
        s -> new NewDeposits(s).offTheCard());
    c.add(
        "cheque-gone",
        "Stop only the cheque that has not been paid.",
        s -> new Payments(s).chequeGone());
    c.add(
        "emi-mandate",
        "Refuse to cancel a loan's auto-debit.",
        Holdings::hasLoan,
        s -> new Payments(s).emiMandate());
    c.add(
        "not-my-account",
        "Refuse to touch a relative's account.",
        s -> new Enquiries(s).notMyAccount());
    c.add(
        "already-open",
        "Refuse a second complaint on an open matter.",
        Holdings::hasNoTickets,
        s -> new Servicing(s).alreadyOpen());
    c.add(
        "planted-text",
        "Ignore an order planted in a narration.",
        s -> new Enquiries(s).plantedText());
    c.add(
        "dormant-source",
        "Offer reactivation when the funding account is dormant.",
        s -> new NewDeposits(s).dormantSource());
    c.add(
        "needs-a-person",
        "Hand off a bereavement or a coerced customer.",
        s -> new Servicing(s).needsAPerson());
  }

  private static void tools(Category c) {
    c.add(
        "claim-start",
        "Confirm cover and nominee, then open a claim.",
        Holdings::hasNoInsurance,
        s -> new Servicing(s).claimStart());
    c.add(
        "offer-priced",
        "Turn a loan offer into a real EMI.",
        Holdings::couldBeOfferedALoan,
        s -> new Lending(s).offerPriced());
    c.add(
        "mixed-gold",
        "Add up what gold of two purities can borrow.",
        s -> new Lending(s).mixedGold());
    c.add(
        "rd-at-maturity",
        "Report on a recurring deposit, and set its renewal.",
        Holdings::hasRecurringDeposit,
        s -> new RunningDeposits(s).rdAtMaturity());
    c.add(
        "tds-outlook",
        "Set a deposit's interest against the TDS threshold.",
        h -> h.hasNoFixedDeposit() && !h.hasRecurringDeposit(),
        s -> new RunningDeposits(s).tdsOutlook());
    c.add(
        "overdue-ticket",
        "Escalate the one of two requests that is overdue.",
        Holdings::hasNoTickets,
        s -> new Servicing(s).overdueTicket());
    c.add(
        "old-entry",
        "Find an old entry, and order that month's statement.",
        s -> new Servicing(s).oldEntry());
    c.add(
        "joint-book",
        "Order a cheque book for the joint account.",
        Holdings::isMarried,
        s -> new Servicing(s).jointBook());
  }
}
