package dev.parley.engine.store;

import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.value.Api;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A run as commands read it, whatever it is stored as. Nothing here holds all of it in memory. */
@Api
public interface StoredRun {
  /** Opens a run of ours or another program's results, by path or name under runs. */
  static StoredRun open(String name, Path workingFolder) {
    for (Path path :
        List.of(workingFolder.resolve(name), workingFolder.resolve("runs").resolve(name))) {
      if (RunFolder.isAt(path) || RunFolder.owns(path)) {
        break;
      }
      Optional<ImportedRun.Format> format = ImportedRun.formatOf(path);
      if (format.isPresent()) {
        return format.get().open(path);
      }
    }
    return RunFolder.find(name, workingFolder);
  }

  Path path();

  /** What reports call it. */
  default String name() {
    return String.valueOf(path().toAbsolutePath().normalize().getFileName());
  }

  /**
   * @deprecated For Parley's own use: it exposes an internal type.
   */
  @Deprecated
  Manifest manifest();

  /**
   * Each finished episode once. An unscored one that was run again is left out.
   *
   * @deprecated For Parley's own use: it exposes an internal type.
   */
  @Deprecated
  void forEach(Consumer<Episode> action);

  /**
   * The same episodes, with their messages.
   *
   * @deprecated For Parley's own use: it exposes an internal type.
   */
  @Deprecated
  void forEachTranscript(BiConsumer<Episode, List<Message>> action);

  /** The tasks that were planned. */
  List<Task> tasks();

  /** The policy that the agent was given for this task. */
  String policy(Task task);
}
