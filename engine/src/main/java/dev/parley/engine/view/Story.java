package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.count;
import static dev.parley.engine.report.Formats.number;

import dev.parley.engine.model.Usage;
import dev.parley.engine.report.Formats;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.Spend;
import dev.parley.task.Task;
import dev.parley.task.UserScenario;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One conversation with its verdict laid over it.
 *
 * @param prefix of its anchors, where a page holds several conversations
 * @param firstWrong the index of the turn in which the agent first went wrong, if one shows it
 */
record Story(
    String prefix,
    String task,
    int trial,
    Result result,
    String agent,
    @Nullable String purpose,
    String size,
    List<Faults.Reason> reasons,
    List<Tag> labels,
    @Nullable Integer firstWrong,
    List<Turn> turns,
    List<Checklist> checklists,
    List<RowDiff> rows,
    List<Named> brief,
    List<Named> details) {

  record Tag(String name, boolean headline, String text, List<Integer> messages) {}

  static Story of(EpisodeIndex.Loaded loaded, Role agent, String prefix) {
    Task task = loaded.task();
    Episode episode = loaded.episode();
    Faults faults = Faults.of(loaded);
    List<Turn> turns = Turn.of(loaded.messages(), faults.remarks());
    return new Story(
        prefix,
        task.id(),
        episode.trial(),
        Result.of(episode),
        agent.model() == null ? "the built-in " + agent.name() + " agent (no model)" : agent.name(),
        task.description() == null ? null : task.description().purpose(),
        count(episode.counts().messages(), "message")
            + ", "
            + count(episode.counts().toolCalls(), "tool call"),
        faults.reasons(),
        loaded.labels().findings().stream()
            .map(
                finding ->
                    new Tag(
                        Words.of(finding),
                        finding.equals(loaded.labels().headline()),
                        finding.label().meaning(),
                        finding.messages()))
            .toList(),
        turns.stream().filter(Turn::isFaulty).map(Turn::index).findFirst().orElse(null),
        turns,
        Checklist.of(task, episode.verdict(), loaded.messages()),
        RowDiff.of(faults.mismatches()),
        brief(task),
        details(episode));
  }

  private static List<Named> brief(Task task) {
    List<Named> parts = new ArrayList<>();
    UserScenario scenario = task.userScenario();
    if (scenario.instructions() instanceof UserScenario.Structured brief) {
      add(parts, "Reason for the call", brief.reasonForCall());
      add(parts, "Knows", brief.knownInfo());
      add(parts, "Does not know", brief.unknownInfo());
      add(parts, "Instructions", brief.taskInstructions());
    } else {
      add(parts, "Instructions", scenario.instructions().text());
    }
    add(parts, "Persona", scenario.persona());
    return parts;
  }

  private static List<Named> details(Episode episode) {
    List<Named> details = new ArrayList<>();
    add(details, "Category", episode.category());
    add(details, "Family", episode.family());
    add(details, "Ending", Words.of(episode.ending().name()));
    add(details, "Time", Formats.time(Duration.ofMillis(episode.millis())));
    add(details, "Agent", spent(episode.agent()));
    add(details, "Customer", spent(episode.customer()));
    add(details, "Seed", Long.toString(episode.seed()));
    return details;
  }

  private static @Nullable String spent(@Nullable Spend spend) {
    if (spend == null) {
      return null;
    }
    Usage tokens = spend.tokens();
    return spend.knownCost().map(Formats::dollars).orElse("cost unknown")
        + (tokens == null
            ? ""
            : ", " + number(tokens.prompt()) + " tokens in, " + number(tokens.output()) + " out");
  }

  private static void add(List<Named> parts, String name, @Nullable String value) {
    if (value != null && !value.isBlank()) {
      parts.add(new Named(name, value.strip()));
    }
  }
}
