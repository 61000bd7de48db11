package dev.parley.engine.benchmark.generated;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.store.DataArchive;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import dev.parley.io.WholeFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.IOUtils;

/**
 * The archive and the digest of a dataset of the usual seed, which the build makes and packs into
 * the jar. A run reads and copies them, and so need neither generate nor encode the data.
 */
public record PackedData(URL archive, String sha256) {
  /** Called by the build, with the folder of the classes. */
  public static void main(String[] args) {
    Datasets.domains().parallelStream().forEach(domain -> pack(domain, args[0]));
  }

  private static void pack(String domain, String classes) {
    Map<String, byte[]> files = Datasets.generate(domain, DataSource.USUAL_SEED).files();
    DataArchive.write(Path.of(classes + archiveOf(domain)), files);
    WholeFiles.replace(Path.of(classes + digestOf(domain)), DataArchive.digest(files));
  }

  static Optional<PackedData> of(String domain, long seed) {
    URL archive =
        seed == DataSource.USUAL_SEED ? PackedData.class.getResource(archiveOf(domain)) : null;
    if (archive == null) {
      return Optional.empty();
    }
    try (InputStream digest =
        requireNonNull(PackedData.class.getResourceAsStream(digestOf(domain)))) {
      return Optional.of(new PackedData(archive, new String(digest.readAllBytes(), UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String archiveOf(String domain) {
    return "/parley/packed/" + domain + ".zip";
  }

  private static String digestOf(String domain) {
    return archiveOf(domain) + ".digest";
  }

  Dataset dataset() {
    return Datasets.readLazily(archive.toString(), files());
  }

  Map<String, byte[]> files() {
    try (InputStream in = archive.openStream()) {
      return DataArchive.readPacked(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void copyTo(Path file) {
    WholeFiles.replace(file, out -> IOUtils.copy(archive, out));
  }
}
