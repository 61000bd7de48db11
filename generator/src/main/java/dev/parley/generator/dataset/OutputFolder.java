package dev.parley.generator.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** The generator's output folder. It replaces only files that it wrote and nobody has changed. */
public final class OutputFolder {
  private final Path root;

  public OutputFolder(Path root) {
    if (Files.exists(root) && !Files.isDirectory(root)) {
      throw new BadInputException(root + " is a file. --out needs a folder.");
    }
    this.root = root;
  }

  /** What its SHA256SUMS lists; nothing if there is none. */
  public Checksums listed() {
    Path file = root.resolve(Checksums.FILE);
    return Checksums.parse(file.toString(), Files.exists(file) ? TextFiles.read(file) : "");
  }

  /** The sums of those of the paths that exist. */
  public Checksums measured(Collection<String> paths) {
    NavigableMap<String, String> sums = new TreeMap<>();
    for (String path : paths) {
      if (Files.isRegularFile(root.resolve(path))) {
        sums.put(path, Digests.sha256(TextFiles.bytes(root.resolve(path), Integer.MAX_VALUE - 16)));
      }
    }
    return new Checksums(sums);
  }

  /**
   * Writes one domain's files and their checksums.
   *
   * @param fresh the checksums of the files
   * @param force whether to replace files that were edited since they were written
   */
  public void write(
      String domain, NavigableMap<String, byte[]> files, Checksums fresh, boolean force) {
    Checksums listed = listed();
    Map<String, String> present = measured(fresh.byPath().keySet()).byPath();
    present.forEach(
        (path, sum) -> {
          if (!force
              && !sum.equals(listed.byPath().get(path))
              && !sum.equals(fresh.byPath().get(path))) {
            throw new BadInputException(
                root.resolve(path)
                    + " is not as the generator left it, and would be lost. Choose another --out, or give --force.");
          }
        });
    files.forEach((name, bytes) -> replace(root.resolve(Checksums.folderOf(domain) + name), bytes));
    replace(root.resolve(Checksums.FILE), listed.replacing(domain, fresh).text().getBytes(UTF_8));
  }

  private static void replace(Path file, byte[] bytes) {
    Path partial = file.resolveSibling("." + file.getFileName() + ".partial");
    try {
      Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
      Files.write(partial, bytes);
      Files.move(
          partial, file, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      String cause = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
      throw new BadInputException(file + " cannot be written: " + cause + ".", e);
    }
  }
}
