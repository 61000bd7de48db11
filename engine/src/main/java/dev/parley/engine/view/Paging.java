package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.number;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One page of a list of {@code size} rows. Pages count from 1. */
record Paging(int size, int page) {
  static final int ROWS = 50;

  /** A page past the end gives the last. */
  static Paging of(int size, int wanted) {
    return new Paging(size, Math.max(1, Math.min(wanted, (size + ROWS - 1) / ROWS)));
  }

  int from() {
    return (page - 1) * ROWS;
  }

  <T> List<T> cut(List<T> rows) {
    return rows.subList(from(), to());
  }

  String position() {
    return number(from() + 1L) + " to " + number(to()) + " of " + number(size);
  }

  @Nullable String previous(IntFunction<String> href) {
    return page == 1 ? null : href.apply(page - 1);
  }

  @Nullable String next(IntFunction<String> href) {
    return to() == size ? null : href.apply(page + 1);
  }

  private int to() {
    return Math.min(size, from() + ROWS);
  }
}
