package dev.parley.score;

import dev.parley.task.Fact;
import dev.parley.value.Dates;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One value of a fact as a person wrote it, read as the scorer reads an agent's speech. */
public final class FactValue {
  private static final Pattern LAST_DIGITS = Pattern.compile("(?i)ending (?:in |with )?\\d{4}");

  /** What may stand beside a figure and add nothing to it. */
  private static final Pattern FILLER =
      Pattern.compile("(?:[ .]|/-|only|rupees?|dollars?|p\\.?a|per annum|(?:per|a) year)*+");

  private final String text;
  private final Speech speech;

  public FactValue(String text) {
    this.text = text.strip();
    this.speech = new Speech(this.text);
  }

  /** The kind of the one figure that the whole value is, and otherwise words. */
  public Fact.Kind kind() {
    if (LAST_DIGITS.matcher(text).matches()) {
      return Fact.Kind.LAST_DIGITS;
    }
    return speech.figures().stream()
        .findFirst()
        .filter(FactValue::standsAlone)
        .map(FactValue::kindOf)
        .filter(kind -> speech.states(new Fact("", kind, List.of(text))))
        .orElse(Fact.Kind.TEXT);
  }

  private static boolean standsAlone(Figure figure) {
    String source = figure.source();
    return FILLER
        .matcher(source.substring(0, figure.start()) + " " + source.substring(figure.end()))
        .matches();
  }

  private static Fact.Kind kindOf(Figure figure) {
    return switch (figure.kind()) {
      case MONEY, BARE -> Fact.Kind.NUMBER;
      case PERCENT -> Fact.Kind.PERCENT;
      case PERIOD -> Fact.Kind.PERIOD;
      case DATE -> Fact.Kind.DATE;
    };
  }

  public boolean holdsFigure() {
    return !speech.figures().isEmpty();
  }

  /** The days that it could mean: two for 05/08/2026. */
  public List<String> dates() {
    return new SpokenDates(PlainText.of(text)).complete().stream().map(Dates::written).toList();
  }

  /** What an agent must say to match it when it is compared as this kind. */
  public String meaning(Fact.Kind kind) {
    SpokenNumbers numbers = new SpokenNumbers(new SpokenDates(PlainText.of(text)).remainder());
    Stream<String> meanings =
        switch (kind) {
          case NUMBER -> numbers.amounts().stream().map(value -> "the number " + plain(value));
          case PERCENT ->
              numbers.percents().stream().map(value -> "the rate " + plain(value) + "%");
          case PERIOD -> numbers.periods().stream().map(FactValue::period).sorted();
          case DATE -> dates().stream().limit(1).map(date -> "the date " + date);
          case LAST_DIGITS -> Stream.of("the last digits " + text.replaceAll("\\D", ""));
          case TEXT -> Stream.of("the words \"" + text + "\"");
        };
    return Optional.of(meanings.collect(Collectors.joining(" or ")))
        .filter(all -> !all.isEmpty())
        .orElse("nothing that an agent could say");
  }

  private static String period(SpokenNumbers.Period period) {
    return "the period %s %s%s"
        .formatted(
            plain(period.length()),
            period.inMonths() ? "month" : "day",
            period.length().compareTo(BigDecimal.ONE) == 0 ? "" : "s");
  }

  private static String plain(BigDecimal value) {
    return value.stripTrailingZeros().toPlainString();
  }
}
