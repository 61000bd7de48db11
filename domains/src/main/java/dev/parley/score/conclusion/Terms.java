package dev.parley.score.conclusion;

import dev.parley.speech.Phrases;
import dev.parley.speech.Phrases.Span;
import dev.parley.speech.Vocabulary;
import dev.parley.speech.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Words that a conclusion declares. One that names a list of the vocabulary stands for the list.
 */
final class Terms {
  private static final Vocabulary VOCABULARY = Vocabulary.load("conclusions");
  private static final Map<String, Phrases> LISTS =
      VOCABULARY.names().stream()
          .collect(Collectors.toUnmodifiableMap(name -> name, VOCABULARY::phrases));
  private static final Pattern FIGURE = Pattern.compile("\\d[\\d,]*(\\.\\d+)?");
  private static final Pattern SPARE = Pattern.compile(",|\\.0*$|(?<=\\.\\d)0+$");
  private static final Pattern ID = Pattern.compile("[\\w-]*\\d{4}");

  private final List<Phrases> phrases = new ArrayList<>();
  private final List<String> figures = new ArrayList<>();
  private final List<String> lastDigits = new ArrayList<>();

  Terms(List<String> declared) {
    for (String term : declared) {
      List<String> words = words(term);
      if (LISTS.containsKey(term)) {
        phrases.add(list(term));
      } else if (!words.isEmpty()) {
        phrases.add(Phrases.of(List.of(String.join(" ", words))));
      }
      if (ID.matcher(term).matches()) {
        lastDigits.add(term.substring(term.length() - 4));
      } else if (words.size() == 1 && isFigure(words.get(0))) {
        figures.add(words.get(0));
      }
    }
  }

  /** Only the lists whose names are these words after a prefix, such as "not overdue". */
  static List<String> listsOf(String prefix, List<String> declared) {
    return declared.stream().map(term -> prefix + term).filter(LISTS::containsKey).toList();
  }

  static Phrases list(String name) {
    return Objects.requireNonNull(LISTS.get(name), name);
  }

  /** As {@link Words}, with one spelling for each figure. */
  static List<String> words(String text) {
    return Words.of(text).stream()
        .map(word -> isFigure(word) ? SPARE.matcher(word).replaceAll("") : word)
        .toList();
  }

  static boolean isFigure(String word) {
    return Character.isDigit(word.charAt(0)) && FIGURE.matcher(word).matches();
  }

  List<String> figures() {
    return figures;
  }

  /** Where the longest term that starts at this word ends; -1 if none does. */
  int endAt(List<String> words, int at) {
    int end = -1;
    for (String digits : lastDigits) {
      end = at < words.size() && words.get(at).endsWith(digits) ? at + 1 : end;
    }
    for (Phrases one : phrases) {
      end = Math.max(end, one.endAt(words, at));
    }
    return end;
  }

  /** From left to right, without overlaps. */
  List<Span> all(List<String> words) {
    List<Span> spans = new ArrayList<>();
    for (int at = 0; at < words.size(); ) {
      int end = endAt(words, at);
      if (end >= 0) {
        spans.add(new Span(at, end));
      }
      at = Math.max(end, at + 1);
    }
    return spans;
  }

  boolean foundIn(List<String> words) {
    return !all(words).isEmpty();
  }
}
