package dev.parley.generator.text;

import dev.parley.value.Api;
import dev.parley.value.BadInputException;
import dev.parley.value.Canonical;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One row of a table. A cell that cannot be read is an error naming the file, line and column. */
@Api
public final class CsvRow {
  private static final Pattern PLAIN =
      Pattern.compile("[-+]?(\\d{1,18}(\\.\\d{0,18})?|\\.\\d{1,18})([eE][-+]?\\d{1,2})?");
  private static final Pattern GROUPED =
      Pattern.compile("-?[1-9]\\d{0,2}(,\\d{2,3}){0,5},\\d{3}(\\.\\d{1,18})?");
  private static final Pattern DECIMAL_COMMA =
      Pattern.compile("-?(\\d{1,18}|[1-9]\\d{0,2}(\\.\\d{3}){1,5}),\\d{1,18}");
  private static final Pattern THOUSAND_OR_FRACTION = Pattern.compile("-?[1-9]\\d{0,2}[.,]\\d{3}");

  private static final Pattern CURRENCY =
      Pattern.compile("\\p{Sc}|(?<![A-Za-z])(?:Rs|INR)(?![A-Za-z])");

  private final String place;
  private final Map<String, Integer> positions;
  private final List<String> headings;
  private final List<String> cells;
  private final char delimiter;

  CsvRow(
      String place,
      Map<String, Integer> positions,
      List<String> headings,
      List<String> cells,
      char delimiter) {
    this.headings = headings;
    this.place = place;
    this.positions = positions;
    this.cells = cells;
    this.delimiter = delimiter;
  }

  public Optional<String> optional(String column) {
    int position = Objects.requireNonNull(positions.get(column), column);
    return position >= 0 && position < cells.size() && !cells.get(position).isEmpty()
        ? Optional.of(cells.get(position))
        : Optional.empty();
  }

  public String text(String column) {
    return optional(column).orElseThrow(() -> error(column, "the cell is empty"));
  }

  public BigDecimal decimal(String column) {
    String cell = text(column);
    String number = cell.replaceAll("[₹$%\\s\\u202f']|^Rs\\.?", "");
    // Semicolons go with decimal commas, so there 1.234 and 1,234 can each be read two ways.
    if (delimiter == ';' && THOUSAND_OR_FRACTION.matcher(number).matches()) {
      throw error(
          column,
          "\"%s\" may be thousands or a fraction. Leave out the separator, or add a final 0"
              .formatted(cell));
    }
    if (PLAIN.matcher(number).matches()) {
      return new BigDecimal(number);
    }
    if (GROUPED.matcher(number).matches()) {
      return new BigDecimal(number.replace(",", ""));
    }
    if (DECIMAL_COMMA.matcher(number).matches()) {
      return new BigDecimal(number.replace(".", "").replace(',', '.'));
    }
    throw error(column, "\"" + cell + "\" is not a number");
  }

  /** A number that must be in US dollars. Another currency in its cell or heading is refused. */
  public BigDecimal dollars(String column) {
    String cell = text(column);
    String heading = headings.get(Objects.requireNonNull(positions.get(column)));
    Optional<String> other =
        CURRENCY
            .matcher(cell + " " + heading)
            .results()
            .map(MatchResult::group)
            .filter(sign -> !sign.equals("$"))
            .findFirst();
    if (other.isPresent()) {
      throw error(
          column,
          "%s is in %s, and this column is in US dollars. Convert it"
              .formatted(cell, other.get().matches("₹|Rs|INR") ? "rupees" : other.get()));
    }
    return decimal(column);
  }

  /** A whole number from {@code low} to {@code high}. */
  public int whole(String column, int low, int high) {
    BigDecimal number = decimal(column);
    if (number.stripTrailingZeros().scale() > 0
        || number.compareTo(BigDecimal.valueOf(low)) < 0
        || number.compareTo(BigDecimal.valueOf(high)) > 0) {
      throw error(column, text(column) + " is not a whole number from " + low + " to " + high);
    }
    return number.intValue();
  }

  public Money money(String column) {
    try {
      return Money.exactly(decimal(column));
    } catch (IllegalArgumentException e) {
      throw error(column, text(column) + " " + e.getMessage());
    }
  }

  public <E extends Enum<E>> E choice(String column, Class<E> type) {
    return choice(column, List.of(type.getEnumConstants()));
  }

  public <E extends Enum<E>> E choice(String column, List<E> options) {
    String cell = Canonical.loose(text(column));
    for (E constant : options) {
      if (Canonical.loose(constant.name()).equals(cell)) {
        return constant;
      }
    }
    String allowed =
        options.stream()
            .map(constant -> constant.name().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(", "));
    throw error(column, "\"" + text(column) + "\" is not one of " + allowed);
  }

  /** An error about one of this row's cells, for the caller to throw. */
  public BadInputException error(String column, String cause) {
    return new BadInputException(place + ", column " + column + ": " + cause + ".");
  }
}
