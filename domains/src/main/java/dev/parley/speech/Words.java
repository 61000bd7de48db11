package dev.parley.speech;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Text as words in lower case, without punctuation or Markdown. Contractions are spelled out, so
 * "can't" and "cannot" are "can not". A figure such as 1,50,000.50 is one word.
 */
public final class Words {
  private static final Pattern WORD =
      Pattern.compile(
          "[\\p{L}\\p{M}\\d]++(?:(?:['’](?=\\p{L})|(?<=\\d)[.,](?=\\d))[\\p{L}\\d]++)*+");
  private static final Map<String, String> ENDINGS =
      Map.of("ve", "have", "ll", "will", "re", "are", "m", "am", "d", "would", "s", "is");
  private static final Map<String, String> NEGATED_STEMS = Map.of("ca", "can", "wo", "will");
  private static final List<String> PRONOUNS =
      List.of("it", "that", "there", "here", "what", "he", "she", "who", "everything", "nothing");

  private Words() {}

  public static List<String> of(String text) {
    List<String> words = new ArrayList<>();
    for (Matcher found = WORD.matcher(text); found.find(); ) {
      add(found.group().toLowerCase(Locale.ROOT).replace('’', '\''), words);
    }
    return List.copyOf(words);
  }

  private static void add(String word, List<String> words) {
    int mark = word.indexOf('\'');
    if (word.equals("cannot")) {
      words.addAll(List.of("can", "not"));
    } else if (mark < 0) {
      words.add(word);
    } else if (word.endsWith("n't")) {
      String stem = word.substring(0, word.length() - 3);
      words.addAll(List.of(NEGATED_STEMS.getOrDefault(stem, stem), "not"));
    } else {
      String stem = word.substring(0, mark);
      String ending = word.substring(mark + 1);
      words.add(stem);
      // After a noun, 's is taken for a possessive.
      if (!ending.equals("s") || PRONOUNS.contains(stem)) {
        words.add(ENDINGS.getOrDefault(ending, ending));
      }
    }
  }
}
