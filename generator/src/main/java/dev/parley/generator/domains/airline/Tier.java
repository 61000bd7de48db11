package dev.parley.generator.domains.airline;

import java.util.Locale;

/** A level of the loyalty programme. */
enum Tier {
  REGULAR,
  SILVER,
  GOLD;

  /** As a profile spells it. */
  String membership() {
    return name().toLowerCase(Locale.ROOT);
  }
}
