package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.command.Cli;
import dev.parley.domains.banking.tools.KnowledgeTools;
import dev.parley.engine.model.limit.SkippedDelays;
import dev.parley.engine.store.StoredRun;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import dev.parley.io.TextFiles;
import dev.parley.io.WholeFiles;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Runs the engine's commands in a folder, on two tasks of the bank. */
final class Shell {
  /** A read, and a write that needs approval. */
  static final int TASKS = 2;

  static final Dataset BANK = Datasets.generate("indian_banking", 42);
  private static final Map<Integer, Map<String, byte[]>> SMALL_BANKS = new ConcurrentHashMap<>();

  record Result(int exit, String out, String err) {
    Result exited(int expected) {
      assertThat(exit).as(out + err).isEqualTo(expected);
      assertThat(out + err).doesNotContain("\tat ");
      return this;
    }
  }

  final Map<String, String> environment = new HashMap<>();

  private final Path folder;

  Shell(Path folder) {
    this(folder, TASKS);
  }

  /** On more tasks, of which the first half is the train split and the rest the test split. */
  Shell(Path folder, int tasks) {
    this.folder = folder;
    try {
      for (var file : SMALL_BANKS.computeIfAbsent(tasks, Shell::trimmed).entrySet()) {
        Path path = folder.resolve("data").resolve(file.getKey());
        Files.createDirectories(path.getParent());
        Files.write(path, file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Task> allTasks() {
    return BANK.tasksOf("base");
  }

  /** Only the rows of the tasks' own customers are kept, which makes each command quick. */
  private static Map<String, byte[]> trimmed(int count) {
    Map<String, byte[]> files = BANK.files();
    files.keySet().removeIf(name -> name.startsWith("kb/" + KnowledgeTools.LIBRARY));
    List<Task> tasks = BANK.tasks().subList(0, count);
    Set<String> mentioned = new HashSet<>(List.of(Json.text(tasks).split("\\W+", -1)));
    mentioned.add("");
    List<String> ids = tasks.stream().map(Task::id).toList();
    JsonNode db = JsonInput.read("db.json", files.get("db.json"), JsonNode.class);
    for (JsonNode table : db) {
      if (table instanceof ObjectNode rows) {
        rows.removeIf(
            row ->
                !mentioned.contains(
                    row.path(row.has("customer_id") ? "customer_id" : "account_id").asText()));
      }
    }
    files.put("db.json", Json.text(db).getBytes(UTF_8));
    files.put("tasks.json", Json.text(tasks).getBytes(UTF_8));
    files.put(
        "split_tasks.json",
        Json.text(
                new TreeMap<>(
                    count == TASKS
                        ? Map.of("base", ids)
                        : Map.of(
                            "base",
                            ids,
                            "train",
                            ids.subList(0, count / 2),
                            "test",
                            ids.subList(count / 2, count))))
            .getBytes(UTF_8));
    return files;
  }

  /** The line is split at spaces. Retries do not wait. */
  Result parley(String line) {
    return parley(line, false);
  }

  Result parley(String line, boolean terminal) {
    return parley(line, terminal, "");
  }

  /** With this as standard input. */
  Result typing(String line, String input) {
    return parley(line, false, input);
  }

  private Result parley(String line, boolean terminal, String input) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Host host =
        new Host(
            environment,
            folder,
            terminal,
            new SkippedDelays(),
            new ByteArrayInputStream(input.getBytes(UTF_8)));
    int exit =
        Cli.run(
            new EngineCommand(host),
            new PrintWriter(out),
            new PrintWriter(err),
            line.split(" ", -1));
    return new Result(exit, out.toString(), err.toString());
  }

  /** Runs the small bank into {@code runs/r}. */
  Result run(String options) {
    return parley(("run --data-dir data --save-to r " + options).strip());
  }

  Path write(String name, String text) {
    WholeFiles.replace(folder.resolve(name), text);
    return folder.resolve(name);
  }

  String read(String name) {
    return TextFiles.read(folder.resolve(name));
  }

  JsonNode json(String name) {
    return JsonInput.read(name, read(name).getBytes(UTF_8), JsonNode.class);
  }

  JsonNode score(String run) {
    return JsonInput.read(
        "score", parley("score --json " + run).exited(0).out().getBytes(UTF_8), JsonNode.class);
  }

  Path file(String name) {
    return folder.resolve("runs/r").resolve(name);
  }

  /** By task and trial. */
  Map<String, List<Message>> transcripts(String run) {
    Map<String, List<Message>> found = new TreeMap<>();
    StoredRun.open(run, folder)
        .forEachTranscript(
            (episode, messages) ->
                assertThat(found.put(episode.taskId() + " " + episode.trial(), messages)).isNull());
    return found;
  }
}
