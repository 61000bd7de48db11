package dev.parley.tau2;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import dev.parley.value.WellFormedJson;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A τ²-bench run on disk: one file, or {@code results.json} beside a file for each simulation. The
 * settings and tasks are held in memory. Simulations are read one at a time, on each pass.
 */
public final class ResultsFile {
  private static final String NAME = "results.json";
  private static final String SIMULATIONS = "simulations";

  /** Python writes NaN and Infinity into JSON. */
  static final ObjectReader READER =
      JsonInput.MAPPER.reader().with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS);

  private record Indexed(String id) {}

  /** Reads or skips the value at the parser, and says whether to go on to the next key. */
  private interface FieldReader {
    boolean read(String key, JsonParser in) throws IOException;
  }

  /** All that the top level holds, but for its simulations. */
  private static final class Header {
    @Nullable RunInfo info;
    @Nullable List<Task> tasks;
    @Nullable List<Indexed> index;
    boolean hasInline;
  }

  private final Path file;
  private final RunInfo info;
  private final Map<String, Task> tasks = new LinkedHashMap<>();

  /** Empty when the simulations are inside the file. */
  private final List<Path> parts;

  private final boolean bare;

  private ResultsFile(Path file, RunInfo info, List<Task> tasks, List<Path> parts, boolean bare) {
    this.bare = bare;
    this.file = file;
    this.info = info;
    this.parts = parts;
    tasks.forEach(task -> this.tasks.put(task.id(), task));
  }

  /** Whether this is a file, or a folder with a {@code results.json}. */
  public static boolean mayBeAt(Path path) {
    return Files.isRegularFile(path) || Files.isRegularFile(path.resolve(NAME));
  }

  /** Whether this is a results file that is no export of ours, or the simulations beside one. */
  public static boolean isUpstreams(Path path) {
    try {
      Path file = path.endsWith(SIMULATIONS) ? path.resolveSibling(NAME) : path;
      return Files.isRegularFile(file) && open(file).info.parley() == null;
    } catch (BadInputException anotherFile) {
      return false;
    }
  }

  /** Opens a results file, or the folder that holds its {@code results.json}. */
  public static ResultsFile open(Path path) {
    Path file = Files.isDirectory(path) ? path.resolve(NAME) : path;
    if (!Files.isRegularFile(file)) {
      throw new BadInputException("There is no file " + file + ".");
    }
    if (BareResults.isAt(file)) {
      return new ResultsFile(
          file, BareResults.info(file), BareResults.tasks(file), List.of(), true);
    }
    List<Path> beside = jsonFilesIn(file.resolveSibling(SIMULATIONS));
    Header header = header(file, beside.isEmpty());
    if (header.info == null || header.tasks == null) {
      throw new BadInputException(
          "%s is not a τ²-bench results file: it has no \"%s\"."
              .formatted(file, header.info == null ? "info" : "tasks"));
    }
    // A file of another name that has simulations of its own does not own the folder beside it.
    boolean inline = header.hasInline && (beside.isEmpty() || !file.endsWith(NAME));
    if (!inline && header.index != null) {
      checkIndex(file, header.index, beside);
    }
    return new ResultsFile(file, header.info, header.tasks, inline ? List.of() : beside, false);
  }

  /** Writes a single file that τ²-bench loads, one simulation at a time. Leaves the stream open. */
  public static void write(
      OutputStream stream, RunInfo info, List<Task> tasks, Consumer<Consumer<Simulation>> source)
      throws IOException {
    try (JsonGenerator out = WellFormedJson.generator(Json.PRETTY, stream)) {
      out.writeStartObject();
      out.writePOJOField("info", info);
      out.writePOJOField("tasks", tasks);
      out.writeArrayFieldStart(SIMULATIONS);
      source.accept(
          simulation -> {
            try {
              out.writePOJO(simulation);
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          });
      out.writeEndArray();
      out.writeEndObject();
      out.writeRaw('\n');
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  public RunInfo info() {
    return info;
  }

  public List<Task> tasks() {
    return List.copyOf(tasks.values());
  }

  /** The task as it was when the simulation ran. */
  public Task taskOf(Simulation simulation) {
    Task task = tasks.get(simulation.taskId());
    if (task == null) {
      throw new BadInputException(
          "%s: simulation %s is of task %s, which is not among the file's tasks."
              .formatted(file, simulation.id(), simulation.taskId()));
    }
    return task;
  }

  /** Hands over each simulation in stored order. Damage is reported when the pass reaches it. */
  public void forEach(Consumer<Simulation> action) {
    if (bare) {
      BareResults.forEach(file, (simulation, entry) -> action.accept(simulation));
    } else if (parts.isEmpty()) {
      scan(
          file,
          (key, in) -> {
            if (key.equals(SIMULATIONS)) {
              each(in, key, Simulation.class, action);
            } else {
              in.skipChildren();
            }
            return true;
          });
    }
    for (Path part : parts) {
      action.accept(simulationIn(part));
    }
  }

  /** Keys come in any order. In the usual one, a single file is read only up to its simulations. */
  private static Header header(Path file, boolean mayStopEarly) {
    Header header = new Header();
    scan(
        file,
        (key, in) -> {
          switch (key) {
            case "info" -> header.info = value(in, key, -1, RunInfo.class);
            case "tasks" -> header.tasks = list(in, key, Task.class);
            case "simulation_index" ->
                header.index =
                    in.hasToken(JsonToken.VALUE_NULL) ? null : list(in, key, Indexed.class);
            case SIMULATIONS -> {
              while (inList(in, key, header.hasInline)) {
                header.hasInline = true;
                if (mayStopEarly && header.info != null && header.tasks != null) {
                  return false;
                }
                in.skipChildren();
              }
            }
            default -> in.skipChildren();
          }
          return true;
        });
    return header;
  }

  private static void scan(Path file, FieldReader fields) {
    try (InputStream bytes = Files.newInputStream(file);
        JsonParser in = READER.createParser(bytes)) {
      if (in.nextToken() != JsonToken.START_OBJECT) {
        throw new BadInputException(file + " is not a τ²-bench results file: expected an object.");
      }
      while (in.nextToken() == JsonToken.FIELD_NAME) {
        String key = in.currentName();
        in.nextToken();
        if (!fields.read(key, in)) {
          return;
        }
      }
      requireEnd(in);
    } catch (IOException e) {
      throw JsonInput.explain(file.toString(), e);
    }
  }

  private static Simulation simulationIn(Path part) {
    try (InputStream bytes = Files.newInputStream(part);
        JsonParser in = READER.createParser(bytes)) {
      in.nextToken();
      Simulation simulation = value(in, "simulation", -1, Simulation.class);
      requireEnd(in);
      return simulation;
    } catch (IOException e) {
      throw JsonInput.explain(part.toString(), e);
    }
  }

  static void requireEnd(JsonParser in) throws IOException {
    if (in.nextToken() != null) {
      throw JsonMappingException.from(in, "there is more text after the end of the JSON");
    }
  }

  private static <T> List<T> list(JsonParser in, String key, Class<T> type) throws IOException {
    List<T> items = new ArrayList<>();
    each(in, key, type, items::add);
    return items;
  }

  private static <T> void each(JsonParser in, String key, Class<T> type, Consumer<T> action)
      throws IOException {
    for (int i = 0; inList(in, key, i > 0); i++) {
      action.accept(value(in, key, i, type));
    }
  }

  /** Moves to the list's next entry, if it has one. Null is an empty list. */
  private static boolean inList(JsonParser in, String key, boolean started) throws IOException {
    if (!started && in.hasToken(JsonToken.VALUE_NULL)) {
      return false;
    }
    if (!started && !in.hasToken(JsonToken.START_ARRAY)) {
      throw JsonMappingException.from(in, "\"" + key + "\" must be a list");
    }
    return in.nextToken() != JsonToken.END_ARRAY;
  }

  private static <T> T value(JsonParser in, String key, int index, Class<T> type)
      throws IOException {
    try {
      if (!in.hasToken(JsonToken.START_OBJECT)) {
        throw JsonMappingException.from(in, "expected an object");
      }
      return READER.readValue(in, type);
    } catch (JsonMappingException e) {
      if (index >= 0) {
        e.prependPath(type, index);
      }
      e.prependPath(type, key);
      throw e;
    }
  }

  private static void checkIndex(Path file, List<Indexed> index, List<Path> parts) {
    SortedSet<String> unlisted = new TreeSet<>();
    parts.forEach(part -> unlisted.add(String.valueOf(part.getFileName())));
    for (Indexed entry : index) {
      if (!unlisted.remove(entry.id() + ".json")) {
        throw new BadInputException(
            file + " lists simulations/" + entry.id() + ".json, which is missing.");
      }
    }
    if (!unlisted.isEmpty()) {
      throw new BadInputException(
          file + " does not list simulations/" + unlisted.first() + " in its simulation_index.");
    }
  }

  private static List<Path> jsonFilesIn(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      // Copying from macOS leaves a hidden twin beside each file.
      return files
          .filter(path -> String.valueOf(path.getFileName()).matches("[^.].*\\.json"))
          .sorted(Comparator.comparing(Path::toString))
          .toList();
    } catch (IOException e) {
      throw JsonInput.explain(folder.toString(), e);
    }
  }
}
