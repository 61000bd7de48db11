package dev.parley.domains.travel.tools;

import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.SavedResult;
import dev.parley.tool.Arguments;
import dev.parley.tool.Parameter;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The two tools of memory. Neither is ever required, and what they store is never scored. */
public final class MemoryTools {
  private static final Parameter<String> KEY =
      Parameter.of("key", String.class, "A cache_key, or a name of your own.").required();
  private static final Parameter<List<String>> VALUE =
      Parameter.listOf(
              "value", String.class, "Ids of listings, or cache_keys, all of one collection.")
          .required();
  private static final Parameter<String> SUMMARY =
      Parameter.of("summary", String.class, "What they are.");
  private static final Parameter<String> QUERY =
      Parameter.of("prior_search_query", String.class, "How they were found.");

  /** What was saved. */
  public record Saved(String cacheKey, int rows) {}

  public static final Tool<Arguments, Saved> SAVE =
      Tool.declared(
              Tool.Kind.READ,
              "save_to_cache",
              "Saves a shortlist under a name, in place of any with that name. Searches and filters save themselves.",
              List.of(KEY, VALUE, SUMMARY, QUERY),
              MemoryTools::save)
          .proving((before, given, saved) -> List.of());

  public static final Tool<Arguments, ResultPage> GET =
      Tool.declared(
              Tool.Kind.READ,
              "get_results_from_cache",
              "Shows a page of a saved result, from this conversation or an earlier one, with today's prices and stock.",
              List.of(KEY, ResultPage.NUMBER),
              (db, given) -> ResultPage.of(db.commit(), saved(db, given.get(KEY)), given))
          .proving((before, given, page) -> page.evidence());

  private MemoryTools() {}

  static SavedResult saved(View db, String key) {
    return db.find(SavedResult.TABLE, key.strip())
        .orElseThrow(() -> ToolError.refusal("NOT_FOUND", "Nothing is saved under " + key + "."));
  }

  private static Saved save(Transaction db, Arguments given) {
    List<Listing> rows =
        given.get(VALUE).stream().flatMap(name -> rowsOf(db, name)).distinct().toList();
    if (rows.stream().map(Listing::shelf).distinct().count() != 1) {
      throw ToolError.refusal(
          "WRONG_COLLECTION", "Give at least one listing, and all from one collection.");
    }
    String summary =
        Stream.of(SUMMARY, QUERY)
            .flatMap(text -> given.find(text).stream())
            .collect(Collectors.joining("; "));
    String key = given.get(KEY).strip();
    db.put(
        SavedResult.TABLE,
        new SavedResult(
            key, rows.get(0).shelf(), rows.stream().map(Listing::id).toList(), summary, null));
    return new Saved(key, rows.size());
  }

  private static Stream<Listing> rowsOf(View db, String name) {
    return db.find(Listing.TABLE, TravelChecks.tidy(name))
        .map(Stream::of)
        .orElseGet(() -> saved(db, name).ids().stream().map(id -> db.get(Listing.TABLE, id)));
  }
}
