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
    CORRECTED,
    WIDENED
  }

  /**
   * A later document that names the circular by its number alone.
   *
   * @param day the first day without the circular, or its new last day
   * @param figure the circular's figure, after any correction
   * @param alsoCovers the product that it adds to the circular
   * @param revokedBy the number of a notice that undoes this one
   */
  public record Notice(
      int number, Change change, LocalDate day, int figure, @Nullable String alsoCovers, @Nullable Integer revokedBy) {
    public String title() {
      return "Notice " + number;
    }
  }

  public String title() {
    return "Circular " + number;
  }

  /** Without its notice, if that was revoked. */
  Circular asItStands() {
    return notice == null || notice.revokedBy() == null
        ? this
        : new Circular(number, term, scope, addressee, from, until, figure, null);
  }

  int amendedFigure() {
    return notice == null ? figure : notice.figure();
  }

  /** By its own text. */
  boolean seemsToCover(Product product, String state) {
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

  boolean binds(Product product, String state, LocalDate day) {
    boolean covered = seemsToCover(product, state);
    if (notice == null) {
      return covered && seemsInForce(day);
    }
    return switch (notice.change()) {
      case WITHDRAWN -> covered && seemsInForce(day) && day.isBefore(notice.day());
      case EXTENDED -> covered && !day.isBefore(from) && !day.isAfter(notice.day());
      case CORRECTED -> covered && seemsInForce(day);
      case WIDENED -> (covered || product.fullName().equals(notice.alsoCovers())) && seemsInForce(day);
    };
  }
}
