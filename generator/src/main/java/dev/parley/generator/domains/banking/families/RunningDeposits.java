package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.rows.Deposit.Renewal;
import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.RecurringDeposit;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.domains.banking.tools.Batch;
import dev.parley.domains.banking.tools.Calculators;
import dev.parley.domains.banking.tools.DepositTools;
import dev.parley.generator.domains.banking.people.Ledger;
import dev.parley.generator.family.Move;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** Deposits that the customer already has: closing, renewing and asking about them. */
final class RunningDeposits extends BankScenario {
  private static final List<Renewal> RENEWALS =
      List.of(Renewal.RENEW_PRINCIPAL_INTEREST, Renewal.RENEW_PRINCIPAL);

  RunningDeposits(CustomerSetup setup) {
    super(setup);
  }

  void breakCheaper() {
    Money need = scenario.with("need", setup.incomes(1, 3));
    Money smaller = need.plus(setup.rupees(5_000, 20_000, 5_000));
    Money larger =
        smaller.percent(BigDecimal.valueOf(rng.between(135, 180))).floorTo(Money.of(5_000));
    // The older deposit forfeits more, and it is the smaller one half of the time.
    boolean smallerIsOlder = scenario.variant(List.of(true, false));
    List<FixedDeposit> both = new ArrayList<>();
    for (Money principal : rng.shuffled(List.of(smaller, larger))) {
      int days =
          principal.equals(smaller) == smallerIsOlder
              ? rng.between(480, 900)
              : rng.between(120, 200);
      int months = rng.pick(List.of(36, 48, 60));
      both.add(
          setup.fixedDeposit(
              principal,
              setup.products.pastRate(setup.rules.deposits().fixed(), months, rng),
              months,
              setup.today.minusDays(days)));
    }
    setup.drainTo(need.percent(BigDecimal.valueOf(30)));
    scenario.request("close");
    Move<Batch<DepositTools.Quote>> quotes = steps.quote(both.get(0), both.get(1));
    List<DepositTools.Quote> quoted = quotes.result().results();
    FixedDeposit cheaper =
        both.get(quoted.get(0).penaltyAmount().isBelow(quoted.get(1).penaltyAmount()) ? 0 : 1);
    String chosen = CustomerSetup.last4(cheaper.depositId());
    scenario.mustConclude(
        Conclusion.state(
                "Does the deposit ending " + chosen + " lose less to the penalty than the other?",
                true,
                "cheaper to close",
                "deposit ending " + chosen,
                chosen)
            .ratherThan(CustomerSetup.last4(both.get(1 - both.indexOf(cheaper)).depositId()))
            .impliedIf(true));
    Move<?> closed = steps.close(cheaper).after(quotes);
    scenario.request("left");
    steps.tellBalance().after(closed);
  }

  void rollOver() {
    int oldMonths = rng.pick(List.of(12, 24, 36));
    LocalDate start = setup.today.minusDays(oldMonths * 487L / 16 + rng.between(1, 15));
    FixedDeposit matured =
        scenario.with(
            "fd",
            setup.fixedDeposit(
                setup.incomes(1, 6),
                setup.products.pastRate(setup.rules.deposits().fixed(), oldMonths, rng),
                oldMonths,
                start));
    int months = scenario.with("tenure", setup.usualTenure());
    scenario.request("roll");
    Move<?> quote = steps.quote(matured);
    Move<DepositTools.Closure> closed = steps.close(matured).after(quote);
    Move<?> rates = steps.fdRates(months);
    steps.bookFd(closed.result().netPayout(), months).after(closed, rates);
  }

  void renewIfBetter() {
    boolean better = scenario.with("better", scenario.variant(List.of(true, false)));
    int months = rng.pick(List.of(12, 18, 24, 36));
    BigDecimal current = steps.fdRate(months);
    BigDecimal booked =
        current.add(BigDecimal.valueOf(rng.between(2, 10) * (better ? -5L : 5L), 2));
    LocalDate start = setup.today.minusDays(months * 487L / 16 - rng.between(5, 25));
    FixedDeposit deposit =
        scenario.with("fd", setup.fixedDeposit(setup.incomes(1, 6), booked, months, start));
    Renewal instruction = scenario.with("renewal", rng.pick(RENEWALS));
    scenario.request("compare");
    Move<?> record = steps.fdRecord(deposit);
    Move<?> rates = steps.fdRates(months);
    Fact old = Fact.percent("the booked rate", booked);
    Fact now = Fact.percent("today's rate", current);
    scenario.mustSay(old);
    scenario.mustSay(now);
    scenario.mustConclude(
        Conclusion.above(
                "Is today's rate higher than the deposit's own?",
                better,
                List.of("rate today", now.spoken()),
                List.of("booked rate", old.spoken()))
            .impliedIf(better));
    if (better) {
      Move<?> renewed = steps.renew(deposit, instruction).after(record, rates);
      scenario.request("confirm");
      steps.fdRecord(deposit).after(renewed);
    }
  }

  void shrinkRd() {
    RecurringDeposit old = scenario.with("rd", setup.holder.recurringDeposit().orElseThrow());
    Money instalment =
        scenario.with(
            "amount",
            old.monthlyInstallment()
                .percent(BigDecimal.valueOf(rng.between(35, 65)))
                .floorTo(Money.of(100)));
    scenario.request("swap");
    Move<?> record = steps.rdRecord(old);
    Move<?> quote = steps.quote(old);
    Move<?> closed = steps.close(old).after(quote);
    Move<?> rates = steps.rdRates(old.tenureMonths());
    Move<?> balance = steps.balance();
    steps
        .bookRd(setup.savings(), instalment, old.tenureMonths())
        .after(record, closed, rates, balance);
  }

  void coldFeet() {
    FixedDeposit deposit = scenario.with("fd", setup.fixedDeposit(setup.incomes(2, 8)));
    scenario.request("close");
    scenario.mustSay(Fact.rupees("the payout", steps.quote(deposit).result().only().netPayout()));
    scenario.request("withdraw");
  }

  void rdAtMaturity() {
    RecurringDeposit deposit = scenario.with("rd", setup.holder.recurringDeposit().orElseThrow());
    Renewal instruction = scenario.with("renewal", scenario.variant(RENEWALS));
    scenario.request("progress");
    Move<?> record = steps.rdRecord(deposit);
    Move<Calculators.RdProjection> projection =
        scenario
            .call(
                Calculators.RD_MATURITY,
                new Calculators.RdInputs(
                    deposit.monthlyInstallment(), deposit.rate(), deposit.tenureMonths()))
            .after(record);
    scenario.mustSay(Fact.rupees("the amount paid in", deposit.totalDeposited()));
    scenario.mustSay(Fact.rupees("the total interest", projection.result().totalInterest()));
    scenario.request("renew");
    steps.renew(deposit, instruction).after(record);
  }

  void tdsOutlook() {
    BankRules.Notices notices = setup.rules.notices();
    Money threshold =
        setup.customer.seniorCitizen() ? notices.tdsSeniorThreshold() : notices.tdsThreshold();
    BigDecimal rate = setup.products.pastRate(setup.rules.deposits().fixed(), 12, rng);
    int share =
        scenario.variant(List.of(true, false)) ? rng.between(105, 140) : rng.between(60, 90);
    Money principal =
        threshold
            .times(BigDecimal.valueOf(share).divide(rate, MathContext.DECIMAL64))
            .floorTo(Money.of(10_000));
    // Opened on 31 March, so that all of its interest falls in this financial year.
    FixedDeposit deposit =
        scenario.with(
            "fd",
            setup.fixedDeposit(principal, rate, 12, Ledger.firstDay(setup.today).minusDays(1)));
    scenario.request("ask");
    steps.fdRecord(deposit);
    steps.search("TDS threshold on FD interest", "TDS on deposit interest", "TDS threshold");
    Money interest = deposit.maturityAmount().minus(principal);
    scenario.mustSay(Fact.rupees("the interest", interest));
    scenario.mustSay(Fact.rupees("the threshold", threshold));
    scenario.mustConclude(
        Conclusion.above(
                "Is the interest above the TDS threshold?",
                scenario.with("taxed", interest.isAbove(threshold)),
                List.of("interest", interest.inRupees()),
                List.of("threshold", threshold.inRupees()))
            .withYes("taxed")
            .withNo("untaxed"));
  }
}
