package dev.parley.engine.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.StoredRun;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A made-up run of τ²-bench's airline, in which the first so many tasks pass. */
final class Sample implements StoredRun {
  static final Instant NOON = Instant.parse("2026-10-12T12:00:00Z");

  private final String name;
  private final ObjectNode manifest;
  private List<Integer> passes = Collections.nCopies(50, 1);
  private int trials = 1;
  private int unscored;
  private int unfinished;
  private String costEach = "0.1";
  private String policy = "Be kind.";
  private Instant finished = NOON;
  private List<Message> firstTranscript = List.of();

  Sample(String name, String model) {
    this.name = name;
    manifest =
        json(
            """
            {"format_version": 1, "parley_version": "none", "created": "2026-01-01T00:00:00Z",
             "data": {"domain": "airline", "origin": "tau2"}, "split": "base", "seed": 1,
             "rules": {"protocol": "tau2", "max_steps": 200, "max_errors": 10,
                       "enforce_communication_protocol": false},
             "agent": %s, "customer": %s}"""
                .formatted(role("llm_agent", model), role("user_simulator", "gpt-customer")));
  }

  static ObjectNode json(String text) {
    return JsonInput.read("sample", text.getBytes(UTF_8), ObjectNode.class);
  }

  private static String role(String implementation, String model) {
    return """
        {"implementation": "%s", "model": {"model": %s, "dialect": "chat", "url": "",
         "headers": [], "stream": false, "parameters": {}}}"""
        .formatted(implementation, Json.text(model));
  }

  Sample passing(int passed, int scored) {
    passes = IntStream.range(0, scored).mapToObj(task -> task < passed ? 1 : 0).toList();
    return this;
  }

  Sample withTrials(int each, List<Integer> passesByTask) {
    trials = each;
    passes = passesByTask;
    return this;
  }

  Sample withUnscored(int tasks) {
    unscored = tasks;
    return this;
  }

  Sample withUnfinished(int tasks) {
    unfinished = tasks;
    return this;
  }

  /** Null for a model without a price. */
  Sample costing(String dollarsEach) {
    costEach = dollarsEach;
    return this;
  }

  Sample finishedAt(Instant moment) {
    finished = moment;
    return this;
  }

  Sample withPolicy(String text) {
    policy = text;
    return this;
  }

  Sample saying(List<Message> messages) {
    firstTranscript = messages;
    return this;
  }

  /** Sets the manifest's field at a path such as {@code rules/max_steps}. */
  Sample with(String path, String value) {
    JsonPointer pointer = JsonPointer.compile("/" + path);
    manifest
        .withObject(pointer.head())
        .set(pointer.last().getMatchingProperty(), json("{\"v\": " + value + "}").get("v"));
    return this;
  }

  Sample at(String provider) {
    return with("agent/model/parameters/provider", "{\"only\": [" + Json.text(provider) + "]}");
  }

  @Override
  public Path path() {
    return Path.of("/home/someone/runs", name);
  }

  @Override
  public Manifest manifest() {
    ObjectNode whole = manifest.deepCopy().put("trials", trials);
    whole.set("task_ids", Json.tree(ids()));
    return JsonInput.convert(name, whole, Manifest.class);
  }

  private List<String> ids() {
    return IntStream.range(0, passes.size() + unscored + unfinished)
        .mapToObj(String::valueOf)
        .toList();
  }

  @Override
  public void forEach(Consumer<Episode> action) {
    for (int task = 0; task < passes.size() + unscored; task++) {
      for (int trial = 0; trial < trials; trial++) {
        action.accept(episode(task, trial));
      }
    }
  }

  /** The first task takes a time of its own, so that runs of different names are not copies. */
  private Episode episode(int task, int trial) {
    long millis = 60_000;
    Instant started =
        finished.minusMillis(
            millis
                + (task == 0
                    ? Math.floorMod(name.replace("copy of ", "").hashCode(), 100_000)
                    : 0));
    String verdict =
        task >= passes.size()
            ? "null"
            : "{\"scorer\": \"tau2\", \"reward\": %s, \"basis\": [], \"failed\": [], \"unjudged\": [], \"caveats\": [], \"idle_passes\": false}"
                .formatted(trial < passes.get(task) ? 1 : 0);
    String line =
        """
        {"task_id": "%s", "trial": %s, "seed": 1, "ending": "%s", "verdict": %s, "started": "%s",
         "millis": %s, "counts": {"messages": 1, "tool_calls": 0, "tool_errors": 0},
         "agent": {"tokens": {"prompt": 900, "cached": 0, "cache_write": 0, "output": 70, "reasoning": 0},
                   "cost": %s, "unpriced": %s, "retries": 0, "latencies": [5], "served_by": []},
         "customer": {"cost": 99, "unpriced": 0, "retries": 0, "latencies": [5], "served_by": []},
         "transcript_at": 0}"""
            .formatted(
                task,
                trial,
                task < passes.size() ? "user_stop" : "infrastructure_error",
                verdict,
                started,
                millis,
                costEach,
                costEach == null ? 1 : 0);
    return JsonInput.read(name, line.getBytes(UTF_8), Episode.class);
  }

  @Override
  public void forEachTranscript(BiConsumer<Episode, List<Message>> action) {
    forEach(
        episode ->
            action.accept(episode, episode.taskId().equals("0") ? firstTranscript : List.of()));
  }

  @Override
  public List<Task> tasks() {
    String task = "{\"id\": \"%s\", \"user_scenario\": {\"instructions\": \"Ask.\"}}";
    return ids().stream()
        .map(id -> JsonInput.convert(name, json(task.formatted(id)), Task.class))
        .toList();
  }

  @Override
  public String policy(Task task) {
    return policy;
  }
}
