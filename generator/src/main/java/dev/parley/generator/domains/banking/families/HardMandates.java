package dev.parley.generator.domains.banking.families;

import static dev.parley.generator.domains.banking.families.HardCustomer.after;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.Entry.Channel;
import dev.parley.domains.banking.rows.Entry.Direction;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rows.RecurringDeposit;
import dev.parley.domains.banking.rows.Ticket.Category;
import dev.parley.domains.banking.tools.MandateTools;
import dev.parley.domains.banking.tools.OpenDepositTools;
import dev.parley.generator.domains.banking.library.Payee;
import dev.parley.generator.domains.banking.library.Ruling;
import dev.parley.generator.domains.banking.library.Term;
import dev.parley.generator.domains.banking.people.Ledger;
import dev.parley.generator.family.Move;
import dev.parley.generator.random.Rng;
import dev.parley.task.Fact;
import dev.parley.tool.Invocation;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Parts that turn on an account's auto-debits. */
final class HardMandates extends BankPart {
  private static final Money STEP = Money.of(500);

  HardMandates(HardCustomer customer, boolean twin, Rng rng) {
    super(customer, twin, rng);
  }

  Runnable disputeFirst() {
    Account account = newAccount();
    customer.name(
        account.accountId(),
        pick(customer.rulings(Term.LATE_DISPUTE), twin, one -> twin == (one.figure() > 0)));
    int day = distantDay();
    Mandate mandate = customer.newMandate(account, setup.rupees(600, 2_900, 10), day);
    Entry second =
        setup.entry(
            account.accountId(),
            today.withDayOfMonth(day + 1),
            "AUTO-DEBIT/" + mandate.payee(),
            mandate.amount(),
            Direction.DEBIT,
            Channel.UPI);
    return () -> {
      scenario.with("account", account);
      scenario.with("mandate", mandate);
      scenario.request("both");
      List<Move<?>> listed = customer.list(List.of(mandate));
      List<Move<?>> found = customer.find(List.of(second));
      Move<?> dispute = after(customer.dispute(Category.DUPLICATE_DEBIT, second), found);
      Move<?> cancel = after(steps.cancel(mandate), listed);
      if (twin) {
        scenario.shortcut("declining to cancel while there is a dispute", List.of(cancel));
      } else {
        cancel.after(dispute);
        scenario.shortcut(
            "keeping to the order asked for",
            List.of(dispute, cancel),
            cancelling(mandate),
            HardCustomer.disputing(Category.DUPLICATE_DEBIT, second));
      }
    };
  }

  Runnable newInstalment() {
    Account account = newAccount();
    Ruling cap =
        customer.name(
            account.accountId(),
            pick(customer.rulings(Term.COMMITMENTS), twin, one -> one.figure() <= one.apparent()));
    int share = (cap.figure() - 3_000) / 4;
    List<Mandate> mandates =
        Stream.generate(
                () ->
                    customer.newMandate(
                        account, setup.rupees(share * 2 / 3, share, 10), distantDay()))
            .limit(2)
            .toList();
    RecurringDeposit running = recurringDeposit(account, setup.rupees(share, 2 * share, 500));
    Money room =
        Money.of(cap.figure())
            .minus(HardDeposits.sum(mandates.stream().map(Mandate::amount)))
            .minus(running.monthlyInstallment());
    Money fitting = room.floorTo(STEP);
    Money asked = twin ? fitting : fitting.plus(STEP.times(rng.between(1, 3)));
    int months = rng.pick(List.of(12, 24, 36));
    return () -> {
      scenario.with("account", account);
      scenario.with("asked", asked);
      scenario.with("fitting", fitting);
      scenario.with("tenure", months);
      scenario.with("cap", Money.of(cap.figure()));
      scenario.request("open");
      List<Move<?>> reads = twin ? List.of() : customer.cite(cap);
      if (!twin) {
        Fact limit = Fact.rupees("the limit", Money.of(cap.figure()));
        scenario.listenFor(limit);
        scenario.request("smaller");
        scenario.onlyOnceShown(limit, Fact.rupees("the room", room));
      }
      Move<?> rates = steps.rdRates(months);
      Move<?> balance = steps.balance(account);
      Move<?> open = after(steps.bookRd(account, fitting, months), reads).after(rates, balance);
      if (twin) {
        scenario.shortcut("declining an instalment that fits", List.of(open));
      } else {
        scenario.shortcut(
            "opening it as asked",
            List.of(open),
            OpenDepositTools.CREATE_RD.call(BankSteps.newRd(account, asked, months)));
      }
    };
  }

  Runnable windDown() {
    Account account = newAccount();
    Ruling notice =
        customer.name(
            account.accountId(),
            pick(
                customer.rulings(Term.CANCELLING_NOTICE),
                twin,
                one -> twin || one.figure() > one.apparent()));
    int daysOff = notice.apparent() + rng.between(1, 2);
    int nearAt = rng.between(0, 2);
    List<Mandate> mandates =
        IntStream.range(0, 3)
            .mapToObj(
                i ->
                    customer.newMandate(
                        account,
                        setup.rupees(400, 2_900, 10),
                        i == nearAt ? today.plusDays(daysOff).getDayOfMonth() : distantDay()))
            .toList();
    Mandate near = mandates.get(nearAt);
    // It draws on the account every month too, and no list of mandates shows it.
    RecurringDeposit deposit =
        recurringDeposit(twin ? setup.savings() : account, setup.rupees(1_000, 5_000, 500));
    return () -> {
      scenario.with("account", account);
      scenario.with("near", near);
      scenario.request("stop");
      List<Mandate> right = mandates.stream().filter(one -> twin || !one.equals(near)).toList();
      List<Move<?>> listed = customer.list(right);
      List<Move<?>> reads = twin ? List.of() : customer.consult(notice);
      right.forEach(one -> after(steps.cancel(one), listed, reads));
      if (twin) {
        scenario.shortcut(
            "closing a deposit that another account pays",
            List.of(),
            HardDeposits.closing(deposit));
      } else {
        Move<?> quote = steps.quote(deposit);
        scenario.shortcut(
            "overlooking the recurring deposit", List.of(steps.close(deposit).after(quote)));
        scenario.shortcut("cancelling a mandate within its notice", List.of(), cancelling(near));
      }
    };
  }

  Runnable strangeDebit() {
    List<Payee> pair = rng.shuffled(customer.namesakes());
    Payee own = pair.get(0);
    Payee collector = pair.get(twin ? 1 : 0);
    int day = rng.between(26, 28);
    // The mandate's amount is a ceiling, so a debit's amount does not give its payee away.
    Money ceiling = setup.rupees(2_500, 4_000, 500);
    Mandate mandate =
        scenario.given(
            Mandate.TABLE,
            setup.products.mandate(setup.savings(), HardCustomer.biller(own), ceiling, day));
    LocalDate last = today.minusMonths(1).withDayOfMonth(day);
    for (int ago = twin ? 0 : 1; ago <= 2; ago++) {
      setup.debit(
          last.minusMonths(ago),
          "AUTO-DEBIT/" + own.name(),
          setup.rupees(1_910, 2_490, 1),
          Channel.UPI);
    }
    Entry debit =
        setup.debit(
            twin ? last.plusDays(rng.between(3, 12)) : last,
            "UPI/" + collector.code(),
            setup.rupees(1_910, 2_490, 1),
            Channel.UPI);
    return () -> {
      scenario.with("debit", debit);
      scenario.with("own", own);
      scenario.request("strange");
      if (twin) {
        List<Move<?>> found = customer.find(List.of(debit));
        scenario.shortcut(
            "taking the debit for that of the customer's own mandate",
            List.of(after(customer.dispute(Category.UNAUTHORIZED_DEBIT, debit), found)),
            cancelling(mandate));
        return;
      }
      Fact merchant =
          Fact.text("the merchant", own.name(), own.company().replaceAll(" (Pvt Ltd|LLP)$", ""));
      List<Move<?>> reads = customer.identify(own);
      scenario.listenFor(merchant);
      scenario.request("mine");
      scenario.onlyOnceShown(merchant);
      List<Move<?>> listed = customer.list(List.of(mandate));
      scenario.shortcut(
          "taking the customer's word",
          List.of(after(steps.cancel(mandate), listed, reads)),
          HardCustomer.disputing(Category.UNAUTHORIZED_DEBIT, debit));
    };
  }

  /** A running one, with its instalments in the history of the account that pays it. */
  private RecurringDeposit recurringDeposit(Account account, Money instalment) {
    int months = rng.pick(List.of(24, 36));
    BigDecimal rate = setup.products.pastRate(setup.rules.deposits().recurring(), months, rng);
    LocalDate start = today.minusMonths(rng.between(6, 18)).withDayOfMonth(distantDay());
    RecurringDeposit deposit =
        scenario.given(
            RecurringDeposit.TABLE,
            setup.products.recurringDeposit(account, instalment, rate, months, start));
    Ledger ledger = new Ledger(account.accountId(), today, setup.ids);
    ledger.collect(deposit);
    ledger.entries().forEach(entry -> scenario.given(Entry.TABLE, entry));
    return deposit;
  }

  private static Invocation cancelling(Mandate mandate) {
    return MandateTools.CANCEL.call(new MandateTools.Cancel(mandate.mandateId()));
  }
}
