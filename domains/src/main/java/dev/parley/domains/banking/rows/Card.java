package dev.parley.domains.banking.rows;

import dev.parley.value.Money;
import dev.parley.world.Index;
import dev.parley.world.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A debit or credit card. Its id ends with the last four digits of its number. */
@RecordBuilder
public record Card(
    String cardId,
    String customerId,
    Type cardType,
    String network,
    Status status,
    LocalDate validThrough,
    @Nullable String linkedAccount,
    @Nullable Money creditLimit,
    @Nullable Money availableLimit,
    Controls controls,
    @Nullable BlockReason blockReason)
    implements Owned, CardBuilder.With {
  public static final Table<Card> TABLE = Table.of("cards", Card.class, Card::cardId);
  public static final Index<Card> BY_CUSTOMER = TABLE.indexedBy(Card::customerId);

  /** The kind of card. */
  public enum Type {
    DEBIT,
    CREDIT
  }

  /** Only a freeze can be undone. */
  public enum Status {
    ACTIVE,
    FROZEN,
    BLOCKED,
    EXPIRED
  }

  /** Why a card was blocked. */
  public enum BlockReason {
    LOST,
    STOLEN,
    FRAUD,
    DAMAGED
  }

  /** Whether one kind of use is allowed, and up to how much a day. */
  public record Use(boolean enabled, Money dailyLimit) {}

  /** One channel, at home and abroad. */
  public record Channel(Use domestic, Use international) {}

  /** Where the card works. */
  public record Controls(Channel atm, Channel online, Channel pos) {}

  public Card withStatus(Status newStatus, @Nullable BlockReason reason) {
    return with(copy -> copy.status(newStatus).blockReason(reason));
  }

  public Card expiredOn(LocalDate date) {
    return withStatus(Status.EXPIRED, null).withValidThrough(date);
  }
}
