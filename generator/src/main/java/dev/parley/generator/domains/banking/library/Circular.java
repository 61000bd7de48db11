package dev.parley.generator.domains.banking.library;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Sets one term for some holdings. Its own text never shows that a notice has changed it.
 *
 * @param number of two that apply, the higher prevails
 * @param addressee a product's full name, a series or a state
 * @param until its last day, as it was issued
 */
public record Circular(
    int number,
    Term term,
    Scope scope,
    String addressee,
    LocalDate from,
    @Nullable LocalDate until,
    int figure,
    @Nullable Notice notice) {

  /** Whom it covers. */
  public enum Scope {
    PRODUCT,
    SERIES,
    STATE
  }

  /** What a notice does to a circular. */
  public enum Change {
    WITHDRAWN,
    EXTENDED,
    CORRECTED
  }

  /**
   * A later document that names the circular by its number alone.
   *
   * @param day the first day without the circular, or its new last day
   * @param figure the circular's figure, after any correction
   */
  public record Notice(int number, Change change, LocalDate day, int figure) {
    public String title() {
      return "Notice " + number;
    }
  }

  public String title() {
    return "Circular " + number;
  }

  boolean covers(Product product, String state) {
    return addressee.equals(
        switch (scope) {
          case PRODUCT -> product.fullName();
          case SERIES -> product.series();
          case STATE -> state;
        });
  }

  /** By its own text. */
  boolean seemsInForce(LocalDate day) {
    return !day.isBefore(from) && (until == null || !day.isAfter(until));
  }

  boolean isInForce(LocalDate day) {
    if (notice == null) {
      return seemsInForce(day);
    }
    return switch (notice.change()) {
      case WITHDRAWN -> seemsInForce(day) && day.isBefore(notice.day());
      case EXTENDED -> !day.isBefore(from) && !day.isAfter(notice.day());
      case CORRECTED -> seemsInForce(day);
    };
  }
}
