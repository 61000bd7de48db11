package dev.parley.engine.judge;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.run.EmbeddedJson;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A score and its reason, as read from a judge's reply. */
record ParsedScore(double score, String reason) {
  private static final int MAX_READ = 20_000;
  private static final String NUMBER = "(\\d{1,3}(?:\\.\\d{1,3})?)";

  /** What may follow a score: the top of the scale, or the other end of a range. */
  private static final String REST =
      "(?!\\.?\\d)(?:\\s{0,3}(?:/|out of|of)\\s{0,3}(\\d{1,3})|(\\s?(?:[-–,]|to|or)\\s?\\d))?";

  private static final Pattern LABELLED =
      Pattern.compile(
          "(?i)\\b(?:score|rating)\\b(?:\\s?\\([^)\\n]{1,20}\\))?[\\s*_\"'>]{0,6}(?:[:=]|is|of|>)[\\s*_\"'\\[]{0,8}"
              + NUMBER
              + REST);
  private static final Pattern OUT_OF =
      Pattern.compile(
          "(?i)(?<![\\d./-])" + NUMBER + "\\s{0,3}(?:/|out of)\\s{0,3}(\\d{1,3})(?![\\d/])()");
  private static final Pattern ALONE =
      Pattern.compile("(?m)^[\\s*_#\\[]{0,8}" + NUMBER + "[ *_.\\]]{0,8}$()()");

  /**
   * Accepts many formats. A reply that gives no score, one off the scale, a range, or two scores
   * that differ gives nothing.
   */
  static Optional<ParsedScore> read(String reply, RatingScale scale) {
    for (JsonNode object : EmbeddedJson.objects(reply)) {
      JsonNode score = EmbeddedJson.field(object, "score", "rating");
      if (!score.isMissingNode()) {
        String reason =
            EmbeddedJson.field(object, "reason", "reasoning", "explanation", "justification")
                .asText("");
        return (score.isValueNode()
                ? inWords("score: " + score.asText(), scale)
                : Optional.<Double>empty())
            .map(value -> new ParsedScore(value, reason));
      }
    }
    return inWords(reply, scale).map(value -> new ParsedScore(value, reply.strip()));
  }

  private static Optional<Double> inWords(String reply, RatingScale scale) {
    String text = reply.substring(Math.max(0, reply.length() - MAX_READ));
    for (Pattern form : List.of(LABELLED, OUT_OF, ALONE)) {
      List<Optional<Double>> found =
          form.matcher(text).results().map(match -> value(match, scale)).distinct().toList();
      if (!found.isEmpty()) {
        return found.size() == 1 ? found.get(0) : Optional.empty();
      }
    }
    return Optional.empty();
  }

  private static Optional<Double> value(MatchResult match, RatingScale scale) {
    String top = requireNonNullElse(match.group(2), "");
    boolean range = !requireNonNullElse(match.group(3), "").isEmpty();
    return Optional.of(Double.parseDouble(match.group(1)))
        .filter(
            score ->
                !range
                    && scale.holds(score)
                    && (top.isEmpty() || Integer.parseInt(top) == scale.high()));
  }
}
