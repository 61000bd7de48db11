package dev.parley.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoneyTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "10302493|₹1,03,024.93|$103,024.93",
        "500000|₹5,000|$5,000",
        "5|₹0.05|$0.05",
        "-1234567800|-₹1,23,45,678|-$12,345,678"
      })
  void isWrittenWithEachCountrysGrouping(long minor, String rupees, String dollars) {
    assertThat(new Money(minor).inRupees()).isEqualTo(rupees);
    assertThat(new Money(minor).inDollars()).isEqualTo(dollars);
  }

  @Property(seed = "1")
  void survivesJson(
      @ForAll @LongRange(min = -1_000_000_000_000L, max = 1_000_000_000_000L) long minor) {
    Money amount = new Money(minor);
    assertThat(JsonInput.read("test", Json.text(amount).getBytes(UTF_8), Money.class))
        .isEqualTo(amount);
  }

  @Property(seed = "2")
  void floorsToTheStepBelow(
      @ForAll @LongRange(min = -1_000_000, max = 1_000_000) long minor,
      @ForAll @LongRange(min = 1, max = 5_000) long step) {
    long floored = new Money(minor).floorTo(new Money(step)).minor();
    assertThat(floored % step).isZero();
    assertThat(minor - floored).isBetween(0L, step - 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.001", "1e400", "1e-400"})
  void refusesWhatItCannotHoldExactly(String amount) {
    assertThatThrownBy(() -> Money.exactly(new BigDecimal(amount)))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
