package dev.parley.domains.banking.rows;

import dev.parley.value.Money;
import dev.parley.world.Index;
import dev.parley.world.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A savings or current account.
 *
 * @param availableBalance what can be spent; money on hold is not part of it
 */
@RecordBuilder
public record Account(
    String accountId,
    String customerId,
    Type accountType,
    Status status,
    String ifsc,
    String homeBranch,
    List<String> holders,
    @Nullable Nominee nominee,
    LocalDate openDate,
    Money availableBalance,
    Money holdAmount,
    ChequeBook chequeBook)
    implements Owned, AccountBuilder.With {
  public static final Table<Account> TABLE =
      Table.of("accounts", Account.class, Account::accountId);
  public static final Index<Account> BY_CUSTOMER = TABLE.indexedBy(Account::customerId);

  /** The kind of account. */
  public enum Type {
    SAVINGS,
    CURRENT
  }

  /** A dormant account can neither pay nor be paid into. */
  public enum Status {
    ACTIVE,
    DORMANT
  }

  /** The numbers of the leaves issued, both included. */
  public record ChequeBook(int firstLeaf, int lastLeaf) {}

  public Account withBalance(Money available, Money onHold) {
    return with(copy -> copy.availableBalance(available).holdAmount(onHold));
  }
}
