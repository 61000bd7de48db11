package dev.parley.engine.store;

import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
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
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      return read(file.toString(), in);
    } catch (IOException e) {
      throw WholeFiles.unreadable(file, e);
    }
  }

  public static Map<String, byte[]> read(String source, InputStream in) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (ZipInputStream zip = new ZipInputStream(in)) {
      int left = MAX_BYTES;
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        byte[] bytes = zip.readNBytes(left + 1);
        left -= bytes.length;
        if (left < 0) {
          throw new BadInputException(source + " unpacks to more than the limit of 2,000 MiB.");
        }
        files.put(entry.getName(), bytes);
      }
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
