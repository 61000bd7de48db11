package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.store.BenchmarkData;
import dev.parley.generator.dataset.DatasetInfo;
import dev.parley.generator.dataset.Datasets;
import dev.parley.generator.text.TextFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command's dataset comes from. */
final class DataOptions {
  static final String DEFAULT_DOMAIN = "indian_banking";
  private static final long DEFAULT_SEED = 42;

  @Option(
      names = "--data-seed",
      paramLabel = "N",
      description = "Generate the dataset in memory from this seed. Default: 42.")
  private @Nullable Long seed;

  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      description = "Read the dataset from the generator's output instead.")
  private @Nullable Path folder;

  BenchmarkData load(String domain, Host host) {
    if (folder == null) {
      return BenchmarkData.generate(domain, requireNonNullElse(seed, DEFAULT_SEED));
    }
    if (seed != null) {
      throw new BadInputException(
          "Give --data-seed or --data-dir, not both: a folder has its own seed.");
    }
    return BenchmarkData.load(host.resolve(folder), domain);
  }

  /** The domains in the folder, or all that can be generated. Never empty. */
  List<String> domains(Host host) {
    Path given = folder;
    Path own = given == null ? null : host.resolve(given).resolve("dataset.json");
    if (own != null && Files.isRegularFile(own)) {
      byte[] json = TextFiles.read(own).getBytes(UTF_8);
      return List.of(JsonInput.read(own.toString(), json, DatasetInfo.class).domain());
    }
    List<String> found =
        Datasets.domains().stream()
            .filter(domain -> given == null || Datasets.holds(host.resolve(given), domain))
            .toList();
    return found.isEmpty() ? List.of(DEFAULT_DOMAIN) : found;
  }
}
