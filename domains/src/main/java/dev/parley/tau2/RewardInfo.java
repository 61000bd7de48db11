package dev.parley.tau2;

import static dev.parley.tau2.Tau2Scorer.orNone;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Tau2Verdict.Check;
import dev.parley.score.Tau2Verdict.Checks;
import dev.parley.score.Verdict;
import dev.parley.task.Action;
import dev.parley.task.Criteria.Basis;
import dev.parley.task.EnvCall;
import dev.parley.task.Task;
import dev.parley.value.Json;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A verdict as τ²-bench's files hold it. */
public record RewardInfo(
    double reward,
    @Nullable DbCheck dbCheck,
    @Nullable List<EnvAssertionCheck> envAssertions,
    @Nullable List<ActionCheck> actionChecks,
    @Nullable List<NlCheck> nlAssertions,
    @Nullable List<CommunicateCheck> communicateChecks,
    @Nullable List<Basis> rewardBasis,
    @Nullable Map<Basis, Double> rewardBreakdown,
    @Nullable ObjectNode info) {

  /** Whether the database is as the solution leaves it. */
  public record DbCheck(boolean dbMatch, double dbReward) {}

  /** One assertion on the end state. */
  public record EnvAssertionCheck(EnvCall envAssertion, boolean met, double reward) {}

  /** Whether some call matches one action of the solution. */
  public record ActionCheck(
      Action action, boolean actionMatch, double actionReward, @Nullable String toolType) {}

  /** A judge's grade. */
  public record NlCheck(String nlAssertion, boolean met, String justification) {}

  /** Whether one piece of information was said. */
  public record CommunicateCheck(String info, boolean met, String justification) {}

  /** Any verdict's reward, with nothing but its reasons. */
  public static RewardInfo of(Verdict verdict) {
    return bare(verdict.passed() ? 1 : 0, String.join(" ", verdict.reasons()));
  }

  /** The verdict on this task in full; empty while only a judge can decide it. */
  public static Optional<RewardInfo> of(Tau2Data benchmark, Task task, Tau2Verdict verdict) {
    return of(benchmark.world()::typeOf, task, verdict);
  }

  /** The same, where {@code types} says whether a step's tool reads or writes. */
  public static Optional<RewardInfo> of(
      Function<Action, Optional<String>> types, Task task, Tau2Verdict verdict) {
    Double reward = verdict.reward();
    Checks checks = verdict.checks();
    if (reward == null) {
      return Optional.empty();
    }
    if (checks == null) {
      return Optional.of(bare(reward, Objects.requireNonNullElse(verdict.note(), "")));
    }
    List<ActionCheck> actions =
        paired(
            task.solution(),
            checks.actions(),
            (action, met) ->
                new ActionCheck(action, met, points(met), types.apply(action).orElse(null)));
    List<CommunicateCheck> communicated =
        checks.communicated().stream()
            .map(it -> new CommunicateCheck(it.subject(), it.met(), justification(it)))
            .toList();
    List<NlCheck> judged =
        checks.judged().stream()
            .map(it -> new NlCheck(it.subject(), it.met(), justification(it)))
            .toList();
    return Optional.of(
        new RewardInfo(
            reward,
            new DbCheck(checks.dbMatch(), points(checks.dbMatch())),
            paired(
                orNone(task.criteria().envAssertions()),
                checks.envAssertions(),
                (assertion, met) -> new EnvAssertionCheck(assertion, met, points(met))),
            actions.isEmpty() ? null : actions,
            judged.isEmpty() && !verdict.basis().contains(Basis.NL_ASSERTION) ? null : judged,
            communicated.isEmpty() ? null : communicated,
            verdict.basis(),
            breakdown(task, verdict),
            notes(task, verdict)));
  }

  /** The verdict as stored. What takes a replay to know is left out: mismatches, floor, caveats. */
  public Tau2Verdict verdict() {
    String note = info == null ? null : info.path("note").textValue();
    if (dbCheck == null && rewardBreakdown == null && grades().isEmpty()) {
      return new Tau2Verdict(reward, note, List.of(), List.of(), null, List.of(), false, List.of());
    }
    Checks checks =
        new Checks(
            dbCheck != null && dbCheck.dbMatch(),
            List.of(),
            orNone(envAssertions).stream()
                .map(it -> new Check(Tau2Scorer.subject(it.envAssertion()), it.met(), null))
                .toList(),
            orNone(actionChecks).stream()
                .map(it -> new Check(it.action().label(), it.actionMatch(), null))
                .toList(),
            orNone(communicateChecks).stream()
                .map(it -> new Check(it.info(), it.met(), it.justification()))
                .toList(),
            grades());
    List<Basis> basis = rewardBasis == null ? List.of(Basis.DB) : rewardBasis;
    Map<Basis, Double> parts = rewardBreakdown == null ? Map.of() : rewardBreakdown;
    List<Basis> failed =
        basis.stream().filter(part -> Objects.equals(parts.get(part), 0.0)).toList();
    return new Tau2Verdict(reward, note, basis, failed, checks, List.of(), false, List.of());
  }

  List<Check> grades() {
    return orNone(nlAssertions).stream()
        .map(it -> new Check(it.nlAssertion(), it.met(), it.justification()))
        .toList();
  }

  static RewardInfo bare(double reward, String note) {
    ObjectNode info = note.isEmpty() ? null : Json.object().put("note", note);
    return new RewardInfo(reward, null, null, null, null, null, null, null, info);
  }

  private static Map<Basis, Double> breakdown(Task task, Tau2Verdict verdict) {
    Map<Basis, Double> parts = new EnumMap<>(Basis.class);
    verdict.basis().forEach(part -> parts.put(part, points(!verdict.failed().contains(part))));
    if (Tau2Scorer.ignoresState(task)) {
      parts.remove(Basis.DB);
      parts.remove(Basis.ENV_ASSERTION);
    }
    if (verdict.awaitsJudge()) {
      parts.remove(Basis.NL_ASSERTION);
    }
    return parts;
  }

  private static ObjectNode notes(Task task, Tau2Verdict verdict) {
    ObjectNode notes = Json.object();
    note(notes, "env", Tau2Scorer.ignoresState(task), "No expected actions or env assertions");
    note(
        notes,
        "nl",
        verdict.basis().contains(Basis.NL_ASSERTION) && !Tau2Scorer.needsJudge(task),
        "No nl_assertions to evaluate");
    note(
        notes,
        "communicate",
        orNone(task.criteria().communicateInfo()).isEmpty(),
        "No communicate_info to evaluate");
    note(notes, "action", task.solution().isEmpty(), "No actions to evaluate");
    return notes;
  }

  private static void note(ObjectNode notes, String part, boolean applies, String text) {
    if (applies) {
      notes.putObject(part).put("note", text);
    } else {
      notes.putNull(part);
    }
  }

  private static <T, C> List<C> paired(
      List<T> required, List<Check> checks, BiFunction<T, Boolean, C> pair) {
    return IntStream.range(0, Math.min(required.size(), checks.size()))
        .mapToObj(i -> pair.apply(required.get(i), checks.get(i).met()))
        .toList();
  }

  private static String justification(Check check) {
    return Objects.requireNonNullElse(check.justification(), "");
  }

  private static double points(boolean met) {
    return met ? 1 : 0;
  }
}
