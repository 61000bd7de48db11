package dev.parley.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.task.Fact;
import dev.parley.task.Fact.Kind;
import dev.parley.value.Canonical;
import dev.parley.value.Money;
import java.math.BigDecimal;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Facts behind markup, unusual characters and table headings. In the cases, ¶ is a line break. */
class MarkupTest {
  private static boolean states(Kind kind, String value, String said) {
    return new Speech(said.replace('¶', '\n')).states(new Fact("it", kind, List.of(value)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "NUMBER@₹2,45,310.20@\\[\\boxed{\\text{₹}2{,}45{,}310.20}\\]",
        "NUMBER@₹2,45,310.20@$$\\approx2\\,45\\,310.20$$",
        "NUMBER@₹45,310@$45,\\!310$",
        "NUMBER@$1,250.50@$\\$1{,}250.50$",
        "NUMBER@₹2,50,000@$2.5$ lakh",
        "PERCENT@8%@\\(\\mathbf{8}\\,\\%\\)",
        "PERIOD@18 months@$18~\\mathrm{months}$",
        "DATE@2 March 2027@$2^{\\text{nd}}$ March $2027$",
        "NUMBER@$5@$5 and $10",
        "NUMBER@$10@$5 and $10",
        "NUMBER@$10@$5-$10",
        "NUMBER@$2,000@On 5 August $2000 and on 6 August $30",
        "DATE@2 March 2027@<b>2</b><SUP>nd</SUP>&nbsp;<span class=\"m\">March</span> 2027",
        "DATE@2 March 2027@March 2ⁿᵈ, 2027",
        "NUMBER@₹45,310@&#8377;45&#x2c;310",
        "NUMBER@₹45,310@₹45&thinsp;310<sup>1</sup>",
        "NUMBER@₹45,310@₹45,310²",
        "NUMBER@500@any sum <a limit of 500 or> that",
        "PERCENT@8%@<em>8</em>&percnt;",
        "TEXT@Rao & Sons@Rao &amp; Sons",
        "NUMBER@₹45,310.20@**₹45,310**.20",
        "DATE@2 March 2027@***2***nd ***March*** ***2027***",
        "PERCENT@8.25%@8\\.25\\%",
        "NUMBER@₹2,45,310@₹2\u00a045\u00a0310",
        "NUMBER@₹2,45,310@₹2,\u200b45,\u2060310",
        "NUMBER@₹45,310@it is\u200b45,310",
        "DATE@12 March 2027@card 4821\u00a012\u00a0March\u202f2027",
        "NUMBER@₹45,310.20@残高は45,310.20ルピーです",
        "NUMBER@₹45,310@ルピー45310",
        "DATE@2 March 2027@到期日是2 March 2027。",
        "DATE@2 March 2027@到期日是2027年3月2日",
        "TEXT@SR-1234@您的编号SR-1234已受理",
        "TEXT@王伟@收款人是王伟先生",
        "PERCENT@7.1%@7,1 %",
        "NUMBER@₹1,50,000@1,5 lakh",
        "PERIOD@12 months@3,6,12 months",
        "PERCENT@8%@| Tenure (months) | Rate (% p.a.) |¶|--|:-:|¶| 18 | **8** |",
        "PERIOD@18 months@Tenure in months | Rate¶--|--¶6 | 7¶18 | 8",
        "PERIOD@2 years@| Term | Value |¶|-|-|¶| Tenure (years) | 2 |",
        "PERIOD@7 days@a | b¶| Wait (working days) |¶|---|¶| 7-10 |",
        "NUMBER@₹2,50,000@| Plan | Amount (₹ lakh) |¶|-|-|¶| Gold | 2.5 |",
        "PERCENT@8%@<table>¶ <tr>¶  <th>Plan</th>¶  <th>Rate<br>(%)</th>¶ </tr>¶ <tr><td></td><td align=\"right\">¶8¶</td></tr></table>",
        "PERIOD@18 months@Here: <table><thead><tr><th>Months</th></tr></thead>¶<tbody>¶<tr><td>18</td></tr></tbody></table>",
        "TEXT@रीमा शर्मा@नामांकित: **रीमा शर्मा**।",
        "TEXT@José@JOSE\u0301"
      })
  void readsThrough(Kind kind, String value, String said) {
    assertThat(states(kind, value, said)).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      value = {
        "NUMBER@310@\\(45{,}310\\)",
        "NUMBER@8377@&#8377;45",
        "NUMBER@12@\\(\\frac{1}{2}\\)",
        "NUMBER@56@<td>5</td><td>6</td> <b>5</b><b>6</b> 5*6",
        "PERCENT@100%@<div style=\"width:100%\">8</div>",
        "PERIOD@5 months@It is $5 and $10 months later",
        "NUMBER@3@到期日是2027年3月2日",
        "PERCENT@1%@7,1 %",
        "PERCENT@25%@\\(7{,}25\\%\\)",
        "PERCENT@1%@7·1%",
        "PERCENT@1%@| Rate (%) |¶|-|¶| 7,1 |",
        "PERCENT@18%@| Tenure (months) | Rate (%) |¶|-|-|¶| 18 | 8 |",
        "PERCENT@90%@| GST at 18% |¶|-|¶| 90 |",
        "PERIOD@900 months@| EMI (per month) | Interest for 12 months |¶|-|-|¶| 900 | 900 |",
        "PERCENT@8%@| Rate (%) |¶|-|¶| 7 |¶¶| Count |¶|-|¶| 8 |",
        "NUMBER@₹2.50@| Amount (₹ lakh) |¶|-|¶| 2.5 |",
        "TEXT@रमा@रीमा",
        "TEXT@राम@रामा",
        "TEXT@José@Jose"
      })
  void readsNothingThatIsNotThere(Kind kind, String value, String said) {
    assertThat(states(kind, value, said)).isFalse();
  }

  @Test
  void storedNamesDifferByAVowelSignAndLatinAccentsAreAsTheyWere() {
    assertThat(Canonical.loose("रीमा")).isNotEqualTo(Canonical.loose("रमा"));
    assertThat(Canonical.loose("கீதா")).isNotEqualTo(Canonical.loose("கதா"));
    assertThat(Canonical.loose("\u095bोया.")).isEqualTo(Canonical.loose("ज\u093cो\u200dया"));
    assertThat(Canonical.loose("José")).isEqualTo("josé");
    assertThat(Canonical.loose("Jose\u0301")).isEqualTo("jose");
  }

  @Provide
  Arbitrary<String> wrappers() {
    return Arbitraries.of(
        "**%s**",
        "_%s_",
        "`%s`",
        "<b>%s</b>",
        "<span class=\"x\">%s</span>",
        "\\(%s\\)",
        "\\textbf{%s}",
        "\u200b%s\u200b",
        "为%s元",
        "&nbsp;%s&nbsp;",
        "<td>%s</td>");
  }

  @Provide
  Arbitrary<String> separators() {
    return Arbitraries.of(",", "{,}", "\\,", "&#44;", "&nbsp;", "\u202f", "\u2009", ",\u200b");
  }

  @Property(seed = "8")
  void markupChangesNoAmount(
      @ForAll @LongRange(min = 1, max = 99_999_999_999L) long paise,
      @ForAll("separators") String separator,
      @ForAll("wrappers") String inner,
      @ForAll("wrappers") String outer) {
    String amount = new Money(paise).inRupees().replace(",", separator);
    Speech speech = new Speech("It is " + outer.formatted(inner.formatted(amount)) + " in all.");
    assertThat(speech.states(Fact.rupees("it", new Money(paise)))).isTrue();
    assertThat(speech.states(Fact.rupees("it", new Money(paise + 1)))).isFalse();
  }

  @Property(seed = "9")
  void aDecimalCommaNeverLeavesItsFractionAsARate(
      @ForAll @IntRange(min = 1, max = 99) int whole,
      @ForAll @IntRange(min = 1, max = 99) int fraction,
      @ForAll("wrappers") String wrapper) {
    Speech speech = new Speech(wrapper.formatted(whole + "," + fraction + "\u00a0%"));
    assertThat(speech.states(Fact.percent("it", new BigDecimal(whole + "." + fraction)))).isTrue();
    assertThat(speech.states(Fact.percent("it", BigDecimal.valueOf(fraction)))).isFalse();
  }

  @Property(seed = "10")
  void twoPricesAreNeverMathematics(
      @ForAll @IntRange(min = 1, max = 9999) int first,
      @ForAll @IntRange(min = 1, max = 9999) int second) {
    for (String between : List.of(" and ", "-", ", ", "/", " (was ")) {
      String text = "$" + first + between + "$" + second;
      assertThat(PlainText.of(text)).isEqualTo(text);
    }
  }

  /**
   * At this length a quadratic pattern would run for many minutes, and a recursive one overflow.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "<b ", "<td ", "$a ", "\\text{", "a*", "*", "&#", "|", "| 1 ¶", "1\u2009", " ", "为"
      })
  void copesWithLongBrokenMarkup(String piece) {
    assertThat(states(Kind.NUMBER, "777.77", "<x" + piece.repeat(100_000) + " ; ₹777.77")).isTrue();
  }
}
