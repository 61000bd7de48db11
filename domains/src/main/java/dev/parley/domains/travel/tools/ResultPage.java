package dev.parley.domains.travel.tools;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.SavedResult;
import dev.parley.tool.Arguments;
import dev.parley.tool.Parameter;
import dev.parley.world.View;
import java.util.List;
import java.util.stream.Stream;

/**
 * Some of a search's matches.
 *
 * @param cacheKey the handle of all of them
 */
public record ResultPage(
    @JsonIgnore ListingType shelf,
    String cacheKey,
    String querySummary,
    int totalMatches,
    int page,
    int pages,
    List<ListingView> searchResults) {
  public static final int SIZE = 10;

  public static final Parameter<Integer> NUMBER =
      Parameter.of("page", Integer.class, "From 1; " + SIZE + " rows each.");

  static ResultPage of(View db, SavedResult saved, Arguments given) {
    int total = saved.ids().size();
    int page = Math.max(1, given.find(NUMBER).orElse(1));
    List<ListingView> rows =
        saved.ids().stream()
            .skip((page - 1L) * SIZE)
            .limit(SIZE)
            .map(id -> new ListingView(db.get(Listing.TABLE, id), db, saved.day()))
            .toList();
    return new ResultPage(
        saved.shelf(),
        saved.key(),
        saved.summary(),
        total,
        page,
        Math.max(1, (total + SIZE - 1) / SIZE),
        rows);
  }

  public List<Listing> listings() {
    return searchResults.stream().map(ListingView::listing).toList();
  }

  List<String> evidence() {
    return Stream.concat(Stream.of(Evidence.searchOf(shelf)), listings().stream().map(Evidence::of))
        .toList();
  }
}
