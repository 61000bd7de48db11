package dev.parley.engine.model.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ResponseReadingTest {

  @Property(seed = "42")
  void eventsDoNotDependOnWhereTheNetworkCuts(
      @ForAll @Size(max = 6) List<@AlphaChars @StringLength(max = 9) String> sent,
      @ForAll @IntRange(min = 1, max = 20) int chunk,
      @ForAll @IntRange(max = 2) int ending) {
    String end = List.of("\n", "\r\n", "\r").get(ending);
    byte[] bytes =
        sent.stream()
            .map(data -> ": hi" + end + "event: e" + end + "data: ₹" + data + end + end)
            .collect(Collectors.joining())
            .getBytes(UTF_8);
    List<String> received = new ArrayList<>();
    SseParser events =
        new SseParser(data -> received.add(new String(data, UTF_8).strip().substring(1)));
    for (int at = 0; at < bytes.length; at += chunk) {
      events.accept(Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + chunk)));
    }

    assertThat(received).isEqualTo(sent);
  }

  @Test
  void largeRepliesShareABudgetThatSmallOnesNeverTouch() {
    ResponseMemoryLimit memory = new ResponseMemoryLimit(1 << 20);

    assertThat(memory.resize(0, 900_000)).isTrue();
    assertThat(memory.resize(0, 800_000)).isFalse();
    assertThat(memory.resize(0, 2_000)).isTrue();
    memory.resize(800_000, 0);
    assertThat(memory.resize(900_000, 1_000_000)).isTrue();
  }

  @Test
  void everyWordingHasAMeaningAndASource() {
    List<String[]> rows =
        ErrorWording.table()
            .lines()
            .filter(line -> line.matches("[^#].*"))
            .map(line -> line.split(" {2,}", -1))
            .toList();

    assertThat(rows).allSatisfy(row -> assertThat(row).hasSize(3));
    assertThat(rows.stream().map(row -> ErrorWording.valueOf(row[0])).distinct())
        .containsExactlyInAnyOrder(ErrorWording.values());
  }
}
