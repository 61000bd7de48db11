package dev.parley.domains.travel.tools;

import dev.parley.domains.travel.rows.Notice;
import dev.parley.domains.travel.rows.TravelRules;
import dev.parley.speech.Words;
import dev.parley.tool.Arguments;
import dev.parley.tool.Parameter;
import dev.parley.tool.Tool;
import dev.parley.world.View;
import java.util.Comparator;
import java.util.List;

/** The search of suppliers' notices, which only hard tasks have. */
public final class NoticeTools {
  public static final Parameter<String> QUERY =
      Parameter.of(
              "query", String.class, "Words that must all be in the notice, or a notice's number.")
          .required();

  private static final int PAGE_SIZE = 5;
  private static final Parameter<Integer> PAGE =
      Parameter.of("page", Integer.class, "From 1; " + PAGE_SIZE + " notices each.");

  /** Some of a search's matches. */
  public record Found(int totalMatches, int page, int pages, List<Notice> notices) {}

  public static final Tool<Arguments, Found> SEARCH =
      Tool.declared(
              Tool.Kind.READ,
              "search_notices",
              "Finds suppliers' notices, newest first.",
              List.of(QUERY, PAGE),
              NoticeTools::search)
          .proving((before, given, found) -> List.of("a search of notices"));

  private NoticeTools() {}

  private static Found search(View db, Arguments given) {
    List<String> wanted = Words.of(given.get(QUERY));
    List<Notice> matches =
        db.get(TravelRules.TABLE).notices().stream()
            .filter(notice -> holdsAll(notice, wanted))
            .sorted(Comparator.comparing(Notice::issued).thenComparing(Notice::number).reversed())
            .toList();
    int page = Math.max(1, given.find(PAGE).orElse(1));
    return new Found(
        matches.size(),
        page,
        Math.max(1, (matches.size() + PAGE_SIZE - 1) / PAGE_SIZE),
        matches.stream().skip((page - 1L) * PAGE_SIZE).limit(PAGE_SIZE).toList());
  }

  /** A word may be the start of a longer one, so that "hotel" finds "hotels". */
  private static boolean holdsAll(Notice notice, List<String> wanted) {
    List<String> words = Words.of("notice " + notice.number() + " " + notice.text());
    return wanted.stream().allMatch(part -> words.stream().anyMatch(word -> word.startsWith(part)));
  }
}
