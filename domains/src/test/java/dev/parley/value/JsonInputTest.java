package dev.parley.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonInputTest {
  enum Colour {
    RED,
    DARK_BLUE
  }

  record Part(String partName, int count, Colour colour, List<String> tags) {}

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "[{\"count\": 1, \"colour\": \"red\"}]|at [0].part_name: a value is required",
        "[{\"part_name\": \"a\", \"colour\": \"red\"}]|at [0].count: a value is required",
        "[{\"part_name\": \"a\", \"count\": 1.5}]|at [0].count: expected a whole number",
        "[{\"colour\": \"green\"}]|expected one of red, dark_blue, found green",
        "[{\"part_name\": |it ends in the middle",
        "[{part_name: 1}]|it is not valid JSON",
        "{}|expected a list",
        "[null]|at [0]: null is no entry",
        "[] []|more text after the end"
      })
  void namesTheFileThePlaceAndTheCause(String json, String message) {
    assertThatThrownBy(() -> read(json))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("parts.json")
        .hasMessageContaining(message)
        .hasMessageNotContaining("dev.parley");
  }

  @Test
  void readsAFileWithAByteOrderMarkAndTakesAnAbsentListAsEmpty() {
    assertThat(read("\uFEFF[\r\n{\"part_name\": \"a\", \"count\": 2, \"colour\": \"RED\"}]\r\n"))
        .containsExactly(new Part("a", 2, Colour.RED, List.of()));
  }

  @Test
  void refusesNestingPastTheLimit() {
    assertThatThrownBy(() -> read("[{\"extra\": " + "[".repeat(5_000)))
        .hasMessageContaining("past a limit");
  }

  private static List<Part> read(String json) {
    return JsonInput.readList("parts.json", json.getBytes(UTF_8), Part.class);
  }
}
