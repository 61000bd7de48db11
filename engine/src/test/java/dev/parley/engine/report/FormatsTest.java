package dev.parley.engine.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormatsTest {
  @Test
  void aShareIsNeverRoundedToAllOrNone() {
    assertThat(Stream.of(0.0, 0.0001, 0.675, 0.9999, 1.0).map(Formats::percent))
        .containsExactly("0.0%", "0.1%", "67.5%", "99.9%", "100.0%");
  }

  @Test
  void aSmallCostIsNeverShownAsZero() {
    assertThat(Stream.of("0.000123", "0.5", "1234.567").map(BigDecimal::new).map(Formats::dollars))
        .containsExactly("$0.00012", "$0.50", "$1,234.57");
  }

  @Test
  void aModelsTextCannotSteerTheTerminal() {
    assertThat(Formats.line("₹5\033[2J\r\nok")).isEqualTo("₹5 [2J  ok");
  }
}
