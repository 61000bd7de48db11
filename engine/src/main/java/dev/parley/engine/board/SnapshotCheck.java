package dev.parley.engine.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.report.Formats;
import dev.parley.io.StoredFormat;
import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Whether the snapshots in a folder are as their manifests say.
 *
 * @param manifests how many were checked
 * @param problems a sentence each
 */
public record SnapshotCheck(int manifests, List<String> problems) {
  private static final StoredFormat<Contents> FORMAT =
      new StoredFormat<>(Contents.class, "schema_version", Snapshot.SCHEMA_VERSION, List.of());

  private record Contents(int rowCount, Snapshot.Listing files) {}

  private record Rows(List<JsonNode> rows) {}

  /** Checks the size, digest and row count of every file that a manifest lists. */
  public static SnapshotCheck of(Path folder) {
    List<Path> manifests;
    try (Stream<Path> files = Files.list(folder)) {
      manifests =
          files
              .filter(file -> file.toString().endsWith(Snapshot.MANIFEST_ENDING))
              .sorted()
              .toList();
    } catch (IOException e) {
      throw new BadInputException(folder + " is not a folder that can be read.", e);
    }
    if (manifests.isEmpty()) {
      throw new BadInputException(
          folder + " holds no snapshot: there is no " + Snapshot.LATEST + ".");
    }
    return new SnapshotCheck(
        manifests.size(), manifests.stream().flatMap(SnapshotCheck::problems).distinct().toList());
  }

  private static Stream<String> problems(Path manifest) {
    Contents contents = FORMAT.read(manifest);
    Snapshot.Listing files = contents.files();
    return Stream.of(
            // No cell holds a line break, so the CSV has a line for each row.
            problem(
                manifest,
                files.csv(),
                contents.rowCount(),
                bytes -> new String(bytes, UTF_8).lines().count() - 1),
            problem(
                manifest,
                files.json(),
                contents.rowCount(),
                bytes -> JsonInput.read(files.json().url(), bytes, Rows.class).rows().size()))
        .flatMap(Optional::stream);
  }

  private static Optional<String> problem(
      Path manifest, Snapshot.Listed listed, int rows, ToLongFunction<byte[]> count) {
    if (!listed.url().matches("\\w[\\w.-]*")) {
      return Optional.of(
          manifest + " lists \"" + listed.url() + "\", which is not a file beside it.");
    }
    Path file = manifest.resolveSibling(listed.url());
    if (!Files.isRegularFile(file)) {
      return Optional.of(file + " is missing.");
    }
    byte[] bytes = TextFiles.bytes(file, TextFiles.MAX_BYTES);
    if (bytes.length != listed.bytes()) {
      return Optional.of(
          "%s has %s bytes, and its manifest says %s."
              .formatted(file, bytes.length, listed.bytes()));
    }
    if (!Digests.sha256(bytes).equals(listed.sha256())) {
      return Optional.of(file + " does not have the SHA-256 that its manifest gives.");
    }
    long found = count.applyAsLong(bytes);
    return found == rows
        ? Optional.empty()
        : Optional.of(
            "%s has %s, and its manifest says %s."
                .formatted(file, Formats.count(found, "row"), rows));
  }
}
