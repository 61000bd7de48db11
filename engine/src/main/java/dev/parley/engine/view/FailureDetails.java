package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.count;

import dev.parley.engine.label.Finding;
import dev.parley.engine.label.Label;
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
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What went wrong in one conversation, from its verdict and its labels. */
final class FailureDetails {
  /** A reason may quote a whole call or record, which a page shows in a better form. */
  private static final Pattern QUOTED_JSON = Pattern.compile("(: \\w+)? \\{(\".*)?}(?=\\.$)");

  /**
   * One sentence of the verdict.
   *
   * @param card the card of the page that has the particulars
   */
  record Reason(String text, List<Integer> messages, @Nullable Card card) {}

  /** A card that a reason can link to. */
  enum Card {
    ROWS,
    STEPS
  }

  private final List<Reason> reasons = new ArrayList<>();
  private final List<Mismatch> mismatches = new ArrayList<>();
  private final Map<Integer, List<TurnView.Remark>> remarks = new TreeMap<>();
  private final UnaryOperator<String> spelling;
  private final @Nullable FirstFault first;

  FailureDetails(EpisodeIndex.Loaded loaded) {
    Episode episode = loaded.episode();
    spelling =
        episode.isPassed()
            ? UnaryOperator.identity()
            : new Spelling(loaded.task().solution(), loaded.messages())::restored;
    if (EpisodeStatus.of(episode).isLogged()) {
      loaded
          .labels()
          .findings()
          .forEach(finding -> reasons.add(new Reason(finding.detail(), finding.messages(), null)));
    } else if (episode.cause() != null) {
      reason(episode.cause(), null);
    }
    if (episode.verdict() != null) {
      add(episode.verdict(), loaded.task());
    }
    summariseRows();
    Set<Integer> blamed = new HashSet<>();
    remarks.forEach(
        (message, said) -> {
          if (said.stream().anyMatch(TurnView.Remark::fault)) {
            blamed.add(message);
          }
        });
    first =
        EpisodeStatus.of(episode).isFaulty()
            ? FirstFault.of(blamed, loaded.labels(), loaded.messages()).orElse(null)
            : null;
    add(loaded.labels(), blamed);
  }

  List<Reason> reasons() {
    return reasons;
  }

  List<RowDiff> rows() {
    return RowDiff.of(mismatches).stream().map(row -> row.worded(spelling)).toList();
  }

  /** By the index of the message that each is about. */
  Map<Integer, List<TurnView.Remark>> remarks() {
    return remarks;
  }

  @Nullable FirstFault first() {
    return first;
  }

  private void add(Verdict verdict, Task task) {
    List<CheckResult> checks = verdict.checks(task);
    List<CheckResult> failed = checks.stream().filter(CheckResult::failed).toList();
    if (failed.isEmpty()) {
      verdict.reasons().forEach(text -> reason(text, null));
    }
    failed.forEach(check -> add(check, checks));
    for (Remark remark : verdict.remarks()) {
      if (remark.message() == null) {
        reason(remark.text(), null);
      } else {
        remark(remark.message(), remark.text(), false);
      }
    }
  }

  private void add(CheckResult failed, List<CheckResult> checks) {
    Action step = failed.step();
    String text = QUOTED_JSON.matcher(failed.reason()).replaceFirst("");
    if (failed.mismatch() != null) {
      mismatches.add(failed.mismatch());
    } else if (failed.message() != null) {
      reasons.add(new Reason(spelling.apply(text), List.of(failed.message()), null));
      remark(failed.message(), text, true);
    } else if (failed.kind() == CheckResult.Kind.END_STATE) {
      reason(failed.reason(), null);
      reason("A results file does not say which rows differ.", Card.STEPS);
    } else if (step != null) {
      reason(text, Card.STEPS);
      // A step that was left out has no message, so the first one that needed it is marked.
      failed
          .firstDependent(checks)
          .ifPresent(at -> remark(at, "Made without " + step.label() + ".", true));
    } else {
      reason(failed.reason(), null);
    }
  }

  /** The rows have a table of their own, so one sentence stands for them here. */
  private void summariseRows() {
    List<String> rows = mismatches.stream().map(one -> one.row().toString()).distinct().toList();
    if (!rows.isEmpty()) {
      reason(
          "The data ended differently from the solution's in %s: %s."
              .formatted(
                  count(rows.size(), "row"), Formats.shortened(String.join(", ", rows), 300)),
          Card.ROWS);
    }
  }

  /** Notes each label at its message, unless the verdict has already said as much. */
  private void add(Labels labels, Set<Integer> blamed) {
    for (Finding finding : labels.findings()) {
      if (finding.messages().isEmpty()) {
        continue;
      }
      int message = FirstFault.placeOf(finding);
      boolean isFirst = first != null && first.message() == message;
      if (finding.label() == Label.DOUBLED_CALL
          || Collections.disjoint(blamed, finding.messages())
          || (isFirst && !blamed.contains(message))) {
        String detail = QUOTED_JSON.matcher(finding.detail()).replaceFirst("");
        remark(
            message,
            DisplayText.of(finding) + ": " + detail,
            isFirst || (first != null && finding.equals(labels.headline())));
      }
    }
  }

  private void reason(String text, @Nullable Card card) {
    reasons.add(new Reason(spelling.apply(text), List.of(), card));
  }

  private void remark(int message, String text, boolean fault) {
    remarks
        .computeIfAbsent(message, index -> new ArrayList<>())
        .add(new TurnView.Remark(spelling.apply(text), fault));
  }
}
