package dev.parley.score;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ParsedTextsTest {
  private final List<String> parsed = new ArrayList<>();
  private final ParsedTexts<Integer> lengths =
      new ParsedTexts<>(
          text -> {
            parsed.add(text);
            return text.length();
          });

  @Test
  void aTextIsParsedOnce() {
    assertThat(List.of(lengths.of("yes"), lengths.of("no"), lengths.of("yes")))
        .containsExactly(3, 2, 3);
    assertThat(parsed).containsExactly("yes", "no");
  }

  @Test
  void oldTextsAreForgottenSoThatMemoryIsBounded() {
    lengths.of("yes");
    lengths.of("a".repeat(1_000_000));
    assertThat(lengths.of("yes")).isEqualTo(3);
    assertThat(parsed).filteredOn("yes"::equals).hasSize(2);
  }
}
