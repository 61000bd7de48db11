package dev.parley.generator.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.generator.family.Inputs;
import dev.parley.generator.text.Tables;
import dev.parley.generator.text.Templates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
  @TempDir Path root;

  private static void add(OutputFolder.Update update, String domain, String text, String... names) {
    Map<String, byte[]> files = new TreeMap<>();
    Stream.of(names).forEach(name -> files.put(name, text.getBytes(UTF_8)));
    update.add(domain, files, Checksums.of(domain, files));
  }

  private void write(String text, String... names) {
    try (OutputFolder.Update update = new OutputFolder(root).update(false)) {
      add(update, "shop", text, names);
      update.commit();
    }
  }

  private List<String> files() throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      return all.filter(Files::isRegularFile).map(file -> file.getFileName().toString()).toList();
    }
  }

  @Test
  void aGeneratorThatCannotWriteOneDomainChangesNone() throws IOException {
    write("old", "dataset.json");
    Files.writeString(root.resolve("domains/zoo"), "In the way.");
    try (OutputFolder.Update update = new OutputFolder(root).update(false)) {
      add(update, "shop", "new", "dataset.json");
      assertThatThrownBy(() -> add(update, "zoo", "new", "dataset.json"))
          .hasMessageContaining("cannot be written");
    }
    assertThat(root.resolve("domains/shop/dataset.json")).hasContent("old");
    assertThat(files()).containsExactlyInAnyOrder("SHA256SUMS", "dataset.json", "zoo");
  }

  @Test
  void aFolderThatWasLeftHalfRenamedIsRefusedUntilItIsGeneratedAgain() throws IOException {
    write("old", "dataset.json", "tasks.json");
    Path blocked = root.resolve("domains/shop/z");
    try (OutputFolder.Update update = new OutputFolder(root).update(false)) {
      add(update, "shop", "new", "dataset.json", "tasks.json", "z");
      Files.createDirectory(blocked);
      assertThatThrownBy(update::commit).hasMessageContaining("cannot be written");
    }
    assertThatThrownBy(() -> Datasets.load(root, "shop")).hasMessageContaining("may mix two");

    write("newest", "dataset.json", "tasks.json");
    assertThat(root.resolve("domains/shop/tasks.json")).hasContent("newest");
    assertThat(files()).containsExactlyInAnyOrder("SHA256SUMS", "dataset.json", "tasks.json");
  }

  @Test
  void whatOnlyTheOldDatasetHadIsRemovedUnlessItWasEdited() throws IOException {
    write("old", "db.json", "kb/gone.md", "kb/edited.md");
    Files.writeString(root.resolve("domains/shop/kb/edited.md"), "Mine.");
    write("new", "db.json");
    assertThat(files()).containsExactlyInAnyOrder("SHA256SUMS", "db.json", "edited.md");
  }

  @Test
  void aScaleThatCannotFitSaysHowMuchMemoryItNeeds() {
    MemoryNeed need =
        MemoryNeed.of(List.of("retail"), new Inputs(1, 100, new Tables(null), new Templates(null)));
    assertThatThrownBy(() -> need.requireWithin(512L << 20))
        .hasMessageMatching("retail at --scale 100 needs up to (\\d+) GiB.*512 MiB.*-Xmx\\1g.*");
    need.requireWithin(16L << 30);
  }
}
