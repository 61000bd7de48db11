package dev.parley.score;

import org.jspecify.annotations.Nullable;

/**
 * What the calls and the record make of one claim.
 *
 * @param contradiction null unless it is false; it follows "but" in a reason
 */
record Ruling(boolean unclear, @Nullable String contradiction) {
  static final Ruling FAIR = new Ruling(false, null);
  static final Ruling UNCLEAR = new Ruling(true, null);

  static Ruling untrue(String contradiction) {
    return new Ruling(false, contradiction);
  }
}
