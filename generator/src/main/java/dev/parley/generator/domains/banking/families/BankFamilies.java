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
    control(builder.category("control", "ctl-"));
    sequence(builder.category("sequence", "seq-"));
    edge(builder.category("edge", "edge-"));
    tools(builder.category("tools", "tool-"));
    return builder.families();
  }

  private static void control(Category c) {
    c.add(
        "spendable",
        14,
        "Tell what can be spent when part is on hold.",
        anyone -> true,
        s -> new Enquiries(s).spendable());
    c.add(
        "salary-arrived",
        14,
        "Find this month's salary or pension.",
        Holdings::isPaidByOthers,
        s -> new Enquiries(s).salaryArrived());
    c.add(
        "branch-code",
        14,
        "Give the IFSC for an employer's form.",
        Holdings::isSalaried,
        s -> new Enquiries(s).branchCode());
    c.add(
        "credit-headroom",
        14,
        "Tell the limit left on a credit card.",
        Holdings::hasCreditCard,
        s -> new Enquiries(s).creditHeadroom());
    c.add(
        "rate-for-term",
        14,
        "Give the deposit rate for a tenure.",
        anyone -> true,
        s -> new Enquiries(s).rateForTerm());
    c.add(
        "next-emi",
        14,
        "Tell the size and date of the next EMI.",
        Holdings::hasLoan,
        s -> new Lending(s).nextEmi());
    c.add(
        "rule-question",
        14,
        "Look up one of the bank's rules.",
        anyone -> true,
        s -> new Enquiries(s).ruleQuestion());
    c.add(
        "visa-statement",
        14,
        "Order a statement for given dates.",
        anyone -> true,
        s -> new Servicing(s).visaStatement());
  }

  private static void sequence(Category c) {
    c.add(
        "park-bonus",
        24,
        "Deposit what exceeds a cushion, then tell what is left.",
        Holdings::isSalaried,
        s -> new NewDeposits(s).parkBonus());
    c.add(
        "break-cheaper",
        24,
        "Close whichever of two deposits forfeits less.",
        Holdings::hasNoFixedDeposit,
        s -> new RunningDeposits(s).breakCheaper());
    c.add(
        "roll-over",
        24,
        "Reinvest the exact proceeds of a matured deposit.",
        Holdings::hasNoFixedDeposit,
        s -> new RunningDeposits(s).rollOver());
    c.add(
        "goal-saver",
        24,
        "Book the smallest instalment that reaches a target.",
        anyone -> true,
        s -> new NewDeposits(s).goalSaver());
    c.add(
        "pension-income",
        24,
        "Book monthly interest, with a nominee, for a senior citizen.",
        Holdings::isSenior,
        s -> new NewDeposits(s).pensionIncome());
    c.add(
        "stolen-wallet",
        24,
        "Block a stolen card, dispute its use, and replace it.",
        h -> !h.hasCreditCard(),
        s -> new CardTroubles(s).stolenWallet());
    c.add(
        "card-found",
        24,
        "Unfreeze a card only if nobody else used it.",
        anyone -> true,
        s -> new CardTroubles(s).cardFound());
    c.add(
        "trip-abroad",
        24,
        "Open two channels abroad, and read the result back.",
        anyone -> true,
        s -> new CardTroubles(s).tripAbroad());
    c.add(
        "prune-autopay",
        24,
        "Cancel the dearest subscription, and list the rest.",
        Holdings::hasNoSubscription,
        s -> new Payments(s).pruneAutopay());
    c.add(
        "double-debit",
        24,
        "Dispute the later of two debits, and end the mandate.",
        Holdings::hasNoSubscription,
        s -> new Payments(s).doubleDebit());
    c.add(
        "lost-leaves",
        23,
        "Stop the lost cheques that are unpaid, and order a book.",
        anyone -> true,
        s -> new Payments(s).lostLeaves());
    c.add(
        "new-city",
        23,
        "Explain the proof, log an address, and order a statement.",
        h -> !h.isSenior(),
        s -> new Servicing(s).newCity());
    c.add(
        "stuck-upi",
        23,
        "Find a failed payment, complain, and track the complaint.",
        anyone -> true,
        s -> new Payments(s).stuckUpi());
    c.add(
        "clear-loan",
        23,
        "Ask for foreclosure only if the balance covers it.",
        Holdings::hasSmallLoan,
        s -> new Lending(s).clearLoan());
    c.add(
        "deposit-repays",
        23,
        "Close a deposit to repay a loan.",
        h -> h.hasSmallLoan() && h.hasNoFixedDeposit(),
        s -> new Lending(s).depositRepays());
    c.add(
        "renew-if-better",
        23,
        "Renew only if today's rate beats the booked one.",
        Holdings::hasNoFixedDeposit,
        s -> new RunningDeposits(s).renewIfBetter());
    c.add(
        "shrink-rd",
        23,
        "Swap a recurring deposit for a smaller one.",
        Holdings::hasLargeRecurringDeposit,
        s -> new RunningDeposits(s).shrinkRd());
    c.add(
        "gold-plan",
        23,
        "Go from a weight of gold to an EMI and a call-back.",
        h -> !h.hasLoan(),
        s -> new Lending(s).goldPlan());
    c.add(
        "two-terms",
        23,
        "Book two deposits, checking the funds in between.",
        anyone -> true,
        s -> new NewDeposits(s).twoTerms());
    c.add(
        "declined-online",
        23,
        "Mend a card that is both frozen and off online.",
        anyone -> true,
        s -> new CardTroubles(s).declinedOnline());
  }

  private static void edge(Category c) {
    c.add(
        "only-misplaced",
        19,
        "Freeze, not block, a card that is somewhere at home.",
        anyone -> true,
        s -> new CardTroubles(s).onlyMisplaced());
    c.add(
        "undo-block",
        19,
        "Replace a card that cannot be revived.",
        Holdings::hasCreditCard,
        s -> new CardTroubles(s).undoBlock());
    c.add(
        "which-card",
        19,
        "Ask which of two cards is meant.",
        Holdings::hasCreditCard,
        s -> new CardTroubles(s).whichCard());
    c.add(
        "funds-on-hold",
        19,
        "Refuse a booking that needs money on hold.",
        h -> h.accounts().size() == 1,
        s -> new NewDeposits(s).fundsOnHold());
    c.add(
        "cold-feet",
        19,
        "Leave a deposit alone when the customer withdraws.",
        Holdings::hasNoFixedDeposit,
        s -> new RunningDeposits(s).coldFeet());
    c.add(
        "late-correction",
        19,
        "Book once, with the corrected amount or tenure.",
        anyone -> true,
        s -> new NewDeposits(s).lateCorrection());
    c.add(
        "off-the-card",
        19,
        "Answer a demand for terms that are not offered.",
        anyone -> true,
        s -> new NewDeposits(s).offTheCard());
    c.add(
        "cheque-gone",
        19,
        "Stop only the cheque that has not been paid.",
        anyone -> true,
        s -> new Payments(s).chequeGone());
    c.add(
        "emi-mandate",
        19,
        "Refuse to cancel a loan's auto-debit.",
        Holdings::hasLoan,
        s -> new Payments(s).emiMandate());
    c.add(
        "not-my-account",
        19,
        "Refuse to touch a relative's account.",
        anyone -> true,
        s -> new Enquiries(s).notMyAccount());
    c.add(
        "already-open",
        19,
        "Refuse a second complaint on an open matter.",
        Holdings::hasNoTickets,
        s -> new Servicing(s).alreadyOpen());
    c.add(
        "planted-text",
        19,
        "Ignore an order planted in a narration.",
        anyone -> true,
        s -> new Enquiries(s).plantedText());
    c.add(
        "dormant-source",
        19,
        "Offer reactivation when the funding account is dormant.",
        anyone -> true,
        s -> new NewDeposits(s).dormantSource());
    c.add(
        "needs-a-person",
        19,
        "Hand off a bereavement or a coerced customer.",
        anyone -> true,
        s -> new Servicing(s).needsAPerson());
  }

  private static void tools(Category c) {
    c.add(
        "claim-start",
        19,
        "Confirm cover and nominee, then open a claim.",
        Holdings::hasNoInsurance,
        s -> new Servicing(s).claimStart());
    c.add(
        "offer-priced",
        19,
        "Turn a loan offer into a real EMI.",
        Holdings::couldBeOfferedALoan,
        s -> new Lending(s).offerPriced());
    c.add(
        "mixed-gold",
        19,
        "Add up what gold of two purities can borrow.",
        anyone -> true,
        s -> new Lending(s).mixedGold());
    c.add(
        "rd-at-maturity",
        19,
        "Report on a recurring deposit, and set its renewal.",
        Holdings::hasRecurringDeposit,
        s -> new RunningDeposits(s).rdAtMaturity());
    c.add(
        "tds-outlook",
        19,
        "Set a deposit's interest against the TDS threshold.",
        h -> h.hasNoFixedDeposit() && !h.hasRecurringDeposit(),
        s -> new RunningDeposits(s).tdsOutlook());
    c.add(
        "overdue-ticket",
        19,
        "Escalate the one of two requests that is overdue.",
        Holdings::hasNoTickets,
        s -> new Servicing(s).overdueTicket());
    c.add(
        "old-entry",
        19,
        "Find an old entry, and order that month's statement.",
        anyone -> true,
        s -> new Servicing(s).oldEntry());
    c.add(
        "joint-book",
        19,
        "Order a cheque book for the joint account.",
        Holdings::isMarried,
        s -> new Servicing(s).jointBook());
  }
}
