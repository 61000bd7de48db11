package dev.parley.domains.banking.rows;

import dev.parley.domains.banking.rules.LoanType;
import dev.parley.value.Money;
import dev.parley.world.Index;
import dev.parley.world.Table;
import java.math.BigDecimal;
import java.time.LocalDate;

/**
 * A running loan.
 *
 * @param outstanding the principal still owed after the last instalment
 */
public record Loan(
    String loanId,
    String customerId,
    LoanType loanType,
    Money sanctionedAmount,
    Money outstanding,
    BigDecimal rate,
    Money emi,
    int remainingTenureMonths,
    LocalDate nextDueDate,
    String repaymentAccount)
    implements Owned {
  public static final Table<Loan> TABLE = Table.of("loans", Loan.class, Loan::loanId);
  public static final Index<Loan> BY_CUSTOMER = TABLE.indexedBy(Loan::customerId);

  public LocalDate lastDueDate() {
    return nextDueDate.minusMonths(1);
  }
}
