package dev.parley.generator.domains.travel.trips;

import dev.parley.domains.travel.catalogue.Conditions;
import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.Label;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.tools.ResultPage;
import dev.parley.domains.travel.tools.SearchTools;
import dev.parley.generator.random.Rng;
import dev.parley.tool.Arguments;
import dev.parley.world.View;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A description that picks out one listing, both as arguments and as the parts of a sentence.
 *
 * @param broad the place, and the dates where a search needs them
 * @param narrow all other conditions
 * @param ranked the matches, the wanted one first
 */
public record ListingQuery(
    ListingType shelf,
    Arguments broad,
    Arguments narrow,
    SearchTools.Order order,
    @Nullable String type,
    @Nullable String neighborhood,
    List<String> features,
    List<Listing> ranked) {

  /** How many of the first matches must differ on the rule, for a choice or a list to be unique. */
  private static final int TOLD_APART = 3;

  private static final Set<ListingType> ALWAYS_TYPED =
      EnumSet.of(ListingType.FLIGHTS, ListingType.VEHICLES, ListingType.KAYAK_RENTALS);

  /**
   * Describes a random listing, and ranks all that fit the description.
   *
   * @param needs conditions that the trip sets
   * @return empty if fewer than two fit, or the rule does not tell them apart
   */
  static Optional<ListingQuery> draw(
      View db, ListingType shelf, Arguments broad, Arguments needs, Rng rng) {
    SearchSpec catalogue = SearchSpec.of(shelf);
    List<Listing> candidates = catalogue.search(db, broad.and(needs));
    if (candidates.isEmpty()) {
      return Optional.empty();
    }
    Listing model = rng.pick(candidates);
    String type =
        ALWAYS_TYPED.contains(shelf) || rng.chance(shelf == ListingType.RESTAURANTS ? 85 : 50)
            ? model.type()
            : null;
    String area = model.label(Label.NEIGHBORHOOD);
    String neighborhood = !area.isEmpty() && rng.chance(25) ? area : null;
    List<String> features =
        rng.sample(
            model.features(),
            Math.min(model.features().size(), rng.between(type == null ? 1 : 0, 2)));
    Arguments narrow =
        type == null ? needs : needs.with(catalogue.type().parameter(), List.of(type));
    if (neighborhood != null) {
      narrow = narrow.with(Conditions.NEIGHBORHOOD.parameter(), List.of(neighborhood));
    }
    for (String feature : features) {
      narrow =
          narrow.with(Objects.requireNonNull(catalogue.features().get(feature)).parameter(), true);
    }
    SearchTools.Order order = orderFor(shelf, rng);
    Comparator<Listing> rule = order.comparator();
    List<Listing> ranked = catalogue.matching(candidates, narrow).stream().sorted(rule).toList();
    boolean unique =
        ranked.size() >= 2
            && IntStream.range(1, Math.min(TOLD_APART, ranked.size()))
                .allMatch(i -> rule.compare(ranked.get(i - 1), ranked.get(i)) < 0)
            && features.stream().allMatch(feature -> isTelling(feature, type, candidates));
    return unique
        ? Optional.of(
            new ListingQuery(shelf, broad, narrow, order, type, neighborhood, features, ranked))
        : Optional.empty();
  }

  /** The conditions and the rule, less the place. */
  Arguments refinement() {
    return ranked.size() > ResultPage.SIZE ? narrow.with(SearchTools.ORDER, order) : narrow;
  }

  public Optional<LocalTime> notBefore() {
    return narrow.find(Conditions.NOT_BEFORE.parameter());
  }

  public Optional<BigDecimal> seats() {
    return narrow.find(Conditions.SEATS.parameter());
  }

  public Optional<LocalDate> from() {
    return broad.find(Conditions.FROM_DATE.parameter());
  }

  public Optional<LocalDate> to() {
    return broad.find(Conditions.TO_DATE.parameter());
  }

  /** Nobody asks for a jazz club with live music. */
  private static boolean isTelling(String feature, @Nullable String type, List<Listing> rows) {
    return rows.stream()
        .filter(row -> type == null || row.type().equals(type))
        .anyMatch(row -> !row.features().contains(feature));
  }

  /** "Cheapest" only where a listing has one price. */
  private static SearchTools.Order orderFor(ListingType shelf, Rng rng) {
    return switch (shelf) {
      case FLIGHTS -> rng.chance(75) ? SearchTools.Order.PRICE : SearchTools.Order.TIME;
      case VEHICLES, KAYAK_RENTALS ->
          rng.chance(50) ? SearchTools.Order.PRICE : SearchTools.Order.RATING;
      default -> SearchTools.Order.RATING;
    };
  }
}
