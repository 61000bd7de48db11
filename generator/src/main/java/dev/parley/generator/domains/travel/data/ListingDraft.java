package dev.parley.generator.domains.travel.data;

import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Option;
import dev.parley.generator.random.Rng;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A listing while it is being drawn. */
final class ListingDraft {
  final Rng rng;
  final String id;
  final List<Option> options = new ArrayList<>();

  private final ListingType shelf;
  private final TravelTables.City city;
  private final Map<Label, String> labels = new EnumMap<>(Label.class);
  private final Map<Figure, BigDecimal> figures = new EnumMap<>(Figure.class);
  private final Set<String> features = new HashSet<>();
  private @Nullable LocalDate date;

  ListingDraft(ListingType shelf, TravelTables.City city, int serial, Rng rng) {
    this.shelf = shelf;
    this.city = city;
    this.id = shelf.prefix() + (10_000 + serial);
    this.rng = rng;
  }

  ListingDraft label(Label label, Object text) {
    labels.put(label, text.toString());
    return this;
  }

  ListingDraft figure(Figure figure, long number) {
    return figure(figure, BigDecimal.valueOf(number));
  }

  ListingDraft figure(Figure figure, BigDecimal number) {
    figures.put(figure, number);
    return this;
  }

  ListingDraft rated() {
    return figure(Figure.RATING, BigDecimal.valueOf(rng.between(31, 49), 1));
  }

  ListingDraft inState() {
    return label(Label.STATE, city.state()).label(Label.STATE_CODE, city.stateCode());
  }

  ListingDraft inNeighborhood(String neighborhood) {
    return inState().label(Label.NEIGHBORHOOD, neighborhood);
  }

  ListingDraft hours(int opens, int closes) {
    return label(Label.OPENS, LocalTime.of(opens, 0))
        .label(Label.CLOSES, LocalTime.of(closes % 24, 0));
  }

  ListingDraft on(LocalDate day) {
    date = day;
    return this;
  }

  ListingDraft featuring(List<String> always, List<String> sometimes) {
    features.addAll(always);
    sometimes.stream().filter(feature -> rng.chance(50)).forEach(features::add);
    return this;
  }

  /** Adds a cabin or a section, whose name is its id. */
  void offer(String name, Money price, @Nullable Integer sleeps, int stock) {
    options.add(new Option(name, name, price, null, sleeps, stock, List.of()));
  }

  /** Some price near a usual one. */
  Money around(Money usual, int lowPercent, int highPercent) {
    return new Money(usual.minor() * rng.between(lowPercent * 10, highPercent * 10) / 1000);
  }

  /** Now and then none. */
  int stock(int soldOutPercent, int least, int most) {
    return rng.chance(soldOutPercent) ? 0 : rng.between(least, most);
  }

  Listing listed(String name, String type, Money price) {
    List<String> inOrder =
        SearchSpec.of(shelf).features().keySet().stream().filter(features::contains).toList();
    return new Listing(
        id,
        shelf,
        name,
        type,
        city.name(),
        price,
        date,
        labels,
        figures,
        inOrder,
        List.copyOf(options));
  }
}
