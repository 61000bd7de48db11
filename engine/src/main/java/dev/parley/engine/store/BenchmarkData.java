package dev.parley.engine.store;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.domain.Benchmark;
import dev.parley.engine.episode.Protocol;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.DatasetInfo;
import dev.parley.generator.dataset.Datasets;
import dev.parley.task.InitialState;
import dev.parley.task.Task;
import dev.parley.tau2.StoredMessage;
import dev.parley.transcript.Message;
import dev.parley.value.Digests;
import dev.parley.value.JsonInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A benchmark with the files that it came from, which a run stores so as to stand alone. This is
 * the one place that knows the kinds of data.
 */
public final class BenchmarkData {
  private final Dataset dataset;
  private @Nullable Map<String, byte[]> files;

  private BenchmarkData(Dataset dataset) {
    this.dataset = dataset;
  }

  public static BenchmarkData of(Dataset dataset) {
    return new BenchmarkData(dataset);
  }

  public static BenchmarkData generate(String domain, long seed) {
    return of(Datasets.generate(domain, seed));
  }

  public static BenchmarkData load(Path dataDir, String domain) {
    return of(Datasets.load(dataDir, domain));
  }

  /** From the {@link #files} that a run stored. */
  static BenchmarkData stored(String source, Map<String, byte[]> files) {
    return of(Datasets.read(source, files));
  }

  public Benchmark benchmark() {
    return dataset;
  }

  public Protocol protocol() {
    return Protocol.PARLEY;
  }

  /** The messages that a task opens with in place of the greeting; mostly none. */
  public List<Message> history(Task task) {
    InitialState initial = task.initialState();
    List<JsonNode> history = initial == null ? null : initial.messageHistory();
    if (history == null) {
      return List.of();
    }
    String source = "Task " + task.id() + ", message_history";
    return StoredMessage.ours(
        history.stream()
            .map(json -> JsonInput.convert(source, json, StoredMessage.class))
            .toList());
  }

  /** What is wrong with the tasks, a sentence each. */
  public List<String> problems() {
    return dataset.problems();
  }

  /** The label without a digest, which is quick. */
  public DataLabel name() {
    return label(null);
  }

  public DataLabel label() {
    return label(digest(files()));
  }

  private DataLabel label(@Nullable String sha256) {
    DatasetInfo info = dataset.info();
    return new DataLabel(
        info.domain(),
        DataLabel.Origin.GENERATED,
        info.seed(),
        info.scale(),
        info.datasetVersion(),
        sha256);
  }

  synchronized Map<String, byte[]> files() {
    if (files == null) {
      files = dataset.files();
    }
    return files;
  }

  /** Frees the encoded files, which are larger than the data itself. */
  synchronized void forgetFiles() {
    files = null;
  }

  static String digest(Map<String, byte[]> files) {
    StringBuilder sums = new StringBuilder();
    new TreeMap<>(files)
        .forEach(
            (name, bytes) ->
                sums.append(Digests.sha256(bytes)).append("  ").append(name).append('\n'));
    return Digests.sha256(sums.toString());
  }
}
