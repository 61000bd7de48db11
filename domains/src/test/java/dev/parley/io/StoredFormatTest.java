package dev.parley.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.math.BigDecimal;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredFormatTest {
  record Fee(int formatVersion, String name, BigDecimal dollars) {}

  /** Version 2 renamed {@code label}, and version 3 went from cents to dollars. */
  private static final StoredFormat<Fee> FORMAT =
      StoredFormat.of(
          Fee.class,
          3,
          json -> json.set("name", json.remove("label")),
          json -> json.put("dollars", json.path("cents").decimalValue().movePointLeft(2)));

  private static Fee read(String json) {
    return FORMAT.read("fee.json", json.replace('\'', '"'));
  }

  @Property(seed = "1")
  void everyVersionOfAValueReadsAsTheSameValue(@ForAll @IntRange(min = 1) int cents) {
    Fee fee = new Fee(3, "late", BigDecimal.valueOf(cents, 2));

    assertThat(read("{'format_version': 1, 'label': 'late', 'cents': " + cents + "}"))
        .isEqualTo(read("{'format_version': 2, 'name': 'late', 'cents': " + cents + "}"))
        .isEqualTo(read(Json.text(fee)))
        .isEqualTo(fee);
  }

  @Test
  void theCallersTreeIsLeftAsItWas() {
    ObjectNode old = Json.object().put("format_version", 1).put("label", "late").put("cents", 5);
    ObjectNode copy = old.deepCopy();

    assertThat(FORMAT.read("fee", old).name()).isEqualTo("late");
    assertThat(old).isEqualTo(copy);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'format_version': 4}   | fee.json has format_version 4, and this Parley reads up to 3. Use a newer Parley.
          {'format_version': 0}   | fee.json, at format_version: expected a whole number from 1.
          {'format_version': 1.5} | fee.json, at format_version: expected a whole number from 1.
          {'name': 'late'}        | fee.json, at format_version: expected a whole number from 1.
          {'format_version': 1}   | fee.json, at name: a value is required.
          {'format_version': 3}   | fee.json, line 1, at name: a value is required.
          []                      | fee.json, line 1: expected an object.
          """)
  void whatCannotBeReadIsRefusedByName(String json, String message) {
    assertThatThrownBy(() -> read(json)).isInstanceOf(BadInputException.class).hasMessage(message);
  }

  @Test
  void aVersionCannotBeRaisedWithoutItsMigration() {
    assertThatIllegalStateException().isThrownBy(() -> StoredFormat.of(Fee.class, 2));
  }
}
