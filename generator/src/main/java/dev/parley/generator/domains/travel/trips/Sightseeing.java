package dev.parley.generator.domains.travel.trips;

import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.Figure;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.generator.random.Rng;
import dev.parley.tool.Arguments;
import dev.parley.world.View;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A question about attractions, which are told of and never booked.
 *
 * @param returning whether it is about a list from an earlier conversation
 * @param centre the attraction that the answer must be nearest to, if that is the question
 * @param answers the attractions that must be named
 */
public record Sightseeing(
    ListingQuery wish, boolean returning, @Nullable Listing centre, List<Listing> answers) {
  private static final int ATTEMPTS = 20;
  private static final BigDecimal CLEAR_MILES = new BigDecimal("0.1");

  static Optional<Sightseeing> plan(View db, Trip trip, boolean returning, Rng rng) {
    Arguments here =
        Arguments.NONE.with(SearchSpec.of(ListingType.ATTRACTIONS).city(), trip.city());
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Optional<Sightseeing> outing =
          ListingQuery.draw(db, ListingType.ATTRACTIONS, here, Arguments.NONE, rng)
              .flatMap(
                  wish ->
                      !returning && rng.chance(35)
                          ? nearest(wish, Listing.in(db, ListingType.ATTRACTIONS, trip.city()), rng)
                          : Optional.of(
                              new Sightseeing(
                                  wish,
                                  returning,
                                  null,
                                  wish.ranked().subList(0, wish.type() == null ? 2 : 1))));
      if (outing.isPresent()) {
        return outing;
      }
    }
    return Optional.empty();
  }

  private static Optional<Sightseeing> nearest(ListingQuery wish, List<Listing> all, Rng rng) {
    Listing centre = rng.pick(all);
    Function<Listing, BigDecimal> miles =
        row ->
            row.milesFrom(
                centre.figure(Figure.LATITUDE).doubleValue(),
                centre.figure(Figure.LONGITUDE).doubleValue());
    List<Listing> others =
        all.stream()
            .filter(row -> !row.equals(centre))
            .sorted(Comparator.comparing(miles))
            .toList();
    BigDecimal least = miles.apply(others.get(0));
    boolean clear =
        least.compareTo(BigDecimal.TEN) < 0
            && miles.apply(others.get(1)).subtract(least).compareTo(CLEAR_MILES) >= 0;
    return clear
        ? Optional.of(new Sightseeing(wish, false, centre, others.subList(0, 1)))
        : Optional.empty();
  }
}
