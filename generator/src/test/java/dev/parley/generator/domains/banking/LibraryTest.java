package dev.parley.generator.domains.banking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.generator.domains.banking.library.Circular;
import dev.parley.generator.domains.banking.library.Circular.Change;
import dev.parley.generator.domains.banking.library.Circular.Notice;
import dev.parley.generator.domains.banking.library.Circular.Scope;
import dev.parley.generator.domains.banking.library.Library;
import dev.parley.generator.domains.banking.library.Product;
import dev.parley.generator.domains.banking.library.Ruling;
import dev.parley.generator.domains.banking.library.Term;
import dev.parley.generator.random.Rng;
import dev.parley.generator.text.Tables;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LibraryTest {
  private static final LocalDate TODAY = LocalDate.of(2026, 7, 16);
  private static final Term TERM = Term.FREE_LEAVES;
  private static final Product PLAN =
      new Product(
          Product.Kind.ACCOUNT,
          "Saral",
          "Kaveri",
          "Tapti",
          List.of(edition(-400, 100), edition(-100, 10), edition(50, 100)));

  @Test
  void theEditionInForceAppliesUntilACircularCoversTheHolding() {
    assertThat(figure()).isEqualTo(10);
    assertThat(figure(circular(1, Scope.STATE, "Goa", 50, null))).isEqualTo(50);
    assertThat(figure(circular(1, Scope.STATE, "Assam", 50, null))).isEqualTo(10);
  }

  @Test
  void theHigherNumberPrevailsEvenOverACircularThatNamesTheProduct() {
    Ruling ruling = ruling(named(null), circular(2, Scope.SERIES, "Kaveri", 50, null));

    assertThat(ruling.figure()).isEqualTo(50);
    assertThat(ruling.apparent()).isEqualTo(25);
  }

  @Test
  void aProductThatWasMovedIsNotCoveredAsOneOfItsOldSeries() {
    Ruling ruling = ruling(circular(1, Scope.SERIES, "Tapti", 50, null));

    assertThat(ruling.figure()).isEqualTo(10);
    assertThat(ruling.apparent()).isEqualTo(50);
  }

  @Test
  void aNoticeChangesACircularUnlessItIsRevoked() {
    assertThat(figure(named(new Notice(7, Change.WITHDRAWN, TODAY, 25, null, null)))).isEqualTo(10);
    assertThat(figure(named(new Notice(7, Change.WITHDRAWN, TODAY.plusDays(1), 25, null, null))))
        .isEqualTo(25);
    assertThat(figure(named(new Notice(7, Change.CORRECTED, TODAY, 50, null, null)))).isEqualTo(50);
    assertThat(figure(named(new Notice(7, Change.CORRECTED, TODAY, 50, null, 8)))).isEqualTo(25);
    Notice widening = new Notice(7, Change.WIDENED, TODAY, 50, PLAN.fullName(), null);
    assertThat(figure(circular(1, Scope.PRODUCT, "Sugam account plan", 50, widening)))
        .isEqualTo(50);
  }

  @Property(tries = 10, seed = "16")
  void inAnySeedEachTermIsPlainForSomeProductAndMisleadsBothWaysForOthers(@ForAll long seed) {
    Library library = Library.draw(new Tables(null), List.of("Goa"), TODAY, Rng.seeded(seed));

    for (Term term : Term.values()) {
      assertThat(library.rulings(term, List.of("Goa"), TODAY, TODAY))
          .anyMatch(Ruling::isPlain)
          .anyMatch(ruling -> ruling.cause() == Ruling.Cause.REVOCATION)
          .anyMatch(ruling -> ruling.figure() > ruling.apparent())
          .anyMatch(ruling -> ruling.figure() < ruling.apparent())
          .noneMatch(ruling -> ruling.isPlain() && ruling.misleads());
    }
  }

  private static Product.Edition edition(int daysAhead, int figure) {
    return new Product.Edition(TODAY.plusDays(daysAhead), Map.of(TERM, figure));
  }

  private static Circular named(Notice notice) {
    return circular(1, Scope.PRODUCT, PLAN.fullName(), 25, notice);
  }

  private static Circular circular(int number, Scope scope, String to, int figure, Notice notice) {
    return new Circular(number, TERM, scope, to, TODAY.minusDays(60), null, figure, notice);
  }

  private static int figure(Circular... circulars) {
    return ruling(circulars).figure();
  }

  private static Ruling ruling(Circular... circulars) {
    return new Library(List.of(PLAN), Map.of(TERM, List.of(circulars)), List.of())
        .ruling(TERM, PLAN, List.of("Goa"), TODAY, TODAY);
  }
}
