package dev.parley.generator.domains.banking.library;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one term is for one holding on one day.
 *
 * @param apparent what an agent would take it to be from the documents that name the product or, where a notice was revoked, from that notice
 * @param sources the sections without which the true figure cannot be known
 */
public record Ruling(Product product, int figure, int apparent, Cause cause, List<Source> sources) {
  /** Why the documents that name the product are not the whole answer. */
  public enum Cause {
    NONE,
    SERIES_CIRCULAR,
    STATE_CIRCULAR,
    WITHDRAWAL,
    EXTENSION,
    CORRECTION,
    WIDENING,
    REVOCATION
  }

  /** A section, and a search for it in words that the record and earlier results supply. */
  public record Source(String title, String heading, String query, @Nullable String inTitle) {}

  public boolean isPlain() {
    return cause == Cause.NONE;
  }

  public boolean misleads() {
    return figure != apparent;
  }
}
