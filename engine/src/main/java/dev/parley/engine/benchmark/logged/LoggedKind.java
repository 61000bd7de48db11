package dev.parley.engine.benchmark.logged;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.BenchmarkKind;
import dev.parley.engine.benchmark.Hosting;
import dev.parley.engine.benchmark.LoggedData;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.store.DataLabel;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The data of a run that {@code import} made. It exists only inside such a run. */
public final class LoggedKind implements BenchmarkKind {
  @Override
  public DataLabel.Origin origin() {
    return DataLabel.Origin.LOGGED;
  }

  @Override
  public List<String> domainsAt(Path folder) {
    return List.of();
  }

  @Override
  public boolean holds(Path folder, String domain) {
    return false;
  }

  @Override
  public Benchmark read(Path folder, String domain, boolean solo, Hosting hosting) {
    throw missing(domain);
  }

  @Override
  public Benchmark restore(
      String source, Map<String, byte[]> files, String domain, Protocol protocol) {
    return new LoggedBenchmark(domain, LoggedData.read(source, files));
  }

  @Override
  public BadInputException missing(String domain) {
    return LoggedBenchmark.noTasks();
  }
}
