package dev.parley.engine.benchmark.generated;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.BenchmarkKind;
import dev.parley.engine.benchmark.Hosting;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.store.DataLabel;
import dev.parley.generator.dataset.DatasetInfo;
import dev.parley.generator.dataset.Datasets;
import dev.parley.generator.family.Inputs;
import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Datasets that a seed gives, made here or read from the generator's output. */
public final class GeneratedKind implements BenchmarkKind {
  @Override
  public DataLabel.Origin origin() {
    return DataLabel.Origin.GENERATED;
  }

  @Override
  public List<String> domains() {
    return Datasets.domains();
  }

  @Override
  public List<String> domainsAt(Path folder) {
    Path info = folder.resolve("dataset.json");
    return Files.isRegularFile(info)
        ? List.of(
            JsonInput.read(
                    info.toString(), TextFiles.bytes(info, TextFiles.MAX_BYTES), DatasetInfo.class)
                .domain())
        : domains().stream().filter(domain -> holds(folder, domain)).toList();
  }

  @Override
  public boolean holds(Path folder, String domain) {
    return Datasets.holds(folder, domain);
  }

  @Override
  public Benchmark read(Path folder, String domain, boolean solo, Hosting hosting) {
    return new GeneratedBenchmark(Datasets.load(folder, domain), null);
  }

  @Override
  public Benchmark restore(
      String source, Map<String, byte[]> files, String domain, Protocol protocol) {
    return new GeneratedBenchmark(Datasets.read(source, files), null);
  }

  @Override
  public Benchmark generate(String domain, long seed) {
    return PackedData.of(domain, seed)
        .map(packed -> new GeneratedBenchmark(packed.dataset(), packed))
        .orElseGet(
            () ->
                new GeneratedBenchmark(
                    Datasets.generateLazily(domain, Inputs.standard(seed)), null));
  }

  @Override
  public BadInputException missing(String domain) {
    return new BadInputException(
        "The run was on generated %s data, and does not hold its dataset: give the generator's output as --data-dir, or give --data-seed."
            .formatted(domain));
  }
}
