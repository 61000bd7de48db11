package dev.parley.engine.cli;

import dev.parley.engine.store.ImportedRun;
import dev.parley.engine.store.RunFolder;
import dev.parley.value.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Where a new run goes. */
final class OutputPath {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuuMMdd_HHmmss", Locale.ROOT);

  private OutputPath() {}

  /** As {@code --save-to} says or, without it, a new folder named for the time and the subject. */
  static Path of(@Nullable String saveTo, String subject, Host host) {
    Path runs = host.resolve(Path.of("runs"));
    if (saveTo == null) {
      String name =
          (STAMP.format(LocalDateTime.now(ZoneId.systemDefault())) + "_" + subject)
              .replaceAll("[^\\w.-]", "-");
      Path folder = runs.resolve(name);
      for (int copy = 2; Files.exists(folder); copy++) {
        folder = runs.resolve(name + "_" + copy);
      }
      return folder;
    }
    if (saveTo.isBlank() || saveTo.matches("\\.\\.?")) {
      throw new BadInputException("--save-to needs a name, or a path with a slash.");
    }
    boolean path = saveTo.contains("/") || saveTo.contains(runs.getFileSystem().getSeparator());
    Path folder = path ? host.resolve(Path.of(saveTo)) : runs.resolve(saveTo);
    if (!RunFolder.isAt(folder)
        && Files.isDirectory(folder)
        && ImportedRun.formatOf(folder).isPresent()) {
      throw new BadInputException(
          folder
              + " holds another program's results, which Parley reads but does not add to. Choose another --save-to.");
    }
    return folder;
  }
}
