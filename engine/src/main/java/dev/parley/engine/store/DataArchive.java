package dev.parley.engine.store;

import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** The files of a run's dataset, as one zip file. */
public final class DataArchive {
  private static final int MAX_BYTES = 2000 << 20;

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
    try (ZipFile zip = new ZipFile(file.toFile())) {
      long left = MAX_BYTES;
      for (ZipEntry entry : zip.stream().toList()) {
        left -= entry.getSize();
        if (left < 0 || entry.getSize() < 0) {
          throw new BadInputException(file + " unpacks to more than the limit of 2,000 MiB.");
        }
        try (InputStream in = zip.getInputStream(entry)) {
          files.put(entry.getName(), in.readNBytes((int) entry.getSize()));
        }
      }
    } catch (IOException e) {
      throw WholeFiles.unreadable(file, e);
    }
    return files;
  }

  /** Of the names and contents, as {@code sha256sum} lists them. */
  public static String digest(Map<String, byte[]> files) {
    StringBuilder sums = new StringBuilder();
    new TreeMap<>(files)
        .forEach(
            (name, bytes) ->
                sums.append(Digests.sha256(bytes)).append("  ").append(name).append('\n'));
    return Digests.sha256(sums.toString());
  }
}
