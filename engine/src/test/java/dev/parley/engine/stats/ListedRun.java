package dev.parley.engine.stats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.engine.episode.Protocol;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.StoredRun;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Episodes in memory, on airline tasks of which those named "idle…" ask for nothing. */
record ListedRun(DataLabel.Origin origin, List<Episode> episodes) implements StoredRun {
  static Episode episode(String task, int trial, Ending ending, Verdict verdict) {
    return new Episode(
        task,
        trial,
        0,
        task.substring(0, 1),
        null,
        ending,
        null,
        verdict,
        Instant.EPOCH,
        2_000,
        new Episode.Counts(1, 0, 0),
        null,
        null,
        0);
  }

  private List<String> ids() {
    return episodes.stream().map(Episode::taskId).distinct().toList();
  }

  @Override
  public Path path() {
    return Path.of("listed");
  }

  @Override
  public Manifest manifest() {
    String json =
        """
        {"format_version": 1, "parley_version": "0", "created": "2026-01-01T00:00:00Z", "split": "base", "seed": 0,
         "data": {"domain": "airline", "origin": %s}, "trials": %s, "task_ids": %s, "rules": %s, "agent": %s, "customer": %<s}
        """
            .formatted(
                Json.text(origin),
                episodes.stream().mapToInt(Episode::trial).max().orElseThrow() + 1,
                Json.text(ids()),
                Json.text(
                    new Rules(
                        origin == DataLabel.Origin.TAU2 ? Protocol.TAU2 : Protocol.PARLEY,
                        200,
                        10,
                        null,
                        false)),
                Json.text(Role.builtIn("listed")));
    return JsonInput.read("manifest", json.getBytes(UTF_8), Manifest.class);
  }

  @Override
  public void forEach(Consumer<Episode> action) {
    episodes.forEach(action);
  }

  @Override
  public void forEachTranscript(BiConsumer<Episode, List<Message>> action) {
    episodes.forEach(episode -> action.accept(episode, List.of(Transcript.GREETING)));
  }

  @Override
  public List<Task> tasks() {
    String task =
        """
        {"id": "%s", "user_scenario": {"instructions": "Ask."}, "evaluation_criteria": {"communicate_info": [%s]}}
        """;
    return ids().stream()
        .map(id -> task.formatted(id, id.startsWith("idle") ? "" : "\"4\""))
        .map(json -> JsonInput.read("task", json.getBytes(UTF_8), Task.class))
        .toList();
  }

  @Override
  public String policy(Task task) {
    return "";
  }
}
