package dev.parley.engine.label;

import dev.parley.engine.label.IndexedTranscript.Said;
import dev.parley.transcript.Party;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Month;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Labels about the facts and figures that the customer had to be told. */
final class FigureLabels {
  private static final BigDecimal NEAR = new BigDecimal("0.25");

  /** Digits that number a list, end a card or account, or belong to a date in words. */
  private static final String NO_FIGURE =
      "^[ \\t*#]{0,8}\\d{1,2}[.)] |\\bend(?:ing|s)(?: in| with)? \\d++|(?:\\b\\d{1,2} )?\\b"
          + Arrays.stream(Month.values())
              .map(Month::name)
              .collect(Collectors.joining("|", "(?:", ")"))
          + "(?: \\d{1,2}\\b)?(?:,? \\d{4}\\b)?";

  /** Its group is digits that are none of those, and no part of an id, a date or a time. */
  private static final Pattern FIGURE =
      Pattern.compile(
          NO_FIGURE
              + "|(?<![\\w#]|\\d[-/:.,])(\\d{1,12}+(?:,\\d{2,3}){0,5}+(?:\\.\\d{1,9})?+)(?!\\w|[-/:]\\d)",
          Pattern.MULTILINE | Pattern.CASE_INSENSITIVE);

  private static final Pattern REQUIRED =
      Pattern.compile("[$₹]?(\\d[\\d,]{0,15}(?:\\.\\d{1,9})?)%?");

  /** Longer whole numbers are ids, which are not near one another. */
  private static final int ID_DIGITS = 9;

  private record Figure(int message, String written, BigDecimal value) {
    boolean roundsTo(BigDecimal required) {
      return value.setScale(required.scale(), RoundingMode.HALF_UP).compareTo(required) == 0;
    }

    BigDecimal distanceTo(BigDecimal required) {
      return value.subtract(required).abs();
    }
  }

  private FigureLabels() {}

  /** Why the {@code missing} one of the {@code required} values was not found. */
  static Finding untold(
      IndexedTranscript conversation, String missing, List<String> required, String reason) {
    List<BigDecimal> others =
        required.stream()
            .filter(one -> !one.equals(missing))
            .flatMap(one -> number(one).stream())
            .toList();
    return number(missing)
        .flatMap(
            value ->
                nearest(conversation, value, others).map(said -> misstated(said, value, missing)))
        .orElseGet(() -> Finding.of(Label.NOT_COMMUNICATED, conversation.lastWords(), reason));
  }

  /** For a required string that a substring test found. */
  static Optional<Finding> accident(IndexedTranscript conversation, String required) {
    Optional<BigDecimal> value = number(required);
    if (value.isEmpty() || figures(conversation).anyMatch(said -> said.roundsTo(value.get()))) {
      return Optional.empty();
    }
    List<Integer> messages =
        conversation.saidBy(Party.AGENT).stream()
            .filter(said -> said.text().replace(",", "").contains(required))
            .map(Said::message)
            .toList();
    return messages.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Finding.suspected(
                Label.ACCIDENTAL_MATCH,
                messages,
                LooseText.quoted(required)
                    + " was said only inside something else, such as a date or id."));
  }

  private static Optional<Figure> nearest(
      IndexedTranscript conversation, BigDecimal required, List<BigDecimal> others) {
    return figures(conversation)
        .filter(said -> said.distanceTo(required).compareTo(required.multiply(NEAR)) <= 0)
        .filter(said -> others.stream().noneMatch(said::roundsTo))
        .min(Comparator.comparing(said -> said.distanceTo(required)));
  }

  private static Finding misstated(Figure said, BigDecimal value, String required) {
    return Finding.of(
        Label.WRONG_NUMBER_SAID,
        List.of(said.message()),
        "The agent said %s for %s%s."
            .formatted(
                said.written(),
                required,
                said.roundsTo(value) ? ", which differs only in formatting" : ""));
  }

  private static Stream<Figure> figures(IndexedTranscript conversation) {
    return conversation.saidBy(Party.AGENT).stream()
        .flatMap(
            said ->
                FIGURE
                    .matcher(said.text())
                    .results()
                    .map(match -> match.group(1))
                    .filter(Objects::nonNull)
                    .map(written -> new Figure(said.message(), written, value(written))));
  }

  private static Optional<BigDecimal> number(String required) {
    Matcher matcher = REQUIRED.matcher(required.strip());
    return matcher.matches()
        ? Optional.of(value(matcher.group(1)))
            .filter(value -> value.precision() - value.scale() < ID_DIGITS)
        : Optional.empty();
  }

  private static BigDecimal value(String written) {
    return new BigDecimal(written.replace(",", ""));
  }
}
