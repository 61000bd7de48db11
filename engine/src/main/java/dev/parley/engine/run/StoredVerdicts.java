package dev.parley.engine.run;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Futures;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.engine.store.RunFolder;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.transcript.Transcript;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** For a replay of a run that another program scored: the same conversation keeps its verdict. */
final class StoredVerdicts implements Scoring {
  private final Map<String, Verdict> byConversation = new HashMap<>();

  StoredVerdicts(RunFolder run) {
    run.forEachTranscript(
        (episode, messages) -> {
          if (episode.verdict() != null) {
            byConversation.put(
                key(episode.taskId(), new Transcript(messages, episode.ending())),
                episode.verdict());
          }
        });
  }

  private static String key(String taskId, Transcript transcript) {
    return taskId + " " + Digests.sha256(Json.text(transcript));
  }

  @Override
  public CompletionStage<Verdict> score(
      Task task, Transcript transcript, List<ToolResult> recorded) {
    Verdict stored = byConversation.get(key(task.id(), transcript));
    return stored == null
        ? failedFuture(new Backend.Unavailable("The run holds no verdict on this conversation."))
        : completedFuture(stored);
  }

  @Override
  public Rescored rescore(Task asRun, Task task, Transcript stored, @Nullable Verdict earlier) {
    return new Rescored(Futures.join(score(task, stored, List.of())), stored.messages(), List.of());
  }
}
