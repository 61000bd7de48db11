package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.count;

import dev.parley.engine.label.Finding;
import dev.parley.engine.label.Labels;
import dev.parley.engine.store.Episode;
import dev.parley.score.Failure;
import dev.parley.score.Mismatch;
import dev.parley.score.StrictVerdict;
import dev.parley.score.Tau2Verdict;
import dev.parley.task.Action;
import dev.parley.task.Criteria;
import dev.parley.task.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What went wrong in one conversation, from its verdict and its labels.
 *
 * @param remarks by the index of the message that each is about
 */
record Faults(
    List<Reason> reasons, List<Mismatch> mismatches, Map<Integer, List<Turn.Remark>> remarks) {

  /** A reason may end with the whole call, which a page already shows. */
  private static final Pattern QUOTED_CALL = Pattern.compile(": \\w+ \\{.*}\\.$");

  record Reason(String text, List<Integer> messages) {}

  static Faults of(EpisodeIndex.Loaded loaded) {
    Faults faults = new Faults(new ArrayList<>(), new ArrayList<>(), new TreeMap<>());
    Episode episode = loaded.episode();
    if (episode.cause() != null) {
      faults.reason(episode.cause());
    }
    if (episode.verdict() instanceof StrictVerdict strict) {
      faults.add(strict, loaded.task());
    } else if (episode.verdict() instanceof Tau2Verdict theirs) {
      faults.add(theirs);
    }
    faults.summariseRows();
    faults.add(loaded.labels(), Result.of(episode) == Result.FAILED);
    return faults;
  }

  private void add(StrictVerdict verdict, Task task) {
    for (Failure failure : verdict.failures()) {
      if (failure.mismatch() != null) {
        mismatches.add(failure.mismatch());
      } else if (failure.message() != null) {
        String text = QUOTED_CALL.matcher(failure.reason()).replaceFirst(".");
        reasons.add(new Reason(text, List.of(failure.message())));
        remark(failure.message(), text, true);
      } else {
        reason(failure.reason());
      }
    }
    markSkippedSteps(verdict, task);
    verdict
        .leaks()
        .forEach(
            leak -> remark(leak.message(), "Says the internal name " + leak.name() + ".", false));
  }

  /** A step that was left out has no message, so the first one that needed it is marked. */
  private void markSkippedSteps(StrictVerdict verdict, Task task) {
    Map<String, Integer> doneAt = new HashMap<>();
    for (StrictVerdict.StepCheck step : verdict.steps()) {
      if (step.message() != null) {
        doneAt.put(step.actionId(), step.message());
      }
    }
    for (Action skipped : task.solution()) {
      if (!doneAt.containsKey(skipped.actionId())) {
        task.solution().stream()
            .filter(later -> later.after().contains(skipped.actionId()))
            .flatMap(later -> Stream.ofNullable(doneAt.get(later.actionId())))
            .min(Comparator.naturalOrder())
            .ifPresent(at -> remark(at, "Made without " + skipped.label() + ".", true));
      }
    }
  }

  private void add(Tau2Verdict verdict) {
    Tau2Verdict.Checks checks = verdict.checks();
    List<String> sentences = new ArrayList<>(verdict.reasons());
    // Telecom's database differs even in a perfect conversation, and does not count.
    if (checks != null && verdict.failed().contains(Criteria.Basis.DB)) {
      mismatches.addAll(checks.mismatches());
      sentences.removeIf(
          sentence -> mismatches.stream().anyMatch(m -> sentence.startsWith("Row " + m.row())));
    }
    sentences.forEach(this::reason);
    if (verdict.failed().contains(Criteria.Basis.DB) && mismatches.isEmpty()) {
      reason("A results file does not say which rows differ.");
    }
    verdict.caveats().forEach(caveat -> reason(caveat.reason()));
  }

  /** The rows have a table of their own, so one sentence stands for them here. */
  private void summariseRows() {
    List<String> rows = mismatches.stream().map(one -> one.row().toString()).distinct().toList();
    if (!rows.isEmpty()) {
      reason(
          "The data ended differently from the solution's in %s: %s."
              .formatted(count(rows.size(), "row"), Words.shortened(String.join(", ", rows), 300)));
    }
  }

  /** A label speaks at the first message that shows it, unless the verdict already does. */
  private void add(Labels labels, boolean failed) {
    Set<Integer> explained = new HashSet<>();
    remarks.forEach(
        (message, said) -> {
          if (said.stream().anyMatch(Turn.Remark::fault)) {
            explained.add(message);
          }
        });
    for (Finding finding : labels.findings()) {
      if (!finding.messages().isEmpty() && Collections.disjoint(explained, finding.messages())) {
        boolean fault = failed && finding.equals(labels.headline());
        remark(finding.messages().get(0), Words.of(finding) + ": " + finding.detail(), fault);
      }
    }
  }

  private void reason(String text) {
    reasons.add(new Reason(text, List.of()));
  }

  private void remark(int message, String text, boolean fault) {
    remarks.computeIfAbsent(message, index -> new ArrayList<>()).add(new Turn.Remark(text, fault));
  }
}
