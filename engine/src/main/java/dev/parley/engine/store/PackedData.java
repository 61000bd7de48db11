package dev.parley.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parley.generator.dataset.Datasets;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * The archive and the digest of the default dataset, which the build makes and packs into the jar.
 * A run on it copies them, and so need neither draw the tasks that it leaves out nor encode any.
 */
public record PackedData(URL archive, String sha256) {
  private static final String DOMAIN = "indian_banking";
  private static final String ARCHIVE = "/parley/packed/" + DOMAIN + ".zip";
  private static final String DIGEST = ARCHIVE + ".digest";

  /** Called by the build, with the folder of the classes. */
  public static void main(String[] args) {
    Map<String, byte[]> files = Datasets.generate(DOMAIN, BenchmarkData.USUAL_SEED).files();
    DataArchive.write(Path.of(args[0] + ARCHIVE), files);
    WholeFiles.replace(Path.of(args[0] + DIGEST), BenchmarkData.digest(files));
  }

  static Optional<PackedData> of(String domain, long seed) {
    URL archive =
        domain.equals(DOMAIN) && seed == BenchmarkData.USUAL_SEED
            ? PackedData.class.getResource(ARCHIVE)
            : null;
    if (archive == null) {
      return Optional.empty();
    }
    try (InputStream digest = requireNonNull(PackedData.class.getResourceAsStream(DIGEST))) {
      return Optional.of(new PackedData(archive, new String(digest.readAllBytes(), UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void copyTo(Path file) {
    WholeFiles.replace(
        file,
        out -> {
          try (InputStream in = archive.openStream()) {
            in.transferTo(out);
          }
        });
  }
}
