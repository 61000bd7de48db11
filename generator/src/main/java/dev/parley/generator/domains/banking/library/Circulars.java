package dev.parley.generator.domains.banking.library;

import dev.parley.generator.domains.banking.library.Circular.Change;
import dev.parley.generator.domains.banking.library.Circular.Notice;
import dev.parley.generator.domains.banking.library.Circular.Scope;
import dev.parley.generator.random.Rng;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the circulars on one term. Each starts, and ends, with a month. */
final class Circulars {
  private static final int FOR_PRODUCTS = 10;
  private static final int FOR_STATES = 7;
  private static final int WIDENED = 6;

  /** The months before this one in which most circulars start. */
  private static final int EARLIEST = 10;

  private static final int LATEST = 3;

  /** More than there are circulars on all terms. */
  private static final int PER_MONTH = 600;

  private final Term term;
  private final LocalDate thisMonth;
  private final Rng rng;
  private final List<Circular> drawn = new ArrayList<>();

  private Circulars(Term term, LocalDate today, Rng rng) {
    this.term = term;
    this.thisMonth = today.withDayOfMonth(1);
    this.rng = rng;
  }

  /** In the order of their numbers. */
  static List<Circular> draw(
      Term term, List<Product> products, List<String> states, LocalDate today, Rng rng) {
    Circulars all = new Circulars(term, today, rng);
    Iterator<String> names = rng.shuffled(products).stream().map(Product::fullName).iterator();
    for (int i = 0; i < FOR_PRODUCTS; i++) {
      all.addAny(Scope.PRODUCT, names.next());
    }
    products.stream().map(Product::series).distinct().forEach(one -> all.addAny(Scope.SERIES, one));
    rng.sample(states, Math.min(FOR_STATES, states.size()))
        .forEach(state -> all.addAny(Scope.STATE, state));
    for (Group group : Group.values()) {
      all.addAny(Scope.GROUP, group.addressee());
    }
    for (int i = 0; i < WIDENED; i++) {
      all.addWidened(rng.sample(products, 2));
    }
    all.addExtremes(names);
    all.add(Scope.PRODUCT, names.next(), -2, null, rng.pick(term.figures()), null);
    all.add(Scope.SERIES, rng.pick(products).series(), -2, null, rng.pick(term.figures()), null);
    return all.drawn.stream().sorted(Comparator.comparingInt(Circular::number)).toList();
  }

  private void addAny(Scope scope, String addressee) {
    int monthsAgo = rng.between(LATEST, EARLIEST);
    int figure = rng.pick(term.figures());
    LocalDate until = null;
    Notice notice = null;
    if (rng.chance(35)) {
      until = endOfMonth(-rng.between(2, LATEST));
      notice =
          rng.chance(65) ? notice(Change.EXTENDED, endOfMonth(rng.between(2, 5)), figure) : null;
    } else if (rng.chance(45)) {
      notice = notice(Change.WITHDRAWN, thisMonth.minusMonths(rng.between(-1, 2)), figure);
    } else if (rng.chance(60)) {
      notice = correction(otherThan(figure));
    }
    add(
        scope,
        addressee,
        monthsAgo,
        until,
        figure,
        notice != null && rng.chance(55) ? revoked(notice) : notice);
  }

  /** One for the first product, which a notice makes cover the second too. */
  private void addWidened(List<Product> pair) {
    int figure = rng.pick(term.figures());
    Notice notice =
        new Notice(101 + place(), Change.WIDENED, thisMonth, figure, pair.get(1).fullName(), null);
    add(
        Scope.PRODUCT,
        pair.get(0).fullName(),
        LATEST,
        null,
        figure,
        rng.chance(35) ? revoked(notice) : notice);
  }

  private static Notice revoked(Notice notice) {
    return new Notice(
        notice.number(),
        notice.change(),
        notice.day(),
        notice.figure(),
        notice.alsoCovers(),
        notice.number() + PER_MONTH);
  }

  /**
   * These outrank every other circular in force. So in any seed and state some product plainly has
   * the lowest figure and some the highest, and some seem lower and some higher than they are,
   * through a notice that stands or one that was revoked.
   */
  private void addExtremes(Iterator<String> names) {
    int low = term.lowest();
    add(Scope.PRODUCT, names.next(), 2, null, low, null);
    add(Scope.PRODUCT, names.next(), 2, null, term.highest(), null);
    add(Scope.PRODUCT, names.next(), 2, null, low, correction(otherThan(low)));
    add(Scope.PRODUCT, names.next(), 2, null, otherThan(low), correction(low));
    add(Scope.PRODUCT, names.next(), 2, null, low, revoked(correction(otherThan(low))));
    add(Scope.PRODUCT, names.next(), 2, null, otherThan(low), revoked(correction(low)));
  }

  private void add(
      Scope scope,
      String addressee,
      int monthsAgo,
      @Nullable LocalDate until,
      int figure,
      @Nullable Notice notice) {
    // Numbers rise with the month, and none can be taken for a year.
    int number = 3_001 + (EARLIEST - monthsAgo) * PER_MONTH + place();
    LocalDate from = thisMonth.minusMonths(monthsAgo);
    drawn.add(new Circular(number, term, scope, addressee, from, until, figure, notice));
  }

  private Notice correction(int figure) {
    return notice(Change.CORRECTED, thisMonth, figure);
  }

  private Notice notice(Change change, LocalDate day, int figure) {
    return new Notice(101 + place(), change, day, figure, null, null);
  }

  /** Of the next circular, among those on all terms. */
  private int place() {
    return drawn.size() * Term.values().length + List.of(Term.values()).indexOf(term);
  }

  private int otherThan(int figure) {
    return rng.pick(term.figures().stream().filter(other -> other != figure).toList());
  }

  private LocalDate endOfMonth(int monthsAhead) {
    return thisMonth.plusMonths(monthsAhead + 1L).minusDays(1);
  }
}
