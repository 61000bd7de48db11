package dev.parley.speech;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The words that give a clause a mood. */
public final class Cues {
  private static final Phrases IDIOMS = Clauses.GRAMMAR.phrases("idiom");
  private static final Map<Mood, Phrases> BY_MOOD = new EnumMap<>(Mood.class);
  private static final Set<String> FIRST_WORDS = new HashSet<>(IDIOMS.firstWords());

  static {
    for (Mood mood : Mood.values()) {
      BY_MOOD.put(mood, Clauses.GRAMMAR.phrases(mood.name().toLowerCase(Locale.ROOT)));
    }
    BY_MOOD.values().forEach(cues -> FIRST_WORDS.addAll(cues.firstWords()));
  }

  private Cues() {}

  /**
   * The moods of a clause's words, or of some of them. The longest cue at each place counts, and
   * "no problem" and its like give none.
   */
  public static Set<Mood> in(List<String> words) {
    Set<Mood> moods = EnumSet.noneOf(Mood.class);
    for (int at = 0; at < words.size(); ) {
      if (!FIRST_WORDS.contains(words.get(at))) {
        at++;
        continue;
      }
      int end = IDIOMS.endAt(words, at);
      Mood longest = null;
      for (Map.Entry<Mood, Phrases> cues : BY_MOOD.entrySet()) {
        int cueEnd = cues.getValue().endAt(words, at);
        if (cueEnd > end) {
          end = cueEnd;
          longest = cues.getKey();
        }
      }
      if (longest != null) {
        moods.add(longest);
      }
      at = Math.max(end, at + 1);
    }
    return moods;
  }
}
