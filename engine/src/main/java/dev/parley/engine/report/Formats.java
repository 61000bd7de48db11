package dev.parley.engine.report;

import dev.parley.engine.store.Role;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Figures and untrusted text, as they are shown in a terminal. */
public final class Formats {
  /** Controls, and the marks that break a line or change its direction. */
  private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\u2028-\\u202e\\u2066-\\u2069]");

  private Formats() {}

  /** To one decimal, and never rounded to all or none. */
  public static String percent(double share) {
    double shown = share > 0 && share < 1 ? Math.max(0.001, Math.min(0.999, share)) : share;
    return String.format(Locale.ROOT, "%.1f%%", shown * 100);
  }

  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Such as "1 task" or "1,000 tasks". */
  public static String count(long number, String noun) {
    return number(number) + " " + noun + (number == 1 ? "" : "s");
  }

  /** Such as "a, b and 3 more". */
  public static String firstOf(List<String> names, int most) {
    return names.size() <= most
        ? String.join(", ", names)
        : String.join(", ", names.subList(0, most))
            + " and "
            + number(names.size() - most)
            + " more";
  }

  public static String dollars(BigDecimal amount) {
    return amount.signum() == 0 || amount.compareTo(BigDecimal.ONE) >= 0
        ? String.format(Locale.ROOT, "$%,.2f", amount)
        : "$"
            + amount
                .setScale(
                    Math.max(2, amount.round(new MathContext(2)).stripTrailingZeros().scale()),
                    RoundingMode.HALF_UP)
                .toPlainString();
  }

  public static String dollarsOrUnknown(@Nullable BigDecimal amount) {
    return amount == null ? "unknown" : dollars(amount);
  }

  public static String role(Role role) {
    return role.nameAndStyle() + (role.model() == null ? " (built in)" : "");
  }

  /** Such as "350ms", "4.2s", "3m05s" or "2h10m". */
  public static String time(Duration time) {
    if (time.toSeconds() < 1) {
      return time.toMillis() + "ms";
    }
    if (time.toSeconds() < 10) {
      return String.format(Locale.ROOT, "%.1fs", time.toMillis() / 1000.0);
    }
    if (time.toMinutes() < 1) {
      return time.toSeconds() + "s";
    }
    return time.toHours() < 1
        ? String.format(Locale.ROOT, "%dm%02ds", time.toMinutes(), time.toSecondsPart())
        : String.format(Locale.ROOT, "%dh%02dm", time.toHours(), time.toMinutesPart());
  }

  public static String millis(long millis) {
    return time(Duration.ofMillis(millis));
  }

  /** One line that a terminal shows as text, whatever a model or a file put in it. */
  public static String line(String text) {
    return UNSAFE.matcher(text).replaceAll(" ");
  }

  /** Like {@link #line}, for each of several lines. */
  public static String lines(String text) {
    return text.lines().map(Formats::line).collect(Collectors.joining("\n"));
  }

  /** A share as percentage points with their sign, such as +4.5. */
  public static String points(double share) {
    return Math.abs(share) < 0.0005 ? "0.0" : String.format(Locale.ROOT, "%+.1f", share * 100);
  }

  /** An interval in points, such as "-1.0 to +4.5". */
  public static String pointsRange(List<Double> ends) {
    return points(ends.get(0)) + " to " + points(ends.get(1));
  }

  /** Such as "p = 0.031". It is rounded down, so that a value that decides never shows as 0.05. */
  public static String pValue(double p) {
    return p < 0.001
        ? "p < 0.001"
        : "p = " + BigDecimal.valueOf(p).setScale(3, RoundingMode.DOWN).toPlainString();
  }

  /** One line that Markdown shows as text, in a list or a table too. */
  public static String markdown(String text) {
    return line(text).replaceAll("[\\\\`*_\\[\\]<>|&~#!@]", "\\\\$0");
  }

  public static String shortened(String text, int length) {
    return text.codePointCount(0, text.length()) <= length
        ? text
        : text.substring(0, text.offsetByCodePoints(0, length - 1)) + "…";
  }
}
