package dev.parley.domains.travel.rows;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.value.Canonical;
import dev.parley.value.Money;
import dev.parley.world.Index;
import dev.parley.world.Table;
import dev.parley.world.View;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One thing on offer, in any collection. A flight flies daily and a cruise sails weekly.
 *
 * @param city where it is, or leaves from
 * @param price what its shelf's price column means; zero for an attraction, which is not sold
 * @param date that of a live show
 * @param features phrases that follow "with", such as "a pool"
 */
@RecordBuilder
public record Listing(
    String id,
    ListingType shelf,
    String name,
    String type,
    String city,
    Money price,
    @Nullable LocalDate date,
    Map<Label, String> labels,
    Map<Figure, BigDecimal> figures,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> features,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Option> options)
    implements ListingBuilder.With {
  public static final String NEXT_DAY = "next day";
  public static final Table<Listing> TABLE = Table.of("listings", Listing.class, Listing::id);

  private static final Index<Listing> BY_SHELF = TABLE.indexedBy(row -> row.shelf().name());
  private static final Index<Listing> BY_CITY =
      TABLE.indexedBy(row -> row.shelf() + cityKey(row.city()));

  public Listing {
    labels = Collections.unmodifiableMap(new TreeMap<>(labels));
    figures = Collections.unmodifiableMap(new TreeMap<>(figures));
  }

  public static List<Listing> on(View db, ListingType shelf) {
    return db.where(BY_SHELF, shelf.name());
  }

  public static List<Listing> in(View db, ListingType shelf, String city) {
    return db.where(BY_CITY, shelf + cityKey(city));
  }

  /** The same for "New York", "new york city" and "New York, NY". */
  public static String cityKey(String city) {
    int comma = city.indexOf(',');
    String key = Canonical.loose(comma < 0 ? city : city.substring(0, comma));
    return key.endsWith("city") ? key.substring(0, key.length() - "city".length()) : key;
  }

  /** Empty if it has no such column. */
  public String label(Label label) {
    return labels.getOrDefault(label, "");
  }

  /** Zero if it has no such column. */
  public BigDecimal figure(Figure figure) {
    return figures.getOrDefault(figure, BigDecimal.ZERO);
  }

  public Optional<Option> option(String optionId) {
    return options.stream().filter(one -> one.id().equalsIgnoreCase(optionId.strip())).findFirst();
  }

  /** When a flight leaves, a ship sails or a show starts. */
  public Optional<LocalTime> fixedTime() {
    return Optional.ofNullable(
            labels.getOrDefault(Label.DEPARTURE_TIME, labels.get(Label.START_TIME)))
        .map(LocalTime::parse);
  }

  /** True if it keeps no hours. They may run past midnight. */
  public boolean opensAt(LocalTime time) {
    if (!labels.containsKey(Label.OPENS)) {
      return true;
    }
    LocalTime opens = LocalTime.parse(label(Label.OPENS));
    LocalTime closes = LocalTime.parse(label(Label.CLOSES));
    boolean opened = !time.isBefore(opens);
    return opens.isBefore(closes)
        ? opened && time.isBefore(closes)
        : opened || time.isBefore(closes);
  }

  public boolean sailsOn(LocalDate day) {
    return label(Label.SAILS_EVERY).equalsIgnoreCase(day.getDayOfWeek().name());
  }

  /** The day on which a flight lands, or a cruise is back, that leaves on this one. */
  public LocalDate arrivalDate(LocalDate departure) {
    return departure.plusDays(
        label(Label.ARRIVAL_DAY).equals(NEXT_DAY) ? 1 : figure(Figure.DURATION_NIGHTS).intValue());
  }

  /** Along the great circle, to two decimal places. */
  public BigDecimal milesFrom(double latitude, double longitude) {
    return Miles.between(
        latitude,
        longitude,
        figure(Figure.LATITUDE).doubleValue(),
        figure(Figure.LONGITUDE).doubleValue());
  }

  /** This listing with none of it left, on any day. */
  public Listing soldOut() {
    Map<Figure, BigDecimal> none = new TreeMap<>(figures);
    none.replace(Figure.STOCK, BigDecimal.ZERO);
    List<Option> gone = options.stream().map(Option::soldOut).toList();
    return withFigures(none).withOptions(gone);
  }
}
