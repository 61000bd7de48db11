package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.count;

import dev.parley.engine.label.Finding;
import dev.parley.engine.label.Labels;
import dev.parley.engine.report.Formats;
import dev.parley.engine.store.Episode;
import dev.parley.score.CheckResult;
import dev.parley.score.Mismatch;
import dev.parley.score.Remark;
import dev.parley.score.Verdict;
import dev.parley.task.Action;
import dev.parley.task.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * What went wrong in one conversation, from its verdict and its labels.
 *
 * @param remarks by the index of the message that each is about
 */
record FailureDetails(
    List<Reason> reasons, List<Mismatch> mismatches, Map<Integer, List<TurnView.Remark>> remarks) {

  /** A reason may end with the whole call, which a page already shows. */
  private static final Pattern QUOTED_CALL = Pattern.compile(": \\w+ \\{.*}\\.$");

  record Reason(String text, List<Integer> messages) {}

  static FailureDetails of(EpisodeIndex.Loaded loaded) {
    FailureDetails faults =
        new FailureDetails(new ArrayList<>(), new ArrayList<>(), new TreeMap<>());
    Episode episode = loaded.episode();
    if (episode.cause() != null) {
      faults.reason(episode.cause());
    }
    if (episode.verdict() != null) {
      faults.add(episode.verdict(), loaded.task());
    }
    faults.summariseRows();
    faults.add(loaded.labels(), EpisodeStatus.of(episode) == EpisodeStatus.FAILED);
    return faults;
  }

  private void add(Verdict verdict, Task task) {
    List<CheckResult> checks = verdict.checks(task);
    List<CheckResult> failed = checks.stream().filter(CheckResult::failed).toList();
    if (failed.isEmpty()) {
      verdict.reasons().forEach(this::reason);
    }
    failed.forEach(check -> add(check, checks));
    for (Remark remark : verdict.remarks()) {
      if (remark.message() == null) {
        reason(remark.text());
      } else {
        remark(remark.message(), remark.text(), false);
      }
    }
  }

  private void add(CheckResult failed, List<CheckResult> checks) {
    Action step = failed.step();
    if (failed.mismatch() != null) {
      mismatches.add(failed.mismatch());
    } else if (failed.message() != null) {
      String text = QUOTED_CALL.matcher(failed.reason()).replaceFirst(".");
      reasons.add(new Reason(text, List.of(failed.message())));
      remark(failed.message(), text, true);
    } else {
      reason(failed.reason());
      if (failed.kind() == CheckResult.Kind.END_STATE) {
        reason("A results file does not say which rows differ.");
      } else if (step != null) {
        // A step that was left out has no message, so the first one that needed it is marked.
        failed
            .firstDependent(checks)
            .ifPresent(at -> remark(at, "Made without " + step.label() + ".", true));
      }
    }
  }

  /** The rows have a table of their own, so one sentence stands for them here. */
  private void summariseRows() {
    List<String> rows = mismatches.stream().map(one -> one.row().toString()).distinct().toList();
    if (!rows.isEmpty()) {
      reason(
          "The data ended differently from the solution's in %s: %s."
              .formatted(
                  count(rows.size(), "row"), Formats.shortened(String.join(", ", rows), 300)));
    }
  }

  /**
   * Notes each label at its first message, unless the verdict already marks one of its messages.
   */
  private void add(Labels labels, boolean failed) {
    Set<Integer> explained = new HashSet<>();
    remarks.forEach(
        (message, said) -> {
          if (said.stream().anyMatch(TurnView.Remark::fault)) {
            explained.add(message);
          }
        });
    for (Finding finding : labels.findings()) {
      if (!finding.messages().isEmpty() && Collections.disjoint(explained, finding.messages())) {
        boolean fault = failed && finding.equals(labels.headline());
        remark(finding.messages().get(0), DisplayText.of(finding) + ": " + finding.detail(), fault);
      }
    }
  }

  private void reason(String text) {
    reasons.add(new Reason(text, List.of()));
  }

  private void remark(int message, String text, boolean fault) {
    remarks
        .computeIfAbsent(message, index -> new ArrayList<>())
        .add(new TurnView.Remark(text, fault));
  }
}
