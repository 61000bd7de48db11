package dev.parley.generator.dataset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.generator.family.Statements;
import dev.parley.generator.text.LineNumberedTree;
import dev.parley.io.TextFiles;
import dev.parley.task.Criteria;
import dev.parley.task.CriteriaBuilder;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.task.TaskBuilder;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tasks that a user wrote by hand, in JSON or YAML. */
public final class OwnTasks {
  /** The split that holds them. They are in {@code base} too. */
  public static final String SPLIT = "own";

  private static final String BASE = "base";
  private static final Pattern FILE = Pattern.compile("(?i)tasks\\.(json|ya?ml)");
  private static final Pattern ANY_FILE = Pattern.compile("(?i)[^.].*\\.(json|ya?ml)");

  private OwnTasks() {}

  /**
   * The files of a domain's own tasks: {@code tasks.yaml}, those in {@code tasks/}, and a {@code
   * tasks.json} that is no part of a dataset.
   */
  public static List<Path> filesIn(Path dataDir, String domain) {
    String name = domain.replace("-workflow", "");
    return Stream.of(
            "domains/" + name, name, "data/tau2/domains/" + name, "tau2/domains/" + name, "")
        .map(dataDir::resolve)
        .map(OwnTasks::filesAt)
        .filter(files -> !files.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static List<Path> filesAt(Path folder) {
    boolean dataset =
        Stream.of("db.json", "db.toml", DatasetFiles.INFO)
            .map(folder::resolve)
            .anyMatch(Files::exists);
    return Stream.concat(
            children(folder, FILE).stream()
                .filter(file -> !(dataset && file.endsWith(DatasetFiles.TASKS))),
            children(folder.resolve("tasks"), ANY_FILE).stream())
        .toList();
  }

  private static List<Path> children(Path folder, Pattern names) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(
              path ->
                  names.matcher(String.valueOf(path.getFileName())).matches()
                      && Files.isRegularFile(path))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw JsonInput.explain(folder.toString(), e);
    }
  }

  /** The domain that the first of these files says it is for, if it says. */
  public static Optional<String> statedDomain(List<Path> files) {
    return files.stream()
        .limit(1)
        .flatMap(file -> LineNumberedTree.read(file).documents().stream())
        .map(document -> document.path("domain"))
        .filter(JsonNode::isTextual)
        .map(JsonNode::textValue)
        .findFirst();
  }

  /**
   * Reads the files' tasks.
   *
   * @param others tasks whose ids are taken
   * @throws BadInputException naming every task that cannot be read
   */
  public static List<Task> read(List<Path> files, String domain, List<Task> others) {
    Map<String, String> places = new HashMap<>();
    others.forEach(task -> places.put(task.id(), "the dataset"));
    return files.stream()
        .flatMap(file -> read(file.toString(), TextFiles.read(file), domain, places).stream())
        .toList();
  }

  /** {@code places} says where each id so far was used, and is added to. */
  static List<Task> read(String source, String text, String domain, Map<String, String> places) {
    LineNumberedTree file = new LineNumberedTree(source, text);
    List<Task> tasks = new ArrayList<>();
    List<String> errors = new ArrayList<>();
    for (JsonNode entry :
        file.documents().stream().flatMap(document -> entries(file, document, domain)).toList()) {
      try {
        Task task = task(file, entry, domain);
        String place = file.placeOf(entry, List.of());
        String earlier = places.putIfAbsent(task.id(), place);
        if (earlier != null) {
          throw new BadInputException(
              place + ": the id " + task.id() + " is already used in " + earlier + ".");
        }
        tasks.add(task);
      } catch (BadInputException e) {
        errors.add(String.valueOf(e.getMessage()));
      }
    }
    if (!errors.isEmpty()) {
      throw new BadInputException(errors.stream().limit(20).collect(Collectors.joining("\n")));
    }
    if (tasks.isEmpty()) {
      throw new BadInputException(source + " holds no task.");
    }
    return tasks;
  }

  /** A document is a list of tasks, one task, or an object with a list under {@code tasks}. */
  private static Stream<JsonNode> entries(LineNumberedTree file, JsonNode document, String domain) {
    String stated = document.path("domain").asText(domain);
    if (document.has("tasks") && !stated.equals(domain)) {
      throw new BadInputException(
          "%s: these tasks are for %s, not %s. Give --domain %s."
              .formatted(file.placeOf(document, List.of("domain")), stated, domain, stated));
    }
    JsonNode list = document.has("tasks") ? document.get("tasks") : document;
    return list.isArray() ? list.valueStream() : Stream.of(list).filter(one -> !one.isNull());
  }

  private static Task task(LineNumberedTree file, JsonNode entry, String domain) {
    if (!(entry instanceof ObjectNode json)) {
      throw new BadInputException(
          file.placeOf(entry, List.of()) + ": expected a task, with an id and a user_scenario.");
    }
    new TaskShorthand(file).expand(json, domain);
    String label = json.hasNonNull("id") ? ", task " + json.get("id").asText() : "";
    return withStatements(file.convert(json, Task.class, label));
  }

  private static Task withStatements(Task task) {
    Criteria given = task.criteria();
    List<String> statements = Statements.of(task.solution(), given.facts(), given.conclusions());
    if (given.communicateInfo() != null || statements.isEmpty()) {
      return task;
    }
    Criteria criteria = CriteriaBuilder.builder(given).communicateInfo(statements).build();
    return TaskBuilder.builder(task).evaluationCriteria(criteria).build();
  }

  /** The splits, with these tasks in {@code base} and in {@link #SPLIT}. */
  public static Splits placed(Splits splits, List<Task> own) {
    Map<String, List<String>> all = new LinkedHashMap<>(splits.byName());
    for (String split : own.isEmpty() ? List.<String>of() : List.of(BASE, SPLIT)) {
      all.put(
          split,
          Stream.concat(all.getOrDefault(split, List.of()).stream(), own.stream().map(Task::id))
              .distinct()
              .toList());
    }
    return new Splits(all);
  }
}
