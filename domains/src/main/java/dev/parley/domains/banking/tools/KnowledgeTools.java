package dev.parley.domains.banking.tools;

import dev.parley.domains.banking.rows.Session;
import dev.parley.tool.Default;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.value.Unscored;
import dev.parley.world.Derived;
import dev.parley.world.Document;
import dev.parley.world.View;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Search of the knowledge base. */
public final class KnowledgeTools {
  /** Begins the name of each article that only a session with named products can find. */
  public static final String LIBRARY = "library-";

  private static final int USUAL_RESULTS = 3;
  private static final int MOST_RESULTS = 10;
  private static final Derived<SearchIndex> INDEX =
      new Derived<>(
          world ->
              new SearchIndex(
                  world.all(Document.TABLE).stream()
                      .filter(article -> !article.name().startsWith(LIBRARY))
                      .toList()));
  private static final Derived<SearchIndex> WITH_LIBRARY =
      new Derived<>(world -> new SearchIndex(world.all(Document.TABLE)));

  public record Query(
      @Doc("A few key words, in English.") @Unscored String query,
      @Doc("Not needed: there is one bank.") @Nullable @Unscored String bankId,
      @Doc("Words of an article's title, to search only there. Ignored if no title has them.")
          @Nullable String category,
      @Doc("How many sections to return, at most " + MOST_RESULTS + ".") @Default("3") int topK) {}

  public record Hit(String category, String label, String text, BigDecimal score) {}

  public record Hits(int totalResults, List<Hit> results) {}

  public static final Tool<Query, Hits> SEARCH =
      Tool.read(
              "search_knowledge_base",
              "Searches the bank's articles on rules, limits and procedures by key word (BM25). It returns nothing if no word matches.",
              Query.class,
              KnowledgeTools::search)
          .proving((before, query, hits) -> evidence(hits, hasLibrary(before)));

  private KnowledgeTools() {}

  /** The evidence of having been shown a section. */
  public static String section(String title, String heading) {
    return "article \"" + title + "\", section \"" + heading + "\"";
  }

  /** In the library, the evidence of having been shown any section with this heading. */
  public static String topic(String heading) {
    return "a section \"" + heading + "\"";
  }

  public static List<String> evidence(Hits hits, boolean inLibrary) {
    return Stream.concat(
            hits.results().stream().map(hit -> section(hit.category(), hit.label())),
            hits.results().stream()
                .filter(hit -> inLibrary)
                .map(hit -> topic(hit.label()))
                .distinct())
        .toList();
  }

  private static boolean hasLibrary(View db) {
    return db.all(Session.TABLE).stream().anyMatch(one -> !one.products().isEmpty());
  }

  private static Hits search(View db, Query query) {
    int count = query.topK() <= 0 ? USUAL_RESULTS : Math.min(query.topK(), MOST_RESULTS);
    List<Hit> hits =
        db
            .derived(hasLibrary(db) ? WITH_LIBRARY : INDEX)
            .search(query.query(), query.category())
            .stream()
            .limit(count)
            .map(
                found ->
                    new Hit(
                        found.section().title(),
                        found.section().heading(),
                        found.section().text(),
                        BigDecimal.valueOf(Math.round(found.score() * 100), 2)))
            .toList();
    return new Hits(hits.size(), hits);
  }
}
