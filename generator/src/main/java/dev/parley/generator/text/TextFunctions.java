package dev.parley.generator.text;

import dev.parley.value.Dates;
import dev.parley.value.Money;
import freemarker.template.TemplateMethodModelEx;
import freemarker.template.TemplateModel;
import freemarker.template.TemplateModelException;
import freemarker.template.utility.DeepUnwrap;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Map;
import java.util.function.Function;

/**
 * What every template can call: {@code rupees(money)}, {@code dollars(money)}, {@code
 * percent(number)}, {@code months(count)}, {@code monthOf(date)} and {@code last4(id)}.
 */
final class TextFunctions {
  private TextFunctions() {}

  static Map<String, TemplateModel> all() {
    return Map.of(
        "rupees", function("an amount of money", Money.class, Money::inRupees),
        "dollars", function("an amount of money", Money.class, Money::inDollars),
        "percent", function("a number", Number.class, TextFunctions::percent),
        "months", function("a number", Number.class, count -> months(count.intValue())),
        "monthOf",
            function(
                "a date",
                LocalDate.class,
                date -> Dates.monthName(date.getMonth()) + " " + date.getYear()),
        "last4", function("an id", String.class, id -> id.substring(Math.max(0, id.length() - 4))));
  }

  private static String percent(Number number) {
    return new BigDecimal(number.toString()).stripTrailingZeros().toPlainString() + "%";
  }

  private static String months(int count) {
    return count == 1 ? "1 month" : count + " months";
  }

  private static <T> TemplateMethodModelEx function(
      String expected, Class<T> type, Function<T, String> body) {
    return arguments -> {
      Object argument =
          arguments.size() == 1 ? DeepUnwrap.unwrap((TemplateModel) arguments.get(0)) : null;
      if (!type.isInstance(argument)) {
        throw new TemplateModelException("This function takes " + expected + ".");
      }
      return body.apply(type.cast(argument));
    };
  }
}
