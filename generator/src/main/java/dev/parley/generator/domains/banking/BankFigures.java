package dev.parley.generator.domains.banking;

import dev.parley.domains.banking.rules.BankRules;
import dev.parley.domains.banking.rules.DepositRules;
import dev.parley.domains.banking.rules.LoanRules;
import dev.parley.domains.banking.rules.LoanType;
import dev.parley.generator.random.Rng;
import dev.parley.generator.text.CsvRow;
import dev.parley.generator.text.Tables;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Draws one seed's rates, limits and penalties. Figures that the law sets stay as they are. */
final class BankFigures {
  private static final LocalDate TODAY = LocalDate.of(2026, 7, 16);
  private static final String DEPOSIT_RATES = "indian_banking/deposit_rates.csv";
  private static final String LOAN_RATES = "indian_banking/loan_rates.csv";
  private static final int LONGEST_DEPOSIT = 60;
  private static final BigDecimal RATE_STEP = new BigDecimal("0.05");

  private enum DepositKind {
    FD,
    RD
  }

  private final Tables tables;
  private final Rng rng;

  /** From -70 to 70: how far the whole market has moved, as a percentage of each rate's spread. */
  private final int market;

  private BankFigures(Tables tables, Rng rng) {
    this.tables = tables;
    this.rng = rng;
    this.market = rng.fork("market").between(-70, 70);
  }

  static BankRules draw(long seed, Tables tables, Rng rng) {
    BankFigures figures = new BankFigures(tables, rng);
    return new BankRules(
        "Neelgagan Bank",
        seed,
        TODAY,
        figures.deposits(),
        figures.loans(),
        figures.cards(),
        figures.service(),
        figures.notices());
  }

  private DepositRules deposits() {
    List<CsvRow> rows = tables.read(DEPOSIT_RATES, "product", "up_to_months", "rate", "spread");
    return new DepositRules(
        new DepositRules.Product(Money.of(5_000), slabs(rows, DepositKind.FD, 1)),
        new DepositRules.Product(Money.of(500), slabs(rows, DepositKind.RD, 6)),
        decimal("senior extra", "0.25", "0.40", "0.50", "0.60", "0.75"),
        decimal("closure penalty", "0.50", "0.75", "1.00", "1.25"));
  }

  private List<DepositRules.Slab> slabs(List<CsvRow> rows, DepositKind kind, int shortest) {
    List<DepositRules.Slab> slabs = new ArrayList<>();
    int from = shortest;
    for (CsvRow row :
        rows.stream()
            .filter(one -> one.choice("product", DepositKind.class) == kind)
            .sorted(Comparator.comparing(one -> one.decimal("up_to_months")))
            .toList()) {
      int to = row.whole("up_to_months", shortest, LONGEST_DEPOSIT);
      if (to < from) {
        throw row.error("up_to_months", "another row ends at " + to + " months");
      }
      slabs.add(new DepositRules.Slab(from, to, rate(row, kind + " " + to)));
      from = to + 1;
    }
    if (!slabs.stream()
        .map(DepositRules.Slab::toMonths)
        .toList()
        .containsAll(List.of(12, LONGEST_DEPOSIT))) {
      throw tables.error(
          DEPOSIT_RATES, kind + " needs a row up to 12 months and a row up to " + LONGEST_DEPOSIT);
    }
    return List.copyOf(slabs);
  }

  private LoanRules loans() {
    List<CsvRow> all = tables.read(LOAN_RATES, "product", "from_amount", "rate", "spread");
    List<LoanRules.Slab> slabs = new ArrayList<>();
    for (LoanType type : LoanType.values()) {
      List<CsvRow> rows =
          all.stream()
              .filter(row -> row.choice("product", LoanType.class) == type)
              .sorted(Comparator.comparing(row -> row.money("from_amount")))
              .toList();
      if (rows.isEmpty() || !rows.get(0).money("from_amount").isZero()) {
        throw tables.error(
            LOAN_RATES,
            type.name().toLowerCase(Locale.ROOT) + " needs a first row with from_amount 0");
      }
      for (int i = 0; i < rows.size(); i++) {
        Money from = rows.get(i).money("from_amount");
        Money below = i + 1 < rows.size() ? rows.get(i + 1).money("from_amount") : null;
        if (from.equals(below)) {
          throw rows.get(i + 1).error("from_amount", "another row starts at " + from);
        }
        slabs.add(new LoanRules.Slab(type, from, below, rate(rows.get(i), type + " " + from)));
      }
    }
    return new LoanRules(
        List.copyOf(slabs),
        decimal("foreclosure charge", "1.5", "2", "2.5", "3", "4"),
        BigDecimal.valueOf(18),
        decimal("loan to value", "65", "68", "70", "72", "75"),
        Money.of(rng.fork("gold").between(9_000, 13_000)));
  }

  private BigDecimal rate(CsvRow row, String label) {
    BigDecimal rate = row.decimal("rate");
    BigDecimal spread = row.decimal("spread");
    if (spread.signum() < 0 || spread.compareTo(BigDecimal.valueOf(5)) > 0) {
      throw row.error("spread", "it must be from 0 to 5");
    }
    if (rate.subtract(spread).compareTo(BigDecimal.valueOf(2)) < 0
        || rate.compareTo(BigDecimal.valueOf(30)) > 0
        || rate.stripTrailingZeros().scale() > 2) {
      throw row.error(
          "rate",
          "it must be per cent a year with at most two decimal places: at most 30, and at least 2 above the spread");
    }
    BigDecimal move =
        spread.multiply(BigDecimal.valueOf(market + (long) rng.fork(label).between(-30, 30), 2));
    return rate.add(move.divide(RATE_STEP, 0, RoundingMode.DOWN).multiply(RATE_STEP))
        .setScale(2, RoundingMode.UNNECESSARY);
  }

  private BankRules.CardRules cards() {
    return new BankRules.CardRules(
        rupees("atm cap", 40_000, 50_000, 75_000, 100_000),
        rupees("online cap", 100_000, 150_000, 200_000, 300_000),
        rupees("pos cap", 125_000, 175_000, 250_000, 400_000),
        rng.fork("replacement").between(7, 12));
  }

  private BankRules.ServiceRules service() {
    return new BankRules.ServiceRules(
        rng.fork("urgent").between(1, 2),
        rng.fork("normal").between(5, 8),
        rng.fork("cheque book").between(5, 10),
        rng.fork("download").between(3, 10));
  }

  private BankRules.Notices notices() {
    return new BankRules.Notices(
        rupees("upi", 50_000, 60_000, 75_000, 80_000, 90_000, 100_000),
        rupees("upi first day", 2_000, 2_500, 3_000, 4_000, 5_000),
        rng.fork("upi count").pick(List.of(10, 15, 20)),
        rng.fork("kyc low").between(7, 10),
        rng.fork("kyc medium").between(4, 6),
        2,
        Money.of(500_000),
        Money.of(50_000),
        Money.of(100_000),
        BigDecimal.TEN,
        rng.fork("chargeback").pick(List.of(45, 60, 90, 120)),
        24,
        rupees("positive pay", 50_000, 100_000, 200_000, 300_000, 500_000),
        rng.fork("reversal").between(2, 4),
        rng.fork("address proof").pick(List.of(15, 20, 21, 30, 45)),
        rng.fork("claim").pick(List.of(15, 20, 25, 30, 40)));
  }

  private BigDecimal decimal(String label, String... options) {
    return new BigDecimal(rng.fork(label).pick(List.of(options)));
  }

  private Money rupees(String label, Integer... options) {
    return Money.of(rng.fork(label).pick(List.of(options)));
  }
}
