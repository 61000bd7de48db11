package dev.parley.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class JsonLinesTest {
  record Line(String text) {}

  private static <T> T withFile(byte[] content, Function<JsonLines<Line>, T> action)
      throws IOException {
    Path file = Files.write(Files.createTempFile("lines", ".jsonl"), content);
    try (JsonLines<Line> lines = new JsonLines<>(file, Line.class)) {
      return action.apply(lines);
    } finally {
      Files.delete(file);
    }
  }

  @Property(seed = "3", tries = 100)
  void aFileCutAnywhereGivesTheLinesBeforeTheCut(
      @ForAll @Size(max = 6) List<String> texts, @ForAll @IntRange(max = 100) int percent)
      throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    List<Integer> ends = new ArrayList<>();
    List<Line> written = texts.stream().map(text -> new Line(text.repeat(300))).toList();
    for (Line line : written) {
      file.writeBytes(Json.MAPPER.writeValueAsBytes(line));
      ends.add(file.size());
      file.write('\n');
    }
    int cut = file.size() * percent / 100;
    Map<Long, Line> read = new LinkedHashMap<>();
    long intact =
        withFile(
            Arrays.copyOf(file.toByteArray(), cut),
            lines -> {
              long length = lines.forEach((line, offset) -> read.put(offset, line));
              read.forEach((offset, line) -> assertThat(lines.at(offset)).isEqualTo(line));
              return length;
            });
    int whole = (int) ends.stream().filter(end -> end <= cut).count();
    assertThat(read.values()).containsExactlyElementsOf(written.subList(0, whole));
    assertThat(intact).isEqualTo(whole == 0 ? 0 : Math.min(cut, ends.get(whole - 1) + 1));
  }

  @Property(seed = "7", tries = 30)
  void longLinesAreReadInAnyOrderAndFromAnyOfThemOnward(
      @ForAll @Size(max = 6) List<@IntRange(max = 200_000) Integer> lengths,
      @ForAll @IntRange(max = 70_000) int torn)
      throws IOException {
    StringBuilder text = new StringBuilder();
    NavigableMap<Long, Line> written = new TreeMap<>();
    for (int length : lengths) {
      Line line = new Line(Character.toString('a' + written.size()).repeat(length));
      written.put((long) text.length(), line);
      text.append(Json.text(line)).append('\n');
    }
    withFile(
        (text + "{\"text\":\"" + "z".repeat(torn)).getBytes(UTF_8),
        lines -> {
          for (long start : written.descendingKeySet()) {
            assertThat(lines.at(start)).isEqualTo(written.get(start));
            Map<Long, Line> read = new TreeMap<>();
            assertThat(lines.forEachFrom(start, (line, at) -> read.put(at, line)))
                .isEqualTo(text.length());
            assertThat(read).isEqualTo(written.tailMap(start));
          }
          return lines;
        });
  }

  @Test
  void damageBeforeTheLastLineIsAnErrorThatNamesTheLine() {
    byte[] content = "{\"text\":\"a\"}\n{\"text\":\n{\"text\":\"c\"}\n".getBytes(UTF_8);
    assertThatThrownBy(() -> withFile(content, lines -> lines.forEach((line, offset) -> {})))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("is damaged at line 2");
  }

  @Test
  void readsAFileThatAnEditorHasSaved() throws IOException {
    List<String> read = new ArrayList<>();
    withFile(
        "\uFEFF{\"text\":\"a\"}\r\n\r\n{\"text\":\"b\"}".getBytes(UTF_8),
        lines -> lines.forEach((line, offset) -> read.add(line.text())));
    assertThat(read).containsExactly("a", "b");
  }
}
