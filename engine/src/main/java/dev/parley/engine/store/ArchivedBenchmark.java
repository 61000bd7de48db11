package dev.parley.engine.store;

import dev.parley.engine.benchmark.Benchmark;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A benchmark that a run keeps as a {@link DataArchive}, and knows by the digest of its files. */
public interface ArchivedBenchmark extends Benchmark {
  /** The files from which its kind restores it, by name. They may be costly to make. */
  Map<String, byte[]> files();

  default String digest() {
    return DataArchive.digest(files());
  }

  @Override
  default DataLabel label() {
    return DataLabelBuilder.builder(name()).sha256(digest()).build();
  }

  @Override
  default void saveTo(Path archive) {
    if (!Files.exists(archive)) {
      DataArchive.write(archive, files());
    }
  }
}
