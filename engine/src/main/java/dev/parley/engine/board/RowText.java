package dev.parley.engine.board;

import dev.parley.engine.report.Formats;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A row's figures, formatted for display. A dash is an unknown figure. */
record RowText(
    String name,
    String provider,
    String accuracy,
    String interval,
    String deviation,
    String cost,
    String time,
    String tokens,
    String toolErrors,
    String runs,
    String tasks) {
  static final String UNKNOWN = "–";

  static RowText of(BoardRow row) {
    BoardRow.Basis basis = row.basis();
    return new RowText(
        Formats.line(row.name()),
        shown(row.provider(), Formats::line),
        Formats.percent(row.accuracy().doubleValue()),
        shown(
            basis,
            known ->
                Formats.percent(known.low()).replace("%", "")
                    + "–"
                    + Formats.percent(known.high())),
        shown(
            row.deviation(),
            share -> "±" + share.movePointRight(2).setScale(1, RoundingMode.HALF_UP)),
        shown(row.cost(), Formats::dollars),
        shown(row.seconds(), seconds -> Formats.millis(whole(seconds.movePointRight(3)))),
        shown(row.outputTokens(), tokens -> Formats.number(whole(tokens))),
        shown(row.toolErrorRate(), share -> Formats.percent(share.doubleValue())),
        shown(basis, known -> Formats.number(known.runs())),
        shown(basis, known -> Formats.number(known.tasks())));
  }

  private static long whole(BigDecimal number) {
    return number.setScale(0, RoundingMode.HALF_UP).longValue();
  }

  private static <T> String shown(@Nullable T value, Function<T, String> format) {
    return value == null ? UNKNOWN : format.apply(value);
  }
}
