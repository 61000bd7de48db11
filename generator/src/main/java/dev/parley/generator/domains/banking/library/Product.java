package dev.parley.generator.domains.banking.library;

import dev.parley.value.Dates;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/**
 * An account plan, a card variant or a deposit scheme.
 *
 * @param series the group of products that a circular can address as one
 * @param printedSeries the one that its terms name, from which a notice may have moved it
 * @param editions of its terms, oldest first
 */
public record Product(
    Kind kind, String name, String series, String printedSeries, List<Edition> editions) {
  /** What a product is a variety of. */
  public enum Kind {
    ACCOUNT("account plan"),
    CARD("card"),
    DEPOSIT("deposit scheme");

    private final String noun;

    Kind(String noun) {
      this.noun = noun;
    }
  }

  /** The terms from one day on. */
  public record Edition(LocalDate from, Map<Term, Integer> figures) {}

  /** As the library and the agent's screen name it. */
  public String fullName() {
    return name + " " + kind.noun;
  }

  Edition editionOn(LocalDate day) {
    return editions.stream()
        .filter(edition -> !edition.from().isAfter(day))
        .reduce((earlier, later) -> later)
        .orElseThrow();
  }

  String titleOf(Edition edition) {
    return fullName()
        + (kind == Kind.DEPOSIT ? ": terms for deposits booked from " : ": terms from ")
        + Dates.written(edition.from());
  }
}
