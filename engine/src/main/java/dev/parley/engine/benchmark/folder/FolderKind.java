package dev.parley.engine.benchmark.folder;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.BenchmarkKind;
import dev.parley.engine.benchmark.Hosting;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.store.DataLabel;
import dev.parley.generator.dataset.OwnTasks;
import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A folder that holds a {@code parley.yaml}. */
public final class FolderKind implements BenchmarkKind {
  @Override
  public DataLabel.Origin origin() {
    return DataLabel.Origin.FOLDER;
  }

  @Override
  public List<String> domainsAt(Path folder) {
    return ConfigFile.find(folder).map(file -> ConfigFile.in(folder).config().name()).stream()
        .toList();
  }

  @Override
  public boolean holds(Path folder, String domain) {
    return ConfigFile.find(folder).isPresent();
  }

  /** The tasks are added afterwards, as any hand-written ones are. */
  @Override
  public Benchmark read(Path folder, String domain, boolean solo, Hosting hosting) {
    ConfigFile file = ConfigFile.in(folder);
    FolderConfig config = file.config();
    if (!config.name().equals(domain)) {
      throw file.error("name", "this domain is %s, not %s".formatted(config.name(), domain));
    }
    if (OwnTasks.filesIn(folder, domain).isEmpty()) {
      throw new BadInputException(
          folder + " has no tasks. Write them in tasks.yaml, or under tasks/.");
    }
    String policy =
        TextFiles.read(folder.resolve(requireNonNullElse(config.policy(), "policy.md")));
    LiveBackend live = LiveBackend.of(file, hosting.variables().get());
    return new FolderBenchmark(Business.of(file, live.tools()), policy, List.of(), live);
  }

  @Override
  public Benchmark restore(
      String source, Map<String, byte[]> files, String domain, Protocol protocol) {
    return FolderBenchmark.restore(source, files);
  }

  @Override
  public List<String> create(Path folder, String name, ObjectNode backend, Hosting hosting) {
    return FolderTemplate.write(folder, name, backend, hosting);
  }

  @Override
  public BadInputException missing(String domain) {
    return new BadInputException(
        "This needs the folder of %s, which holds its parley.yaml. Give it as --data-dir."
            .formatted(domain));
  }
}
