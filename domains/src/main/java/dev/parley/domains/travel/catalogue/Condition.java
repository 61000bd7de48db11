package dev.parley.domains.travel.catalogue;

import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.tool.Arguments;
import dev.parley.tool.Parameter;
import dev.parley.value.Canonical;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/** One argument of a search, and which listings meet it. */
public record Condition<T>(Parameter<T> parameter, Rule<T> rule) {
  /** Makes one search's test from the argument's value, and may look at its other arguments. */
  @FunctionalInterface
  public interface Rule<T> {
    Predicate<Listing> test(T value, Arguments all);
  }

  static <T> Condition<T> of(Parameter<T> parameter, BiPredicate<Listing, T> test) {
    return new Condition<>(parameter, (value, all) -> listing -> test.test(listing, value));
  }

  /** Empty if the argument was not given. */
  public Optional<Predicate<Listing>> in(Arguments given) {
    return given.find(parameter).map(value -> rule.test(value, given));
  }

  /** Part of a column, without regard to case or punctuation. */
  static Condition<String> contains(String name, Function<Listing, String> column) {
    return new Condition<>(
        Parameter.of(name, String.class, "All or part of it."),
        (text, all) -> mentionsAny(column, List.of(text)));
  }

  static Condition<List<String>> anyOf(String name, Function<Listing, String> column) {
    return new Condition<>(
        Parameter.listOf(name, String.class, "Any of these."),
        (texts, all) -> mentionsAny(column, texts));
  }

  static Condition<List<String>> anyOf(String name, Label label) {
    return anyOf(name, row -> row.label(label));
  }

  static Condition<BigDecimal> atLeast(String name, Figure figure) {
    return of(
        Parameter.of(name, BigDecimal.class, "At least this."),
        (row, least) -> row.figure(figure).compareTo(least) >= 0);
  }

  static Condition<BigDecimal> atMost(String name, Figure figure) {
    return of(
        Parameter.of(name, BigDecimal.class, "At most this."),
        (row, most) -> row.figure(figure).compareTo(most) <= 0);
  }

  /** False asks for nothing, as models send it for what the customer did not mention. */
  static Condition<Boolean> feature(String phrase) {
    String name =
        phrase
            .toLowerCase(Locale.ROOT)
            .replaceFirst("^an? ", "")
            .replace("wi-fi", "wifi")
            .replaceAll("\\W+", "_");
    return of(
        Parameter.of("has_" + name, Boolean.class, ""),
        (row, wanted) -> !wanted || row.features().contains(phrase));
  }

  /** Either may hold the other, so that "wine" and "wine bars" both find a wine bar. */
  private static Predicate<Listing> mentionsAny(
      Function<Listing, String> column, List<String> texts) {
    List<String> asked = texts.stream().map(Canonical::loose).toList();
    // A column has few values, and many rows share each.
    Map<String, Boolean> judged = new HashMap<>();
    return row ->
        judged.computeIfAbsent(
            column.apply(row),
            cell -> {
              String ours = Canonical.loose(cell);
              return !ours.isEmpty()
                  && asked.stream()
                      .anyMatch(theirs -> ours.contains(theirs) || theirs.startsWith(ours));
            });
  }
}
