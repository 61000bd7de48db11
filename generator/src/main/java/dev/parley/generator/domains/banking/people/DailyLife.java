package dev.parley.generator.domains.banking.people;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Cheque;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rows.Entry.Channel;
import dev.parley.generator.random.Rng;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;

/** The earning and spending that fill a customer's history. */
public final class DailyLife {
  /** No card is used in the last days, so that a scenario can say what happened to it then. */
  public static final int QUIET_CARD_DAYS = 7;

  private final BankTables tables;
  private final Customer customer;
  private final LocalDate today;
  private final Rng rng;
  private final int payday;

  DailyLife(BankTables tables, Customer customer, LocalDate today, Rng rng) {
    this.tables = tables;
    this.customer = customer;
    this.today = today;
    this.rng = rng;
    this.payday = rng.between(1, 6);
  }

  /** How the monthly income shows in the history. */
  public static String incomeNarration(Customer customer) {
    String narration =
        switch (customer.employment()) {
          case SALARIED -> "NEFT/SALARY/" + customer.employer();
          case RETIRED -> "NEFT/PENSION/" + customer.employer();
          case SELF_EMPLOYED -> "TRANSFER FROM OWN CURRENT ACCOUNT";
        };
    return narration.toUpperCase(Locale.ROOT);
  }

  void earn(Ledger savings) {
    Channel channel =
        customer.employment() == Customer.Employment.SELF_EMPLOYED
            ? Channel.INTERNAL
            : Channel.NEFT;
    savings
        .monthly(payday)
        .forEach(
            date ->
                savings.credit(date, incomeNarration(customer), customer.monthlyIncome(), channel));
  }

  /** Posts the household's outgoings, and returns the cheques that were paid. */
  List<Cheque> spend(Ledger savings, Account account) {
    BankPeople people = new BankPeople(tables);
    String outgoing =
        rng.chance(55)
            ? "IMPS/RENT/" + people.stranger(rng)
            : "IMPS/HOUSEHOLD/" + people.nextOfKin(customer, rng).name();
    Money share = incomeShare(25, 38).floorTo(Money.of(500));
    savings.monthly(payday + 1).forEach(date -> savings.debit(date, outgoing, share, Channel.IMPS));
    for (int count = rng.between(13, 19); count > 0; count--) {
      BankTables.Merchant merchant = rng.pick(tables.merchants());
      boolean byCard = merchant.channel() == Channel.POS;
      savings.debit(
          day(byCard),
          merchant.channel() + "/" + merchant.name(),
          Money.of(merchant.amount().draw(rng)),
          merchant.channel());
    }
    for (int count = rng.between(2, 4); count > 0; count--) {
      savings.debit(
          day(true),
          "ATM CASH/" + account.homeBranch(),
          Money.of(rng.between(2, 16) * 500L),
          Channel.ATM);
    }
    if (!rng.chance(40)) {
      return List.of();
    }
    int leaf = account.chequeBook().firstLeaf();
    savings.debit(
        day(false),
        "CHEQUE " + leaf + "/" + people.stranger(rng),
        incomeShare(5, 20).floorTo(Money.of(100)),
        Channel.CHEQUE);
    return List.of(new Cheque(account.accountId(), leaf, Cheque.Status.CLEARED));
  }

  /** A small business: takings, suppliers, and the owner's monthly drawing. */
  void trade(Ledger current) {
    BankPeople people = new BankPeople(tables);
    for (LocalDate date : current.monthly(payday)) {
      current.debit(
          date, "TRANSFER TO OWN SAVINGS ACCOUNT", customer.monthlyIncome(), Channel.INTERNAL);
      current.credit(
          date.plusDays(rng.between(1, 9)),
          "NEFT/INVOICE/" + people.stranger(rng),
          incomeShare(60, 95),
          Channel.NEFT);
      current.credit(
          date.plusDays(rng.between(10, 22)),
          "UPI/COLLECTIONS SETTLED",
          incomeShare(50, 90),
          Channel.UPI);
      current.debit(
          date.plusDays(rng.between(5, 22)),
          "NEFT/SUPPLIES/" + people.stranger(rng),
          incomeShare(25, 55),
          Channel.NEFT);
    }
  }

  private Money incomeShare(int fromPercent, int toPercent) {
    return customer
        .monthlyIncome()
        .percent(BigDecimal.valueOf(rng.between(fromPercent, toPercent)))
        .floorTo(Money.of(1));
  }

  private LocalDate day(boolean byCard) {
    long span = ChronoUnit.DAYS.between(Ledger.firstDay(today), today);
    return today.minusDays(rng.between(byCard ? QUIET_CARD_DAYS + 1L : 1L, span));
  }
}
