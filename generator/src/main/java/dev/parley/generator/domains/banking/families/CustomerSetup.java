package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.CustomerCard;
import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Card;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rows.Deposit.Renewal;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.Entry.Channel;
import dev.parley.domains.banking.rows.Entry.Direction;
import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.InsurancePolicy;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rows.Offer;
import dev.parley.domains.banking.rows.RecurringDeposit;
import dev.parley.domains.banking.rows.Session;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.domains.banking.rules.Payout;
import dev.parley.generator.domains.banking.people.BankPeople;
import dev.parley.generator.domains.banking.people.BankTables;
import dev.parley.generator.domains.banking.people.Ids;
import dev.parley.generator.domains.banking.people.Ledger;
import dev.parley.generator.domains.banking.people.Products;
import dev.parley.generator.family.Persona;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.random.Rng;
import dev.parley.value.Money;
import dev.parley.world.Table;
import dev.parley.world.View;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** A scenario with its customer signed in, and methods that set up their accounts consistently. */
final class CustomerSetup {
  private static final Pattern HOLDING = Pattern.compile("\\d{8,}");
  private static final List<Table<?>> NUMBERED =
      List.of(
          Account.TABLE,
          Entry.TABLE,
          Card.TABLE,
          FixedDeposit.TABLE,
          RecurringDeposit.TABLE,
          Mandate.TABLE,
          InsurancePolicy.TABLE,
          Ticket.TABLE,
          Offer.TABLE);

  final Scenario scenario;
  final Holdings holder;
  final Customer customer;
  final BankRules rules;
  final BankTables tables;
  final LocalDate today;
  final BankPeople people;
  final Products products;
  final Rng rng;
  final Ids ids;

  CustomerSetup(Scenario scenario, Customer customer, BankTables tables, List<Persona> personas) {
    View db = scenario.db();
    this.scenario = scenario;
    this.holder = new Holdings(db, customer);
    this.customer = scenario.with("customer", customer);
    this.rules = scenario.with("bank", db.get(BankRules.TABLE));
    this.tables = tables;
    this.today = rules.today();
    this.people = new BankPeople(tables);
    this.rng = scenario.rng("story");
    this.ids =
        new Ids(
            scenario.rng("ids"),
            id -> NUMBERED.stream().allMatch(table -> db.find(table, id).isEmpty()));
    this.products = new Products(rules, tables, customer, ids);
    HOLDING
        .matcher(CustomerCard.of(db, customer.customerId()))
        .results()
        .forEach(found -> ids.avoid(found.group()));
    scenario.given(Session.TABLE, new Session(customer.customerId()));
    scenario.playedAs(Persona.pick(personas, customer.age(), scenario.rng("persona")));
    scenario.with("savings", last4(savingsId()));
  }

  static String last4(String id) {
    return id.substring(id.length() - 4);
  }

  Account savings() {
    return holder.savings();
  }

  String savingsId() {
    return savings().accountId();
  }

  /** From {@code low} to {@code high} times the monthly income, in round thousands. */
  Money incomes(int low, int high) {
    long income = customer.monthlyIncome().minor();
    return new Money(rng.between(income * low, income * high)).floorTo(Money.of(5_000));
  }

  /** From {@code low} to {@code high} rupees, in steps. */
  Money rupees(int low, int high, int step) {
    return Money.of((long) rng.between(low / step, high / step) * step);
  }

  int usualTenure() {
    return rng.pick(Products.USUAL_TENURES);
  }

  /** A past debit. Today's balance stays, so the account held that much more before it. */
  Entry debit(LocalDate date, String narration, Money amount, Channel channel) {
    return entry(savingsId(), date, narration, amount, Direction.DEBIT, channel);
  }

  /** A past credit, which is still in the account. */
  Entry credit(LocalDate date, String narration, Money amount, Channel channel) {
    scenario.given(
        Account.TABLE,
        savings().withBalance(savings().availableBalance().plus(amount), savings().holdAmount()));
    return entry(savingsId(), date, narration, amount, Direction.CREDIT, channel);
  }

  /** Makes sure that the savings account covers {@code amount}, with something to spare. */
  void afford(Money amount) {
    Money shortfall = amount.plus(rupees(6_000, 40_000, 100)).minus(savings().availableBalance());
    if (shortfall.isPositive()) {
      credit(
          today.minusDays(rng.between(1, 5)),
          "NEFT/MUTUAL FUND REDEMPTION",
          shortfall.floorTo(Money.of(1)).plus(Money.of(1)),
          Channel.NEFT);
    }
  }

  /** Makes sure that the savings account holds no more than {@code amount}. */
  void drainTo(Money amount) {
    Money excess = savings().availableBalance().minus(amount);
    if (excess.isPositive()) {
      Money paid = excess.floorTo(Money.of(100)).plus(Money.of(100));
      scenario.given(
          Account.TABLE,
          savings().withBalance(savings().availableBalance().minus(paid), savings().holdAmount()));
      debit(today.minusDays(1), "NEFT/" + people.stranger(rng), paid, Channel.NEFT);
    }
  }

  /** Moves part of the savings account's balance on hold. */
  void hold(Money amount) {
    scenario.given(
        Account.TABLE, savings().withBalance(savings().availableBalance().minus(amount), amount));
  }

  /** A running cumulative deposit, opened before the history begins. */
  FixedDeposit fixedDeposit(Money principal) {
    int months = rng.pick(List.of(18, 24, 36, 48, 60));
    return fixedDeposit(
        principal,
        products.pastRate(rules.deposits().fixed(), months, rng),
        months,
        startOfRunning(months));
  }

  FixedDeposit fixedDeposit(Money principal, BigDecimal rate, int months, LocalDate start) {
    FixedDeposit.Terms terms =
        new FixedDeposit.Terms(
            principal, rate, months, Payout.CUMULATIVE, Renewal.NO_RENEWAL, savings().nominee());
    return scenario.given(FixedDeposit.TABLE, products.fixedDeposit(savings(), terms, start));
  }

  LocalDate startOfRunning(int months) {
    return today.minusDays(rng.between(120, months * 30 - 45));
  }

  /** An active subscription, with the debits that it has made. */
  Mandate subscription(BankTables.Biller biller, Money price, int dayOfMonth) {
    return subscription(savings(), biller, price, dayOfMonth);
  }

  Mandate subscription(Account account, BankTables.Biller biller, Money price, int dayOfMonth) {
    Mandate mandate =
        scenario.given(Mandate.TABLE, products.mandate(account, biller, price, dayOfMonth));
    Ledger ledger = new Ledger(account.accountId(), today, ids);
    ledger.collect(mandate);
    ledger.entries().forEach(entry -> scenario.given(Entry.TABLE, entry));
    return mandate;
  }

  /** The savings account's latest entry with this narration. */
  Entry latest(String narration) {
    return scenario.db().where(Entry.BY_ACCOUNT, savingsId()).stream()
        .filter(entry -> entry.description().equalsIgnoreCase(narration))
        .max(Comparator.comparing(Entry::date))
        .orElseThrow();
  }

  /** A past entry of any account. It leaves today's balance as it is. */
  Entry entry(
      String accountId,
      LocalDate date,
      String narration,
      Money amount,
      Direction direction,
      Channel channel) {
    Ledger ledger = new Ledger(accountId, today, ids);
    return scenario.given(Entry.TABLE, ledger.entry(date, narration, amount, direction, channel));
  }
}
