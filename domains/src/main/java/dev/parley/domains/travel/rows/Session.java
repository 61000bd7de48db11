package dev.parley.domains.travel.rows;

import dev.parley.world.Table;

/** Who is signed in. */
public record Session(String userId) {
  public static final Table<Session> TABLE = Table.single("session", Session.class);
}
