package dev.parley.engine.benchmark.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.store.DataArchive;
import dev.parley.generator.dataset.Checksums;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PackedDataTest {
  static List<String> domains() {
    return Datasets.domains();
  }

  @ParameterizedTest
  @MethodSource("domains")
  void whatIsDecodedFromTheJarEncodesToTheCommittedBytesOfSeed42(String domain) {
    PackedData packed = PackedData.of(domain, 42).orElseThrow();
    Dataset dataset = packed.dataset();
    Map<String, byte[]> files = dataset.files();

    assertThat(Checksums.pinned(domain).orElseThrow().byPath())
        .containsAllEntriesOf(Checksums.of(domain, files).byPath());
    assertThat(packed.sha256()).isEqualTo(DataArchive.digest(files));
    assertThat(dataset.tasksOf("base"))
        .isEqualTo(dataset.tasks().stream().filter(task -> !task.isHard()).toList());
  }

  @Test
  void anotherSeedIsNotPacked() {
    assertThat(PackedData.of("indian_banking", 7)).isEmpty();
  }
}
