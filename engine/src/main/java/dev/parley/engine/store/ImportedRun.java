package dev.parley.engine.store;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.transcript.Ending;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceLoader;

/** A run in another program's format, which is read where it is and holds no dataset. */
public interface ImportedRun extends StoredRun {
  /** Such a format. A kind of benchmark lists its own in {@code META-INF/services}. */
  interface Format {
    boolean mayBeAt(Path path);

    /** Whether this is one of the files or folders of a run that the other program wrote. */
    boolean owns(Path path);

    ImportedRun open(Path path);
  }

  /** The format that this file or folder seems to have. */
  static Optional<Format> formatOf(Path path) {
    return ServiceLoader.load(Format.class, Format.class.getClassLoader()).stream()
        .map(ServiceLoader.Provider::get)
        .filter(format -> format.mayBeAt(path))
        .findFirst();
  }

  /** Refuses conversations that cannot be scored from their text. */
  void requireReplayable();

  /** How the rules that gave its rewards differ from those of a replay here, if they do. */
  Optional<String> otherRules();

  /** Whether this ending, which Parley would leave unscored, counts when scored on this data. */
  boolean counts(Ending ending, Benchmark data);
}
