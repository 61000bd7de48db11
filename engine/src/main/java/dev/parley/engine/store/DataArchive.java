package dev.parley.engine.store;

import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** The files of a run's dataset, as one zip file. */
public final class DataArchive {
  private static final long MAX_BYTES = 2000L << 20;

  /** Real data unpacks to about 7 times its size. */
  private static final int MAX_RATIO = 50;

  private static final long ALWAYS_ALLOWED = 100L << 20;

  /** Reads one entry, which must be as long as the archive says. */
  private interface EntryReader {
    void read(String name, InputStream in, int size) throws IOException;
  }

  private DataArchive() {}

  public static void write(Path file, Map<String, byte[]> files) {
    WholeFiles.replace(
        file,
        out -> {
          try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, byte[]> entry : files.entrySet()) {
              zip.putNextEntry(new ZipEntry(entry.getKey()));
              zip.write(entry.getValue());
            }
          }
        });
  }

  static Map<String, byte[]> read(Path file) {
    Map<String, byte[]> files = new TreeMap<>();
    forEachEntry(
        file,
        Runtime.getRuntime().maxMemory(),
        (name, in, size) -> {
          byte[] bytes = new byte[size];
          new DataInputStream(in).readFully(bytes);
          files.put(name, bytes);
        });
    return files;
  }

  /** Whether the file can be read, and has this {@link #digest}. */
  static boolean holds(Path file, @Nullable String digest) {
    SortedMap<String, String> sums = new TreeMap<>();
    try {
      forEachEntry(
          file, MAX_BYTES, (name, in, size) -> sums.put(name, Digests.sha256(in.readNBytes(size))));
    } catch (BadInputException damaged) {
      return false;
    }
    return digestOfSums(sums).equals(digest);
  }

  /** The sizes are checked before anything is unpacked. */
  private static void forEachEntry(Path file, long memory, EntryReader reader) {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      List<? extends ZipEntry> entries = zip.stream().toList();
      double size = entries.stream().mapToDouble(entry -> Math.max(0, entry.getSize())).sum();
      String unpacks = "%s unpacks to %s MiB".formatted(file, (long) size >> 20);
      if (size > Math.min(MAX_BYTES, Math.max(ALWAYS_ALLOWED, MAX_RATIO * Files.size(file)))) {
        throw new BadInputException(
            unpacks + ", which is over the limit of 50 times its own size, and 2,000 MiB at most.");
      }
      if (size > memory) {
        throw new BadInputException(
            "%s, and Java has a limit of %s MiB of memory. Give it more with -Xmx."
                .formatted(unpacks, memory >> 20));
      }
      for (ZipEntry entry : entries) {
        try (InputStream in = zip.getInputStream(entry)) {
          reader.read(entry.getName(), in, (int) Math.max(0, entry.getSize()));
        }
      }
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw new BadInputException(
          file + " is damaged or cut short. Resuming the run on the same data writes it again.", e);
    } catch (IOException e) {
      throw WholeFiles.unreadable(file, e);
    }
  }

  /** For an archive that the build made, which needs no limits. */
  public static Map<String, byte[]> readPacked(InputStream in) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (ZipInputStream zip = new ZipInputStream(in)) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        files.put(entry.getName(), zip.readAllBytes());
      }
    }
    return files;
  }

  /** Of the names and contents, as {@code sha256sum} lists them. */
  public static String digest(Map<String, byte[]> files) {
    SortedMap<String, String> sums = new TreeMap<>();
    files.forEach((name, bytes) -> sums.put(name, Digests.sha256(bytes)));
    return digestOfSums(sums);
  }

  private static String digestOfSums(SortedMap<String, String> sums) {
    StringBuilder text = new StringBuilder();
    sums.forEach((name, sum) -> text.append(sum).append("  ").append(name).append('\n'));
    return Digests.sha256(text.toString());
  }
}
