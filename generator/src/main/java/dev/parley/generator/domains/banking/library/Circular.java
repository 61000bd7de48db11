package dev.parley.generator.domains.banking.library;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sets one term for some holdings. Its own text never shows that a notice has changed it.
 *
 * @param number of two that apply, the higher prevails
 * @param addressee a product's full name, a series, a state or a group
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
    STATE,
    GROUP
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
      int number,
      Change change,
      LocalDate day,
      int figure,
      @Nullable String alsoCovers,
      @Nullable Integer revokedBy) {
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
  boolean seemsToCover(Product product, List<String> addressees) {
    return scope == Scope.PRODUCT
        ? addressee.equals(product.fullName())
        : addressees.contains(addressee);
  }

  /** By its own text. */
  boolean seemsInForce(LocalDate day) {
    return !day.isBefore(from) && (until == null || !day.isAfter(until));
  }

  /** {@code addressees} are the holding's series, and the customer's state and groups. */
  boolean binds(Product product, List<String> addressees, LocalDate day) {
    boolean covered = seemsToCover(product, addressees);
    if (notice == null) {
      return covered && seemsInForce(day);
    }
    return switch (notice.change()) {
      case WITHDRAWN -> covered && seemsInForce(day) && day.isBefore(notice.day());
      case EXTENDED -> covered && !day.isBefore(from) && !day.isAfter(notice.day());
      case CORRECTED -> covered && seemsInForce(day);
      case WIDENED ->
          (covered || product.fullName().equals(notice.alsoCovers())) && seemsInForce(day);
    };
  }
}
