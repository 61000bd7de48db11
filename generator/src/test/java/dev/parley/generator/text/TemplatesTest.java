package dev.parley.generator.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.value.BadInputException;
import dev.parley.value.Money;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplatesTest {
  private static final String NAME = "indian_banking/policy.ftl";

  @TempDir Path folder;

  @Test
  void aUsersTemplateReplacesThePackedOne() throws IOException {
    assertThat(render("\uFEFF${rupees(sum)} on ${day} at ${percent(7.10)}, ${1234567}\r\n"))
        .isEqualTo("₹1,50,000 on 5 August 2026 at 7.1%, 1234567\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "${nobody}|nobody",
        "<#if sum>|Unexpected end of file",
        "${rupees(day)}|takes an amount of money",
        "${'java.util.ArrayList'?new()}|not allowed"
      })
  void aFaultNamesTheFileAndLine(String body, String cause) {
    assertThatThrownBy(() -> render("Title\n" + body))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(folder.resolve(NAME) + ", line 2: ")
        .hasMessageContaining(cause)
        .hasMessageNotContaining("\n");
  }

  @Test
  void aFileThatReplacesNothingIsRefused() throws IOException {
    Files.writeString(folder.resolve("policy.ftl"), "x");
    assertThatThrownBy(() -> new Templates(folder))
        .hasMessageContaining("policy.ftl replaces nothing");
  }

  private String render(String template) throws IOException {
    Files.createDirectories(folder.resolve(NAME).getParent());
    Files.writeString(folder.resolve(NAME), template);
    return new Templates(folder)
        .render(NAME, Map.of("sum", Money.of(150_000), "day", LocalDate.of(2026, 8, 5)));
  }
}
