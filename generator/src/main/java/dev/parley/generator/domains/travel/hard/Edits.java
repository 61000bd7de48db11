package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.Option;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Copies of a listing with one thing different, for a single task. */
final class Edits {
  /** Enough for any party, beside what it has booked already. */
  private static final int AMPLE = 8;

  private Edits() {}

  static Listing label(Listing row, Label label, Object text) {
    Map<Label, String> labels = new TreeMap<>(row.labels());
    labels.put(label, text.toString());
    return row.withLabels(labels);
  }

  static Listing figure(Listing row, Figure figure, BigDecimal number) {
    Map<Figure, BigDecimal> figures = new TreeMap<>(row.figures());
    figures.put(figure, number);
    return row.withFigures(figures);
  }

  static Listing feature(Listing row, String feature, boolean present) {
    return row.withFeatures(
        SearchSpec.of(row.shelf()).features().keySet().stream()
            .filter(one -> one.equals(feature) ? present : row.features().contains(one))
            .toList());
  }

  static Listing option(Listing row, String id, UnaryOperator<Option> edit) {
    return row.withOptions(
        row.options().stream().map(one -> one.id().equals(id) ? edit.apply(one) : one).toList());
  }

  /** With no room or section sold out. */
  static Listing stocked(Listing row) {
    return row.withOptions(
        row.options().stream().map(one -> one.withStock(Math.max(AMPLE, one.stock()))).toList());
  }

  /** With all its prices at this percentage. */
  static Listing priced(Listing row, int percent) {
    BigDecimal share = BigDecimal.valueOf(percent);
    return row.withPrice(row.price().percent(share))
        .withOptions(
            row.options().stream().map(one -> one.withPrice(one.price().percent(share))).toList());
  }

  static Listing leavingAt(Listing flight, LocalTime time) {
    LocalDateTime lands = LocalDate.EPOCH.atTime(time).plus(Timing.length(flight));
    return label(
        label(label(flight, Label.DEPARTURE_TIME, time), Label.ARRIVAL_TIME, lands.toLocalTime()),
        Label.ARRIVAL_DAY,
        lands.toLocalDate().isAfter(LocalDate.EPOCH) ? Listing.NEXT_DAY : "same day");
  }

  static Listing landingAt(Listing flight, LocalTime time) {
    return leavingAt(flight, time.minus(Timing.length(flight)));
  }
}
