package dev.parley.engine.store;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.BenchmarkKinds;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.value.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a run's folder. It takes no lock, so a run can be read while it is being written. */
public final class RunFolder implements StoredRun {
  static final String MANIFEST = "run.json";
  static final String DATASET = "dataset.zip";
  static final String JOURNAL = "journal.jsonl";
  static final String TRANSCRIPTS = "transcripts.jsonl";
  static final String EPISODES = "episodes.jsonl";
  static final List<String> FILES = List.of(MANIFEST, DATASET, JOURNAL, TRANSCRIPTS, EPISODES);

  /** A line of {@code transcripts.jsonl}. */
  record Messages(String taskId, int trial, List<Message> messages) {}

  private final Path folder;
  private final Manifest manifest;
  private @Nullable Benchmark data;

  RunFolder(Path folder, Manifest manifest) {
    this.folder = folder;
    this.manifest = manifest;
  }

  public static boolean isAt(Path folder) {
    return Files.isRegularFile(folder.resolve(MANIFEST));
  }

  /** Opens a path, or a name under {@code runs}. */
  public static RunFolder find(String name, Path workingFolder) {
    Path given = workingFolder.resolve(name);
    Path named = workingFolder.resolve("runs").resolve(name);
    Path around = given.endsWith(MANIFEST) ? given.resolveSibling("") : given;
    return Stream.of(around, named)
        .filter(RunFolder::isAt)
        .findFirst()
        .map(RunFolder::at)
        .orElseThrow(
            () ->
                new BadInputException(
                    Files.exists(given)
                        ? given
                            + " is not a run: a run of Parley's is a folder that holds "
                            + MANIFEST
                            + "."
                        : "There is no run at "
                            + given
                            + (named.equals(given) ? "" : " or " + named)
                            + "."));
  }

  public static RunFolder at(Path folder) {
    return new RunFolder(folder, Manifest.FORMAT.read(folder.resolve(MANIFEST)));
  }

  /** Whether this file is one of those that make up a run, and so must not be written over. */
  public static boolean owns(Path file) {
    return FILES.contains(String.valueOf(file.getFileName())) && isAt(file.resolveSibling(""));
  }

  @Override
  public Path path() {
    return folder;
  }

  @Override
  public Manifest manifest() {
    return manifest;
  }

  /** The data that the run used, read from its own copy, under the run's scoring version. */
  public synchronized Benchmark data() {
    if (data == null) {
      Path file = folder.resolve(DATASET);
      Map<String, byte[]> files = DataArchive.read(file);
      if (!DataArchive.digest(files).equals(manifest.data().sha256())) {
        throw new BadInputException(file + " is not the dataset that " + MANIFEST + " names.");
      }
      data =
          BenchmarkKinds.of(manifest.data().origin())
              .restore(
                  file.toString(), files, manifest.data().domain(), manifest.rules().protocol())
              .scoredBy(manifest.scoringVersion());
    }
    return data;
  }

  @Override
  public List<Task> tasks() {
    Set<String> planned = Set.copyOf(manifest.taskIds());
    return data().tasks().stream().filter(task -> planned.contains(task.id())).toList();
  }

  @Override
  public String policy(Task task) {
    return data().policy(task);
  }

  @Override
  public void forEach(Consumer<Episode> action) {
    scan(Long.MAX_VALUE, action);
  }

  @Override
  public void forEachTranscript(BiConsumer<Episode, List<Message>> action) {
    try (Transcripts transcripts = transcripts()) {
      forEach(episode -> action.accept(episode, transcripts.of(episode)));
    }
  }

  /** One episode's messages, without reading any other's. */
  public List<Message> transcript(Episode episode) {
    try (Transcripts transcripts = transcripts()) {
      return transcripts.of(episode);
    }
  }

  /** Every line of the journal, in order. */
  public void forEachMove(Consumer<Move> action) {
    try (JsonLines<Move> lines = new JsonLines<>(folder.resolve(JOURNAL), Move.class)) {
      lines.forEach((move, offset) -> action.accept(move));
    }
  }

  /** Indexes the journal for the episodes whose {@linkplain Slots slots} are wanted. */
  public Journal journal(IntPredicate wanted) {
    return new Journal(folder.resolve(JOURNAL), new Slots(manifest), wanted);
  }

  /**
   * Reads the episodes up to the first whose transcript lies past {@code transcriptBytes}, as can
   * happen in a power cut, and returns how many bytes they fill.
   */
  long scan(long transcriptBytes, Consumer<Episode> action) {
    Slots slots = new Slots(manifest);
    Map<Integer, Episode> unscored = new LinkedHashMap<>();
    AtomicLong firstLost = new AtomicLong(Long.MAX_VALUE);
    long intact =
        new FolderLog(this)
            .read(
                (episode, offset) -> {
                  int slot = slots.of(episode.taskId(), episode.trial());
                  if (offset > firstLost.get() || episode.transcriptAt() >= transcriptBytes) {
                    firstLost.accumulateAndGet(offset, Math::min);
                  } else if (episode.isScored()) {
                    unscored.remove(slot);
                    action.accept(episode);
                  } else {
                    unscored.put(slot, episode);
                  }
                });
    unscored.values().forEach(action);
    return Math.min(intact, firstLost.get());
  }

  Transcripts transcripts() {
    return new Transcripts(folder.resolve(TRANSCRIPTS));
  }
}
