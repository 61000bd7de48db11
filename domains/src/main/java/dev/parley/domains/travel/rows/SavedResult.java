package dev.parley.domains.travel.rows;

import dev.parley.world.Scratch;
import dev.parley.world.Table;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The matches of a search, kept under a handle. Rows are read afresh each time it is used.
 *
 * @param day the date that the search asked about, for which stock is shown
 */
public record SavedResult(
    String key, ListingType shelf, List<String> ids, String summary, @Nullable LocalDate day)
    implements Scratch {
  public static final Table<SavedResult> TABLE =
      Table.of("cache", SavedResult.class, SavedResult::key);
}
