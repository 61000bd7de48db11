package dev.parley.engine.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.io.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardSnapshotTest {
  private static final Path FIXTURE = Path.of("src/test/resources/snapshot-format-1");

  @TempDir Path folder;

  private static List<Sample> runs() {
    return List.of(
        new Sample("a", "openrouter/acme/one").passing(40, 50),
        new Sample("b", "openrouter/acme/one").passing(30, 50),
        new Sample("c", "=acme/two").passing(20, 50).costing(null));
  }

  private String text(String name) {
    return TextFiles.read(folder.resolve(name));
  }

  @Test
  void theSameRunsInAnyOrderGiveTheStoredBytes() {
    List<Sample> runs = runs();
    Leaderboard.of(List.of(runs.get(2), runs.get(0), runs.get(1))).publish(folder);

    for (String name : List.of("2026-10-12.csv", "2026-10-12.json", "2026-10-12.manifest.json")) {
      assertThat(folder.resolve(name)).hasSameBinaryContentAs(FIXTURE.resolve(name));
    }
    assertThat(text("latest.manifest.json")).isEqualTo(text("2026-10-12.manifest.json"));
    assertThat(text("2026-10-12.csv")).contains(",'=acme/two,");
    assertThat(SnapshotCheck.of(FIXTURE).problems()).isEmpty();
  }

  @Test
  void aDatedFileNeverChanges() {
    List<Path> first = Leaderboard.of(runs()).publish(folder);
    String before = text("2026-10-12.csv");
    assertThat(Leaderboard.of(runs()).publish(folder)).isEqualTo(first);

    Leaderboard.of(runs().subList(0, 1)).publish(folder);

    assertThat(text("2026-10-12.csv")).isEqualTo(before);
    assertThat(text("latest.manifest.json")).contains("2026-10-12-2.csv", "\"row_count\": 1");
    assertThat(text("index.html")).contains("href=\"2026-10-12-2.csv\"");
    assertThat(SnapshotCheck.of(folder)).isEqualTo(new SnapshotCheck(3, List.of()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2026-10-12.csv | ,0.7, | ,0.9, | SHA-256",
        "2026-10-12.json | acme/one | acme | bytes",
        "latest.manifest.json | \"row_count\": 2 | \"row_count\": 3 | has 2 rows",
        "latest.manifest.json | 12.csv | 13.csv | is missing",
        "latest.manifest.json | 2026-10-12.csv | ../x.csv | not a file beside it"
      })
  void verifyingFindsAnEdit(String name, String from, String to, String problem)
      throws IOException {
    Leaderboard.of(runs()).publish(folder);
    Files.writeString(folder.resolve(name), text(name).replace(from, to));

    assertThat(SnapshotCheck.of(folder).problems())
        .isNotEmpty()
        .allMatch(found -> found.contains(problem));
  }

  @Test
  void publishesNoKeyAddressOrPath() {
    String arguments =
        "{\"api_key\": \"sk-1\", \"api_base\": \"http://inner.example\", \"token\": \"sk-2\"}";
    List<Sample> runs =
        List.of(
            new Sample("a", "acme/one")
                .with("agent/model/parameters", arguments)
                .with("customer/model/parameters", arguments),
            new Sample("b", "acme/one")
                .with("agent/model/url", "\"http://inner.example/v1\"")
                .with("customer/model/parameters", arguments));

    for (Path file : Leaderboard.of(runs).publish(folder)) {
      assertThat(TextFiles.read(file))
          .doesNotContain("sk-1", "sk-2", "inner.example", "/home/someone");
    }
  }
}
