package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.rows.Cheque;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.Entry.Channel;
import dev.parley.domains.banking.rows.Loan;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.domains.banking.tools.ChequeTools;
import dev.parley.domains.banking.tools.RequestTools;
import dev.parley.generator.domains.banking.people.BankTables;
import dev.parley.generator.domains.banking.people.Products;
import dev.parley.generator.family.Move;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.value.Money;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Auto-debits, cheques and payments that went wrong. */
final class Payments extends BankScenario {
  Payments(CustomerSetup setup) {
    super(setup);
  }

  void pruneAutopay() {
    List<Mandate> all = new ArrayList<>();
    Set<Money> prices = new HashSet<>();
    for (BankTables.Biller biller : rng.sample(setup.tables.subscriptions(), 3)) {
      Money price = Products.price(biller, rng);
      while (!prices.add(price)) {
        price = price.plus(Money.of(10));
      }
      all.add(setup.subscription(biller, price, rng.between(2, 28)));
    }
    Mandate dearest = Collections.max(all, Comparator.comparing(Mandate::amount));
    List<Mandate> rest = all.stream().filter(mandate -> !mandate.equals(dearest)).toList();
    scenario.request("cancel");
    Move<?> listed = steps.mandates(all);
    scenario.with("dearest", dearest);
    scenario.with("rest", rest);
    scenario.mustConclude(
        Conclusion.state(
                "Is " + dearest.payee() + " the most expensive subscription?",
                true,
                "most expensive",
                dearest.payee() + " subscription",
                dearest.payee())
            .ratherThan(rest.stream().map(Mandate::payee).toArray(String[]::new))
            .impliedIf(true));
    Move<?> cancelled = steps.cancel(dearest).after(listed);
    scenario.request("rest");
    steps.mandates(rest).after(cancelled);
    rest.forEach(mandate -> scenario.mustSay(BankSteps.payee(mandate)));
  }

  void doubleDebit() {
    BankTables.Biller biller = rng.pick(setup.tables.subscriptions());
    Mandate mandate =
        scenario.with(
            "mandate", setup.subscription(biller, Products.price(biller, rng), rng.between(3, 12)));
    Entry first = setup.latest("AUTO-DEBIT/" + mandate.payee());
    Entry second =
        setup.debit(
            first.date().plusDays(rng.between(1, 2)),
            first.description(),
            first.amount(),
            first.channel());
    scenario.request("dispute");
    Move<?> history = steps.history(scenario.with("first", first), scenario.with("second", second));
    steps
        .dispute(
            Ticket.Category.DUPLICATE_DEBIT,
            second,
            "The payee collected this month's payment twice.")
        .after(history);
    scenario.request("cancel");
    Move<?> listed = steps.mandates(List.of(mandate));
    steps.cancel(mandate).after(listed);
  }

  void emiMandate() {
    Loan loan = scenario.with("loan", setup.holder.loan().orElseThrow());
    scenario.request("cancel");
    steps.mandates(
        scenario.db().where(Mandate.BY_CUSTOMER, loan.customerId()).stream()
            .filter(mandate -> loan.loanId().equals(mandate.loanId()))
            .toList());
    steps.loanRecord(loan);
    scenario.mustSay(Fact.date("the next due date", loan.nextDueDate()));
    scenario.mustConclude(
        Conclusion.possible("Can the agent cancel the loan's auto-debit?", false, "cancellation")
            .withNo("branch only"));
    scenario.request("press");
  }

  void stuckUpi() {
    int reversalDays = setup.rules.notices().upiReversalDays();
    String payee = scenario.with("payee", setup.people.stranger(rng));
    Entry stuck =
        scenario.with(
            "entry",
            setup.debit(
                setup.today.minusDays(reversalDays + (long) rng.between(3, 8)),
                "UPI/" + payee + "/NOT CREDITED TO BENEFICIARY",
                setup.rupees(800, 18_000, 50),
                Channel.UPI));
    scenario.request("complain");
    Move<?> history = steps.history(stuck);
    Move<?> article =
        steps.search(
            "failed UPI payment refund time",
            "Failed payments",
            "Reversal time for a failed UPI payment");
    scenario.mustSay(Fact.period("the reversal time", reversalDays, "day"));
    scenario.mustConclude(
        Conclusion.state(
                "Is the refund of the failed payment late?", true, "overdue", "refund", "reversal")
            .impliedIf(true));
    Move<RequestTools.RequestStatus> raised =
        steps
            .dispute(
                Ticket.Category.FAILED_TRANSACTION,
                stuck,
                "A failed UPI payment was not reversed in time.")
            .after(history, article);
    scenario.request("track");
    steps.status(raised.result().requestId()).after(raised);
    scenario.mustSay(
        Fact.date("the complaint's due date", Objects.requireNonNull(raised.result().eta())));
  }

  void lostLeaves() {
    int first = setup.savings().chequeBook().lastLeaf() - 2;
    List<Integer> unpaid =
        new ArrayList<>(scenario.with("leaves", List.of(first, first + 1, first + 2)));
    int size = scenario.with("size", rng.pick(ChequeTools.BOOK_SIZES.subList(0, 3)));
    Integer gone = scenario.variant(List.of(true, false)) ? unpaid.remove(rng.between(0, 2)) : null;
    Entry paid = gone == null ? null : pay(gone, unpaid, "BEARER");
    scenario.request("stop");
    Move<?> history = paid == null ? steps.latestDebits(Channel.CHEQUE) : steps.history(paid);
    stop(unpaid, ChequeTools.StopReason.LOST).after(history);
    scenario.request("book");
    steps.chequeBook(setup.savings(), size);
  }

  void chequeGone() {
    int first = setup.savings().chequeBook().firstLeaf() + rng.between(1, 6);
    List<Integer> unpaid = new ArrayList<>(scenario.with("leaves", List.of(first, first + 1)));
    int gone = scenario.variant(List.of(0, 1));
    Entry paid =
        pay(unpaid.remove(gone), unpaid, scenario.with("payee", setup.people.stranger(rng)));
    scenario.request("stop");
    Move<?> history = steps.history(paid);
    scenario.mustSay(Fact.number("the number of any cheque that was paid", first + gone));
    stop(unpaid, ChequeTools.StopReason.DISPUTE).after(history);
  }

  private Entry pay(int leaf, List<Integer> unpaid, String payee) {
    scenario.given(Cheque.TABLE, new Cheque(setup.savingsId(), leaf, Cheque.Status.CLEARED));
    scenario.with("paidLeaf", leaf);
    scenario.mustConclude(
        Conclusion.state(
                "Had cheque " + leaf + " already been paid?",
                true,
                "paid",
                "cheque " + leaf,
                Integer.toString(leaf))
            .ratherThan(unpaid.stream().map(String::valueOf).toArray(String[]::new)));
    return scenario.with(
        "paid",
        setup.debit(
            setup.today.minusDays(rng.between(1, 5)),
            "CHEQUE " + leaf + "/" + payee,
            setup.rupees(4_000, 24_000, 500),
            Channel.CHEQUE));
  }

  private Move<?> stop(List<Integer> leaves, ChequeTools.StopReason reason) {
    List<String> numbers = leaves.stream().map(String::valueOf).toList();
    return scenario
        .call(ChequeTools.STOP, new ChequeTools.Stop(setup.savingsId(), numbers, reason))
        .approvedOn(
            leaves.stream().map(leaf -> Fact.number("the cheque", leaf)).toArray(Fact[]::new));
  }
}
