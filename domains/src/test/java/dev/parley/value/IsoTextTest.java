package dev.parley.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class IsoTextTest {
  @Property(seed = "8", tries = 2000)
  void datesAndTimesAreReadOrRefusedAsJavaDoes(
      @ForAll @IntRange(max = 10_001) int year,
      @ForAll @IntRange(max = 25) int small,
      @ForAll @IntRange(max = 61) int large) {
    String date = String.format(Locale.ROOT, "%04d-%02d-%02d", year, small, large);
    String time = String.format(Locale.ROOT, "%02d:%02d", small, large);
    assertThat(outcome(IsoText::date, date)).isEqualTo(outcome(LocalDate::parse, date));
    assertThat(outcome(IsoText::time, time)).isEqualTo(outcome(LocalTime::parse, time));
  }

  record Swapped(@JsonFormat(pattern = "yyyy-dd-MM") LocalDate day) {}

  @Test
  void aFieldWithAFormatOfItsOwnReadsBackAsItWasWritten() {
    Swapped row = new Swapped(LocalDate.of(2026, 3, 4));
    assertThat(Json.text(row)).contains("2026-04-03");
    assertThat(JsonInput.read("row", Json.text(row).getBytes(UTF_8), Swapped.class)).isEqualTo(row);
  }

  private static Object outcome(Function<String, Object> read, String text) {
    try {
      return read.apply(text);
    } catch (DateTimeParseException e) {
      return e.getMessage();
    }
  }

  @Property(seed = "9")
  void aTimeReadsBackAsItWasWritten(@ForAll @LongRange(max = 4_000_000_000_000L) long millis) {
    Instant time = Instant.ofEpochMilli(millis);
    assertThat(JsonInput.read("time", Json.text(time).getBytes(UTF_8), Instant.class))
        .isEqualTo(time);
  }

  @Test
  void aDayThatDoesNotExistIsRefused() {
    assertThatThrownBy(
            () ->
                JsonInput.read(
                    "time", "\"2026-02-30T00:00:00.000Z\"".getBytes(UTF_8), Instant.class))
        .hasMessageContaining("expected a time such as");
  }
}
