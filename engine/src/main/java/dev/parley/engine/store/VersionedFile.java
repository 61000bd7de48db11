package dev.parley.engine.store;

import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.nio.file.Path;

/** Reads a JSON file of ours, and refuses one in a later format. */
public final class VersionedFile {
  private record Versioned(int formatVersion) {}

  private VersionedFile() {}

  public static <T> T read(Path file, int version, Class<T> type) {
    String json = TextFiles.read(file);
    int stated = JsonInput.read(file.toString(), json, Versioned.class).formatVersion();
    if (stated != version) {
      throw new BadInputException(
          "%s has format_version %s, and this Parley reads %s. Use a newer Parley."
              .formatted(file, stated, version));
    }
    return JsonInput.read(file.toString(), json, type);
  }
}
