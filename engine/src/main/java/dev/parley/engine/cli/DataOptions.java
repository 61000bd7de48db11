package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.store.BenchmarkData;
import dev.parley.generator.dataset.DatasetInfo;
import dev.parley.generator.dataset.Datasets;
import dev.parley.generator.dataset.OwnTasks;
import dev.parley.io.TextFiles;
import dev.parley.tau2.DataFiles;
import dev.parley.tau2.Tau2Benchmark;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command's dataset comes from. */
final class DataOptions {
  static final String DEFAULT_DOMAIN = "indian_banking";

  @Option(
      names = "--data-seed",
      paramLabel = "N",
      description = "The seed of the generated dataset. Default: 42.")
  private @Nullable Long seed;

  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      description =
          "Read the generator's output, a τ²-bench checkout, or tasks of your own. For τ²-bench's domains, TAU2_DATA_DIR does the same.")
  private @Nullable Path folder;

  /** Whether the command line names a dataset. */
  boolean isGiven() {
    return folder != null || seed != null;
  }

  /** These options again, for another process. */
  List<String> arguments(Host host) {
    return Stream.concat(
            Stream.ofNullable(folder)
                .map(dir -> "--data-dir=" + host.resolve(dir).toAbsolutePath()),
            Stream.ofNullable(seed).map(number -> "--data-seed=" + number))
        .toList();
  }

  BenchmarkData load(String domain, Host host) {
    return load(domain, false, host);
  }

  /** {@code solo} applies to τ²-bench's data alone. */
  BenchmarkData load(String domain, boolean solo, Host host) {
    if (folder == null) {
      if (Tau2Benchmark.domains().contains(domain)) {
        Optional<Path> checkout = checkout(host);
        if (checkout.isPresent()) {
          return BenchmarkData.load(checkout.get(), domain, solo, BenchmarkData.USUAL_SEED);
        }
        if (!Datasets.domains().contains(domain)) {
          throw needsCheckout(domain);
        }
      } else if (!Datasets.domains().contains(domain)) {
        throw new BadInputException(
            "There is no generated domain \"%s\". Choose from %s or, with τ²-bench's data as --data-dir, from %s. A domain of your own needs --plugin."
                .formatted(
                    domain,
                    String.join(", ", Datasets.domains()),
                    String.join(", ", Tau2Benchmark.domains())));
      }
      return BenchmarkData.generate(domain, requireNonNullElse(seed, BenchmarkData.USUAL_SEED));
    }
    if (seed != null && !BenchmarkData.holdsOnlyTasks(host.resolve(folder), domain)) {
      throw new BadInputException(
          "Give --data-seed or --data-dir, not both: a folder has its own seed.");
    }
    return BenchmarkData.load(
        host.resolve(folder), domain, solo, requireNonNullElse(seed, BenchmarkData.USUAL_SEED));
  }

  /** Loads it, and says so if it is ours where τ²-bench's may have been meant. */
  BenchmarkData loadToRun(String domain, boolean solo, Host host, Consumer<String> notes) {
    BenchmarkData data = load(domain, solo, host);
    if (data.tau2().isEmpty() && Tau2Benchmark.domains().contains(domain)) {
      notes.accept(
          "This is Parley's generated %s. For τ²-bench's own tasks, give its folder as --data-dir."
              .formatted(domain));
    }
    return data;
  }

  static BadInputException needsCheckout(String domain) {
    return new BadInputException(
        "This needs τ²-bench's own %s data. Clone github.com/sierra-research/tau2-bench, and give that folder as --data-dir or TAU2_DATA_DIR."
            .formatted(domain));
  }

  /** The folder that TAU2_DATA_DIR names, unless the command line names a dataset. */
  private Optional<Path> checkout(Host host) {
    Optional<Path> named =
        isGiven()
            ? Optional.empty()
            : host.variables().get("TAU2_DATA_DIR").map(name -> host.resolve(Path.of(name)));
    if (named.isPresent() && !DataFiles.areAt(named.get())) {
      throw new BadInputException(
          "TAU2_DATA_DIR is "
              + named.get()
              + ", which is not a τ²-bench checkout or its data folder.");
    }
    return named;
  }

  /** The domain that hand-written tasks name, if the folder holds them and no dataset. */
  Optional<String> statedDomain(Host host) {
    return Optional.ofNullable(folder)
        .map(host::resolve)
        .filter(dir -> !Files.exists(dir.resolve("dataset.json")))
        .flatMap(dir -> OwnTasks.statedDomain(OwnTasks.filesIn(dir, ".")));
  }

  /** The domains in the folder, or all that can be generated. Never empty. */
  List<String> domains(Host host) {
    Path given = folder;
    Path own = given == null ? null : host.resolve(given).resolve("dataset.json");
    if (own != null && Files.isRegularFile(own)) {
      byte[] json = TextFiles.read(own).getBytes(UTF_8);
      return List.of(JsonInput.read(own.toString(), json, DatasetInfo.class).domain());
    }
    List<Path> loose = given == null ? List.of() : OwnTasks.filesIn(host.resolve(given), ".");
    if (given != null
        && !loose.isEmpty()
        && Datasets.domains().stream()
            .noneMatch(domain -> Datasets.holds(host.resolve(given), domain))) {
      return List.of(statedDomain(host).orElse(DEFAULT_DOMAIN));
    }
    Optional<Path> theirs = given == null ? checkout(host) : Optional.of(host.resolve(given));
    List<String> found =
        Stream.concat(
                Datasets.domains().stream()
                    .filter(
                        domain ->
                            given == null
                                || Datasets.holds(host.resolve(given), domain)
                                || (loose.isEmpty()
                                    && BenchmarkData.holdsOnlyTasks(host.resolve(given), domain))),
                theirs.stream().flatMap(checkout -> Tau2Benchmark.domainsAt(checkout).stream()))
            .distinct()
            .toList();
    return found.isEmpty() ? List.of(DEFAULT_DOMAIN) : found;
  }
}
