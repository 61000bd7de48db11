package dev.parley.engine.cli;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.run.EarlierVersions;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where a command's dataset comes from. */
final class DataOptions {
  @Option(
      names = "--data-seed",
      paramLabel = "N",
      description = "The seed of the generated dataset. Default: 42.")
  private @Nullable Long seed;

  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      description =
          "Read the generator's output, a τ²-bench checkout, or your own tasks or business. For τ²-bench's domains, TAU2_DATA_DIR does the same.")
  private @Nullable Path folder;

  @Mixin private BridgeOptions bridgeOptions;

  /** These options again, for another process. */
  List<String> arguments(Host host) {
    return Stream.of(
            Stream.ofNullable(folder)
                .map(dir -> "--data-dir=" + host.resolve(dir).toAbsolutePath()),
            Stream.ofNullable(seed).map(number -> "--data-seed=" + number),
            bridgeOptions.arguments(host))
        .flatMap(given -> given)
        .toList();
  }

  boolean hasFolder() {
    return folder != null;
  }

  DataSource source(Host host) {
    return new DataSource(
        folder == null ? null : host.resolve(folder),
        seed,
        name -> host.variables().get(name).map(Path::of).map(host::resolve),
        bridgeOptions.hosting(host));
  }

  /** The source, once it is known not to name this domain's data in two ways. */
  DataSource source(String domain, Host host) {
    DataSource source = source(host);
    if (folder != null && seed != null && !source.holdsOnlyTasks(domain)) {
      throw new BadInputException(
          "Give --data-seed or --data-dir, not both: a folder has its own seed.");
    }
    return source;
  }

  Benchmark load(String domain, Host host) {
    return source(domain, host).load(domain, false);
  }

  /** The data on which to continue the run in {@code run}, given what these options loaded. */
  Benchmark toResume(Path run, Benchmark named, Host host, Consumer<String> notes) {
    boolean seeded = folder == null || source(host).holdsOnlyTasks(named.name().domain());
    return EarlierVersions.dataToResume(run, named, seeded, notes);
  }

  /** Loads it, and says so if it is ours where τ²-bench's may have been meant. */
  Benchmark loadToRun(String domain, boolean solo, Host host, Consumer<String> notes) {
    Benchmark data = source(domain, host).load(domain, solo);
    if (data.name().seed() != null && DataSource.hasNamesake(data)) {
      notes.accept(
          "This is Parley's generated %s. For τ²-bench's own tasks, give its folder as --data-dir."
              .formatted(domain));
    }
    return data;
  }
}
