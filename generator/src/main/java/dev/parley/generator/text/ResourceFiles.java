package dev.parley.generator.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files packed in the jar under one folder, any of which the user's own folder may replace. */
final class ResourceFiles {
  /** A file's text, and the name by which errors call it. */
  record Source(String name, String text) {}

  private final String folder;
  private final Map<String, Path> overrides = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** {@code ending} is that of the files that are read; others in the user's folder are ignored. */
  ResourceFiles(String folder, String ending, @Nullable Path userFolder) {
    this.folder = folder;
    if (userFolder != null) {
      collect(userFolder, ending);
    }
  }

  Optional<Source> find(String name) {
    Path own = overrides.get(name);
    if (own != null) {
      return Optional.of(new Source(own.toString(), TextFiles.read(own)));
    }
    try (InputStream packed = ResourceFiles.class.getResourceAsStream(resource(name))) {
      return packed == null
          ? Optional.empty()
          : Optional.of(new Source(nameOf(name), new String(packed.readAllBytes(), UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String nameOf(String name) {
    Path own = overrides.get(name);
    return own == null ? folder + "/" + name : own.toString();
  }

  /** A name that is no file of this folder is shown as it is. */
  String nameIfKnown(String name) {
    return ResourceFiles.class.getResource(resource(name)) == null && Files.exists(Path.of(name))
        ? name
        : nameOf(name);
  }

  private String resource(String name) {
    return "/parley/" + folder + "/" + name;
  }

  private void collect(Path userFolder, String ending) {
    if (!Files.isDirectory(userFolder)) {
      throw new BadInputException(userFolder + " is not a folder.");
    }
    try (Stream<Path> files = Files.walk(userFolder.resolve("."), 6)) {
      for (Path found : files.filter(Files::isRegularFile).sorted().toList()) {
        Path file = found.normalize();
        String name = userFolder.resolve(".").relativize(found).toString().replace('\\', '/');
        String lower = name.toLowerCase(Locale.ROOT);
        if (!lower.endsWith(ending) || found.getFileName().toString().startsWith(".")) {
          continue;
        }
        // A misplaced file would otherwise be ignored without a word.
        if (ResourceFiles.class.getResource(resource(lower)) == null) {
          throw new BadInputException(
              "%s replaces nothing: there is no %s/%s. Lay the folder out like the project's %s/."
                  .formatted(file, folder, name, folder));
        }
        overrides.put(name, file);
      }
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(userFolder + " cannot be listed: " + e.getMessage(), e);
    }
    if (overrides.isEmpty()) {
      throw new BadInputException(userFolder + " holds no " + ending + " file.");
    }
  }
}
