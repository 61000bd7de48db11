package dev.parley.domains.banking.rows;

import dev.parley.value.Money;
import dev.parley.world.Index;
import dev.parley.world.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A standing permission to debit an account every month.
 *
 * @param loanId the loan that it repays, if any
 */
@RecordBuilder
public record Mandate(
    String mandateId,
    String customerId,
    String accountId,
    String payee,
    Purpose purpose,
    Money amount,
    String frequency,
    @Nullable LocalDate nextDebitDate,
    Status status,
    Rail type,
    @Nullable String loanId,
    @Nullable LocalDate cancelledOn)
    implements Owned, MandateBuilder.With {
  public static final Table<Mandate> TABLE =
      Table.of("mandates", Mandate.class, Mandate::mandateId);
  public static final Index<Mandate> BY_CUSTOMER = TABLE.indexedBy(Mandate::customerId);

  /** What it pays for. */
  public enum Purpose {
    SUBSCRIPTION,
    UTILITY,
    INVESTMENT,
    DONATION,
    LOAN_REPAYMENT
  }

  /** Whether it is being debited. */
  public enum Status {
    ACTIVE,
    PAUSED,
    CANCELLED
  }

  /** The system that carries it. */
  public enum Rail {
    E_NACH,
    UPI_AUTOPAY,
    STANDING_INSTRUCTION
  }

  public Mandate cancelled(LocalDate date) {
    return with(copy -> copy.status(Status.CANCELLED).nextDebitDate(null).cancelledOn(date));
  }

  public Mandate paused() {
    return with(copy -> copy.status(Status.PAUSED).nextDebitDate(null).cancelledOn(null));
  }
}
