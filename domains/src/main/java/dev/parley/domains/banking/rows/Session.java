package dev.parley.domains.banking.rows;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.world.Table;
import java.util.List;

/**
 * Who is signed in. Each task sets it.
 *
 * @param products in a hard task, the product that each account, card and fixed deposit is. Only
 *     such a session can search the library of their terms.
 */
public record Session(
    String customerId, @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Named> products) {
  /** A holding, and the name of its product. */
  public record Named(String holdingId, String product) {}

  public static final Table<Session> TABLE = Table.single("session", Session.class);

  public Session(String customerId) {
    this(customerId, List.of());
  }
}
