package dev.parley.tau2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.tool.ToolError;
import dev.parley.value.Json;
import java.io.IOException;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PythonTest {
  @ParameterizedTest
  @CsvSource({
    "100, 100.0",
    "8.739999999999995, 8.739999999999995",
    "-0.0, -0.0",
    "0.0001, 0.0001",
    "0.00001, 1e-05",
    "1e15, 1000000000000000.0",
    "1e16, 1e+16",
    "2e23, 2e+23",
    "-1.5e-7, -1.5e-07"
  })
  void doublesPrintAsInPython(double value, String text) {
    assertThat(Python.str(value)).isEqualTo(text);
  }

  @Property(seed = "3")
  void aPrintedDoubleReadsBackToTheSameBits(@ForAll long bits) {
    double value = Double.longBitsToDouble(bits & 0xbfffffffffffffffL);
    assertThat(Double.valueOf(Python.str(value))).isEqualTo(Double.valueOf(value));
  }

  @Property(seed = "4")
  void dumpedTextIsAsciiAndReadsBack(@ForAll String text) throws IOException {
    assertThat(Python.dumps(text)).matches("[ -~]*");
    assertThat(Json.MAPPER.readValue(Python.dumps(text), String.class)).isEqualTo(text);
  }

  @Test
  void reprChoosesItsQuotesAsPythonDoes() {
    assertThat(Python.repr(Arrays.asList("it's", "a \"b\"\n", true, null)))
        .isEqualTo("[\"it's\", 'a \"b\"\\n', True, None]");
  }

  @ParameterizedTest
  @CsvSource({
    "2 + 2 * 3, 8.0",
    "2.675, 2.67",
    "0.125, 0.12",
    "-0.001, -0.0",
    "-0.0 - 0, -0.0",
    "-2 ** 2, -4.0",
    "2 ** 3 ** 2, 512.0",
    "2 ** -1, 0.5",
    "-7 // 2, -4.0",
    "1 // 0.1, 9.0",
    "--.5 + 1. + 01.5 + 00, 3.0",
    "10 ** 400 / 10 ** 399, 10.0"
  })
  void theCalculatorFollowsPython(String expression, String value) {
    assertThat(Python.str(Arithmetic.evaluate(expression))).isEqualTo(value);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "1 / 0",
        "0 ** -1",
        "9 ** 9 ** 9",
        "10 ** 400",
        "(-8) ** 0.5",
        "2(3)",
        "(1",
        "1)",
        "007",
        "1 2",
        "2 * * 3",
        "1e3"
      })
  void theCalculatorRefusesWhatPythonDoes(String expression) {
    assertThatThrownBy(() -> Arithmetic.evaluate(expression)).isInstanceOf(ToolError.class);
  }

  @Test
  void theCalculatorRefusesDeepNesting() {
    assertThatThrownBy(() -> Arithmetic.evaluate("(".repeat(5_000)))
        .hasMessageContaining("nested too deeply");
  }
}
