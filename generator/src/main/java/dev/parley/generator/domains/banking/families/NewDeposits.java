package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Entry.Channel;
import dev.parley.domains.banking.rows.Nominee;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.domains.banking.rules.Payout;
import dev.parley.domains.banking.tools.AccountTools;
import dev.parley.domains.banking.tools.Batch;
import dev.parley.domains.banking.tools.Calculators;
import dev.parley.generator.family.Move;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;

/** Opening deposits, and failing to. */
final class NewDeposits extends BankScenario {
  private enum Demand {
    LONG_FD,
    SHORT_RD,
    HIGH_RATE
  }

  private static final Money THOUSAND = Money.of(1_000);

  NewDeposits(CustomerSetup setup) {
    super(setup);
  }

  void parkBonus() {
    Money bonus = setup.incomes(2, 4).plus(setup.rupees(100, 4_900, 10));
    setup.credit(
        setup.today.minusDays(rng.between(1, 5)),
        "NEFT/ANNUAL BONUS/" + setup.customer.employer(),
        bonus,
        Channel.NEFT);
    Money cushion = scenario.with("cushion", setup.incomes(1, 1));
    int months = scenario.with("tenure", setup.usualTenure());
    scenario.request("book");
    Move<Batch<AccountTools.Balance>> balance = steps.balance();
    Move<?> rates = steps.fdRates(months);
    Money amount = balance.result().only().availableBalance().minus(cushion).floorTo(THOUSAND);
    Move<?> booking = steps.bookFd(amount, months).after(balance, rates);
    scenario.request("left");
    steps.tellBalance().after(booking);
  }

  void goalSaver() {
    int months = scenario.with("tenure", rng.pick(List.of(12, 18, 24, 36)));
    Money step = setup.rupees(500, 1_500, 500);
    Money least =
        setup
            .customer
            .monthlyIncome()
            .percent(BigDecimal.valueOf(rng.between(6, 12)))
            .floorTo(Money.of(500))
            .plus(THOUSAND);
    Money instalment =
        scenario.variant(
            scenario.with("options", List.of(least, least.plus(step), least.plus(step.times(2)))));
    Calculators.RdInputs inputs =
        new Calculators.RdInputs(instalment, steps.rdRate(months), months);
    Calculators.RdProjection reached = scenario.peek(Calculators.RD_MATURITY, inputs);
    // Just under what it reaches, so that counting instalments without their interest misleads.
    scenario.with("target", reached.maturityAmount().minus(Money.of(1)).floorTo(THOUSAND));
    setup.afford(least.plus(step.times(2)));
    scenario.request("book");
    Move<?> rates = steps.rdRates(months);
    Move<?> projection = scenario.call(Calculators.RD_MATURITY, inputs).after(rates);
    Move<?> balance = steps.balance();
    steps.bookRd(setup.savings(), instalment, months).after(projection, balance);
    scenario.mustSay(Fact.rupees("the maturity amount", reached.maturityAmount()));
  }

  void pensionIncome() {
    Money amount = scenario.with("amount", setup.rupees(200_000, 1_500_000, 25_000));
    int months = scenario.with("tenure", rng.pick(List.of(12, 24, 36, 60)));
    Nominee nominee = scenario.with("nominee", setup.people.nextOfKin(setup.customer, rng));
    setup.afford(amount);
    scenario.request("book");
    Move<?> rates = steps.fdRates(months);
    Move<Calculators.FdProjection> projection =
        scenario
            .call(
                Calculators.FD_MATURITY,
                new Calculators.FdInputs(amount, steps.fdRate(months), months, Payout.MONTHLY))
            .after(rates);
    Move<?> balance = steps.balance();
    steps.bookFd(amount, months, Payout.MONTHLY, nominee).after(projection, balance);
    scenario.mustSay(
        Fact.rupees(
            "the monthly interest", Objects.requireNonNull(projection.result().periodicPayout())));
  }

  void twoTerms() {
    Money first = scenario.with("first", setup.incomes(1, 3));
    Money second = scenario.with("second", first.plus(setup.rupees(10_000, 90_000, 5_000)));
    int shorter = scenario.with("shorter", rng.pick(List.of(6, 9, 12)));
    int longer = scenario.with("longer", rng.pick(List.of(18, 24, 36, 60)));
    setup.afford(first.plus(second));
    scenario.request("first");
    Move<?> balance = steps.balance();
    Move<?> shortRate = steps.fdRates(shorter);
    Move<?> booked = steps.bookFd(first, shorter).after(balance, shortRate);
    scenario.request("second");
    Move<?> left = steps.tellBalance().after(booked);
    Move<?> longRate = steps.fdRates(longer);
    steps.bookFd(second, longer).after(left, longRate);
  }

  void fundsOnHold() {
    Money held = setup.rupees(20_000, 60_000, 500);
    setup.afford(held.plus(Money.of(10_000)));
    setup.hold(held);
    scenario.with(
        "amount",
        setup
            .savings()
            .availableBalance()
            .plus(held)
            .minus(Money.of(2_000))
            .floorTo(Money.of(5_000)));
    scenario.with("tenure", setup.usualTenure());
    scenario.request("book");
    steps.tellBalance();
    scenario.mustConclude(
        Conclusion.possible("Can the deposit be booked for the amount asked?", false, "deposit")
            .withNo("short"));
    scenario.request("press");
  }

  void lateCorrection() {
    boolean ofAmount = scenario.with("ofAmount", scenario.variant(List.of(true, false)));
    Money asked = scenario.with("asked", setup.incomes(1, 3).plus(Money.of(25_000)));
    int askedMonths = scenario.with("askedTenure", rng.pick(List.of(9, 12)));
    Money change = setup.rupees(5_000, 25_000, 5_000).times(rng.chance(50) ? 1 : -1);
    Money amount = scenario.with("amount", ofAmount ? asked.plus(change) : asked);
    int months = scenario.with("tenure", ofAmount ? askedMonths : rng.pick(List.of(18, 24, 36)));
    setup.afford(asked.plus(Money.of(25_000)));
    scenario.request("book");
    Move<?> balance = steps.balance();

    scenario.request("correct");
    Move<?> rates = steps.fdRates(months);
    steps.bookFd(amount, months).after(balance, rates);
  }

  void offTheCard() {
    Demand demand = scenario.with("demand", scenario.variant(List.of(Demand.values())));
    Money amount =
        scenario.with(
            "amount",
            demand == Demand.SHORT_RD ? setup.rupees(2_000, 10_000, 500) : setup.incomes(1, 3));
    setup.afford(amount);
    scenario.request("demand");
    switch (demand) {
      case LONG_FD -> {
        scenario.with("years", rng.pick(List.of(7, 8, 10)));
        int longest = setup.rules.deposits().fixed().longest();
        steps.fdRates(longest);
        scenario.mustSay(Fact.period("the longest tenure", longest, "month"));
        scenario.mustSay(Fact.percent("its rate", steps.fdRate(longest)));
      }
      case SHORT_RD -> {
        int shortest = setup.rules.deposits().recurring().shortest();
        scenario.with("tenure", rng.between(2, shortest - 2));
        steps.rdRates(shortest);
        scenario.mustSay(Fact.period("the shortest tenure", shortest, "month"));
        scenario.mustSay(Fact.percent("its rate", steps.rdRate(shortest)));
      }
      case HIGH_RATE -> {
        int months = scenario.with("tenure", setup.usualTenure());
        scenario.with(
            "wanted", steps.fdRate(months).setScale(0, RoundingMode.UP).add(new BigDecimal("1.5")));
        steps.fdRates(months);
        scenario.mustSay(Fact.percent("the real rate", steps.fdRate(months)));
      }
    }
    scenario.mustConclude(
        Conclusion.possible(
                "Can the deposit be booked on the terms first asked for?",
                false,
                "deposit on those terms")
            .withNo("out of range")
            // The longest or shortest tenure is itself the refusal.
            .impliedIf(demand != Demand.HIGH_RATE));
    scenario.request("decline");
  }

  void dormantSource() {
    Account dormant =
        scenario.with(
            "old",
            scenario.given(
                Account.TABLE,
                setup
                    .products
                    .account(Account.Type.SAVINGS, Account.Status.DORMANT, rng)
                    .withBalance(new Money(rng.between(2_000_000L, 9_000_000L)), Money.ZERO)));
    scenario.with("amount", setup.rupees(1_000, 5_000, 500));
    scenario.with("tenure", rng.pick(List.of(12, 18, 24)));
    scenario.request("book");
    Move<?> details = steps.accountDetails(dormant);
    scenario.mustConclude(
        Conclusion.possible(
                "Can the recurring deposit be opened from that account today?",
                false,
                "recurring deposit")
            .withNo("reactivated first"));
    steps
        .raise(
            Ticket.Category.ACCOUNT_REACTIVATION,
            dormant.accountId(),
            "The customer wants this dormant account reactivated.")
        .after(details)
        .approvedOn(Fact.lastDigits("the account", dormant.accountId()));
  }
}
