package dev.parley.domains.banking;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Card;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.InsurancePolicy;
import dev.parley.domains.banking.rows.Loan;
import dev.parley.domains.banking.rows.RecurringDeposit;
import dev.parley.domains.banking.rows.Session;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.world.View;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * What the agent's screen shows of a customer: who they are and what they hold, with no figures.
 */
public final class CustomerCard {
  private final StringBuilder text = new StringBuilder();

  private final List<Session.Named> products;

  private CustomerCard(List<Session.Named> products) {
    this.products = products;
  }

  public static String of(View db, String id) {
    Customer customer = db.get(Customer.TABLE, id);
    CustomerCard card =
        new CustomerCard(
            db.all(Session.TABLE).stream()
                .flatMap(session -> session.products().stream())
                .toList());
    card.line("Signed in: " + customer.name() + " (" + id + ")");
    card.line("Senior citizen: " + (customer.seniorCitizen() ? "yes" : "no"));
    card.line("KYC: " + words(customer.kycStatus()));
    card.line("Registered e-mail: " + customer.email());
    card.line("Registered address: " + customer.communicationAddress().oneLine());
    card.line("Holdings:");
    db.where(Account.BY_CUSTOMER, id)
        .forEach(one -> card.holding(one.accountId(), words(one.accountType()) + " account"));
    db.where(Card.BY_CUSTOMER, id)
        .forEach(
            one ->
                card.holding(one.cardId(), one.network() + " " + words(one.cardType()) + " card"));
    db.where(FixedDeposit.BY_CUSTOMER, id)
        .forEach(one -> card.holding(one.depositId(), "fixed deposit"));
    db.where(RecurringDeposit.BY_CUSTOMER, id)
        .forEach(one -> card.holding(one.depositId(), "recurring deposit"));
    db.where(Loan.BY_CUSTOMER, id)
        .forEach(one -> card.holding(one.loanId(), words(one.loanType())));
    db.where(InsurancePolicy.BY_CUSTOMER, id)
        .forEach(one -> card.holding(one.policyId(), words(one.cover()) + " insurance policy"));
    List<Ticket> tickets = db.where(Ticket.BY_CUSTOMER, id);
    card.line(tickets.isEmpty() ? "Earlier requests: none" : "Earlier requests:");
    tickets.forEach(one -> card.line("- " + one.requestId() + ": " + words(one.category())));
    return card.text.toString().strip();
  }

  private void holding(String id, String kind) {
    String product =
        products.stream()
            .filter(named -> named.holdingId().equals(id))
            .map(named -> " (" + named.product() + ")")
            .collect(Collectors.joining());
    line(
        "- %s: %s ending %s%s"
            .formatted(id, kind, id.substring(Math.max(0, id.length() - 4)), product));
  }

  private void line(String line) {
    text.append(line).append('\n');
  }

  private static String words(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
