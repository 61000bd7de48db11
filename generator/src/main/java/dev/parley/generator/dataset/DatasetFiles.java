package dev.parley.generator.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.io.TextFiles;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import dev.parley.world.Document;
import dev.parley.world.Schema;
import dev.parley.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ForkJoinTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The files of one domain's folder. */
final class DatasetFiles {
  static final String INFO = "dataset.json";
  private static final String DATABASE = "db.json";
  private static final String POLICY = "policy.md";
  private static final String HARD_POLICY = "hard_policy.md";
  static final String TASKS = "tasks.json";
  private static final String SPLITS = "split_tasks.json";
  private static final Pattern ARTICLE = Pattern.compile("kb/([^./][^/]*)\\.md");

  private final String source;
  private final Map<String, byte[]> files;

  DatasetFiles(String source, Map<String, byte[]> files) {
    this.source = source;
    this.files = files;
  }

  static boolean isRead(String name) {
    return List.of(INFO, DATABASE, POLICY, HARD_POLICY, TASKS, SPLITS).contains(name)
        || ARTICLE.matcher(name).matches();
  }

  static NavigableMap<String, byte[]> write(
      Schema schema, Dataset.Content content, List<Task> tasks) {
    NavigableMap<String, byte[]> files = new TreeMap<>();
    files.put(INFO, Json.pretty(content.info()).getBytes(UTF_8));
    files.put(DATABASE, DatabaseFile.write(schema, content.world()));
    files.put(POLICY, content.policy().getBytes(UTF_8));
    if (!content.hardPolicy().isEmpty()) {
      files.put(HARD_POLICY, content.hardPolicy().getBytes(UTF_8));
    }
    files.put(TASKS, encode(tasks));
    files.put(SPLITS, Json.pretty(content.splits()).getBytes(UTF_8));
    for (Document article : content.world().all(Document.TABLE)) {
      files.put("kb/" + article.name() + ".md", article.markdown().getBytes(UTF_8));
    }
    return files;
  }

  /** As one string, the tasks of a large dataset would take more memory than all the rest. */
  private static byte[] encode(List<Task> tasks) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      Json.PRETTY.writeValue(new OutputStreamWriter(bytes, UTF_8), tasks);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    bytes.write('\n');
    return bytes.toByteArray();
  }

  DatasetInfo info() {
    return DatasetInfo.FORMAT.read(pathOf(INFO), text(INFO));
  }

  /** If the files are {@code unedited}, a task is read only when it is asked for. */
  Dataset.Content content(DatasetInfo info, Schema schema, boolean unedited) {
    // The two large files are independent, and reading them is much of a short run's time.
    ForkJoinTask<List<LazyTask>> reading =
        ForkJoinTask.adapt(
                () ->
                    unedited
                        ? DeferredTasks.in(pathOf(TASKS), bytes(TASKS))
                        : LazyTask.of(tasks(info.domain())))
            .fork();
    World.Builder world = World.builder();
    DatabaseFile.read(pathOf(DATABASE), bytes(DATABASE), schema, world);
    addArticles(world);
    List<LazyTask> tasks = reading.join();
    return new Dataset.Content(
        info,
        world.build(),
        text(POLICY),
        files.containsKey(HARD_POLICY) ? text(HARD_POLICY) : "",
        tasks,
        splits(tasks));
  }

  private void addArticles(World.Builder world) {
    for (String name : new TreeSet<>(files.keySet())) {
      Matcher article = ARTICLE.matcher(name);
      if (article.matches()) {
        world.add(Document.TABLE, new Document(article.group(1), text(name)));
      }
    }
  }

  /** Generated tasks are streamed, as there may be many. Any others are read as hand-written. */
  private List<Task> tasks(String domain) {
    if (!files.containsKey(TASKS)) {
      return List.of();
    }
    try {
      List<Task> tasks = JsonInput.readList(pathOf(TASKS), bytes(TASKS), Task.class);
      if (tasks.stream()
          .allMatch(task -> task.family() != null && task.criteria().communicateInfo() != null)) {
        return tasks;
      }
    } catch (BadInputException notAsGenerated) {
      // The reading below either takes it or names what is wrong.
    }
    return OwnTasks.read(pathOf(TASKS), text(TASKS), domain, new HashMap<>());
  }

  /** A split whose tasks are all gone is dropped, and a task that is in none is the user's own. */
  private Splits splits(List<LazyTask> tasks) {
    Map<String, List<String>> listed =
        new LinkedHashMap<>(
            files.containsKey(SPLITS)
                ? JsonInput.read(pathOf(SPLITS), bytes(SPLITS), Splits.class).byName()
                : Map.of());
    Set<String> ids = tasks.stream().map(LazyTask::id).collect(Collectors.toSet());
    listed
        .values()
        .removeIf(members -> !members.isEmpty() && members.stream().noneMatch(ids::contains));
    Set<String> placed = listed.values().stream().flatMap(List::stream).collect(Collectors.toSet());
    return OwnTasks.placed(
        new Splits(listed),
        tasks.stream().filter(task -> !placed.contains(task.id())).map(LazyTask::get).toList());
  }

  private String text(String name) {
    return TextFiles.decode(pathOf(name), bytes(name));
  }

  private byte[] bytes(String name) {
    byte[] bytes = files.get(name);
    if (bytes == null) {
      throw new BadInputException(pathOf(name) + " is missing.");
    }
    return bytes;
  }

  private String pathOf(String name) {
    return source + "/" + name;
  }
}
