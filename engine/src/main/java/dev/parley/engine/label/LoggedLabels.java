package dev.parley.engine.label;

import static java.util.Objects.requireNonNull;

import dev.parley.score.Failure;
import dev.parley.score.TaskFreeRules;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What can be noticed in a logged conversation, which has no task and no verdict. */
final class LoggedLabels {
  private LoggedLabels() {}

  /** Without any tool result in the log, every reference and claim would look invented. */
  static Labels of(IndexedTranscript conversation) {
    TaskContext setting = conversation.setting();
    if (!setting.agentTools().areKnown()) {
      return new Labels(List.of(), null);
    }
    TaskFreeRules rules =
        new TaskFreeRules(
            requireNonNull(setting.environment()), setting.task(), conversation.messages());
    List<Finding> worstFirst =
        Stream.of(
                merged(
                    Label.CLAIMED_NOT_DONE,
                    setting.claims().falseIn(conversation.messages(), 0, setting.policy())),
                merged(Label.INVENTED_REFERENCE, rules.inventedReferences(setting.policy())),
                merged(Label.UNAPPROVED_WRITE, rules.unapprovedWrites()))
            .flatMap(Optional::stream)
            .toList();
    return new Labels(worstFirst, worstFirst.isEmpty() ? null : worstFirst.get(0));
  }

  private static Optional<Finding> merged(Label label, List<Failure> failures) {
    List<Finding> each = failures.stream().map(one -> Finding.suspected(label, one)).toList();
    return each.isEmpty() ? Optional.empty() : Optional.of(Finding.merged(each));
  }
}
