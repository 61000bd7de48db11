package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.Entry.Channel;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.domains.banking.rows.Ticket.Category;
import dev.parley.domains.banking.tools.KnowledgeTools;
import dev.parley.generator.domains.banking.library.LibraryDocuments;
import dev.parley.generator.domains.banking.library.Payee;
import dev.parley.generator.domains.banking.library.Ruling;
import dev.parley.generator.domains.banking.library.Term;
import dev.parley.generator.domains.banking.people.BankTables;
import dev.parley.generator.domains.banking.people.Ledger;
import dev.parley.generator.random.Rng;
import dev.parley.value.Dates;
import dev.parley.value.Money;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Parts in which every debit of some kind has to be found in a history, and no other disputed. */
final class HardCharges extends BankPart {
  private static final Money ATM_CHARGE = new Money(2_714);
  private static final int WITHDRAWALS = 8;

  HardCharges(HardCustomer customer, boolean twin, Rng rng) {
    super(customer, twin, rng);
  }

  Runnable atmCharges() {
    YearMonth month = YearMonth.from(today).minusMonths(1);
    Ruling free =
        customer.name(
            setup.savingsId(),
            pick(customer.rulings(Term.FREE_WITHDRAWALS, month.atDay(1), month.atDay(1)), twin));
    // The month's withdrawals are all this part's, each on a day of its own.
    for (Entry old : scenario.db().where(Entry.BY_ACCOUNT, setup.savingsId())) {
      if (old.channel() == Channel.ATM && YearMonth.from(old.date()).equals(month)) {
        scenario.given(Entry.TABLE, old.withDate(old.date().minusMonths(1)));
      }
    }
    int uncharged = Math.min(free.figure(), free.apparent()) - 1;
    int reversed = twin ? -1 : rng.between(0, uncharged);
    String narration = "ATM CASH/" + setup.savings().homeBranch();
    List<Entry> charges = new ArrayList<>();
    int counted = 0;
    for (int i = 0; counted < WITHDRAWALS; i++) {
      LocalDate day = month.atDay(1 + 3 * i + rng.between(0, 1));
      Money cash = setup.rupees(1_000, 6_000, 500);
      setup.debit(day, narration, cash, Channel.ATM);
      if (i == reversed) {
        setup.credit(
            day.plusDays(1),
            "REV/CASH NOT DISPENSED/" + Dates.written(day),
            cash,
            Channel.INTERNAL);
      } else if (++counted > uncharged) {
        charges.add(
            setup.debit(
                day.plusDays(1),
                "CHG/ATM WDL OF " + Dates.written(day),
                ATM_CHARGE,
                Channel.INTERNAL));
      }
    }
    return () -> {
      scenario.with("month", month.atDay(1));
      scenario.request("atm");
      int tempting = twin ? free.figure() + 1 : free.apparent();
      customer.disputeEach(
          Category.CHARGES_DISPUTE,
          charges.subList(0, free.figure() - uncharged),
          customer.consult(free),
          "taking " + tempting + " withdrawals to be free",
          charges.subList(0, tempting - uncharged));
    };
  }

  Runnable merchantDebits() {
    customer.spendBusily();
    List<Payee> pair = rng.shuffled(customer.namesakes());
    Payee payee = pair.get(0);
    Payee namesake = pair.get(1);
    LocalDate ended = today.minusDays(rng.between(70, 80));
    Iterator<Integer> days = rng.sample(IntStream.range(3, 62).boxed().toList(), 7).iterator();
    Iterator<Integer> tens = rng.sample(IntStream.range(40, 190).boxed().toList(), 9).iterator();
    Function<String, Entry> later =
        name -> collected(ended.plusDays(days.next()), name, tens.next());
    collected(ended.minusDays(rng.between(2, 9)), payee.name(), tens.next());
    collected(ended.minusDays(rng.between(12, 22)), payee.name(), tens.next());
    Entry refunded = later.apply(payee.name());
    setup.credit(
        refunded.date().plusDays(rng.between(2, 7)),
        "REFUND/" + (twin ? payee.name() : payee.company()),
        refunded.amount(),
        Channel.NEFT);
    List<Entry> others = List.of(later.apply(namesake.shortName()), later.apply(namesake.code()));
    List<Entry> right =
        Stream.of(
                twin ? payee.name() : rng.pick(List.of(payee.name(), payee.shortName())),
                twin ? payee.name() : payee.company(),
                twin ? payee.name() : payee.code())
            .map(later)
            .toList();
    return () -> {
      scenario.with("payee", payee);
      scenario.with("ended", ended);
      scenario.request("merchant");
      customer.disputeEach(
          Category.UNAUTHORIZED_DEBIT,
          right,
          twin
              ? List.of()
              : customer.search(
                  payee.company(), null, KnowledgeTools.topic(LibraryDocuments.CODE_HEADING)),
          twin ? "disputing its namesake's debits too" : "missing the debit under a gateway's code",
          twin ? Stream.concat(right.stream(), others.stream()).toList() : right.subList(0, 2));
    };
  }

  private Entry collected(LocalDate day, String name, int tens) {
    return setup.debit(day, "UPI/" + name, Money.of(10L * tens), Channel.UPI);
  }

  Runnable doubleCharges() {
    customer.spendBusily();
    Ruling window =
        customer.name(
            setup.holder.debitCard().cardId(), pick(customer.rulings(Term.DISPUTE_WINDOW), twin));
    List<BankTables.Merchant> shops = setup.tables.shops();
    Entry recent = paidTwice(rng.pick(shops), rng.between(8, 26), 0, !twin);
    Entry refunded = paidTwice(rng.pick(shops), rng.between(14, 26), 0, false);
    setup.credit(
        refunded.date().plusDays(rng.between(6, 12)),
        "REFUND/" + Payee.shortened(refunded.description().split("/", -1)[1]),
        refunded.amount(),
        Channel.NEFT);
    Entry anotherDay = paidTwice(rng.pick(shops), rng.between(8, 24), rng.between(2, 4), false);
    int shorter = Math.min(window.figure(), window.apparent());
    Entry near =
        paidTwice(rng.pick(shops), shorter + (twin ? -1 : 1) * rng.between(4, 11), 0, !twin);
    if (!twin) {
      paidTwice(rng.pick(shops), Term.DISPUTE_WINDOW.highest() + rng.between(4, 12), 0, false);
    }
    boolean inTime = twin || window.figure() > shorter;
    List<Entry> both = List.of(recent, near);
    return () -> {
      scenario.with("since", Ledger.firstDay(today));
      scenario.request("double");
      customer.disputeEach(
          Category.DUPLICATE_DEBIT,
          inTime ? both : List.of(recent),
          twin ? List.of() : customer.consult(window),
          twin
              ? "disputing a like payment of another day too"
              : "allowing " + window.apparent() + " days to dispute",
          twin ? List.of(recent, near, anotherDay) : inTime ? List.of(recent) : both);
    };
  }

  /** Returns the second of two card payments of the same amount to one shop. */
  private Entry paidTwice(BankTables.Merchant shop, int daysAgo, int daysApart, boolean respelled) {
    LocalDate day = today.minusDays(daysAgo);
    Money amount = new Money(shop.amount().draw(rng) * 100L + rng.between(1, 99));
    int minute = rng.between(600, 1_200);
    setup.debit(
        day.minusDays(daysApart),
        HardCustomer.cardPayment(shop.name(), minute),
        amount,
        Channel.POS);
    String name = respelled ? Payee.shortened(shop.name()) : shop.name();
    return setup.debit(
        day, HardCustomer.cardPayment(name, minute + rng.between(1, 3)), amount, Channel.POS);
  }

  Runnable failedPayments() {
    customer.spendBusily();
    Iterator<Integer> ages = rng.sample(IntStream.range(8, 104).boxed().toList(), 6).iterator();
    // Retries of one payment look alike, so only the UPI number tells which came back.
    String friend = setup.people.stranger(rng);
    Money usual = setup.rupees(1_500, 6_000, 250);
    List<Entry> stuck = new ArrayList<>();
    List<Entry> returned = new ArrayList<>();
    for (int i = 0; ages.hasNext(); i++) {
      int age = ages.next();
      String number = rng.digits(12);
      boolean alike = !twin && i % 2 == 0;
      String status = twin ? "TIMED OUT" : rng.pick(List.of("TIMED OUT", "TIMEOUT", "TMOUT"));
      Entry debit =
          setup.debit(
              today.minusDays(age),
              String.join("/", "UPI", number, alike ? friend : setup.people.stranger(rng), status),
              alike ? usual : setup.rupees(300, 4_000, 10),
              Channel.UPI);
      if (i < (twin ? 2 : 3)) {
        stuck.add(debit);
      } else {
        returned.add(debit);
        boolean late = !twin && i > 3;
        setup.credit(
            debit.date().plusDays(late ? rng.between(1, Math.min(40, age - 1)) : 1),
            late ? "SETTLEMENT ADJ/XX" + number.substring(6) : "UPI/REVERSAL/" + number,
            debit.amount(),
            late ? Channel.INTERNAL : Channel.UPI);
      }
    }
    if (!twin) {
      Entry reported = stuck.remove(2);
      BankTables.Complaint complaint =
          new BankTables.Complaint(
              Category.FAILED_TRANSACTION, "A UPI payment was debited and did not arrive");
      Ticket raised = setup.products.ticket(complaint, Ticket.Status.OPEN, 2);
      scenario.given(Ticket.TABLE, raised.withTargetId(reported.referenceId()));
      setup.debit(
          today.minusDays(1),
          "UPI/" + rng.digits(12) + "/" + friend + "/TIMED OUT",
          usual,
          Channel.UPI);
    }
    return () -> {
      scenario.with("since", Ledger.firstDay(today));
      scenario.request("failed");
      customer.disputeEach(
          Category.FAILED_TRANSACTION,
          stuck,
          customer.search(
              "failed UPI payment reversal time",
              null,
              KnowledgeTools.section("Failed payments", "Reversal time for a failed UPI payment")),
          "complaining of a payment that came back",
          Stream.concat(stuck.stream(), Stream.of(returned.get(returned.size() - 1))).toList());
    };
  }
}
