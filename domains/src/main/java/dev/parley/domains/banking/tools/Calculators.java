package dev.parley.domains.banking.tools;

import dev.parley.domains.banking.rules.Interest;
import dev.parley.domains.banking.rules.Karat;
import dev.parley.domains.banking.rules.Payout;
import dev.parley.tool.Default;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.value.Money;
import dev.parley.world.View;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tools that only compute. They trust the rate that they are given. */
public final class Calculators {
  static final String RATE = "Per cent a year, such as 7.1.";
  private static final Money LARGEST_AMOUNT = Money.of(10_000_000_000L);
  private static final BigDecimal HIGHEST_RATE = BigDecimal.valueOf(50);
  private static final BigDecimal MOST_GRAMS = BigDecimal.valueOf(5_000);
  private static final int LONGEST_DEPOSIT = 120;
  private static final int LONGEST_LOAN = 360;

  public record FdInputs(
      @Doc("In rupees.") Money principalAmount,
      @Doc(RATE) BigDecimal rate,
      @Doc("In months.") int tenureMonths,
      @Doc("When the interest is paid; cumulative is all at maturity.") @Default("cumulative")
          Payout payoutType) {}

  public record FdProjection(
      FdInputs inputs,
      Money maturityAmount,
      Money totalInterest,
      @Nullable Money periodicPayout,
      @Nullable Integer numPayouts) {}

  public record RdInputs(
      @Doc("In rupees.") Money monthlyInstallment,
      @Doc(RATE) BigDecimal rate,
      @Doc("The whole tenure, in months.") int tenureMonths) {}

  public record RdProjection(
      RdInputs inputs, Money totalDeposited, Money maturityAmount, Money totalInterest) {}

  public record LoanInputs(
      @Doc("The loan, in rupees.") Money principal,
      @Doc(RATE) BigDecimal rate,
      @Doc("In months.") int tenureMonths) {}

  public record Instalment(
      int month, Money principalPart, Money interestPart, Money closingBalance) {}

  public record Repayment(
      Money emi, Money totalInterest, Money totalRepayment, List<Instalment> schedule) {}

  public record GoldInputs(
      @Doc("The net weight of gold of this purity, in grams.") BigDecimal goldGrams,
      @Doc("The purity in karats.") Karat purityKarat,
      @Doc("Today's price for that purity, in rupees.") Money goldRatePerGram) {}

  public record GoldValue(
      GoldInputs inputs, Money grossValue, BigDecimal ltvCapPercent, Money maxEligibleLoanAmount) {}

  public static final Tool<FdInputs, FdProjection> FD_MATURITY =
      Tool.read(
          "calculate_fd_maturity",
          "Works out what a fixed deposit would pay. It books nothing.",
          FdInputs.class,
          (db, inputs) -> project(inputs));

  public static final Tool<RdInputs, RdProjection> RD_MATURITY =
      Tool.read(
          "calculate_rd_maturity",
          "Works out what a recurring deposit would pay. It books nothing.",
          RdInputs.class,
          (db, inputs) -> project(inputs));

  public static final Tool<LoanInputs, Repayment> EMI =
      Tool.read(
          "calculate_emi",
          "Works out a loan's monthly instalment and repayment schedule.",
          LoanInputs.class,
          (db, inputs) -> repayment(inputs));

  public static final Tool<GoldInputs, GoldValue> GOLD_LOAN =
      Tool.read(
          "calculate_gold_loan_ltv",
          "Works out the value of gold of one purity, and the most that the bank lends on it.",
          GoldInputs.class,
          Calculators::value);

  private Calculators() {}

  private static FdProjection project(FdInputs inputs) {
    Money principal = inputs.principalAmount();
    int months = inputs.tenureMonths();
    check(principal, inputs.rate(), months, LONGEST_DEPOSIT);
    Money maturity = Interest.fixedMaturity(principal, inputs.rate(), months, inputs.payoutType());
    int interval = inputs.payoutType().intervalMonths();
    if (interval == 0) {
      return new FdProjection(inputs, maturity, maturity.minus(principal), null, null);
    }
    checkWholePayouts(months, inputs.payoutType());
    return new FdProjection(
        inputs,
        maturity,
        Interest.simpleForMonths(principal, inputs.rate(), months),
        Interest.simpleForMonths(principal, inputs.rate(), interval),
        months / interval);
  }

  private static RdProjection project(RdInputs inputs) {
    check(inputs.monthlyInstallment(), inputs.rate(), inputs.tenureMonths(), LONGEST_DEPOSIT);
    Money deposited = inputs.monthlyInstallment().times(inputs.tenureMonths());
    Money maturity =
        Interest.recurringMaturity(
            inputs.monthlyInstallment(), inputs.rate(), inputs.tenureMonths());
    return new RdProjection(inputs, deposited, maturity, maturity.minus(deposited));
  }

  static void checkWholePayouts(int months, Payout payout) {
    BankBackend.require(
        payout != Payout.QUARTERLY || months % 3 == 0,
        "Quarterly interest needs a tenure in whole quarters.");
  }

  private static Repayment repayment(LoanInputs loan) {
    int months = loan.tenureMonths();
    check(loan.principal(), loan.rate(), months, LONGEST_LOAN);
    BigDecimal exact = Interest.emi(loan.principal(), loan.rate(), months);
    Money emi = Money.rounded(exact);
    List<Instalment> schedule = new ArrayList<>();
    Money balance = loan.principal();
    for (int month = 1; month <= months; month++) {
      Money interest = Interest.simpleForMonths(balance, loan.rate(), 1);
      Money due = emi.minus(interest);
      Money repaid = month == months || due.isAbove(balance) ? balance : due;
      balance = balance.minus(repaid);
      schedule.add(new Instalment(month, repaid, interest, balance));
    }
    Money total = Money.rounded(exact.multiply(BigDecimal.valueOf(months)));
    return new Repayment(emi, total.minus(loan.principal()), total, List.copyOf(schedule));
  }

  private static GoldValue value(View db, GoldInputs gold) {
    checkAmount(gold.goldRatePerGram());
    BankBackend.require(
        gold.goldGrams().signum() > 0 && gold.goldGrams().compareTo(MOST_GRAMS) <= 0,
        "The weight must be above 0 and at most " + MOST_GRAMS + " grams.");
    Money gross = gold.goldRatePerGram().times(gold.goldGrams());
    BigDecimal cap = BankBackend.rules(db).loans().goldLoanToValue();
    return new GoldValue(gold, gross, cap, gross.percent(cap));
  }

  private static void check(Money amount, BigDecimal rate, int months, int longest) {
    checkAmount(amount);
    BankBackend.require(
        rate.signum() >= 0
            && rate.compareTo(HIGHEST_RATE) <= 0
            && rate.stripTrailingZeros().scale() <= 6,
        "The rate must be from 0 to "
            + HIGHEST_RATE
            + " per cent a year, with at most 6 decimal places.");
    BankBackend.require(
        months >= 1 && months <= longest, "The tenure must be from 1 to " + longest + " months.");
  }

  static void checkAmount(Money amount) {
    BankBackend.require(
        amount.isPositive() && !amount.isAbove(LARGEST_AMOUNT),
        "The amount must be above 0 and at most " + LARGEST_AMOUNT.inRupees() + ".");
  }
}
