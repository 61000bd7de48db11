package dev.parley.domains.airline;

import dev.parley.world.Table;
import java.time.LocalDateTime;

/** The moment at which a generated task takes place. */
public record Clock(LocalDateTime now) {
  public static final Table<Clock> TABLE = Table.single("clock", Clock.class);
}
