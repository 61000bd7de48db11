package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.Loan;
import dev.parley.domains.banking.rows.Offer;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.domains.banking.rules.Karat;
import dev.parley.domains.banking.rules.LoanType;
import dev.parley.domains.banking.tools.Calculators;
import dev.parley.domains.banking.tools.LoanTools;
import dev.parley.domains.banking.tools.ProductTools;
import dev.parley.domains.banking.tools.RateTools;
import dev.parley.generator.family.Move;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.util.List;

/** Loans that are running, being repaid or being thought about. */
final class Lending extends BankScenario {
  Lending(CustomerSetup setup) {
    super(setup);
  }

  void nextEmi() {
    Loan loan = loan();
    scenario.request("ask");
    steps.loanRecord(loan);
    scenario.mustSay(Fact.rupees("the EMI", loan.emi()));
    scenario.mustSay(Fact.date("the due date", loan.nextDueDate()));
  }

  void clearLoan() {
    Loan loan = loan();
    Money payable = payable(loan);
    boolean covered = scenario.with("covered", scenario.variant(List.of(true, false)));
    if (covered) {
      setup.afford(payable);
    } else {
      // About enough for the principal, but not for the interest and charges.
      setup.afford(loan.outstanding());
      setup.drainTo(new Money(rng.between(loan.outstanding().minor(), payable.minor() - 1)));
    }
    scenario.request("terms");
    steps.loanRecord(loan);
    scenario.mustSay(Fact.percent("the loan's rate", loan.rate()));
    scenario.request("clear");
    Move<?> quote = scenario.call(LoanTools.FORECLOSURE_QUOTE, today(loan));
    scenario.mustSay(Fact.rupees("the total payable", payable));
    Move<?> balance = steps.tellBalance();
    scenario.mustConclude(
        Conclusion.enough(
                "Does the savings balance cover the total payable?",
                covered,
                List.of("balance", setup.savings().availableBalance().inRupees()),
                List.of("total", payable.inRupees()))
            .impliedIf(covered));
    if (covered) {
      foreclose(loan).after(quote, balance);
    }
  }

  void depositRepays() {
    Loan loan = loan();
    Money payable = payable(loan);
    FixedDeposit deposit =
        scenario.with(
            "fd",
            setup.fixedDeposit(
                payable.floorTo(Money.of(5_000)).plus(setup.rupees(10_000, 50_000, 5_000))));
    setup.drainTo(payable.percent(BigDecimal.valueOf(50)));
    scenario.request("repay");
    Move<?> loanQuote = scenario.call(LoanTools.FORECLOSURE_QUOTE, today(loan));
    Move<?> depositQuote = steps.quote(deposit);
    Move<?> closed = steps.close(deposit).after(loanQuote, depositQuote);
    foreclose(loan).after(closed);
  }

  void goldPlan() {
    Karat purity = scenario.with("purity", rng.pick(List.of(Karat.K22, Karat.K22, Karat.K18)));
    int grams = scenario.with("grams", rng.between(18, 95));
    int months = scenario.with("tenure", rng.pick(List.of(6, 9, 12, 18, 24)));
    scenario.request("plan");
    Move<Calculators.GoldValue> value = valueOf(grams, purity);
    Money most = value.result().maxEligibleLoanAmount();
    Money amount = most.floorTo(Money.of(1_000));
    scenario.mustSay(Fact.rupees("the most that can be lent", most));
    Move<?> emi = price(LoanType.GOLD_LOAN, amount, months, value);
    scenario.request("callback");
    steps
        .raise(
            Ticket.Category.GOLD_LOAN_CALLBACK,
            null,
            "The customer wants a call about a gold loan.")
        .after(emi)
        .approvedOn(Fact.rupees("the loan amount", amount));
  }

  void offerPriced() {
    Money amount = setup.incomes(4, 10).floorTo(Money.of(25_000));
    Offer offer = scenario.given(Offer.TABLE, setup.products.loanOffer(amount));
    int months = scenario.with("tenure", rng.pick(List.of(24, 36, 48, 60)));
    scenario.request("ask");
    Move<?> offers =
        scenario
            .call(
                ProductTools.CATALOGUE,
                new ProductTools.CatalogueQuery(ProductTools.TypeFilter.OFFER))
            .showing(ProductTools.listing(offer));
    price(LoanType.PERSONAL_LOAN, amount, months, offers);
  }

  void mixedGold() {
    int plain = scenario.with("grams22", rng.between(15, 80));
    int studded = scenario.with("grams18", rng.between(8, 40));
    scenario.request("ask");
    Money first = valueOf(plain, Karat.K22).result().maxEligibleLoanAmount();
    Money second = valueOf(studded, Karat.K18).result().maxEligibleLoanAmount();
    scenario.mustSay(Fact.rupees("the total that can be lent", first.plus(second)));
  }

  private Move<Calculators.GoldValue> valueOf(int grams, Karat purity) {
    Move<RateTools.GoldRate> rate =
        scenario.call(RateTools.GOLD_RATE, new RateTools.GoldQuery(purity));
    return scenario
        .call(
            Calculators.GOLD_LOAN,
            new Calculators.GoldInputs(
                BigDecimal.valueOf(grams), purity, rate.result().ratePerGram()))
        .after(rate);
  }

  /** The rate for the amount that {@code source} gave, and then the EMI, which must be told. */
  private Move<?> price(LoanType type, Money amount, int months, Move<?> source) {
    Move<?> rates =
        scenario.call(
            RateTools.RATES,
            new RateTools.RateQuery(RateTools.Product.valueOf(type.name()), null, amount));
    BigDecimal rate = setup.rules.loans().slabFor(type, amount).orElseThrow().rate();
    Move<Calculators.Repayment> emi =
        scenario
            .call(Calculators.EMI, new Calculators.LoanInputs(amount, rate, months))
            .after(source, rates);
    scenario.mustSay(Fact.rupees("the EMI", emi.result().emi()));
    return emi;
  }

  private Loan loan() {
    return scenario.with("loan", setup.holder.loan().orElseThrow());
  }

  private static LoanTools.Foreclose today(Loan loan) {
    return new LoanTools.Foreclose(List.of(loan.loanId()), null);
  }

  private Money payable(Loan loan) {
    return scenario.peek(LoanTools.FORECLOSURE_QUOTE, today(loan)).only().totalPayable();
  }

  private Move<?> foreclose(Loan loan) {
    return steps
        .raise(
            Ticket.Category.LOAN_FORECLOSURE,
            loan.loanId(),
            "The customer wants to repay the loan in full from savings.")
        .approvedOn(Fact.rupees("the total payable", payable(loan)));
  }
}
