package dev.parley.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class InstantsTest {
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
