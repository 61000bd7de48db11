package dev.parley.engine.fleet;

import dev.parley.engine.benchmark.Futures;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunIdentity;
import dev.parley.engine.store.RunIdentity.Aspect;
import dev.parley.engine.store.RunWriter;
import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Joins the shards of a run into the run that one process would have made. */
public final class Merger {
  /** How many lines may wait in memory for the disk. */
  private static final int BATCH = 256;

  private static final Set<Aspect> SHARED =
      Aspect.allBut(Aspect.SHARD, Aspect.TASKS, Aspect.RELEASE);

  private final List<RunFolder> shards;
  private final Manifest whole;
  private CompletableFuture<Void> written = CompletableFuture.completedFuture(null);
  private int lines;

  /**
   * Changes nothing yet.
   *
   * @throws BadInputException unless these are all the shards of one run, each once
   */
  public Merger(List<RunFolder> runs) {
    shards = runs.stream().sorted(Comparator.comparingInt(run -> shardOf(run).index())).toList();
    RunFolder first = shards.get(0);
    Manifest.Shard part = shardOf(first);
    for (RunFolder other : shards) {
      List<String> changes =
          new ArrayList<>(
              RunIdentity.of(other.manifest())
                  .conflictsWith(RunIdentity.of(first.manifest()), SHARED));
      if (shardOf(other).parts() != part.parts()
          || !shardOf(other).tasksSha256().equals(part.tasksSha256())) {
        changes.add("the tasks or the number of parts differ");
      }
      if (!changes.isEmpty()) {
        throw new BadInputException(
            "%s is no shard of the same run as %s: %s."
                .formatted(other.path(), first.path(), String.join("; ", changes)));
      }
    }
    for (int index = 1; index <= part.parts(); index++) {
      int given =
          Collections.frequency(shards.stream().map(run -> shardOf(run).index()).toList(), index);
      if (given != 1) {
        throw new BadInputException(
            "Shard %s/%s is %s."
                .formatted(index, part.parts(), given == 0 ? "missing" : "there more than once"));
      }
    }
    List<String> ids =
        IntStream.range(0, first.manifest().taskIds().size())
            .boxed()
            .flatMap(
                round ->
                    shards.stream()
                        .flatMap(run -> run.manifest().taskIds().stream().skip(round).limit(1)))
            .toList();
    whole = first.manifest().covering(ids, first.manifest().trials(), null, null);
  }

  private static Manifest.Shard shardOf(RunFolder run) {
    return Optional.ofNullable(run.manifest().shard())
        .orElseThrow(() -> new BadInputException(run.path() + " was not run with --shard."));
  }

  /** The shards stay as they are, and a merge that fails leaves nothing. */
  public RunFolder writeTo(Path folder) {
    if (RunFolder.isAt(folder)) {
      throw new BadInputException(folder + " already holds a run. Choose another --save-to.");
    }
    RunWriter.check(folder, whole, false);
    WholeFiles.createFolder(folder, this::fill);
    return RunFolder.at(folder);
  }

  private void fill(Path folder) {
    try (RunWriter writer = RunWriter.open(folder, whole, shards.get(0).data(), false)) {
      for (RunFolder shard : shards) {
        shard.forEachMove(move -> pace(writer.append(move)));
        shard.forEachTranscript((episode, messages) -> pace(writer.append(episode, messages)));
      }
      Futures.join(written);
    }
  }

  private void pace(CompletableFuture<Void> line) {
    written = line;
    if (++lines % BATCH == 0) {
      Futures.join(written);
    }
  }
}
