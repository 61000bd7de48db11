package dev.parley.generator.domains.banking.library;

import static java.util.Objects.requireNonNull;

import dev.parley.generator.domains.banking.library.Circular.Change;
import dev.parley.generator.domains.banking.library.Circular.Notice;
import dev.parley.generator.domains.banking.library.Ruling.Cause;
import dev.parley.generator.domains.banking.library.Ruling.Source;
import dev.parley.generator.random.Rng;
import dev.parley.generator.text.CsvRow;
import dev.parley.generator.text.Tables;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One seed's products and circulars. The documents and the right answers both come from it, so they
 * cannot disagree.
 *
 * @param payees in pairs whose names begin alike
 */
public record Library(
    List<Product> products, Map<Term, List<Circular>> circulars, List<List<Payee>> payees) {
  static final String NOTICE_HEADING = "Amendment";

  private static final String PRODUCTS = "indian_banking/products.csv";
  private static final String PAYEES = "indian_banking/payees.csv";
  private static final List<String> GRADES =
      List.of("Classic", "Classic Plus", "Select", "Select Plus");
  private static final int LEAST_BRANDS = 5;
  private static final int LEAST_PAIRS = 12;

  public static Library draw(Tables tables, List<String> states, LocalDate today, Rng rng) {
    List<CsvRow> rows = tables.read(PRODUCTS, "kind", "brand", "series");
    List<Product> products = new ArrayList<>();
    Map<Term, List<Circular>> circulars = new EnumMap<>(Term.class);
    for (Product.Kind kind : Product.Kind.values()) {
      List<CsvRow> brands =
          rows.stream().filter(row -> row.choice("kind", Product.Kind.class) == kind).toList();
      if (brands.size() < LEAST_BRANDS) {
        throw tables.error(PRODUCTS, "each kind needs at least " + LEAST_BRANDS + " rows");
      }
      List<Product> ofKind = products(kind, brands, today, rng.fork(kind.name()));
      products.addAll(ofKind);
      for (Term term : Term.of(kind)) {
        circulars.put(term, Circulars.draw(term, ofKind, states, today, rng.fork(term.name())));
      }
    }
    return new Library(List.copyOf(products), circulars, payees(tables, rng.fork("payees")));
  }

  public List<Product> products(Product.Kind kind) {
    return products.stream().filter(product -> product.kind() == kind).toList();
  }

  /**
   * What a term is on {@code day}, for each product that has it.
   *
   * @param customer the state of the customer's registered address, and their groups
   * @param edition the day whose edition of the terms applies
   */
  public List<Ruling> rulings(Term term, List<String> customer, LocalDate edition, LocalDate day) {
    return products(term.kind()).stream()
        .map(product -> ruling(term, product, customer, edition, day))
        .toList();
  }

  public Ruling ruling(
      Term term, Product product, List<String> customer, LocalDate edition, LocalDate day) {
    Product.Edition terms = product.editionOn(edition);
    int printed = requireNonNull(terms.figures().get(term));
    ToIntFunction<@Nullable Circular> figureBy = one -> one == null ? printed : one.amendedFigure();
    List<String> addressees = with(customer, product.series());
    Circular binding = binding(term, product, addressees, day);
    int figure = figureBy.applyAsInt(binding);
    Source source =
        binding == null
            ? new Source(product.titleOf(terms), term.heading(), term.heading(), product.fullName())
            : source(binding);
    int ifNotMoved =
        figureBy.applyAsInt(binding(term, product, with(customer, product.printedSeries()), day));
    if (ifNotMoved != figure) {
      return new Ruling(term, product, figure, ifNotMoved, Cause.REGROUPING, source);
    }
    int ifNotRevoked = figureBy.applyAsInt(last(term, one -> one.binds(product, addressees, day)));
    if (ifNotRevoked != figure) {
      return new Ruling(term, product, figure, ifNotRevoked, Cause.REVOCATION, source);
    }
    Circular seen =
        last(term, one -> one.seemsInForce(day) && one.seemsToCover(product, List.of()));
    int apparent = seen == null ? printed : seen.figure();
    return new Ruling(term, product, figure, apparent, cause(seen, binding, product), source);
  }

  private @Nullable Circular binding(
      Term term, Product product, List<String> addressees, LocalDate day) {
    Circular found = last(term, one -> one.asItStands().binds(product, addressees, day));
    return found == null ? null : found.asItStands();
  }

  private static List<String> with(List<String> addressees, String series) {
    return Stream.concat(addressees.stream(), Stream.of(series)).toList();
  }

  /** A search for a circular's number also finds its notice. */
  private static Source source(Circular binding) {
    Notice notice = binding.notice();
    String heading = binding.term().heading();
    if (notice == null) {
      return new Source(binding.title(), heading, binding.addressee() + " " + heading, "Circular");
    }
    return notice.change() == Change.CORRECTED
        ? new Source(notice.title(), NOTICE_HEADING, binding.title(), null)
        : new Source(binding.title(), heading, binding.title(), null);
  }

  private static Cause cause(@Nullable Circular seen, @Nullable Circular binding, Product product) {
    if (seen != null && (binding == null || binding.number() < seen.number())) {
      return Cause.WITHDRAWAL;
    }
    if (binding == null) {
      return Cause.NONE;
    }
    Cause byScope =
        switch (binding.scope()) {
          case PRODUCT -> Cause.NONE;
          case SERIES -> Cause.SERIES_CIRCULAR;
          case STATE -> Cause.STATE_CIRCULAR;
          case GROUP -> Cause.GROUP_CIRCULAR;
        };
    Notice notice = binding.notice();
    if (notice == null) {
      return byScope;
    }
    return switch (notice.change()) {
      case WITHDRAWN -> byScope;
      case EXTENDED -> Cause.EXTENSION;
      case CORRECTED -> Cause.CORRECTION;
      case WIDENED -> product.fullName().equals(notice.alsoCovers()) ? Cause.WIDENING : byScope;
    };
  }

  private @Nullable Circular last(Term term, Predicate<Circular> wanted) {
    List<Circular> all = requireNonNull(circulars.get(term));
    for (int i = all.size() - 1; i >= 0; i--) {
      if (wanted.test(all.get(i))) {
        return all.get(i);
      }
    }
    return null;
  }

  /** A product's name says nothing of its series. */
  private static List<Product> products(
      Product.Kind kind, List<CsvRow> brands, LocalDate today, Rng rng) {
    List<String> names =
        rng.shuffled(
            brands.stream()
                .flatMap(row -> GRADES.stream().map(grade -> row.text("brand") + " " + grade))
                .toList());
    LocalDate april = LocalDate.of(today.getYear(), 4, 1);
    List<Product> products = new ArrayList<>();
    for (String name : names) {
      List<LocalDate> days = new ArrayList<>(List.of(april.minusYears(6), april.minusYears(1)));
      if (rng.chance(40)) {
        days.add(kind == Product.Kind.DEPOSIT ? april.minusMonths(8) : april.plusMonths(6));
      }
      String series = brands.get(products.size() % brands.size()).text("series");
      String printed = rng.chance(30) ? rng.pick(brands).text("series") : series;
      products.add(
          new Product(
              kind,
              name,
              series,
              printed,
              days.stream().map(day -> edition(kind, day, rng)).toList()));
    }
    return products;
  }

  private static Product.Edition edition(Product.Kind kind, LocalDate from, Rng rng) {
    Map<Term, Integer> figures = new EnumMap<>(Term.class);
    Term.of(kind).forEach(term -> figures.put(term, rng.pick(term.figures())));
    return new Product.Edition(from, figures);
  }

  private static List<List<Payee>> payees(Tables tables, Rng rng) {
    List<CsvRow> rows = tables.read(PAYEES, "name", "company", "namesake", "its_company");
    if (rows.size() < LEAST_PAIRS) {
      throw tables.error(PAYEES, "it needs at least " + LEAST_PAIRS + " rows");
    }
    List<List<Payee>> pairs = new ArrayList<>();
    int code = rng.between(20_000, 60_000);
    for (CsvRow row : rng.shuffled(rows)) {
      code += rng.between(200, 900);
      pairs.add(
          List.of(
              new Payee(row.text("name"), row.text("company"), "PAYSETU*" + code),
              new Payee(row.text("namesake"), row.text("its_company"), "PAYSETU*" + (code + 117))));
    }
    return List.copyOf(pairs);
  }
}
