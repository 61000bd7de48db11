package dev.parley.tau2;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import dev.parley.world.Table;
import dev.parley.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The files of τ²-bench's data folder, on disk or in memory, by paths such as {@code
 * tau2/domains/airline/db.json}. It remembers what was read. For one thread and one load.
 */
public final class DataFiles {
  /** The most that one file may hold. Upstream's largest is 14 MB. */
  private static final int MAX_BYTES = 256 << 20;

  private static final String TOP = "tau2/";

  private final Function<String, String> place;
  private final Function<String, Optional<byte[]>> source;
  private final SortedMap<String, byte[]> used = new TreeMap<>();

  private DataFiles(Function<String, String> place, Function<String, Optional<byte[]>> source) {
    this.place = place;
    this.source = source;
  }

  /** Whether this is a checkout, its {@code data} folder, or the {@code tau2} folder in that. */
  public static boolean areAt(Path folder) {
    return top(folder).isPresent();
  }

  public static DataFiles at(Path folder) {
    Path top =
        top(folder)
            .orElseThrow(
                () ->
                    new BadInputException(
                        folder
                            + " is not a τ²-bench checkout or its data folder: it has neither"
                            + " data/tau2/domains nor tau2/domains."));
    Function<String, Path> file = path -> top.resolve(path.substring(TOP.length()));
    return new DataFiles(file.andThen(Path::toString), file.andThen(DataFiles::read));
  }

  /** The files that {@link Tau2Data#files} listed. */
  public static DataFiles of(Map<String, byte[]> files) {
    return new DataFiles(path -> path, path -> Optional.ofNullable(files.get(path)));
  }

  /** The path of a file of one domain. */
  public static String inDomain(String folder, String file) {
    return TOP + "domains/" + folder + "/" + file;
  }

  /** How messages name the file. */
  public String placeOf(String path) {
    return place.apply(path);
  }

  boolean has(String path) {
    return source.apply(path).isPresent();
  }

  public byte[] bytes(String path) {
    byte[] bytes =
        source.apply(path).orElseThrow(() -> new BadInputException(placeOf(path) + " is missing."));
    used.put(path, bytes);
    return bytes;
  }

  /** The text with LF line ends, as Python reads it, and without a byte order mark. */
  public String text(String path) {
    return TextFiles.decode(placeOf(path), bytes(path));
  }

  public <T> T json(String path, Class<T> type) {
    return JsonInput.read(placeOf(path), bytes(path), type);
  }

  public JsonNode toml(String path) {
    try {
      return new TomlMapper().readTree(text(path));
    } catch (JsonProcessingException e) {
      String line = e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
      throw new BadInputException(
          placeOf(path) + line + ": it is not valid TOML: " + e.getOriginalMessage() + ".", e);
    }
  }

  /** Adds the rows that a file keeps by id. */
  public <R extends Record> void addRows(
      String path, World.Builder world, Table<R> table, Map<String, R> rows) {
    if (rows.isEmpty()) {
      throw new BadInputException(placeOf(path) + ", at " + table.name() + ": rows are required.");
    }
    rows.forEach(
        (id, row) -> {
          if (row == null || !table.keyOf(row).equals(id)) {
            throw new BadInputException(
                "%s, at %s.%s: expected the row with that id."
                    .formatted(placeOf(path), table.name(), id));
          }
          world.add(table, row);
        });
  }

  SortedMap<String, byte[]> used() {
    return Collections.unmodifiableSortedMap(new TreeMap<>(used));
  }

  private static Optional<Path> top(Path folder) {
    // Our generator's output has a domains folder too, but no user_simulator beside it.
    if (Files.isDirectory(folder.resolve("user_simulator"))) {
      return Optional.of(folder).filter(top -> Files.isDirectory(top.resolve("domains")));
    }
    return Stream.of(folder.resolve("data/tau2"), folder.resolve("tau2"))
        .filter(top -> Files.isDirectory(top.resolve("domains")))
        .findFirst();
  }

  private static Optional<byte[]> read(Path file) {
    return Optional.of(file)
        .filter(Files::isRegularFile)
        .map(found -> TextFiles.bytes(found, MAX_BYTES));
  }
}
