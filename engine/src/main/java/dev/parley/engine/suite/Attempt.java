package dev.parley.engine.suite;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.parley.engine.label.Labeller;
import dev.parley.engine.report.Formats;
import dev.parley.engine.report.TranscriptText;
import dev.parley.engine.stats.TaskOutcomes;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.RunFolder;
import dev.parley.score.CheckResult;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.ToolCall;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One conversation on a task.
 *
 * @param run the folder of the run that holds it
 * @param reasons why it failed or went unscored, a sentence each
 * @param message the message that shows the failure best; null if it passed
 * @param transcript the whole conversation; null if it passed
 */
public record Attempt(
    String run,
    int trial,
    boolean scored,
    boolean passed,
    long millis,
    List<String> reasons,
    @Nullable Quote message,
    @JsonIgnore @Nullable String transcript,
    @JsonIgnore Set<String> toolsCalled) {
  private static final int QUOTE_LENGTH = 300;

  /** A message, and its index in the conversation. */
  public record Quote(int index, String text) {
    @Override
    public String toString() {
      return "Message " + index + ": " + text;
    }
  }

  /** Every attempt in a run by its task's id, in the order of the trials. */
  static Map<String, List<Attempt>> in(RunFolder run) {
    Labeller labeller = Labeller.of(run);
    Map<String, List<Attempt>> byTask = new HashMap<>();
    run.forEachTranscript(
        (episode, messages) ->
            byTask
                .computeIfAbsent(episode.taskId(), id -> new ArrayList<>())
                .add(of(run, episode, messages, labeller)));
    byTask.values().forEach(attempts -> attempts.sort(Comparator.comparingInt(Attempt::trial)));
    return byTask;
  }

  private static Attempt of(
      RunFolder run, Episode episode, List<Message> messages, Labeller labeller) {
    boolean passed = episode.isPassed();
    return new Attempt(
        run.path().toString(),
        episode.trial(),
        TaskOutcomes.isScored(run.manifest(), episode),
        passed,
        episode.millis(),
        episode.reasons(),
        episode.isScored() && !passed ? quote(run, episode, messages, labeller) : null,
        passed ? null : numbered(messages),
        messages.stream()
            .flatMap(
                message ->
                    message instanceof Message.Calls made ? made.calls().stream() : Stream.empty())
            .map(ToolCall::name)
            .collect(Collectors.toSet()));
  }

  /**
   * The first message that the verdict blames or, if the agent only left things out, the cause's.
   */
  private static @Nullable Quote quote(
      RunFolder run, Episode episode, List<Message> messages, Labeller labeller) {
    Task task = run.data().task(episode.taskId()).orElseThrow();
    return requireNonNull(episode.verdict()).checks(task).stream()
        .filter(CheckResult::failed)
        .flatMap(check -> Stream.ofNullable(check.message()))
        .min(Comparator.naturalOrder())
        .or(
            () ->
                Stream.ofNullable(labeller.label(episode, messages).headline())
                    .flatMap(cause -> cause.messages().stream())
                    .findFirst())
        .map(
            index ->
                new Quote(
                    index, Formats.shortened(Formats.line(text(messages, index)), QUOTE_LENGTH)))
        .orElse(null);
  }

  private static String numbered(List<Message> messages) {
    return IntStream.range(0, messages.size())
        .mapToObj(index -> index + ". " + text(messages, index))
        .collect(Collectors.joining("\n"));
  }

  private static String text(List<Message> messages, int index) {
    return TranscriptText.whole(List.of(messages.get(index)));
  }

  /** The reasons, and then the message that shows them. */
  List<String> explanation() {
    return Stream.concat(reasons.stream(), Stream.ofNullable(message).map(Quote::toString))
        .toList();
  }
}
