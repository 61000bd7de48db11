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

/** Ranks models, and marks the Pareto, best-value and fastest rows. */
final class Ranking {
  /**
   * One model's place.
   *
   * @param row the headline: default routing, or else the median provider
   * @param providers every row of the model, the headline among them
   */
  record Standing(
      int rank,
      BoardRow row,
      List<BoardRow> providers,
      boolean pareto,
      boolean bestValue,
      boolean fastest) {}

  private Ranking() {}

  static List<Standing> of(List<BoardRow> rows, BigDecimal valuePoints) {
    Map<String, List<BoardRow>> byModel =
        rows.stream().sorted(BoardRow.ORDER).collect(Collectors.groupingBy(BoardRow::name));
    List<BoardRow> headlines =
        byModel.values().stream().map(Ranking::headline).sorted(BoardRow.ORDER).toList();
    Set<BoardRow> pareto = pareto(headlines);
    List<BoardRow> nearTop =
        nearTop(headlines, valuePoints).stream().filter(BoardRow::passesAny).toList();
    BoardRow bestValue = least(nearTop.stream().filter(pareto::contains), BoardRow::cost);
    BoardRow fastest = least(nearTop.stream(), BoardRow::seconds);
    List<Standing> standings = new ArrayList<>();
    for (BoardRow row : headlines) {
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
  static List<BoardRow> nearTop(List<BoardRow> ordered, BigDecimal points) {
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
  private static BoardRow headline(List<BoardRow> providers) {
    return providers.stream()
        .filter(row -> BoardRow.DEFAULT_ROUTING.equals(row.provider()))
        .findFirst()
        .orElse(providers.get(providers.size() / 2));
  }

  /** Rows are in order of accuracy, so only a cheaper earlier row can dominate a row. */
  private static Set<BoardRow> pareto(List<BoardRow> ordered) {
    Set<BoardRow> optimal = new HashSet<>();
    BoardRow cheapest = null;
    for (BoardRow row : ordered) {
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

  private static @Nullable BoardRow least(
      Stream<BoardRow> rows, Function<BoardRow, @Nullable BigDecimal> figure) {
    return rows.filter(row -> figure.apply(row) != null)
        .min(
            Comparator.<BoardRow, BigDecimal>comparing(row -> requireNonNull(figure.apply(row)))
                .thenComparing(BoardRow.ORDER))
        .orElse(null);
  }
}
