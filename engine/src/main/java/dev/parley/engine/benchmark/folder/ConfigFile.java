package dev.parley.engine.benchmark.folder;

import dev.parley.generator.text.LineNumberedTree;
import dev.parley.value.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A folder's {@code parley.yaml}, which can say on which line each of its settings is. */
final class ConfigFile {
  private final Path folder;
  private final LineNumberedTree tree;
  private final FolderConfig config;

  ConfigFile(Path folder, LineNumberedTree tree) {
    this.folder = folder;
    this.tree = tree;
    this.config = tree.as(FolderConfig.class);
  }

  static Optional<Path> find(Path folder) {
    return Stream.of(FolderConfig.FILE, "parley.yml")
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .findFirst();
  }

  static ConfigFile in(Path folder) {
    Path file = find(folder).orElse(folder.resolve(FolderConfig.FILE));
    return new ConfigFile(folder, LineNumberedTree.read(file));
  }

  FolderConfig config() {
    return config;
  }

  FolderConfig.BackendConfig backend() {
    return config.backend();
  }

  Path folder() {
    return folder;
  }

  /** {@code path} names a setting, as "backend.writes" does. */
  BadInputException error(String path, String cause) {
    String place = tree.placeOf(tree.document(), List.of(path.split("\\.", 2)));
    return new BadInputException(place + ", at " + path + ": " + cause + ".");
  }
}
