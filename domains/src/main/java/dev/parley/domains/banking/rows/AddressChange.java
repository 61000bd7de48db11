package dev.parley.domains.banking.rows;

import dev.parley.value.Loose;
import dev.parley.world.Table;
import java.time.LocalDate;

/**
 * A new address that waits for proof. The customer's profile keeps the old one.
 *
 * @param street both address lines, as where one ends and the other starts is a matter of taste
 */
public record AddressChange(
    String requestId,
    String customerId,
    Kind addressType,
    @Loose String street,
    @Loose String city,
    @Loose String state,
    String pincode,
    LocalDate requestedOn)
    implements Owned {
  public static final Table<AddressChange> TABLE =
      Table.of("address_changes", AddressChange.class, AddressChange::requestId);

  /** Which of a customer's addresses it replaces. */
  public enum Kind {
    COMMUNICATION,
    PERMANENT
  }
}
