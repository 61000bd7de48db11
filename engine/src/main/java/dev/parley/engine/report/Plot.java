package dev.parley.engine.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Percentages against another measure, laid out for {@code charts.ftlh}. Positions are percentages
 * of the plot's width and height, so it fits any page. Labels are placed in pixels from their dots.
 *
 * @param across the ticks of the horizontal axis, as {@code up} are of the vertical one
 * @param line the dots that a line joins, from left to right
 * @param band the two heights between which the plot is shaded; empty for none
 */
public record Plot(
    String description,
    String caption,
    int height,
    List<Axis.Tick> across,
    List<Axis.Tick> up,
    List<Dot> dots,
    List<Dot> line,
    List<Double> band) {
  private static final double CHARACTER_WIDTH = 6.8;
  private static final double LABEL_HEIGHT = 15;
  private static final int MOST_LABELS = 16;

  /** How much a point stands out. */
  public enum Tone {
    OTHER,
    MAIN,
    BEST
  }

  /**
   * What to draw, in the units of the axes.
   *
   * @param low the ends of its interval, with {@code high}; both are {@code y} if it has none
   * @param label empty for none
   * @param title shown under the pointer
   */
  public record Point(
      double x,
      double y,
      double low,
      double high,
      String label,
      String title,
      @Nullable String href,
      Tone tone) {}

  /** A point in its place. {@code label} is null if it has none, or there is no room for it. */
  public record Dot(
      double x, double y, double low, double high, @Nullable Box label, Point point) {}

  /** A rectangle in pixels, with y growing downward. */
  public record Box(double left, double top, double right, double bottom) {
    boolean overlaps(Box other) {
      return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    Box moved(double x, double y) {
      return new Box(left + x, top + y, right + x, bottom + y);
    }
  }

  /** The axes, and the size in pixels for which labels are kept apart. */
  public record Frame(Axis across, Axis up, int width, int height) {
    Box place(Point point, Box around) {
      return around.moved(
          across.at(point.x()) * width / 100, (100 - up.at(point.y())) * height / 100);
    }
  }

  /** Prominent points get their labels first, and are drawn on top. */
  public static Plot of(String description, Frame frame, List<Point> points) {
    List<Box> taken = new ArrayList<>();
    points.forEach(point -> taken.add(frame.place(point, new Box(-6, -6, 6, 6))));
    List<Dot> dots = new ArrayList<>();
    Comparator<Point> order =
        Comparator.comparing((Point point) -> point.tone() == Tone.OTHER)
            .thenComparingDouble(Point::x);
    for (Point point : points.stream().sorted(order).toList()) {
      Box label =
          point.label().isEmpty() || dots.size() >= MOST_LABELS
              ? null
              : spots(point)
                  .filter(spot -> isFree(frame.place(point, spot), frame, taken))
                  .findFirst()
                  .orElse(null);
      if (label != null) {
        taken.add(frame.place(point, label));
      }
      Axis up = frame.up();
      dots.add(
          0,
          new Dot(
              frame.across().at(point.x()),
              up.at(point.y()),
              up.at(point.low()),
              up.at(point.high()),
              label,
              point));
    }
    return new Plot(
        description,
        frame.across().caption(),
        frame.height(),
        frame.across().ticks(),
        frame.up().ticks(),
        dots,
        List.of(),
        List.of());
  }

  /** With a line through the prominent points. */
  public Plot joined() {
    List<Dot> through =
        dots.stream()
            .filter(dot -> dot.point().tone() != Tone.OTHER)
            .sorted(Comparator.comparingDouble(Dot::x))
            .toList();
    return new Plot(description, caption, height, across, up, dots, through, band);
  }

  /** Shaded between two heights. */
  public Plot shaded(double low, double high) {
    return new Plot(description, caption, height, across, up, dots, line, List.of(low, high));
  }

  private static boolean isFree(Box box, Frame frame, List<Box> taken) {
    return box.left() > 0
        && box.right() < frame.width()
        && box.top() > -2 * LABEL_HEIGHT
        && box.bottom() < frame.height()
        && taken.stream().noneMatch(box::overlaps);
  }

  /** Where a label may go, best first. Above a prominent point there are seldom others. */
  private static Stream<Box> spots(Point point) {
    double width = point.label().length() * CHARACTER_WIDTH;
    Box label = new Box(0, -LABEL_HEIGHT / 2, width, LABEL_HEIGHT / 2);
    Stream<Box> above =
        Stream.concat(
            Stream.of(label.moved(-width / 2, -15))
                .filter(unused -> point.low() == point.high() && width < 50),
            DoubleStream.of(-18, -36, -54).mapToObj(down -> label.moved(-width - 6, down)));
    Stream<Box> around =
        DoubleStream.of(0, -18, 18, -36, 36)
            .boxed()
            .flatMap(
                down ->
                    DoubleStream.of(10, -width - 10, -width / 2)
                        .mapToObj(right -> label.moved(right, down)));
    return point.tone() == Tone.OTHER ? around : Stream.concat(above, around);
  }
}
