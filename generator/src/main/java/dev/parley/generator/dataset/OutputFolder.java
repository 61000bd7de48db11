package dev.parley.generator.dataset;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.parley.io.TextFiles;
import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The generator's output folder. It replaces only files that it wrote and nobody has changed. */
public final class OutputFolder {
  /**
   * In a domain's folder while its files are being renamed into place. It lists the checksums of
   * the old files and the new, so that the next generator knows either for its own.
   */
  private static final String UNFINISHED = ".unfinished";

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
   * Starts to write domains, none of which appears before {@link Update#commit}.
   *
   * @param force whether to replace files that were edited since they were written
   */
  public Update update(boolean force) {
    return new Update(force);
  }

  /** Refuses a domain's folder that a killed generator left with the files of two datasets. */
  static void requireFinished(Path folder) {
    if (Files.exists(folder.resolve(UNFINISHED))) {
      throw new BadInputException(
          folder
              + " may mix two datasets, as the generator was stopped while it wrote them. Generate it again.");
    }
  }

  /** New files for some of the domains. */
  public final class Update implements AutoCloseable {
    private final boolean force;
    private final WholeFiles.Batch batch = new WholeFiles.Batch();
    private final Map<String, Checksums> written = new TreeMap<>();
    private final List<Path> outdated = new ArrayList<>();

    private Update(boolean force) {
      this.force = force;
    }

    /** {@code fresh} has the checksums of the files. */
    public void add(String domain, Map<String, byte[]> files, Checksums fresh) {
      Path folder = root.resolve(Checksums.folderOf(domain));
      Path marker = folder.resolve(UNFINISHED);
      Checksums listed = listed().within(domain);
      String ours =
          (Files.exists(marker) ? TextFiles.read(marker) : "") + listed.text() + fresh.text();
      Set<String> paths = new TreeSet<>(listed.byPath().keySet());
      paths.addAll(fresh.byPath().keySet());
      measured(paths)
          .byPath()
          .forEach(
              (path, sum) -> {
                boolean untouched = ours.contains(sum + "  " + path + "\n");
                boolean replaced = fresh.byPath().containsKey(path);
                if (replaced && !untouched && !force) {
                  throw new BadInputException(
                      root.resolve(path)
                          + " is not as the generator left it, and would be lost. Choose another --out, or give --force.");
                }
                String name = path.substring(Checksums.folderOf(domain).length());
                if (!replaced
                    && untouched
                    && (DatasetFiles.isRead(name) || name.matches("csv/[^/]+"))) {
                  outdated.add(root.resolve(path));
                }
              });
      batch.add(marker, ours);
      files.forEach((name, bytes) -> batch.add(folder.resolve(name), out -> out.write(bytes)));
      written.put(domain, fresh);
    }

    public void commit() {
      if (!written.isEmpty()) {
        WholeFiles.uninterrupted(this::replace);
      }
    }

    /** The lock keeps two generators from taking turns with their files. */
    private void replace() {
      Path lock = root.resolve(".lock");
      try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE)) {
        channel.lock();
        try {
          Checksums all = listed();
          for (Map.Entry<String, Checksums> domain : written.entrySet()) {
            all = all.replacing(domain.getKey(), domain.getValue());
          }
          batch.add(root.resolve(Checksums.FILE), all.text());
          batch.commit();
          for (Path file : outdated) {
            Files.deleteIfExists(file);
          }
          for (String domain : written.keySet()) {
            Files.deleteIfExists(root.resolve(Checksums.folderOf(domain)).resolve(UNFINISHED));
          }
        } finally {
          Files.deleteIfExists(lock);
        }
      } catch (IOException e) {
        throw WholeFiles.unwritable(root, e);
      }
    }

    @Override
    public void close() {
      batch.close();
    }
  }
}
