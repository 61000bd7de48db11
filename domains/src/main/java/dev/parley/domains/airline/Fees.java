package dev.parley.domains.airline;

import dev.parley.world.Table;

/** What the airline adds to a fare, in whole dollars. A generated dataset sets its own. */
public record Fees(int perBag, int insurancePerPassenger) {
  public static final Table<Fees> TABLE = Table.single("fees", Fees.class);
}
