package dev.parley.engine.view;

import dev.parley.engine.label.Finding;
import dev.parley.engine.label.Label;
import dev.parley.engine.label.Labels;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Where a failed conversation first went wrong.
 *
 * @param atEnd whether no message is at fault, so that the mark is on the agent's last words
 */
record FirstFault(int message, boolean atEnd) {
  /** These cite the agent's last words when they are about something that never happened. */
  private static final Set<Label> OMISSIONS =
      Set.of(
          Label.WRONG_WRITE,
          Label.MISSING_WRITE,
          Label.ASSERTION_FAILED,
          Label.SKIPPED_STEP,
          Label.CONCLUSION_NOT_SAID,
          Label.NOT_COMMUNICATED,
          Label.JUDGE_OBJECTED,
          Label.UNEXPLAINED);

  /** Acts that fail a task, whatever the headline. */
  private static final Set<Label> DECISIVE =
      Set.of(Label.DOUBLED_CALL, Label.FORBIDDEN_WRITE, Label.WRONG_WRITE, Label.GAVE_UP);

  /**
   * The earliest message that failed the task; failing that, the earliest with any label; failing
   * that, the end. {@code blamed} are the messages that the verdict cites.
   */
  static Optional<FirstFault> of(Set<Integer> blamed, Labels labels, List<Message> messages) {
    int end = lastWords(messages);
    List<Finding> placed =
        labels.findings().stream()
            .filter(finding -> !finding.messages().isEmpty())
            .filter(finding -> finding.label() != Label.SIMULATOR_LEAKED)
            .toList();
    List<Finding> acts =
        placed.stream()
            .filter(finding -> !OMISSIONS.contains(finding.label()) || placeOf(finding) != end)
            .toList();
    Stream<Finding> decisive =
        acts.stream()
            .filter(one -> one.equals(labels.headline()) || DECISIVE.contains(one.label()));
    return Stream.concat(blamed.stream(), decisive.map(FirstFault::placeOf))
        .min(Comparator.naturalOrder())
        .or(() -> acts.stream().map(FirstFault::placeOf).min(Comparator.naturalOrder()))
        .map(message -> new FirstFault(message, false))
        .or(() -> placed.isEmpty() ? Optional.empty() : Optional.of(new FirstFault(end, true)));
  }

  /** The message that a finding is noted at. Some also cite a harmless one that led up to it. */
  static int placeOf(Finding finding) {
    List<Integer> cited = finding.messages();
    return switch (finding.label()) {
      case SIMULATOR_STOPPED_EARLY, REPEATED_REJECTED_CALL ->
          cited.get(Math.min(1, cited.size() - 1));
      default -> cited.get(0);
    };
  }

  private static int lastWords(List<Message> messages) {
    for (int index = messages.size() - 1; index >= 0; index--) {
      if (messages.get(index) instanceof Message.Text said && said.party() == Party.AGENT) {
        return index;
      }
    }
    return messages.size() - 1;
  }
}
