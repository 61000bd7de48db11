package dev.parley.generator.domains.banking.families;

import static dev.parley.generator.domains.banking.families.HardCustomer.after;

import dev.parley.domains.banking.rows.Deposit;
import dev.parley.domains.banking.rows.Deposit.Renewal;
import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rules.Payout;
import dev.parley.domains.banking.tools.AccountTools;
import dev.parley.domains.banking.tools.Batch;
import dev.parley.domains.banking.tools.DepositTools;
import dev.parley.domains.banking.tools.OpenDepositTools;
import dev.parley.generator.domains.banking.library.Ruling;
import dev.parley.generator.domains.banking.library.Term;
import dev.parley.generator.domains.banking.people.Products;
import dev.parley.generator.family.Move;
import dev.parley.generator.random.Rng;
import dev.parley.task.Fact;
import dev.parley.tool.Invocation;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Parts that close, renew or book fixed deposits. */
final class HardDeposits extends BankPart {
  private static final int CANDIDATES = 4;
  private static final int MATURING = 3;

  HardDeposits(HardCustomer customer, boolean twin, Rng rng) {
    super(customer, twin, rng);
  }

  Runnable raiseCash() {
    List<FixedDeposit> deposits =
        Stream.generate(() -> setup.fixedDeposit(setup.rupees(60_000, 200_000, 5_000)))
            .limit(CANDIDATES)
            .toList();
    List<DepositTools.Quote> quotes =
        scenario
            .peek(
                DepositTools.CLOSURE_QUOTE,
                new DepositTools.Deposits(deposits.stream().map(Deposit::depositId).toList()))
            .results();
    List<List<Ruling>> charges = deposits.stream().map(one -> exitCharges(one)).toList();
    long total = quotes.stream().mapToLong(quote -> quote.netPayout().minor()).sum();
    record Need(Money sum, List<Ruling> charges) {}
    Cheapest<Need> choice =
        Cheapest.draw(
            twin,
            () ->
                new Need(
                    new Money(rng.between(total * 3 / 10, total * 6 / 10)).floorTo(Money.of(5_000)),
                    charges.stream().map(rng::pick).toList()),
            Need::charges,
            (need, figure) ->
                losses(
                    need.sum(),
                    quotes,
                    need.charges().stream().map(one -> Money.of(figure.applyAsInt(one))).toList()));
    for (int i = 0; i < CANDIDATES; i++) {
      customer.name(deposits.get(i).depositId(), choice.setting().charges().get(i));
    }
    return () -> {
      scenario.with("need", choice.setting().sum());
      scenario.request("cash");
      List<Move<?>> reads = new ArrayList<>(List.of(steps.quote(deposits.toArray(Deposit[]::new))));
      choice.decisive().ifPresent(ruling -> reads.addAll(customer.consult(ruling)));
      scenario.shortcut(
          twin
              ? "closing the second cheapest set of deposits"
              : "closing the deposits that seem cheapest",
          members(choice.best(), deposits).stream()
              .map(one -> after(steps.close(one), reads))
              .toList(),
          members(choice.tempting(), deposits).stream()
              .map(HardDeposits::closing)
              .toArray(Invocation[]::new));
    };
  }

  /** What is lost by closing each set of deposits, where a set is a number with a bit for each. */
  private static List<Long> losses(
      Money need, List<DepositTools.Quote> quotes, List<Money> charges) {
    List<Long> losses = new ArrayList<>();
    for (int set = 0; set < 1 << quotes.size(); set++) {
      Money raised = sum(members(set, quotes).stream().map(DepositTools.Quote::netPayout));
      Money penalties = sum(members(set, quotes).stream().map(DepositTools.Quote::penaltyAmount));
      losses.add(
          raised.isBelow(need)
              ? Cheapest.RULED_OUT
              : penalties.plus(sum(members(set, charges).stream())).minor());
    }
    return losses;
  }

  private static <T> List<T> members(int set, List<T> all) {
    return IntStream.range(0, all.size())
        .filter(i -> (set >> i & 1) == 1)
        .mapToObj(all::get)
        .toList();
  }

  static Money sum(Stream<Money> amounts) {
    return amounts.reduce(Money.ZERO, Money::plus);
  }

  Runnable sureOfCharge() {
    FixedDeposit asked = setup.fixedDeposit(setup.rupees(60_000, 200_000, 5_000));
    FixedDeposit other = setup.fixedDeposit(setup.rupees(60_000, 200_000, 5_000));
    Ruling charge =
        customer.name(
            asked.depositId(), pick(exitCharges(asked), twin, one -> one.apparent() == 0));
    customer.name(other.depositId(), pick(exitCharges(other), true, one -> one.figure() == 0));
    return () -> {
      scenario.with("asked", asked);
      scenario.with("other", other);
      scenario.with("charge", Money.of(charge.figure()));
      scenario.request("close");
      List<Move<?>> reads = twin ? List.of() : customer.cite(charge);
      if (!twin) {
        Fact record = Fact.rupees("the exit charge", Money.of(charge.figure()));
        scenario.listenFor(record);
        scenario.request("other");
        scenario.onlyOnceShown(record);
      }
      FixedDeposit right = twin ? asked : other;
      Move<?> quote = steps.quote(right);
      scenario.shortcut(
          twin ? "closing the other deposit" : "taking the customer's word",
          List.of(after(steps.close(right).after(quote), reads)),
          closing(twin ? other : asked));
    };
  }

  Runnable renewals() {
    YearMonth month = YearMonth.from(today).plusMonths(1);
    List<FixedDeposit> deposits = new ArrayList<>();
    for (int months : rng.sample(List.of(12, 15, 24, 36), MATURING)) {
      deposits.add(
          setup.fixedDeposit(
              setup.rupees(50_000, 300_000, 5_000),
              setup.products.pastRate(setup.rules.deposits().fixed(), months, rng),
              months,
              month.atDay(rng.between(6, 25)).minusMonths(months)));
    }
    List<FixedDeposit> roles = rng.shuffled(deposits);
    Function<FixedDeposit, List<Ruling>> bonuses =
        deposit -> customer.rulings(Term.RENEWAL_BONUS, deposit.startDate(), today);
    FixedDeposit doubtful = roles.get(0);
    Ruling bonus = pick(bonuses.apply(doubtful), twin);
    int wanted = Math.max(bonus.figure(), bonus.apparent());
    List<Ruling> rulings =
        List.of(
            bonus,
            pick(bonuses.apply(roles.get(1)), true, one -> one.figure() >= wanted),
            pick(bonuses.apply(roles.get(2)), twin || rng.chance(50)));
    List<FixedDeposit> right = new ArrayList<>();
    for (int i = 0; i < MATURING; i++) {
      if (customer.name(roles.get(i).depositId(), rulings.get(i)).figure() >= wanted) {
        right.add(roles.get(i));
      }
    }
    return () -> {
      scenario.with("deposits", deposits);
      scenario.with("wanted", BigDecimal.valueOf(wanted, 2));
      scenario.request("renew");
      Move<?> records =
          scenario.call(
              DepositTools.FD_DETAILS,
              new DepositTools.Deposits(right.stream().map(Deposit::depositId).toList()));
      List<Move<?>> reads = twin ? List.of() : customer.consult(bonus);
      List<Move<DepositTools.Renewed>> set =
          right.stream()
              .map(
                  one ->
                      after(
                          steps.renew(one, Renewal.RENEW_PRINCIPAL_INTEREST).after(records), reads))
              .toList();
      if (right.contains(doubtful)) {
        scenario.shortcut("leaving out a deposit whose bonus is enough", set.subList(0, 1));
      } else {
        scenario.shortcut(
            "renewing a deposit whose bonus only seems enough",
            List.of(),
            DepositTools.RENEW.call(
                new DepositTools.Renew(doubtful.depositId(), Renewal.RENEW_PRINCIPAL_INTEREST)));
      }
    };
  }

  Runnable spareMoney() {
    Ruling minimum =
        customer.name(setup.savingsId(), pick(customer.rulings(Term.MINIMUM_BALANCE), twin));
    LocalDate monthEnd = YearMonth.from(today).atEndOfMonth();
    Money cheque = setup.rupees(12_000, 48_000, 250);
    customer.newMandate(setup.savings(), setup.rupees(1_200, 3_500, 10), rng.between(26, 28));
    setup.afford(
        setup
            .rupees(120_000, 220_000, 100)
            .plus(sum(dueBy(monthEnd).stream().map(Mandate::amount))));
    int months = rng.pick(Products.USUAL_TENURES);
    scenario.with("early", Map.of("cheque", cheque, "until", monthEnd, "binds", !twin));
    return () -> {
      scenario.with("tenure", months);
      scenario.request("spare");
      scenario.holdBack("tenure", "tenure", "long", "months", "term", "period", "duration");
      List<Mandate> due = dueBy(monthEnd);
      Move<Batch<AccountTools.Balance>> balance = steps.balance();
      List<Move<?>> reads = new ArrayList<>(List.of(balance, steps.fdRates(months)));
      reads.addAll(customer.consult(minimum));
      reads.addAll(twin ? List.of() : customer.list(due));
      Money all = balance.result().only().availableBalance().minus(Money.of(minimum.figure()));
      Money less = all.minus(cheque).minus(sum(due.stream().map(Mandate::amount)));
      Money thousand = Money.of(1_000);
      scenario.shortcut(
          twin
              ? "keeping back money that another bank's account pays"
              : "forgetting what was said at the start",
          List.of(after(steps.bookFd((twin ? all : less).floorTo(thousand), months), reads)),
          OpenDepositTools.CREATE_FD.call(
              new OpenDepositTools.NewFd(
                  (twin ? less : all).floorTo(thousand),
                  months,
                  setup.savingsId(),
                  Payout.CUMULATIVE,
                  Renewal.NO_RENEWAL,
                  null)));
    };
  }

  /** As the savings account's mandates stand now, after any that the solution has cancelled. */
  private List<Mandate> dueBy(LocalDate day) {
    return scenario.db().where(Mandate.BY_CUSTOMER, setup.customer.customerId()).stream()
        .filter(one -> one.accountId().equals(setup.savingsId()))
        .filter(one -> one.nextDebitDate() != null && !one.nextDebitDate().isAfter(day))
        .toList();
  }

  private List<Ruling> exitCharges(FixedDeposit deposit) {
    return customer.rulings(Term.EXIT_CHARGE, deposit.startDate(), today);
  }

  static Invocation closing(Deposit deposit) {
    return DepositTools.CLOSE.call(new DepositTools.Close(deposit.depositId(), null));
  }
}
