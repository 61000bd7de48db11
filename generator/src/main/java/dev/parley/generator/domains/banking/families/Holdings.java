package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Card;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.InsurancePolicy;
import dev.parley.domains.banking.rows.Loan;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rows.Offer;
import dev.parley.domains.banking.rows.RecurringDeposit;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.domains.banking.rules.LoanType;
import dev.parley.value.Money;
import dev.parley.world.View;
import java.util.List;
import java.util.Optional;

/** A customer with their holdings, for choosing whom a family's tasks suit. */
record Holdings(View db, Customer customer) {
  static List<Holdings> uncomplicatedIn(View world) {
    return world.all(Customer.TABLE).stream()
        .map(customer -> new Holdings(world, customer))
        .filter(Holdings::isUncomplicated)
        .toList();
  }

  /** An ordinary customer, with one savings account, working cards, papers in order. */
  private boolean isUncomplicated() {
    return customer.kycStatus() == Customer.Kyc.VERIFIED
        && accounts().stream()
            .allMatch(
                account ->
                    account.status() == Account.Status.ACTIVE && account.holdAmount().isZero())
        && cards().stream().allMatch(card -> card.status() == Card.Status.ACTIVE);
  }

  Account savings() {
    return accounts().get(0);
  }

  List<Account> accounts() {
    return db.where(Account.BY_CUSTOMER, id());
  }

  List<Card> cards() {
    return db.where(Card.BY_CUSTOMER, id());
  }

  Card debitCard() {
    return cards().get(0);
  }

  Optional<Card> creditCard() {
    return cards().stream().filter(card -> card.cardType() == Card.Type.CREDIT).findFirst();
  }

  Optional<Loan> loan() {
    return db.where(Loan.BY_CUSTOMER, id()).stream().findFirst();
  }

  Optional<RecurringDeposit> recurringDeposit() {
    return db.where(RecurringDeposit.BY_CUSTOMER, id()).stream().findFirst();
  }

  boolean hasCreditCard() {
    return creditCard().isPresent();
  }

  boolean hasLoan() {
    return loan().isPresent();
  }

  /** One that savings could plausibly clear. */
  boolean hasSmallLoan() {
    return loan().filter(loan -> loan.loanType() != LoanType.HOME_LOAN).isPresent();
  }

  boolean hasRecurringDeposit() {
    return recurringDeposit().isPresent();
  }

  /** One whose instalment can shrink and stay above the minimum. */
  boolean hasLargeRecurringDeposit() {
    return recurringDeposit()
        .filter(deposit -> deposit.monthlyInstallment().isAbove(Money.of(1_499)))
        .isPresent();
  }

  boolean hasNoFixedDeposit() {
    return db.where(FixedDeposit.BY_CUSTOMER, id()).isEmpty();
  }

  boolean hasNoSubscription() {
    return db.where(Mandate.BY_CUSTOMER, id()).stream()
        .noneMatch(mandate -> mandate.purpose() == Mandate.Purpose.SUBSCRIPTION);
  }

  boolean hasNoInsurance() {
    return db.where(InsurancePolicy.BY_CUSTOMER, id()).isEmpty();
  }

  boolean hasNoTickets() {
    return db.where(Ticket.BY_CUSTOMER, id()).isEmpty();
  }

  boolean couldBeOfferedALoan() {
    return !isSenior()
        && db.where(Offer.BY_CUSTOMER, id()).stream()
            .noneMatch(offer -> offer.type() == Offer.Type.LOAN);
  }

  boolean isSenior() {
    return customer.seniorCitizen();
  }

  boolean isSalaried() {
    return customer.employment() == Customer.Employment.SALARIED;
  }

  boolean isPaidByOthers() {
    return customer.employer() != null;
  }

  boolean isMarried() {
    return customer.spouse() != null;
  }

  private String id() {
    return customer.customerId();
  }
}
