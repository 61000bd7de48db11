package dev.parley.generator.domains.banking.library;

import org.jspecify.annotations.Nullable;

/**
 * What one term is for one holding on one day.
 *
 * @param apparent what an agent would take it to be that missed the cause
 * @param source the section that gives the true figure
 */
public record Ruling(
    Term term, Product product, int figure, int apparent, Cause cause, Source source) {
  /** Why the terms and the circulars that name the product are not the whole answer. */
  public enum Cause {
    NONE(1),
    SERIES_CIRCULAR(1),
    STATE_CIRCULAR(1),
    WITHDRAWAL(1),
    EXTENSION(1),
    CORRECTION(1),
    GROUP_CIRCULAR(4),
    WIDENING(4),
    REGROUPING(4),
    REVOCATION(24);

    private final int weight;

    Cause(int weight) {
      this.weight = weight;
    }

    /**
     * How often tasks use it. A frontier model seldom misses the first few, and most often the
     * last.
     */
    public int weight() {
      return weight;
    }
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
