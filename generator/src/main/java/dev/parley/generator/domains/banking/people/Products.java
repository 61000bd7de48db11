package dev.parley.generator.domains.banking.people;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Address;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rows.Deposit.Renewal;
import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.InsurancePolicy;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rows.Offer;
import dev.parley.domains.banking.rows.RecurringDeposit;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.domains.banking.rules.DepositRules;
import dev.parley.domains.banking.rules.LoanRules;
import dev.parley.domains.banking.rules.LoanType;
import dev.parley.generator.random.Rng;
import dev.parley.value.Digests;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Draws single holdings for one customer, for the population and for scenarios alike. */
public final class Products {
  /** The tenures that people usually choose, in months. */
  public static final List<Integer> USUAL_TENURES = List.of(12, 15, 18, 24, 36, 48, 60);

  private final BankRules rules;
  private final BankTables tables;
  private final Customer customer;
  private final Ids ids;

  public Products(BankRules rules, BankTables tables, Customer customer, Ids ids) {
    this.rules = rules;
    this.tables = tables;
    this.customer = customer;
    this.ids = ids;
  }

  /** An account with no money in it yet, at the branch of the customer's locality. */
  public Account account(Account.Type type, Account.Status status, Rng rng) {
    Address home = customer.communicationAddress();
    String branch = Objects.requireNonNullElse(home.line2(), home.line1()) + ", " + home.city();
    int firstLeaf = rng.between(1_000, 9_000) * 100 + 1;
    return new Account(
        ids.next(type == Account.Type.SAVINGS ? "SB" : "CA", 10),
        customer.customerId(),
        type,
        status,
        "NLGG00" + (10_000 + Digests.number(branch) % 90_000),
        branch,
        List.of(customer.name()),
        rng.chance(75) ? new BankPeople(tables).nextOfKin(customer, rng.fork("nominee")) : null,
        rules
            .today()
            .minusDays(rng.between(5 * 366, Math.max(6, Math.min(20, customer.age() - 18)) * 365)),
        Money.ZERO,
        Money.ZERO,
        new Account.ChequeBook(firstLeaf, firstLeaf + 24));
  }

  /** Today's rate for this customer. */
  public BigDecimal rate(DepositRules.Product product, int months) {
    return rules.deposits().rate(product.slabFor(months).orElseThrow(), customer.seniorCitizen());
  }

  /** A rate of the past: near today's, and never the same. */
  public BigDecimal pastRate(DepositRules.Product product, int months, Rng rng) {
    return rate(product, months)
        .add(BigDecimal.valueOf(rng.between(1, 10) * (rng.chance(50) ? 5L : -5L), 2));
  }

  public FixedDeposit fixedDeposit(Account source, FixedDeposit.Terms terms, LocalDate start) {
    return FixedDeposit.booked(ids.next("FD", 8), source, terms, start, rules.today());
  }

  public RecurringDeposit recurringDeposit(
      Account source, Money instalment, BigDecimal rate, int months, LocalDate start) {
    RecurringDeposit.Terms terms =
        new RecurringDeposit.Terms(instalment, rate, months, Renewal.NO_RENEWAL, source.nominee());
    return RecurringDeposit.booked(ids.next("RD", 8), source, terms, start, rules.today());
  }

  /** An active mandate. */
  public Mandate mandate(Account account, BankTables.Biller biller, Money amount, int dayOfMonth) {
    Mandate.Rail rail =
        biller.purpose() == Mandate.Purpose.SUBSCRIPTION
            ? Mandate.Rail.UPI_AUTOPAY
            : Mandate.Rail.E_NACH;
    return new Mandate(
        ids.next("MND", 8),
        customer.customerId(),
        account.accountId(),
        biller.payee(),
        biller.purpose(),
        amount,
        "monthly",
        nextOn(dayOfMonth),
        Mandate.Status.ACTIVE,
        rail,
        null,
        null);
  }

  /** A price as such a biller would set it. */
  public static Money price(BankTables.Biller biller, Rng rng) {
    int drawn = biller.amount().draw(rng);
    int tidy =
        biller.purpose() == Mandate.Purpose.INVESTMENT
                || biller.purpose() == Mandate.Purpose.DONATION
            ? drawn / 100 * 100
            : drawn / 10 * 10 + 9;
    return Money.of(Math.max(biller.amount().low(), Math.min(tidy, biller.amount().high())));
  }

  public InsurancePolicy policy(BankTables.Plan plan, InsurancePolicy.Status status, Rng rng) {
    int lakhs = plan.lakhs().draw(rng);
    int days = rng.between(40, 330);
    return new InsurancePolicy(
        ids.next("POL", 8),
        customer.customerId(),
        plan.name(),
        plan.cover(),
        plan.insurer(),
        Money.of(100_000).times(lakhs),
        Money.of((long) plan.premiumPerLakh() * lakhs * (60 + customer.age()) / 100),
        status,
        rules.today().plusDays(status == InsurancePolicy.Status.ACTIVE ? days : -days),
        new BankPeople(tables).nextOfKin(customer, rng.fork("nominee")));
  }

  public Ticket ticket(BankTables.Complaint complaint, Ticket.Status status, int daysAgo) {
    LocalDate created = rules.today().minusDays(daysAgo);
    return new Ticket(
        ids.next("SR-", 8),
        customer.customerId(),
        complaint.category(),
        null,
        complaint.description(),
        status,
        Ticket.Priority.NORMAL,
        created,
        created.plusDays(rules.service().normalDays()));
  }

  /** It advertises the lowest rate on the card, which this amount may not earn. */
  public Offer loanOffer(Money amount) {
    BigDecimal lowest =
        rules.loans().slabsOf(LoanType.PERSONAL_LOAN).stream()
            .map(LoanRules.Slab::rate)
            .min(Comparator.naturalOrder())
            .orElseThrow();
    return offer(
        Offer.Type.LOAN,
        "Personal loan of " + amount.inRupees(),
        "For 12 to 60 months, at rates starting from " + lowest + "% a year.");
  }

  Offer offer(Offer.Type type, String title, String detail) {
    return new Offer(ids.next("OFR", 8), customer.customerId(), type, title, detail);
  }

  /** The next time that day of the month comes round, today included. */
  LocalDate nextOn(int dayOfMonth) {
    LocalDate thisMonth = rules.today().withDayOfMonth(dayOfMonth);
    return thisMonth.isBefore(rules.today()) ? thisMonth.plusMonths(1) : thisMonth;
  }
}
