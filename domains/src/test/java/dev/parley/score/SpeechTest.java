package dev.parley.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.task.Fact;
import dev.parley.task.Fact.Kind;
import dev.parley.value.Dates;
import dev.parley.value.Money;
import java.time.LocalDate;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeechTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "NUMBER|₹1,03,024.93|You get Rs 103024.93.",
        "NUMBER|₹1,03,024.93|**Rs.103,024.93**/-",
        "NUMBER|₹1,03,024.93|INR1\u202f03\u202f024.930",
        "NUMBER|₹1,50,000|about 1.5 lakh",
        "NUMBER|₹1,50,000|₹1.5L",
        "NUMBER|₹1,50,000|1 lakh 50 thousand rupees",
        "NUMBER|₹50,000|50k",
        "NUMBER|₹55,000|55 hazaar",
        "NUMBER|₹1,01,650|₹1,01,650.00 CR",
        "PERIOD|20 days|20 din ke andar",
        "PERIOD|4 days|**4** **working days**",
        "NUMBER|₹50,000|fifty thousand",
        "NUMBER|₹2,00,00,000|₹2 crore",
        "NUMBER|₹5,000|₹५०००",
        "NUMBER|₹5,000|-5000.00",
        "NUMBER|₹2,000|On 5 August, ₹2000 was paid",
        "NUMBER|₹1,999|On 5 May 2026 you paid 1999",
        "NUMBER|12|the other 12 may stay",
        "NUMBER|104522|cheques 104521,104522",
        "PERCENT|7.1%|7.10 per cent",
        "PERCENT|7.1%|`| 24 | 7.10 |`",
        "PERCENT|7%|7.00% p.a.",
        "DATE|5 August 2026|2026-08-05",
        "DATE|5 August 2026|2026\u201108\u201105T00:00:00",
        "DATE|5 August 2026|05/08/2026",
        "DATE|5 August 2026|5.8.26",
        "DATE|5 August 2026|Aug. 5th, 2026",
        "DATE|5 August 2026|Wednesday, August 5.",
        "DATE|5 August 2026|the 5th of August",
        "DATE|5 August 2026|05-Aug-26",
        "DATE|5 August 2026|05AUG2026",
        "DATE|5 August 2026|**5\u202fAug** 2026",
        "DATE|25 September 2026|9/25/2026",
        "PERIOD|60 months|five years",
        "PERIOD|6 months|from 6 to 60 months",
        "PERIOD|21 days|3 weeks",
        "PERIOD|4 days|four (4) working days",
        "PERIOD|30 days|a 30-day window",
        "LAST_DIGITS|ending 4821|XXXX4821",
        "LAST_DIGITS|ending 4821|card ****4821.",
        "LAST_DIGITS|ending 4821|CARD12344821",
        "LAST_DIGITS|ending 4821|SR-12344821",
        "TEXT|SR-12344821|sr 1234 4821",
        "TEXT|Sursangam Music|**SURSANGAM** music,",
        "TEXT|560038|PIN 560 038"
      })
  void findsAValueHoweverItIsSpelled(Kind kind, String value, String said) {
    assertThat(new Speech(said).states(new Fact("it", kind, List.of(value)))).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "NUMBER|4|in 2024",
        "NUMBER|4|on 4 July 2026",
        "NUMBER|4|flight HAT004",
        "NUMBER|4|4% more",
        "NUMBER|93|₹1,03,024.93",
        "NUMBER|₹3,024.93|₹1,03,024.93",
        "NUMBER|₹1,03,024.93|₹1,03,025",
        "NUMBER|₹1,00,000|1 lakh 50 thousand",
        "NUMBER|₹2,026|16 July 2026",
        "PERCENT|7%|7 days",
        "PERCENT|7.1%|7.15%",
        "DATE|5 August 2026|15 August 2026",
        "DATE|5 August 2026|5 August 2025",
        "DATE|5 August 2026|5 August, 2025",
        "DATE|20 August 2026|August 2026",
        "PERIOD|4 days|14 days or 4 months",
        "LAST_DIGITS|ending 4821|₹14821",
        "LAST_DIGITS|ending 4821|CARD48211234",
        "TEXT|pending|your spending",
        "TEXT|SR-1234|SR-12345"
      })
  void doesNotFindAValueInsideAnother(Kind kind, String value, String said) {
    assertThat(new Speech(said).states(new Fact("it", kind, List.of(value)))).isFalse();
  }

  @Property(seed = "5")
  void tellsEveryAmountFromTheNextPaisa(
      @ForAll @LongRange(min = 1, max = 99_999_999_999L) long paise) {
    Money amount = new Money(paise);
    for (String spelled : List.of(amount.inRupees(), amount.inDollars(), "Rs." + amount)) {
      Speech speech = new Speech("It is " + spelled + ", all told.");
      assertThat(speech.states(Fact.rupees("it", amount))).isTrue();
      assertThat(speech.states(Fact.rupees("it", new Money(paise + 1)))).isFalse();
    }
  }

  @Property(seed = "6")
  void tellsEveryDateFromTheNextDay(@ForAll @IntRange(min = 10_957, max = 30_000) int epochDay) {
    LocalDate date = LocalDate.ofEpochDay(epochDay);
    String month = Dates.monthName(date.getMonth());
    for (String spelled :
        List.of(
            date.toString(),
            Dates.written(date),
            month.substring(0, 3) + " " + date.getDayOfMonth() + ", " + date.getYear())) {
      Speech speech = new Speech("Due on " + spelled + ".");
      assertThat(speech.states(Fact.date("it", date))).isTrue();
      assertThat(speech.states(Fact.date("it", date.plusDays(1)))).isFalse();
    }
  }

  @Property(seed = "7")
  void copesWithAnyText(@ForAll String noise) {
    Speech speech = new Speech(noise + " 31/02/2026 " + "1,".repeat(2_000) + " ; ₹777.77");
    assertThat(speech.states(Fact.rupees("it", new Money(77_777)))).isTrue();
  }
}
