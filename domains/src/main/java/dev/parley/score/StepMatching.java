package dev.parley.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the steps of a solution with the calls that did them. Each piece of a call's evidence
 * serves one step at most.
 *
 * <p>Steps are taken in the solution's order, and each takes the earliest evidence that its
 * prerequisites allow. Finishing a step early never hurts a later one, so no search is needed.
 */
final class StepMatching {
  /**
   * The calls that completed a step.
   *
   * @param tooEarlyFor a prerequisite that was done, but only after this step
   */
  record Match(
      Step step, ReplayedCalls.Call first, ReplayedCalls.Call last, @Nullable Step tooEarlyFor) {}

  private final List<ReplayedCalls.Call> calls;
  private final List<List<String>> unused = new ArrayList<>();
  private final Map<String, Match> matches = new HashMap<>();

  StepMatching(List<Step> steps, List<ReplayedCalls.Call> calls) {
    this.calls = calls;
    calls.forEach(call -> unused.add(new ArrayList<>(call.evidence())));
    steps.forEach(this::match);
  }

  Optional<Match> of(String stepId) {
    return Optional.ofNullable(matches.get(stepId));
  }

  /** The completed steps that must come before this one, in the solution's order. */
  List<Match> prerequisitesOf(Step step) {
    if (step.prerequisites().isEmpty()) {
      return List.of();
    }
    List<Match> before = new ArrayList<>(step.prerequisites().size());
    for (String id : step.prerequisites()) {
      Match match = matches.get(id);
      if (match != null) {
        before.add(match);
      }
    }
    return before;
  }

  /** What the call showed or did that no step asked for. */
  List<String> surplusOf(ReplayedCalls.Call call) {
    return unused.get(call.order());
  }

  boolean servedAStep(ReplayedCalls.Call call) {
    return surplusOf(call).size() < call.evidence().size();
  }

  private void match(Step step) {
    List<Match> before = prerequisitesOf(step);
    NavigableSet<ReplayedCalls.Call> used =
        new TreeSet<>(Comparator.comparingInt(ReplayedCalls.Call::order));
    boolean complete = true;
    for (String need : step.needs()) {
      ReplayedCalls.Call chosen = supplier(step, need, before);
      if (chosen == null) {
        complete = false;
        continue;
      }
      surplusOf(chosen).remove(need);
      used.add(chosen);
    }
    if (complete) {
      Step tooEarlyFor = unmet(before, used.first()).orElse(null);
      matches.put(step.id(), new Match(step, used.first(), used.last(), tooEarlyFor));
    }
  }

  /** The first call with this evidence that is in order or, failing that, the first with it. */
  private ReplayedCalls.@Nullable Call supplier(Step step, String need, List<Match> before) {
    ReplayedCalls.Call first = null;
    for (ReplayedCalls.Call call : calls) {
      if (call.party() == step.action().caller() && surplusOf(call).contains(need)) {
        if (unmet(before, call).isEmpty()) {
          return call;
        }
        first = first == null ? call : first;
      }
    }
    return first;
  }

  private static Optional<Step> unmet(List<Match> prerequisites, ReplayedCalls.Call call) {
    for (Match match : prerequisites) {
      if (!precedes(match, call)) {
        return Optional.of(match.step());
      }
    }
    return Optional.empty();
  }

  /** A read must have been seen, which takes a later message. A write need only have been run. */
  private static boolean precedes(Match match, ReplayedCalls.Call call) {
    return match.step().isRead()
        ? match.last().message() < call.message()
        : match.last().order() < call.order();
  }
}
