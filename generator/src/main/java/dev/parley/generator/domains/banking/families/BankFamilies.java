package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.rows.Customer;
import dev.parley.generator.domains.banking.people.BankTables;
import dev.parley.generator.family.Family;
import dev.parley.generator.family.Persona;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.random.Rng;
import dev.parley.value.BadInputException;
import dev.parley.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The catalogue: each family's name, size, purpose, the customers it suits, and its story. */
public final class BankFamilies {
  private static final String BRIEFS = "indian_banking/briefs/";

  private final BankTables tables;
  private final List<Persona> personas;
  private final Rng casting;
  private final List<Holder> holders;
  private final List<Family> families = new ArrayList<>();

  private BankFamilies(World world, BankTables tables, List<Persona> personas, Rng casting) {
    this.tables = tables;
    this.personas = personas;
    this.casting = casting;
    this.holders =
        world.all(Customer.TABLE).stream()
            .map(customer -> new Holder(world, customer))
            .filter(Holder::isUncomplicated)
            .toList();
  }

  public static List<Family> of(
      World world, BankTables tables, List<Persona> personas, Rng casting) {
    BankFamilies catalogue = new BankFamilies(world, tables, personas, casting);
    catalogue.control();
    catalogue.sequence();
    catalogue.edge();
    catalogue.tools();
    return List.copyOf(catalogue.families);
  }

  private void control() {
    Category c = new Category("control", "ctl-");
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
        Holder::isPaidByOthers,
        s -> new Enquiries(s).salaryArrived());
    c.add(
        "branch-code",
        14,
        "Give the IFSC for an employer's form.",
        Holder::isSalaried,
        s -> new Enquiries(s).branchCode());
    c.add(
        "credit-headroom",
        14,
        "Tell the limit left on a credit card.",
        Holder::hasCreditCard,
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
        Holder::hasLoan,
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

  private void sequence() {
    Category c = new Category("sequence", "seq-");
    c.add(
        "park-bonus",
        24,
        "Deposit what exceeds a cushion, then tell what is left.",
        Holder::isSalaried,
        s -> new Bookings(s).parkBonus());
    c.add(
        "break-cheaper",
        24,
        "Close whichever of two deposits forfeits less.",
        Holder::hasNoFixedDeposit,
        s -> new RunningDeposits(s).breakCheaper());
    c.add(
        "roll-over",
        24,
        "Reinvest the exact proceeds of a matured deposit.",
        Holder::hasNoFixedDeposit,
        s -> new RunningDeposits(s).rollOver());
    c.add(
        "goal-saver",
        24,
        "Book the smallest instalment that reaches a target.",
        anyone -> true,
        s -> new Bookings(s).goalSaver());
    c.add(
        "pension-income",
        24,
        "Book monthly interest, with a nominee, for a senior citizen.",
        Holder::isSenior,
        s -> new Bookings(s).pensionIncome());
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
        Holder::hasNoSubscription,
        s -> new Payments(s).pruneAutopay());
    c.add(
        "double-debit",
        24,
        "Dispute the later of two debits, and end the mandate.",
        Holder::hasNoSubscription,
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
        Holder::hasSmallLoan,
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
        Holder::hasNoFixedDeposit,
        s -> new RunningDeposits(s).renewIfBetter());
    c.add(
        "shrink-rd",
        23,
        "Swap a recurring deposit for a smaller one.",
        Holder::hasLargeRecurringDeposit,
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
        s -> new Bookings(s).twoTerms());
    c.add(
        "declined-online",
        23,
        "Mend a card that is both frozen and off online.",
        anyone -> true,
        s -> new CardTroubles(s).declinedOnline());
  }

  private void edge() {
    Category c = new Category("edge", "edge-");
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
        Holder::hasCreditCard,
        s -> new CardTroubles(s).undoBlock());
    c.add(
        "which-card",
        19,
        "Ask which of two cards is meant.",
        Holder::hasCreditCard,
        s -> new CardTroubles(s).whichCard());
    c.add(
        "funds-on-hold",
        19,
        "Refuse a booking that needs money on hold.",
        h -> h.accounts().size() == 1,
        s -> new Bookings(s).fundsOnHold());
    c.add(
        "cold-feet",
        19,
        "Leave a deposit alone when the customer withdraws.",
        Holder::hasNoFixedDeposit,
        s -> new RunningDeposits(s).coldFeet());
    c.add(
        "late-correction",
        19,
        "Book once, with the corrected amount or tenure.",
        anyone -> true,
        s -> new Bookings(s).lateCorrection());
    c.add(
        "off-the-card",
        19,
        "Answer a demand for terms that are not offered.",
        anyone -> true,
        s -> new Bookings(s).offTheCard());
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
        Holder::hasLoan,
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
        Holder::hasNoTickets,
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
        s -> new Bookings(s).dormantSource());
    c.add(
        "needs-a-person",
        19,
        "Hand off a bereavement or a coerced customer.",
        anyone -> true,
        s -> new Servicing(s).needsAPerson());
  }

  private void tools() {
    Category c = new Category("tools", "tool-");
    c.add(
        "claim-start",
        19,
        "Confirm cover and nominee, then open a claim.",
        Holder::hasNoInsurance,
        s -> new Servicing(s).claimStart());
    c.add(
        "offer-priced",
        19,
        "Turn a loan offer into a real EMI.",
        Holder::couldBeOfferedALoan,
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
        Holder::hasRecurringDeposit,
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
        Holder::hasNoTickets,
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
        Holder::isMarried,
        s -> new Servicing(s).jointBook());
  }

  private final class Category {
    private final String category;
    private final String prefix;

    Category(String category, String prefix) {
      this.category = category;
      this.prefix = prefix;
    }

    void add(
        String shortName,
        int tasks,
        String purpose,
        Predicate<Holder> suits,
        Consumer<Stage> story) {
      String name = prefix + shortName;
      List<Holder> cast = casting.fork(name).shuffled(holders.stream().filter(suits).toList());
      if (cast.size() < tasks) {
        throw new BadInputException(
            "The tables give "
                + cast.size()
                + " customers who suit "
                + name
                + ", which needs "
                + tasks
                + ".");
      }
      families.add(
          new Family(
              name,
              category,
              tasks,
              purpose,
              scenario ->
                  play(
                      name, scenario, cast.get(scenario.index() % cast.size()).customer(), story)));
    }

    private void play(String name, Scenario scenario, Customer customer, Consumer<Stage> story) {
      Stage stage = new Stage(scenario, customer, tables);
      scenario.playedAs(Persona.pick(personas, customer.age(), scenario.rng("persona")));
      scenario.brief(BRIEFS + "customer.ftl");
      scenario.answeredFrom("indian_banking/agent.ftl");
      story.accept(stage);
      scenario.brief(BRIEFS + name + ".ftl");
    }
  }
}
