package dev.parley.engine.board;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts models in order, and marks those that are worth their cost. */
final class Ranking {
  /**
   * One model's place.
   *
   * @param row the headline: default routing, or else the median provider
   * @param providers every row of the model, the headline among them
   */
  record Standing(
      int rank, Row row, List<Row> providers, boolean pareto, boolean bestValue, boolean fastest) {}

  private Ranking() {}

  static List<Standing> of(List<Row> rows, BigDecimal valuePoints) {
    Map<String, List<Row>> byModel =
        rows.stream().sorted(Row.ORDER).collect(Collectors.groupingBy(Row::name));
    List<Row> headlines =
        byModel.values().stream().map(Ranking::headline).sorted(Row.ORDER).toList();
    Set<Row> pareto = pareto(headlines);
    List<Row> nearTop = nearTop(headlines, valuePoints);
    Row bestValue = least(nearTop.stream().filter(pareto::contains), Row::cost);
    Row fastest = least(nearTop.stream(), Row::seconds);
    List<Standing> standings = new ArrayList<>();
    for (Row row : headlines) {
      standings.add(
          new Standing(
              standings.size() + 1,
              row,
              List.copyOf(requireNonNull(byModel.get(row.name()))),
              pareto.contains(row),
              row.equals(bestValue),
              row.equals(fastest)));
    }
    return List.copyOf(standings);
  }

  /** Of rows in order, those within so many points of the first, the boundary included. */
  static List<Row> nearTop(List<Row> ordered, BigDecimal points) {
    return ordered.stream()
        .takeWhile(
            row ->
                ordered
                        .get(0)
                        .accuracy()
                        .subtract(row.accuracy())
                        .movePointRight(2)
                        .compareTo(points)
                    <= 0)
        .toList();
  }

  /** The rows are in descending order, so half their number finds the lower middle. */
  private static Row headline(List<Row> providers) {
    return providers.stream()
        .filter(row -> Row.DEFAULT_ROUTING.equals(row.provider()))
        .findFirst()
        .orElse(providers.get(providers.size() / 2));
  }

  /** Only an earlier row can beat a row, so it is enough to remember the cheapest so far. */
  private static Set<Row> pareto(List<Row> ordered) {
    Set<Row> optimal = new HashSet<>();
    Row cheapest = null;
    for (Row row : ordered) {
      if (row.cost() == null) {
        continue;
      }
      int byCost = cheapest == null ? -1 : row.cost().compareTo(requireNonNull(cheapest.cost()));
      if (byCost < 0
          || (byCost == 0 && row.accuracy().compareTo(requireNonNull(cheapest).accuracy()) == 0)) {
        optimal.add(row);
        cheapest = row;
      }
    }
    return optimal;
  }

  private static @Nullable Row least(Stream<Row> rows, Function<Row, @Nullable BigDecimal> figure) {
    return rows.filter(row -> figure.apply(row) != null)
        .min(
            Comparator.<Row, BigDecimal>comparing(row -> requireNonNull(figure.apply(row)))
                .thenComparing(Row.ORDER))
        .orElse(null);
  }
}
