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
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a page shows of one conversation: its turns, annotated with its verdict and labels.
 *
 * @param prefix of its anchors, where a page holds several conversations
 * @param firstWrong the index of the turn in which the agent first went wrong, if one shows it
 * @param wrongAtEnd whether that turn is itself harmless, and only the last before the end
 */
record ConversationView(
    String prefix,
    String task,
    int trial,
    EpisodeStatus result,
    String agent,
    @Nullable String purpose,
    String size,
    List<FailureDetails.Reason> reasons,
    List<Tag> labels,
    @Nullable Integer firstWrong,
    boolean wrongAtEnd,
    List<TurnView> turns,
    List<Checklist> checklists,
    List<RowDiff> rows,
    List<NamedValue> brief,
    List<NamedValue> details) {

  record Tag(String name, boolean headline, String text, List<Integer> messages) {}

  static ConversationView of(EpisodeIndex.Loaded loaded, Role agent, String prefix) {
    Task task = loaded.task();
    Episode episode = loaded.episode();
    FailureDetails faults = new FailureDetails(loaded);
    FirstFault first = faults.first();
    List<TurnView> turns = TurnView.of(loaded.messages(), faults.remarks());
    return new ConversationView(
        prefix,
        task.id(),
        episode.trial(),
        EpisodeStatus.of(episode),
        agent.model() == null ? "the built-in " + agent.name() + " agent (no model)" : agent.name(),
        task.description() == null ? null : task.description().purpose(),
        size(loaded),
        faults.reasons(),
        loaded.labels().findings().stream()
            .map(
                finding ->
                    new Tag(
                        DisplayText.of(finding),
                        finding.equals(loaded.labels().headline()),
                        finding.label().meaning(),
                        finding.messages()))
            .toList(),
        turns.stream()
            .filter(turn -> first != null && turn.shows(first.message()))
            .map(TurnView::index)
            .findFirst()
            .orElse(null),
        first != null && first.atEnd(),
        turns,
        Checklist.of(task, episode.verdict(), loaded.messages()),
        faults.rows(),
        brief(task),
        details(episode));
  }

  private static String size(EpisodeIndex.Loaded loaded) {
    int customers = loaded.calls() - loaded.episode().counts().toolCalls();
    return count(loaded.episode().counts().messages(), "message")
        + ", "
        + count(loaded.calls(), "tool call")
        + (customers > 0 ? " (" + number(customers) + " by the customer)" : "");
  }

  private static List<NamedValue> brief(Task task) {
    List<NamedValue> parts = new ArrayList<>();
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

  private static List<NamedValue> details(Episode episode) {
    List<NamedValue> details = new ArrayList<>();
    add(details, "Category", episode.category());
    add(details, "Family", episode.family());
    add(details, "Ending", DisplayText.of(episode.ending().name()));
    add(details, "Time", Formats.millis(episode.millis()));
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

  private static void add(List<NamedValue> parts, String name, @Nullable String value) {
    if (value != null && !value.isBlank()) {
      parts.add(new NamedValue(name, value.strip()));
    }
  }
}
