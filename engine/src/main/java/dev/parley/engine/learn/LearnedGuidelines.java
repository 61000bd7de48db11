package dev.parley.engine.learn;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.store.DataLabel;
import dev.parley.io.StoredFormat;
import dev.parley.io.WholeFiles;
import dev.parley.task.Task;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What was learned from one run, as {@code learn --out} writes it.
 *
 * @param model the one that wrote the rules
 * @param cost of learning, in US dollars; null unless every call has a price
 * @param learnedFrom every task of the run
 * @param rules the best supported first
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record LearnedGuidelines(
    int formatVersion,
    String parleyVersion,
    DataLabel data,
    String run,
    String model,
    @Nullable BigDecimal cost,
    Counts counts,
    List<SeenTask> learnedFrom,
    List<Guideline> rules) {
  static final StoredFormat<LearnedGuidelines> FORMAT = StoredFormat.of(LearnedGuidelines.class, 1);

  /**
   * What became of the run's conversations, and of the drafts.
   *
   * @param skipped conversations that were unscored, or that the simulated customer spoiled
   * @param unreadable those of the rest for which no reply could be read
   * @param leaking drafts and merged rules that were rejected for holding an id, a name or an
   *     answer
   * @param unmergedBatches batches for which no reply could be read
   */
  public record Counts(
      int conversations,
      int skipped,
      int unreadable,
      int drafts,
      int leaking,
      int unmergedBatches) {}

  /** A task by its id and by a digest of its brief, as another seed has the same ids. */
  public record SeenTask(String id, String sha256) {
    static SeenTask of(Task task) {
      return new SeenTask(
          task.id(),
          Digests.sha256(task.userScenario().text() + requireNonNullElse(task.ticket(), "")));
    }
  }

  public static LearnedGuidelines read(Path file) {
    return FORMAT.read(file);
  }

  /** Writes the Markdown, and then the JSON, which is what says that the learning is done. */
  public void write(Path json) {
    try (WholeFiles.Batch batch = new WholeFiles.Batch()) {
      batch.add(
          beside(json, ".md"), GuidelineMarkdown.of(this, String.valueOf(json.getFileName())));
      batch.add(json, Json.pretty(this));
      batch.commit();
    }
  }

  /** The file with the same name and another ending. */
  public static Path beside(Path file, String ending) {
    return file.resolveSibling(
        String.valueOf(file.getFileName()).replaceFirst("(?i)\\.(json|md)$", "") + ending);
  }

  public long supportedBy(int tasks) {
    return rules.stream().filter(rule -> rule.support() >= tasks).count();
  }

  /** Those of the tasks that this was learned from, under their own id or another. */
  List<String> seenAmong(List<Task> tasks, DataLabel now) {
    Set<String> ids = learnedFrom.stream().map(SeenTask::id).collect(Collectors.toSet());
    Set<String> digests = learnedFrom.stream().map(SeenTask::sha256).collect(Collectors.toSet());
    boolean sameData = data.origin() == now.origin() && Objects.equals(data.seed(), now.seed());
    return tasks.stream()
        .filter(
            task ->
                (sameData && ids.contains(task.id()))
                    || digests.contains(SeenTask.of(task).sha256()))
        .map(Task::id)
        .toList();
  }
}
