package dev.parley.engine.store;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.io.WholeFiles;
import dev.parley.transcript.Message;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The one process that may add to a run's folder, for as long as it holds the lock. */
public final class RunWriter implements AutoCloseable {
  private final Path folder;
  private final FileChannel lock;
  private final BitSet scored = new BitSet();
  private int passed;
  private @Nullable Journal journal;
  private @Nullable Appender appender;

  private RunWriter(Path folder, FileChannel lock) {
    this.folder = folder;
    this.lock = lock;
  }

  /**
   * Refuses, before anything is paid for, what {@link #open} would refuse for its settings. It
   * changes nothing.
   */
  public static void check(Path folder, Manifest wanted, boolean resume) {
    requireKnownScoring("The run that " + folder + " would copy", wanted);
    if (!RunFolder.isAt(folder)) {
      for (String name : RunFolder.FILES) {
        if (Files.exists(folder.resolve(name))) {
          throw new BadInputException(
              "%s holds %s but no %s. Choose another --save-to."
                  .formatted(folder, name, RunFolder.MANIFEST));
        }
      }
      return;
    }
    if (!resume) {
      requireUnused(folder);
    }
    Manifest earlier = RunFolder.at(folder).manifest();
    requireKnownScoring(folder.toString(), earlier);
    List<String> changes = wanted.changesFrom(earlier);
    if (!changes.isEmpty()) {
      throw new BadInputException(
          "%s cannot be resumed with other settings: %s. Restore them, or choose another --save-to."
              .formatted(folder, String.join("; ", changes)));
    }
  }

  public static void requireUnused(Path folder) {
    if (RunFolder.isAt(folder)) {
      throw new BadInputException(
          folder
              + " already holds a run. Continue it with --auto-resume, or choose another --save-to.");
    }
  }

  private static void requireKnownScoring(String run, Manifest manifest) {
    if (!Manifest.knowsScoring(manifest.scoringVersion())) {
      throw new BadInputException(
          "%s has scoring_version %s, which this Parley does not know. Use a newer Parley, or rescore the run."
              .formatted(run, manifest.scoringVersion()));
    }
  }

  /** Starts a run in this folder or, if {@code resume} allows, takes up the one that is there. */
  public static RunWriter open(Path folder, Manifest wanted, Benchmark data, boolean resume) {
    check(folder, wanted, resume);
    RunWriter writer = new RunWriter(folder, RunLock.take(folder));
    try {
      check(folder, wanted, resume); // Another process may have come and gone before the lock.
      writer.prepare(wanted, data);
      return writer;
    } catch (IOException e) {
      writer.close();
      throw WholeFiles.unwritable(folder, e);
    } catch (RuntimeException e) {
      writer.close();
      throw e;
    }
  }

  /** Every step can be repeated, so a process that dies here leaves a run that resumes. */
  private void prepare(Manifest wanted, Benchmark data) throws IOException {
    Manifest earlier = RunFolder.isAt(folder) ? RunFolder.at(folder).manifest() : null;
    Manifest manifest =
        earlier == null
            ? wanted
            : wanted.begun(wanted.parleyVersion(), earlier.created(), wanted.replayOf());
    if (!manifest.equals(earlier)) {
      describe(manifest);
    }
    Path moves = existing(RunFolder.JOURNAL);
    Path transcripts = existing(RunFolder.TRANSCRIPTS);
    Path episodes = existing(RunFolder.EPISODES);
    Path archive = folder.resolve(RunFolder.DATASET);
    // The check has shown that this is the run's data, so a damaged copy can be made again.
    if (Files.exists(archive) && !DataArchive.holds(archive, manifest.data().sha256())) {
      Files.delete(archive);
    }
    data.saveTo(archive);
    Transcripts.restore(transcripts);

    RunFolder run = new RunFolder(folder, manifest);
    Slots slots = new Slots(manifest);
    long transcriptBytes = JsonLines.wholeLines(transcripts);
    AtomicReference<@Nullable Episode> last = new AtomicReference<>();
    long episodeBytes =
        run.scan(
            transcriptBytes,
            episode -> {
              scored.set(slots.of(episode.taskId(), episode.trial()), episode.isScored());
              passed += episode.isPassed() ? 1 : 0;
              Episode before = last.get();
              if (before == null || before.transcriptAt() < episode.transcriptAt()) {
                last.set(episode);
              }
            });
    // An edit anywhere in the transcripts moves the last of them.
    Optional.ofNullable(last.get()).ifPresent(run::transcript);
    journal = run.journal(slot -> !scored.get(slot));
    // Nothing is cut until every file has been read without error.
    cut(moves, journal.intactBytes());
    cut(episodes, episodeBytes);
    cut(transcripts, transcriptBytes);
    appender = new Appender(moves, transcripts, episodes);
  }

  /** Replaces the manifest. A served run does so before it stores what the old one lacks. */
  public void describe(Manifest manifest) {
    WholeFiles.replace(folder.resolve(RunFolder.MANIFEST), Json.pretty(manifest));
  }

  private Path existing(String name) throws IOException {
    Path file = folder.resolve(name);
    return Files.exists(file) ? file : Files.createFile(file);
  }

  private static void cut(Path file, long length) throws IOException {
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      channel.truncate(length);
      if (JsonLines.wholeLines(file) < length) {
        channel.write(ByteBuffer.wrap(new byte[] {'\n'}), length);
      }
    }
  }

  /** The {@linkplain Slots slots} that were already scored when the run was opened. */
  public BitSet scored() {
    return (BitSet) scored.clone();
  }

  /** How many of those passed. */
  public int passed() {
    return passed;
  }

  /** The replies that were already paid for in the other episodes. */
  public Journal journal() {
    return requireNonNull(journal);
  }

  /**
   * Completes, on the writer's thread, once the move would survive the death of this process. Fails
   * with a {@link BadInputException} if the disk refuses.
   */
  public CompletableFuture<Void> append(Move move) {
    return requireNonNull(appender).append(move);
  }

  /** Like {@link #append(Move)}. */
  public CompletableFuture<Void> append(Episode episode, List<Message> messages) {
    return requireNonNull(appender).append(episode, messages);
  }

  /** Returns once all that has been written would survive a power cut too. */
  public void sync() {
    requireNonNull(appender).sync();
  }

  /** Finishes writing, syncs the files and gives up the lock. */
  @Override
  public void close() {
    try (lock) {
      if (appender != null) {
        appender.close();
      }
      if (journal != null) {
        journal.close();
      }
    } catch (IOException e) {
      throw WholeFiles.unwritable(folder, e);
    }
  }
}
