package dev.parley.domains.banking.rows;

import dev.parley.world.Table;

/** Who is signed in. Each task sets it. */
public record Session(String customerId) {
  public static final Table<Session> TABLE = Table.single("session", Session.class);
}
