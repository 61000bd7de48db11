package dev.parley.domains.banking.tools;

import dev.parley.world.Document;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Okapi BM25 over the whole words of the articles' sections. */
final class SearchIndex {
  private static final double SATURATION = 1.2;
  private static final double LENGTH_WEIGHT = 0.75;
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
  private static final Set<String> STOP_WORDS =
      Set.of(
          "a an and are as at be by can do does for from i if in is it its my of on or that the this to what with"
              .split(" ", -1));

  /** The text under one second-level heading. */
  record Section(String title, String heading, String text) {}

  record Scored(Section section, double score) {}

  private record Indexed(
      Section section, List<String> titleWords, Map<String, Long> counts, int length) {}

  private record Weighted(String word, double rarity) {}

  private final List<Indexed> sections = new ArrayList<>();
  private final Map<String, Integer> sectionsWithWord = new HashMap<>();
  private final double meanLength;

  SearchIndex(List<Document> articles) {
    articles.stream().sorted(Comparator.comparing(Document::name)).forEach(this::add);
    meanLength = sections.stream().mapToInt(Indexed::length).average().orElse(1);
  }

  /** The sections that share a word with the query, best first. */
  List<Scored> search(String query, @Nullable String inTitle) {
    List<Weighted> words = words(query).stream().distinct().map(this::weighted).toList();
    List<String> titleWords = inTitle == null ? List.of() : words(inTitle);
    List<Indexed> titled =
        titleWords.isEmpty()
            ? List.of()
            : sections.stream().filter(one -> one.titleWords().containsAll(titleWords)).toList();
    return (titled.isEmpty() ? sections : titled)
        .stream()
            .map(one -> new Scored(one.section(), score(one, words)))
            .filter(scored -> scored.score() > 0)
            .sorted(Comparator.comparingDouble(Scored::score).reversed())
            .toList();
  }

  private Weighted weighted(String word) {
    int holders = sectionsWithWord.getOrDefault(word, 0);
    return new Weighted(
        word, StrictMath.log(1 + (sections.size() - holders + 0.5) / (holders + 0.5)));
  }

  private double score(Indexed section, List<Weighted> words) {
    double norm = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * section.length() / meanLength);
    double score = 0;
    for (Weighted word : words) {
      long count = section.counts().getOrDefault(word.word(), 0L);
      score += word.rarity() * count * (SATURATION + 1) / (count + norm);
    }
    return score;
  }

  private void add(Document article) {
    String[] parts = article.markdown().split("(?m)^## ", -1);
    String title =
        parts[0]
            .lines()
            .filter(line -> line.startsWith("# "))
            .findFirst()
            .map(line -> line.substring(2).strip())
            .orElse(article.name());
    for (int i = 1; i < parts.length; i++) {
      String[] headingAndText = parts[i].split("\n", 2);
      if (headingAndText.length == 2 && !headingAndText[1].isBlank()) {
        Section section = new Section(title, headingAndText[0].strip(), headingAndText[1].strip());
        List<String> words = words(title + " " + section.heading() + " " + section.text());
        Map<String, Long> counts =
            words.stream().collect(Collectors.groupingBy(word -> word, Collectors.counting()));
        counts.keySet().forEach(word -> sectionsWithWord.merge(word, 1, Integer::sum));
        sections.add(new Indexed(section, words(title), counts, words.size()));
      }
    }
  }

  /** In lower case, without stop words, and with a plural's s taken off. */
  private static List<String> words(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT))
        .results()
        .map(MatchResult::group)
        .filter(word -> !STOP_WORDS.contains(word))
        .map(
            word ->
                word.length() > 3 && word.endsWith("s") && !word.endsWith("ss")
                    ? word.substring(0, word.length() - 1)
                    : word)
        .toList();
  }
}
