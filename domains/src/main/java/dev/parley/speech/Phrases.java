package dev.parley.speech;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A list of phrases to look for among {@link Words}. In a phrase, {@code a|b} is either word,
 * {@code a?} may be left out, and {@code ..} stands for up to four words. The first word must be
 * there.
 */
public final class Phrases {
  private static final int GAP = 4;
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s-]+");

  /** The words from {@code start} up to, and not including, {@code end}. */
  public record Span(int start, int end) {}

  /** One place in a phrase. With no words, it is a gap. */
  private record Slot(Set<String> words, boolean optional) {}

  private final Map<String, List<List<Slot>>> byFirstWord = new HashMap<>();

  private Phrases() {}

  public static Phrases of(Collection<String> phrases) {
    Phrases all = new Phrases();
    for (String phrase : phrases) {
      List<Slot> slots = new ArrayList<>();
      for (String part : BETWEEN_WORDS.split(phrase.strip().toLowerCase(Locale.ROOT), -1)) {
        Set<String> words = Set.copyOf(List.of(part.replace("?", "").split("\\|", -1)));
        slots.add(new Slot(part.equals("..") ? Set.of() : words, part.endsWith("?")));
      }
      for (String first : slots.get(0).words()) {
        all.byFirstWord.computeIfAbsent(first, word -> new ArrayList<>()).add(slots);
      }
    }
    return all;
  }

  Set<String> firstWords() {
    return byFirstWord.keySet();
  }

  public boolean foundIn(List<String> words) {
    return first(words).isPresent();
  }

  public Optional<Span> first(List<String> words) {
    for (int start = 0; start < words.size(); start++) {
      int end = endAt(words, start);
      if (end >= 0) {
        return Optional.of(new Span(start, end));
      }
    }
    return Optional.empty();
  }

  /** From left to right, without overlaps. */
  public List<Span> all(List<String> words) {
    List<Span> spans = new ArrayList<>();
    for (int start = 0; start < words.size(); ) {
      int end = endAt(words, start);
      if (end >= 0) {
        spans.add(new Span(start, end));
      }
      start = Math.max(end, start + 1);
    }
    return spans;
  }

  public boolean startsAt(List<String> words, int start) {
    return endAt(words, start) >= 0;
  }

  /** Whether this word is one of the phrases. */
  public boolean has(String word) {
    return startsAt(List.of(word), 0);
  }

  /** Where the longest phrase that starts at this word ends; -1 if none starts there. */
  public int endAt(List<String> words, int start) {
    List<List<Slot>> phrases =
        start >= 0 && start < words.size() ? byFirstWord.get(words.get(start)) : null;
    if (phrases == null) {
      return -1;
    }
    int end = -1;
    for (List<Slot> phrase : phrases) {
      end = Math.max(end, match(phrase, 1, words, start + 1));
    }
    return end;
  }

  private static int match(List<Slot> phrase, int place, List<String> words, int at) {
    if (place == phrase.size()) {
      return at;
    }
    Slot slot = phrase.get(place);
    int end = -1;
    if (slot.words().isEmpty()) {
      for (int next = at; end < 0 && next <= Math.min(at + GAP, words.size()); next++) {
        end = match(phrase, place + 1, words, next);
      }
    } else if (at < words.size() && slot.words().contains(words.get(at))) {
      end = match(phrase, place + 1, words, at + 1);
    }
    return end < 0 && slot.optional() ? match(phrase, place + 1, words, at) : end;
  }
}
