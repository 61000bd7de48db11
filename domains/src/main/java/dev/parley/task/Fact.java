package dev.parley.task;

import dev.parley.value.Api;
import dev.parley.value.Dates;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;

/**
 * Something that the agent must say. It is compared as a value, however it is spelled.
 *
 * @param about what it is, for messages: "the payout"
 * @param anyOf the values that count, as an agent could say them
 */
@Api
public record Fact(String about, Kind kind, List<String> anyOf) {
  /** How the value is looked for in what the agent said. */
  public enum Kind {
    NUMBER,
    PERCENT,
    DATE,
    /** A length of time, in which 2 years equals 24 months. */
    PERIOD,
    /** The last digits of a card or account, alone, masked or ending the whole id. */
    LAST_DIGITS,
    /** Whole words or a code, without regard to case or punctuation. */
    TEXT
  }

  public Fact {
    if (anyOf.isEmpty()) {
      throw new IllegalArgumentException("a fact needs a value in any_of");
    }
    anyOf = List.copyOf(anyOf);
  }

  public static Fact rupees(String about, Money amount) {
    return new Fact(about, Kind.NUMBER, List.of(amount.inRupees()));
  }

  public static Fact dollars(String about, Money amount) {
    return new Fact(about, Kind.NUMBER, List.of(amount.inDollars()));
  }

  public static Fact number(String about, long number) {
    return new Fact(about, Kind.NUMBER, List.of(Long.toString(number)));
  }

  public static Fact percent(String about, BigDecimal percent) {
    return new Fact(
        about, Kind.PERCENT, List.of(percent.stripTrailingZeros().toPlainString() + "%"));
  }

  public static Fact date(String about, LocalDate date) {
    return new Fact(about, Kind.DATE, List.of(Dates.written(date)));
  }

  /** {@code unit} is day, week, month or year. */
  public static Fact period(String about, int count, String unit) {
    return new Fact(about, Kind.PERIOD, List.of(count + " " + unit + (count == 1 ? "" : "s")));
  }

  /** The last four characters of an id that ends in digits. */
  public static Fact lastDigits(String about, String id) {
    return new Fact(about, Kind.LAST_DIGITS, List.of("ending " + id.substring(id.length() - 4)));
  }

  public static Fact text(String about, String... anyOf) {
    return new Fact(about, Kind.TEXT, List.of(anyOf));
  }

  /** The usual way to say it. */
  public String spoken() {
    return anyOf.get(0);
  }

  /** How messages name this fact. */
  public String label() {
    return about + " (" + spoken() + ")";
  }
}
