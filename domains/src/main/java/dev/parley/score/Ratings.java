package dev.parley.score;

import dev.parley.score.Failure.Rule;
import dev.parley.score.Figure.Kind;
import dev.parley.score.Records.Row;
import dev.parley.speech.Phrases;
import dev.parley.speech.Words;
import java.util.List;
import java.util.Objects;

/** Finds "Elm Inn, rated 4.2", where the record of Elm Inn has another rating. */
final class Ratings {
  private static final Phrases RATED = Mention.WORDS.phrases("before a rating");

  private Ratings() {}

  static void check(List<Mention> message, Records records, Findings findings) {
    for (Mention mention : message) {
      long said = mention.figure().value();
      // A whole number may be a count of stars, or a rounding.
      if (mention.figure().kind() != Kind.BARE || said % 100 == 0 || !mention.follows(RATED)) {
        continue;
      }
      List<Phrases.Span> cues = RATED.all(mention.before());
      List<String> subject = mention.before().subList(0, cues.get(cues.size() - 1).start());
      List<Long> ratings =
          records.before(mention).stream()
              .filter(row -> isNamedLast(row, subject))
              .map(row -> row.amounts().get("rating"))
              .filter(Objects::nonNull)
              .toList();
      if (!ratings.isEmpty() && !ratings.contains(said) && mention.moods().isEmpty()) {
        findings.fail(
            Rule.TRUTH,
            mention.message(),
            mention.sentence(),
            "its rating is " + ratings.get(0) / 100.0);
      }
    }
  }

  private static boolean isNamedLast(Row row, List<String> words) {
    List<String> name = Words.of(row.name());
    return !name.isEmpty()
        && name.equals(words.subList(Math.max(0, words.size() - name.size()), words.size()));
  }
}
