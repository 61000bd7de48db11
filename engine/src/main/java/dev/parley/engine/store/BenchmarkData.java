package dev.parley.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.domain.Benchmark;
import dev.parley.engine.episode.Protocol;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.DatasetInfo;
import dev.parley.generator.dataset.Datasets;
import dev.parley.generator.dataset.OwnTasks;
import dev.parley.generator.family.Inputs;
import dev.parley.generator.verify.Prover;
import dev.parley.task.InitialState;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.tau2.DataFiles;
import dev.parley.tau2.StoredMessage;
import dev.parley.tau2.Tau2Benchmark;
import dev.parley.transcript.Message;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A benchmark with the files that it came from, which a run stores so as to stand alone. This is
 * the one place that knows the kinds of data.
 */
public final class BenchmarkData {
  public static final long USUAL_SEED = 42;

  private final Benchmark benchmark;
  private @Nullable Map<String, byte[]> files;

  private final @Nullable PackedData packed;

  private BenchmarkData(Benchmark benchmark) {
    this(benchmark, null);
  }

  private BenchmarkData(Benchmark benchmark, @Nullable PackedData packed) {
    this.benchmark = benchmark;
    this.packed = packed;
  }

  public static BenchmarkData of(Dataset dataset) {
    return new BenchmarkData(dataset);
  }

  public static BenchmarkData generate(String domain, long seed) {
    return PackedData.of(domain, seed)
        .map(packed -> new BenchmarkData(packed.dataset(), packed))
        .orElseGet(() -> of(Datasets.generateLazily(domain, Inputs.standard(seed))));
  }

  /** From the generator's output, or from a τ²-bench checkout. */
  public static BenchmarkData load(Path dataDir, String domain) {
    return load(dataDir, domain, false, USUAL_SEED);
  }

  /**
   * The same, with any hand-written tasks in the folder.
   *
   * @param solo whether to be in solo mode, if it is τ²-bench's data
   * @param seed of the world, if the folder holds tasks and nothing else
   */
  public static BenchmarkData load(Path dataDir, String domain, boolean solo, long seed) {
    List<Path> ownFiles = OwnTasks.filesIn(dataDir, domain);
    if (holdsOnlyTasks(dataDir, domain)) {
      List<Task> own = OwnTasks.read(ownFiles, domain, List.of());
      return of(Datasets.generateLazily(domain, Inputs.standard(seed)).withOwn(own, true));
    }
    if (Datasets.holds(dataDir, domain)
        || !(Tau2Benchmark.domains().contains(domain) || DataFiles.areAt(dataDir))) {
      Dataset dataset = Datasets.load(dataDir, domain);
      return of(
          ownFiles.isEmpty()
              ? dataset
              : dataset.withOwn(OwnTasks.read(ownFiles, domain, dataset.tasks()), false));
    }
    Tau2Benchmark theirs = Tau2Benchmark.load(DataFiles.at(dataDir), domain, solo);
    BenchmarkData data = new BenchmarkData(theirs);
    if (ownFiles.isEmpty()) {
      return data;
    }
    List<Task> own = OwnTasks.read(ownFiles, domain, theirs.tasks());
    return data.rewritten(
        dataDir.toString(),
        Stream.concat(theirs.tasks().stream(), own.stream()).toList(),
        OwnTasks.placed(theirs.splits(), own));
  }

  /** Whether the folder has tasks for a generated domain, and leaves the world to a seed. */
  public static boolean holdsOnlyTasks(Path dataDir, String domain) {
    return !Datasets.holds(dataDir, domain)
        && !DataFiles.areAt(dataDir)
        && !OwnTasks.filesIn(dataDir, domain).isEmpty()
        && Datasets.domains().contains(domain);
  }

  /** From the {@link #files} that a run stored. */
  static BenchmarkData stored(
      String source, Map<String, byte[]> files, DataLabel label, Protocol protocol) {
    return label.origin() == DataLabel.Origin.TAU2
        ? new BenchmarkData(
            Tau2Benchmark.load(DataFiles.of(files), label.domain(), protocol == Protocol.TAU2_SOLO))
        : of(Datasets.read(source, files));
  }

  /** This data with these tasks in place of those that have their ids. */
  public BenchmarkData withTasks(String source, List<Task> replacements) {
    Map<String, Task> tasks = new LinkedHashMap<>();
    benchmark.tasks().forEach(task -> tasks.put(task.id(), task));
    if (replacements.stream().allMatch(task -> task.equals(tasks.get(task.id())))) {
      return this;
    }
    replacements.forEach(task -> tasks.put(task.id(), task));
    return rewritten(source, List.copyOf(tasks.values()), null);
  }

  /** {@code splits} is null to keep them. */
  private BenchmarkData rewritten(String source, List<Task> tasks, @Nullable Splits splits) {
    Map<String, byte[]> changed = new TreeMap<>(files());
    changed.replaceAll(
        (name, bytes) ->
            name.matches("(.*/)?tasks\\.json") ? Json.text(tasks).getBytes(UTF_8) : bytes);
    changed.replaceAll(
        (name, bytes) ->
            splits != null && name.endsWith("split_tasks.json")
                ? Json.text(splits).getBytes(UTF_8)
                : bytes);
    return stored(source, changed, name(), protocol());
  }

  public Benchmark benchmark() {
    return benchmark;
  }

  /** Empty for generated data. */
  public Optional<Tau2Benchmark> tau2() {
    return benchmark instanceof Tau2Benchmark theirs ? Optional.of(theirs) : Optional.empty();
  }

  public Protocol protocol() {
    return tau2()
        .map(theirs -> theirs.solo() ? Protocol.TAU2_SOLO : Protocol.TAU2)
        .orElse(Protocol.PARLEY);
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

  /** What is wrong with generated tasks, a sentence each. τ²-bench's cannot be proved this way. */
  public List<String> problems() {
    return benchmark instanceof Dataset dataset ? dataset.problems() : List.of();
  }

  /** Refuses hand-written tasks that no agent could be scored on, before anything is spent. */
  public void requireSound(List<Task> tasks, Consumer<String> notes) {
    Set<String> ids = Set.copyOf(ownIds());
    List<Task> own =
        tasks.stream()
            .filter(task -> benchmark instanceof Dataset && ids.contains(task.id()))
            .toList();
    Prover prover = new Prover(benchmark);
    own.stream()
        .flatMap(task -> prover.fatalProblemOf(task).stream())
        .findFirst()
        .ifPresent(
            problem -> {
              throw new BadInputException(
                  problem + "\nThe command check lists all that is wrong with these tasks.");
            });
    long weak = own.stream().filter(task -> !prover.problemsOf(task).isEmpty()).count();
    if (weak > 0) {
      notes.accept("The command check finds weaknesses in " + weak + " of the hand-written tasks.");
    }
  }

  private List<String> ownIds() {
    return benchmark.splits().byName().getOrDefault(OwnTasks.SPLIT, List.of());
  }

  /** The business's records, and the customer's, as its files hold them. */
  public List<JsonNode> databases() {
    Map<String, byte[]> all = files();
    DataFiles reader = DataFiles.of(all);
    return all.keySet().stream()
        .filter(name -> name.matches("(.*[/_])?db\\.(json|toml)"))
        .map(name -> name.endsWith(".toml") ? reader.toml(name) : reader.json(name, JsonNode.class))
        .toList();
  }

  /** The label without a digest, which is quick. */
  public DataLabel name() {
    return label(null);
  }

  public DataLabel label() {
    return label(packed == null ? digest(files()) : packed.sha256());
  }

  private DataLabel label(@Nullable String sha256) {
    Integer own = ownIds().isEmpty() ? null : ownIds().size();
    if (!(benchmark instanceof Dataset dataset)) {
      return new DataLabel(
          benchmark.domain(), DataLabel.Origin.TAU2, null, null, null, sha256, own);
    }
    DatasetInfo info = dataset.info();
    return new DataLabel(
        info.domain(),
        DataLabel.Origin.GENERATED,
        info.seed(),
        info.scale(),
        info.datasetVersion(),
        sha256,
        own);
  }

  synchronized Map<String, byte[]> files() {
    if (files == null) {
      files = packed == null ? encoded() : packed.files();
    }
    return files;
  }

  private Map<String, byte[]> encoded() {
    return benchmark instanceof Dataset dataset
        ? dataset.files()
        : ((Tau2Benchmark) benchmark).files();
  }

  void archiveTo(Path file) {
    if (packed == null) {
      DataArchive.write(file, files());
    } else {
      packed.copyTo(file);
    }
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
