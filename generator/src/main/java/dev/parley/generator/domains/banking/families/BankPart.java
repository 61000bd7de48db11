package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.rows.Account;
import dev.parley.generator.domains.banking.library.Ruling;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.random.Rng;
import dev.parley.value.Money;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Predicate;

/** One part of a hard task. A method sets its rows up, and returns what writes its requests. */
abstract class BankPart {
  final HardCustomer customer;
  final CustomerSetup setup;
  final Scenario scenario;
  final BankSteps steps;
  final LocalDate today;
  final boolean twin;
  final Rng rng;

  BankPart(HardCustomer customer, boolean twin, Rng rng) {
    this.customer = customer;
    this.setup = customer.setup;
    this.scenario = customer.scenario;
    this.steps = customer.steps;
    this.today = customer.today;
    this.twin = twin;
    this.rng = rng;
  }

  /** If {@code plain}, one that the product's documents give rightly. Otherwise it misleads. */
  final Ruling pick(List<Ruling> rulings, boolean plain, Predicate<Ruling> suits) {
    List<Ruling> fitting =
        rulings.stream().filter(plain ? Ruling::isPlain : Ruling::misleads).filter(suits).toList();
    Ruling.Cause cause =
        rng.pickWeighted(
            fitting.stream().map(Ruling::cause).distinct().toList(), Ruling.Cause::weight);
    return rng.pick(fitting.stream().filter(one -> one.cause() == cause).toList());
  }

  final Ruling pick(List<Ruling> rulings, boolean plain) {
    return pick(rulings, plain, any -> true);
  }

  /** One more savings account, with enough in it for any minimum balance. */
  final Account newAccount() {
    Account account =
        setup.products.account(Account.Type.SAVINGS, Account.Status.ACTIVE, rng.fork("account"));
    return scenario.given(
        Account.TABLE,
        account.withBalance(new Money(rng.between(6_000_000, 14_000_000)), Money.ZERO));
  }

  /** A day of the month whose next debit is further off than any notice for cancelling. */
  final int distantDay() {
    return rng.between(2, 13);
  }
}
