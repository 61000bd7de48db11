package dev.parley.engine.board;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.report.Formats;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cost against accuracy, laid out in the units of an SVG view box. Cost is on a log scale.
 *
 * @param frontier the corners of the line through the Pareto rows
 * @param bandTop where the accuracies near the top begin, as {@code bandBottom} is where they end
 * @param unpriced how many models have no cost, and so no point
 */
public record Plot(
    Box frame,
    List<Tick> costs,
    List<Tick> accuracies,
    List<Point> points,
    List<Label> labels,
    List<Point> frontier,
    double bandTop,
    double bandBottom,
    int unpriced) {

  private static final Box FRAME = new Box(52, 30, 1068, 400);
  private static final int LABEL_ALL_UP_TO = 16;
  private static final int MAX_LABEL = 40;
  private static final double CHARACTER_WIDTH = 6.8;
  private static final double LABEL_HEIGHT = 15;

  /** A rectangle, with y growing downward. */
  public record Box(double left, double top, double right, double bottom) {
    boolean overlaps(Box other) {
      return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
  }

  /** A place on an axis. */
  public record Tick(double at, String text) {}

  /** One model. {@code low} and {@code high} are the heights of its interval's ends. */
  public record Point(
      double x,
      double y,
      double low,
      double high,
      boolean pareto,
      boolean bestValue,
      Figures figures) {}

  /** A name, where it stands, and the point that it belongs to. */
  public record Label(String text, Box box, Point point) {}

  /** Maps values to a stretch of the frame. */
  private record Scale(double least, double most, double from, double to) {
    double at(double value) {
      return tenths(from + (value - least) / (most - least) * (to - from));
    }
  }

  /** Empty unless there are two models with a cost to compare. */
  static Optional<Plot> of(List<Ranking.Standing> standings, BigDecimal valuePoints) {
    List<Ranking.Standing> priced =
        standings.stream().filter(standing -> standing.row().cost() != null).toList();
    if (priced.size() < 2) {
      return Optional.empty();
    }
    List<Row> rows = priced.stream().map(Ranking.Standing::row).toList();
    DoubleSummaryStatistics logs =
        rows.stream().filter(row -> !isFree(row)).mapToDouble(Plot::logCost).summaryStatistics();
    boolean anyFree = logs.getCount() < rows.size();
    double least = logs.getCount() == 0 ? 0 : logs.getMin() - 0.2;
    double most = logs.getCount() == 0 ? 0.001 : logs.getMax() + 0.2;
    // Zero has no logarithm, so free models get a column of their own.
    double freeAt = FRAME.left() + 50;
    Scale across = new Scale(least, most, anyFree ? freeAt + 70 : FRAME.left(), FRAME.right());
    double floor =
        Math.floor(rows.stream().mapToDouble(Plot::low).min().orElseThrow() / 10 - 0.05) * 10;
    double ceiling =
        Math.ceil(rows.stream().mapToDouble(Plot::high).max().orElseThrow() / 10 + 0.05) * 10;
    Scale up = new Scale(Math.max(0, floor), Math.min(100, ceiling), FRAME.bottom(), FRAME.top());

    List<Point> points = new ArrayList<>();
    for (Ranking.Standing standing : priced) {
      Row row = standing.row();
      points.add(
          new Point(
              isFree(row) ? freeAt : across.at(logCost(row)),
              up.at(percent(row)),
              up.at(low(row)),
              up.at(high(row)),
              standing.pareto(),
              standing.bestValue(),
              Figures.of(row)));
    }
    List<Tick> costs = new ArrayList<>(anyFree ? List.of(new Tick(freeAt, "$0")) : List.of());
    costs.addAll(logs.getCount() == 0 ? List.of() : costTicks(across));
    double top = percent(standings.get(0).row());
    return Optional.of(
        new Plot(
            FRAME,
            costs,
            accuracyTicks(up),
            points,
            labels(points),
            points.stream()
                .filter(Point::pareto)
                .sorted(Comparator.comparingDouble(Point::x))
                .toList(),
            up.at(Math.min(up.most(), top)),
            up.at(Math.max(up.least(), Math.min(up.most(), top - valuePoints.doubleValue()))),
            standings.size() - priced.size()));
  }

  private static List<Tick> costTicks(Scale scale) {
    double decades = scale.most() - scale.least();
    List<Integer> steps =
        decades > 5 ? List.of(1) : decades > 1 ? List.of(1, 2, 5) : List.of(1, 2, 3, 5, 7);
    List<Tick> ticks = new ArrayList<>();
    for (int power = (int) Math.floor(scale.least()); power <= scale.most(); power++) {
      for (int step : steps) {
        double log = power + StrictMath.log10(step);
        if (log >= scale.least() && log <= scale.most()) {
          ticks.add(
              new Tick(
                  scale.at(log),
                  Formats.dollars(BigDecimal.valueOf(step).scaleByPowerOfTen(power))));
        }
      }
    }
    return ticks;
  }

  private static List<Tick> accuracyTicks(Scale scale) {
    int step = scale.most() - scale.least() > 30 ? 10 : 5;
    return IntStream.iterate(
            (int) scale.least(), percent -> percent <= scale.most(), percent -> percent + step)
        .mapToObj(percent -> new Tick(scale.at(percent), percent + "%"))
        .toList();
  }

  /** Names the Pareto rows, and the others while they are few, each at the nearest clear spot. */
  private static List<Label> labels(List<Point> points) {
    List<Box> taken = new ArrayList<>();
    points.forEach(
        point -> taken.add(new Box(point.x() - 6, point.y() - 6, point.x() + 6, point.y() + 6)));
    List<Point> named =
        points.stream()
            .filter(point -> point.pareto() || points.size() <= LABEL_ALL_UP_TO)
            .sorted(
                Comparator.comparing((Point point) -> !point.pareto())
                    .thenComparingDouble(Point::x))
            .limit(LABEL_ALL_UP_TO)
            .toList();
    List<Label> labels = new ArrayList<>();
    for (Point point : named) {
      String text = shortened(point.figures().name());
      spots(point, text.length() * CHARACTER_WIDTH)
          .filter(
              box ->
                  box.left() > FRAME.left()
                      && box.right() < FRAME.right()
                      && box.top() > 0
                      && box.bottom() < FRAME.bottom())
          .filter(box -> taken.stream().noneMatch(box::overlaps))
          .findFirst()
          .ifPresent(
              box -> {
                taken.add(box);
                labels.add(new Label(text, box, point));
              });
    }
    return labels;
  }

  /** Above a point and to its left come first: no model lies there if it is a Pareto row. */
  private static Stream<Box> spots(Point point, double width) {
    Stream<Box> upperLeft =
        DoubleStream.of(-18, -36, -54).mapToObj(down -> spot(point, -width - 6, down, width));
    Stream<Box> around =
        DoubleStream.of(0, -18, 18, -36, 36)
            .boxed()
            .flatMap(
                down ->
                    DoubleStream.of(10, -width - 10, -width / 2)
                        .mapToObj(right -> spot(point, right, down, width)));
    return point.pareto() ? Stream.concat(upperLeft, around) : around;
  }

  private static Box spot(Point point, double right, double down, double width) {
    double left = tenths(point.x() + right);
    double top = tenths(point.y() + down - LABEL_HEIGHT / 2);
    return new Box(left, top, tenths(left + width), top + LABEL_HEIGHT);
  }

  /** Leaves out the maker, which the table gives. */
  private static String shortened(String name) {
    String model = name.replaceFirst("^[^:/(]+(: |/)(?=\\S)", "");
    return model.codePointCount(0, model.length()) <= MAX_LABEL
        ? model
        : model.substring(0, model.offsetByCodePoints(0, MAX_LABEL - 1)) + "…";
  }

  private static boolean isFree(Row row) {
    return requireNonNull(row.cost()).signum() == 0;
  }

  private static double logCost(Row row) {
    return StrictMath.log10(requireNonNull(row.cost()).doubleValue());
  }

  private static double percent(Row row) {
    return row.accuracy().doubleValue() * 100;
  }

  private static double low(Row row) {
    return row.basis() == null ? percent(row) : row.basis().low() * 100;
  }

  private static double high(Row row) {
    return row.basis() == null ? percent(row) : row.basis().high() * 100;
  }

  private static double tenths(double value) {
    return Math.round(value * 10) / 10.0;
  }
}
