package dev.parley.engine.board;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.board.Ranking.Standing;
import dev.parley.engine.report.Axis;
import dev.parley.engine.report.Formats;
import dev.parley.engine.report.Plot;
import dev.parley.engine.report.Plot.Point;
import dev.parley.engine.report.Plot.Tone;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A board's accuracy against cost, with a line through the Pareto rows. */
final class CostPlot {
  private static final int LABEL_ALL_UP_TO = 16;

  private CostPlot() {}

  /** Null unless there are two models with a cost to compare. */
  static @Nullable Plot of(List<Standing> standings, BigDecimal valuePoints) {
    List<Standing> priced = standings.stream().filter(one -> one.row().cost() != null).toList();
    if (priced.size() < 2) {
      return null;
    }
    List<Point> points =
        priced.stream().map(one -> point(one, priced.size() <= LABEL_ALL_UP_TO)).toList();
    double lowest = points.stream().mapToDouble(Point::low).min().orElseThrow();
    double highest = points.stream().mapToDouble(Point::high).max().orElseThrow();
    int floor = Math.max(0, 10 * (int) Math.floor(lowest / 10 - 0.05));
    int ceiling = Math.min(100, 10 * (int) Math.ceil(highest / 10 + 0.05));
    Axis up = Axis.percent(floor, ceiling, ceiling - floor > 30 ? 10 : 5);
    int unpriced = standings.size() - priced.size();
    String caption =
        "The agent's cost for one task (log scale)"
            + (unpriced == 0 ? "" : ". Not shown: " + unpriced + " with no known cost");
    Axis across = Axis.cost(caption, points.stream().map(Point::x).toList(), 15);
    double top = standings.get(0).row().accuracy().doubleValue() * 100;
    String description =
        "Accuracy against cost for "
            + points.size()
            + " models. The table below has the same figures.";
    return Plot.of(description, new Plot.Frame(across, up, 960, 370), points)
        .joined()
        .shaded(up.at(top - valuePoints.doubleValue()), up.at(top));
  }

  private static Point point(Standing standing, boolean labelAll) {
    BoardRow row = standing.row();
    RowText figures = RowText.of(row);
    // The table gives the maker, so the label leaves it out.
    String model = figures.name().replaceFirst("^[^:/(]+(: |/)(?=\\S)", "");
    return new Point(
        requireNonNull(standing.row().cost()).doubleValue(),
        row.percent(),
        row.lowPercent(),
        row.highPercent(),
        labelAll || standing.pareto() ? Formats.shortened(model, 40) : "",
        figures.name() + ": " + figures.accuracy() + ", " + figures.cost() + " a task",
        null,
        standing.bestValue() ? Tone.BEST : standing.pareto() ? Tone.MAIN : Tone.OTHER);
  }
}
