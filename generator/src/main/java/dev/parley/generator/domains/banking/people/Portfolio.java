package dev.parley.generator.domains.banking.people;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Card;
import dev.parley.domains.banking.rows.Cheque;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rows.Deposit.Renewal;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.Entry.Channel;
import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.InsurancePolicy;
import dev.parley.domains.banking.rows.Loan;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rows.Offer;
import dev.parley.domains.banking.rows.RecurringDeposit;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.domains.banking.rules.Interest;
import dev.parley.domains.banking.rules.LoanType;
import dev.parley.domains.banking.rules.Payout;
import dev.parley.generator.random.Rng;
import dev.parley.value.Money;
import dev.parley.world.World;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;

/** Draws all that one customer holds, and posts what each holding does to their savings account. */
final class Portfolio {
  private final World.Builder world;
  private final BankRules rules;
  private final BankTables tables;
  private final Customer customer;
  private final Ids ids;
  private final Rng root;
  private final Products products;
  private final Account savings;
  private final Ledger ledger;
  private final LocalDate today;

  Portfolio(
      World.Builder world,
      BankRules rules,
      BankTables tables,
      Customer customer,
      Ids ids,
      Rng root) {
    this.world = world;
    this.rules = rules;
    this.tables = tables;
    this.customer = customer;
    this.ids = ids;
    this.root = root;
    this.today = rules.today();
    this.products = new Products(rules, tables, customer, ids);
    this.savings =
        products.account(Account.Type.SAVINGS, Account.Status.ACTIVE, root.fork("savings"));
    this.ledger = new Ledger(savings.accountId(), today, ids);
  }

  void draw() {
    DailyLife life = new DailyLife(tables, customer, today, root.fork("life"));
    life.earn(ledger);
    fixedDeposits(root.fork("fixed deposits"));
    recurringDeposit(root.fork("recurring deposit"));
    loan(root.fork("loan"));
    mandates(root.fork("mandates"));
    world.addAll(Cheque.TABLE, life.spend(ledger, savings));
    accounts(life, root.fork("accounts"));
    world.addAll(
        Card.TABLE, new CardIssuer(rules, customer, ids).draw(savings, root.fork("cards")));
    insurance(root.fork("insurance"));
    tickets(root.fork("tickets"));
    offers(root.fork("offers"));
  }

  private void accounts(DailyLife life, Rng rng) {
    String spouse = customer.spouse();
    Account main =
        spouse != null && rng.chance(35)
            ? savings.withHolders(List.of(customer.name(), spouse))
            : savings;
    open(main, ledger, rng.chance(6) ? Money.of(rng.between(2, 20) * 500L) : Money.ZERO, rng);
    if (customer.employment() == Customer.Employment.SELF_EMPLOYED) {
      Account current =
          products.account(Account.Type.CURRENT, Account.Status.ACTIVE, rng.fork("current"));
      Ledger business = new Ledger(current.accountId(), today, ids);
      life.trade(business);
      open(current, business, Money.ZERO, rng);
    }
    if (rng.chance(6)) {
      Account dormant =
          products.account(Account.Type.SAVINGS, Account.Status.DORMANT, rng.fork("dormant"));
      world.add(
          Account.TABLE,
          dormant.withBalance(new Money(rng.between(50_000L, 4_000_000L)), Money.ZERO));
    }
  }

  private void open(Account account, Ledger history, Money hold, Rng rng) {
    long income = customer.monthlyIncome().minor();
    world.add(
        Account.TABLE,
        account.withBalance(
            history.closingBalance(new Money(rng.between(income / 5, income * 2))), hold));
    world.addAll(Entry.TABLE, history.entries());
  }

  private void fixedDeposits(Rng rng) {
    int count = rng.pick(List.of(0, 0, 0, 0, 1, 1, 1, 1, 2, 3));
    for (int i = 0; i < count; i++) {
      int months = rng.pick(Products.USUAL_TENURES);
      Money principal = customer.monthlyIncome().times(rng.between(1, 8)).floorTo(Money.of(5_000));
      Payout payout =
          rng.chance(customer.seniorCitizen() ? 55 : 12)
              ? rng.pick(List.of(Payout.MONTHLY, Payout.QUARTERLY))
              : Payout.CUMULATIVE;
      boolean matured = rng.chance(5);
      Renewal renewal =
          matured || payout != Payout.CUMULATIVE
              ? Renewal.NO_RENEWAL
              : rng.pick(List.of(Renewal.values()));
      LocalDate start =
          today.minusDays(
              matured
                  ? months * 487L / 16 + rng.between(1, 20)
                  : rng.between(20, months * 30 - 20));
      FixedDeposit.Terms terms =
          new FixedDeposit.Terms(
              principal,
              products.pastRate(rules.deposits().fixed(), months, rng),
              months,
              payout,
              renewal,
              savings.nominee());
      FixedDeposit deposit = products.fixedDeposit(savings, terms, start);
      world.add(FixedDeposit.TABLE, deposit);
      ledger.debit(start, "DEPOSIT OPENED/" + deposit.depositId(), principal, Channel.INTERNAL);
      for (LocalDate date : deposit.payoutDatesUpTo(today)) {
        ledger.credit(
            date, "INTEREST/" + deposit.depositId(), deposit.periodicPayout(), Channel.INTERNAL);
      }
    }
  }

  private void recurringDeposit(Rng rng) {
    if (!rng.chance(55)) {
      return;
    }
    int months = rng.pick(List.of(12, 18, 24, 36, 60));
    Money instalment =
        customer
            .monthlyIncome()
            .percent(BigDecimal.valueOf(rng.between(4, 10)))
            .floorTo(Money.of(500));
    LocalDate start =
        today.minusMonths(rng.between(3, months - 3)).withDayOfMonth(rng.between(8, 14));
    BigDecimal rate = products.pastRate(rules.deposits().recurring(), months, rng);
    RecurringDeposit deposit = products.recurringDeposit(savings, instalment, rate, months, start);
    world.add(RecurringDeposit.TABLE, deposit);
    ledger.collect(deposit);
  }

  private void loan(Rng rng) {
    if (!rng.chance(customer.seniorCitizen() ? 20 : 52)) {
      return;
    }
    boolean settled = customer.age() >= 30 && customer.age() < 52;
    LoanType type =
        settled && rng.chance(40)
            ? LoanType.HOME_LOAN
            : rng.chance(70) ? LoanType.PERSONAL_LOAN : LoanType.GOLD_LOAN;
    int months =
        switch (type) {
          case HOME_LOAN -> rng.pick(List.of(180, 240));
          case PERSONAL_LOAN -> rng.pick(List.of(24, 36, 48, 60));
          case GOLD_LOAN -> rng.pick(List.of(18, 24));
        };
    int incomes = type == LoanType.HOME_LOAN ? rng.between(22, 36) : rng.between(2, months / 5);
    Money amount = customer.monthlyIncome().times(incomes).floorTo(Money.of(10_000));
    BigDecimal rate =
        rules
            .loans()
            .slabFor(type, amount)
            .orElseThrow()
            .rate()
            .add(BigDecimal.valueOf(rng.between(-5, 10) * 5L, 2));
    int paid = rng.between(5, Math.min(58, months - 6));
    Loan loan =
        new Loan(
            ids.next("LN", 8),
            customer.customerId(),
            type,
            amount,
            Interest.outstanding(amount, rate, months, paid),
            rate,
            Money.rounded(Interest.emi(amount, rate, months)),
            months - paid,
            products.nextOn(rng.pick(List.of(7, 8, 10, 12, 20, 25))),
            savings.accountId());
    Mandate mandate =
        new Mandate(
            ids.next("MND", 8),
            customer.customerId(),
            savings.accountId(),
            rules.name() + " " + type.name().toLowerCase(Locale.ROOT).replace('_', ' '),
            Mandate.Purpose.LOAN_REPAYMENT,
            loan.emi(),
            "monthly",
            loan.nextDueDate(),
            Mandate.Status.ACTIVE,
            Mandate.Rail.STANDING_INSTRUCTION,
            loan.loanId(),
            null);
    world.add(Loan.TABLE, loan).add(Mandate.TABLE, mandate);
    ledger.collect(mandate);
  }

  private void mandates(Rng rng) {
    for (BankTables.Biller biller :
        rng.sample(tables.billers(), rng.pick(List.of(0, 0, 1, 1, 2, 3)))) {
      Mandate mandate =
          products.mandate(savings, biller, Products.price(biller, rng), rng.between(2, 28));
      if (rng.chance(8)) {
        mandate = mandate.cancelled(Ledger.firstDay(today).minusDays(rng.between(1, 200)));
      } else if (rng.chance(6)) {
        mandate = mandate.paused();
      }
      world.add(Mandate.TABLE, mandate);
      ledger.collect(mandate);
    }
  }

  private void insurance(Rng rng) {
    if (rng.chance(35)) {
      InsurancePolicy.Status status =
          rng.chance(8) ? InsurancePolicy.Status.LAPSED : InsurancePolicy.Status.ACTIVE;
      world.add(
          InsurancePolicy.TABLE,
          products.policy(
              rng.pick(customer.seniorCitizen() ? tables.livingCover() : tables.plans()),
              status,
              rng));
    }
  }

  private void tickets(Rng rng) {
    for (BankTables.Complaint complaint :
        rng.sample(tables.complaints(), rng.pick(List.of(0, 0, 0, 1, 1, 2)))) {
      Ticket.Status status =
          rng.chance(70)
              ? Ticket.Status.RESOLVED
              : rng.pick(List.of(Ticket.Status.OPEN, Ticket.Status.IN_PROGRESS));
      world.add(
          Ticket.TABLE,
          products.ticket(
              complaint,
              status,
              status == Ticket.Status.RESOLVED ? rng.between(12, 100) : rng.between(1, 4)));
    }
  }

  private void offers(Rng rng) {
    if (!customer.seniorCitizen() && rng.chance(45)) {
      world.add(
          Offer.TABLE,
          products.loanOffer(
              customer.monthlyIncome().times(rng.between(3, 8)).floorTo(Money.of(25_000))));
    }
    if (rng.chance(50)) {
      world.add(
          Offer.TABLE,
          products.offer(
              Offer.Type.CARD,
              "Travel credit card",
              "No joining fee, and lounge access at domestic airports."));
    }
    if (rng.chance(40)) {
      world.add(
          Offer.TABLE,
          products.offer(
              Offer.Type.INSURANCE,
              "Health cover top-up",
              "Extra hospital cover, subject to the insurer's checks."));
    }
    if (rng.chance(40)) {
      world.add(
          Offer.TABLE,
          products.offer(
              Offer.Type.DEPOSIT,
              "Save every month",
              "Start a recurring deposit from "
                  + rules.deposits().recurring().minimum().inRupees()
                  + "."));
    }
  }
}
