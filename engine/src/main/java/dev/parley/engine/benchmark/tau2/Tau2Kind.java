package dev.parley.engine.benchmark.tau2;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.BenchmarkKind;
import dev.parley.engine.benchmark.Hosting;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.store.DataLabel;
import dev.parley.tau2.DataFiles;
import dev.parley.tau2.Tau2Data;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The domains in a τ²-bench checkout: on Parley's port, or in the user's own interpreter. */
public final class Tau2Kind implements BenchmarkKind {
  @Override
  public DataLabel.Origin origin() {
    return DataLabel.Origin.TAU2;
  }

  @Override
  public List<String> domains() {
    return Tau2Data.domains();
  }

  @Override
  public List<String> domainsAt(Path folder) {
    return Tau2Data.domainsAt(folder);
  }

  @Override
  public boolean holds(Path folder, String domain) {
    return DataFiles.areAt(folder);
  }

  @Override
  public Optional<Path> usualFolder(Function<String, Optional<Path>> variables) {
    Optional<Path> named = variables.apply("TAU2_DATA_DIR");
    if (named.isPresent() && !DataFiles.areAt(named.get())) {
      throw new BadInputException(
          "TAU2_DATA_DIR is "
              + named.get()
              + ", which is not a τ²-bench checkout or its data folder.");
    }
    return named;
  }

  @Override
  public Benchmark read(Path folder, String domain, boolean solo, Hosting hosting) {
    Hosting.Tau2Python python = hosting.python();
    if (python != null && solo) {
      throw new BadInputException("Solo mode does not work with --tau2-python.");
    }
    return python == null
        ? new Tau2Benchmark(Tau2Data.load(DataFiles.at(folder), domain, solo))
        : BridgedBenchmark.load(python, folder, domain);
  }

  @Override
  public Benchmark restore(
      String source, Map<String, byte[]> files, String domain, Protocol protocol) {
    return files.containsKey(BridgedBenchmark.FILE)
        ? BridgedBenchmark.restore(source, files)
        : new Tau2Benchmark(Tau2Data.load(DataFiles.of(files), domain, protocol.isSolo()));
  }

  @Override
  public BadInputException missing(String domain) {
    return new BadInputException(
        "This needs τ²-bench's own %s data. Clone github.com/sierra-research/tau2-bench, and give that folder as --data-dir or TAU2_DATA_DIR."
            .formatted(domain));
  }

  @Override
  public String agentInstruction() {
    return Upstream.INSTRUCTION;
  }

  @Override
  public List<Tool<?, ?>> tools(String domain, Party party) {
    return Tau2Data.tools(domain, party);
  }
}
