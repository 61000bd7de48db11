package dev.parley.domains.banking.rows;

import dev.parley.value.Unscored;
import dev.parley.world.Index;
import dev.parley.world.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A service request or complaint.
 *
 * @param targetId the transaction, card, loan, policy or account that its category is about
 * @param eta the day by which it is due
 */
@RecordBuilder
public record Ticket(
    String requestId,
    String customerId,
    Category category,
    @Nullable String targetId,
    @Unscored String description,
    Status status,
    Priority priority,
    LocalDate createdOn,
    LocalDate eta)
    implements Owned, TicketBuilder.With {
  public static final Table<Ticket> TABLE = Table.of("requests", Ticket.class, Ticket::requestId);
  public static final Index<Ticket> BY_CUSTOMER = TABLE.indexedBy(Ticket::customerId);

  /** What it asks for. */
  public enum Category {
    FAILED_TRANSACTION,
    UNAUTHORIZED_DEBIT,
    DUPLICATE_DEBIT,
    CHARGES_DISPUTE,
    CARD_REPLACEMENT,
    LOAN_FORECLOSURE,
    GOLD_LOAN_CALLBACK,
    INSURANCE_CLAIM,
    ACCOUNT_REACTIVATION,
    SERVICE_QUALITY,
    APP_ISSUE,
    GENERAL_QUERY,
    OTHER
  }

  /** How far it has come. */
  public enum Status {
    OPEN,
    IN_PROGRESS,
    RESOLVED
  }

  /** How soon it is due. */
  public enum Priority {
    NORMAL,
    URGENT
  }
}
