package dev.parley.domains.banking.tools;

import dev.parley.domains.banking.rules.BankRules;
import dev.parley.domains.banking.rules.DepositRules;
import dev.parley.domains.banking.rules.Karat;
import dev.parley.domains.banking.rules.LoanType;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.value.Money;
import dev.parley.world.View;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Today's interest rates and gold price. */
public final class RateTools {
  public enum Product {
    FD,
    RD,
    HOME_LOAN,
    PERSONAL_LOAN,
    GOLD_LOAN
  }

  public record RateQuery(
      @Doc("fd is a fixed deposit and rd a recurring one.") Product productType,
      @Doc("For a deposit, shows only the slab of this tenure.") @Nullable Integer tenureMonths,
      @Doc("For a loan, shows only the slab of this amount in rupees.") @Nullable Money amount) {}

  /** A line of the rate card. */
  public sealed interface Slab {
    String range();
  }

  public record TenureSlab(
      int fromMonths, int toMonths, BigDecimal rate, BigDecimal seniorCitizenRate) implements Slab {
    @Override
    public String range() {
      return fromMonths + " to " + toMonths + " months";
    }
  }

  public record AmountSlab(Money fromAmount, @Nullable Money belowAmount, BigDecimal rate)
      implements Slab {
    @Override
    public String range() {
      return "amounts from " + fromAmount.inRupees();
    }
  }

  public record RateCard(
      Product productType,
      LocalDate effectiveDate,
      String unit,
      String compounding,
      @Nullable String note,
      List<Slab> slabs) {}

  public record GoldQuery(@Doc("The purity in karats.") Karat purityKarat) {}

  public record GoldRate(Karat purityKarat, Money ratePerGram, String currency, LocalDate date) {}

  public static final Tool<RateQuery, RateCard> RATES =
      Tool.read(
              "get_deposit_loan_rates",
              "Gives today's rates for one product. If no slab fits the tenure or amount, it lists them all.",
              RateQuery.class,
              RateTools::rates)
          .proving(
              (before, query, card) ->
                  card.slabs().stream().map(slab -> rateOf(card.productType(), slab)).toList());

  public static final Tool<GoldQuery, GoldRate> GOLD_RATE =
      Tool.read(
          "get_gold_rate",
          "Gives today's price of a gram of gold of one purity.",
          GoldQuery.class,
          (db, query) ->
              new GoldRate(
                  query.purityKarat(),
                  BankBackend.rules(db).loans().goldPerGram(query.purityKarat()),
                  BankBackend.CURRENCY,
                  BankBackend.today(db)));

  private RateTools() {}

  /** The evidence of having seen one slab. */
  public static String rateOf(Product product, Slab slab) {
    return BankBackend.spelled(product) + " rate for " + slab.range();
  }

  private static RateCard rates(View db, RateQuery query) {
    BankRules rules = BankBackend.rules(db);
    return switch (query.productType()) {
      case FD -> depositRates(rules, rules.deposits().fixed(), query);
      case RD -> depositRates(rules, rules.deposits().recurring(), query);
      case HOME_LOAN -> loanRates(rules, LoanType.HOME_LOAN, query);
      case PERSONAL_LOAN -> loanRates(rules, LoanType.PERSONAL_LOAN, query);
      case GOLD_LOAN -> loanRates(rules, LoanType.GOLD_LOAN, query);
    };
  }

  private static RateCard depositRates(
      BankRules rules, DepositRules.Product product, RateQuery query) {
    Optional<DepositRules.Slab> fitting =
        Optional.ofNullable(query.tenureMonths()).flatMap(product::slabFor);
    String note =
        query.tenureMonths() != null && fitting.isEmpty() ? "That tenure is not offered." : null;
    List<Slab> slabs =
        fitting.map(List::of).orElse(product.slabs()).stream()
            .<Slab>map(
                slab ->
                    new TenureSlab(
                        slab.fromMonths(),
                        slab.toMonths(),
                        slab.rate(),
                        rules.deposits().rate(slab, true)))
            .toList();
    return new RateCard(
        query.productType(), rules.today(), "per cent a year", "quarterly", note, slabs);
  }

  private static RateCard loanRates(BankRules rules, LoanType type, RateQuery query) {
    List<Slab> slabs =
        Optional.ofNullable(query.amount())
            .filter(Money::isPositive)
            .flatMap(amount -> rules.loans().slabFor(type, amount))
            .map(List::of)
            .orElse(rules.loans().slabsOf(type))
            .stream()
            .<Slab>map(slab -> new AmountSlab(slab.from(), slab.below(), slab.rate()))
            .toList();
    return new RateCard(
        query.productType(),
        rules.today(),
        "per cent a year",
        "monthly, on the reducing balance",
        null,
        slabs);
  }
}
