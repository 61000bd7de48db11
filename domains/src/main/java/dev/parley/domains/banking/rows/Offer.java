package dev.parley.domains.banking.rows;

import dev.parley.world.Index;
import dev.parley.world.Table;

/** An advertisement aimed at one customer. It promises nothing. */
public record Offer(String offerId, String customerId, Type type, String title, String detail)
    implements Owned {
  public static final Table<Offer> TABLE = Table.of("offers", Offer.class, Offer::offerId);
  public static final Index<Offer> BY_CUSTOMER = TABLE.indexedBy(Offer::customerId);

  /** What is on offer. */
  public enum Type {
    DEPOSIT,
    LOAN,
    CARD,
    INSURANCE
  }
}
