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
final class Matching {
  /**
   * The calls that completed a step.
   *
   * @param tooEarlyFor a prerequisite that was done, but only after this step
   */
  record Match(Step step, Replay.Call first, Replay.Call last, @Nullable Step tooEarlyFor) {}

  private final List<Replay.Call> calls;
  private final List<List<String>> unused = new ArrayList<>();
  private final Map<String, Match> matches = new HashMap<>();

  Matching(List<Step> steps, List<Replay.Call> calls) {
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
  List<String> surplusOf(Replay.Call call) {
    return unused.get(call.order());
  }

  boolean servedAStep(Replay.Call call) {
    return surplusOf(call).size() < call.evidence().size();
  }

  private void match(Step step) {
    List<Match> before = prerequisitesOf(step);
    NavigableSet<Replay.Call> used = new TreeSet<>(Comparator.comparingInt(Replay.Call::order));
    boolean complete = true;
    for (String need : step.needs()) {
      Replay.Call chosen = supplier(step, need, before);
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
  private Replay.@Nullable Call supplier(Step step, String need, List<Match> before) {
    Replay.Call first = null;
    for (Replay.Call call : calls) {
      if (call.party() == step.action().caller() && surplusOf(call).contains(need)) {
        if (unmet(before, call).isEmpty()) {
          return call;
        }
        first = first == null ? call : first;
      }
    }
    return first;
  }

  private static Optional<Step> unmet(List<Match> prerequisites, Replay.Call call) {
    for (Match match : prerequisites) {
      if (!precedes(match, call)) {
        return Optional.of(match.step());
      }
    }
    return Optional.empty();
  }

  /** A read must have been seen, which takes a later message. A write need only have been run. */
  private static boolean precedes(Match match, Replay.Call call) {
    return match.step().isRead()
        ? match.last().message() < call.message()
        : match.last().order() < call.order();
  }
}
