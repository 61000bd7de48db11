package dev.parley.engine.board;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.BooleanNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.label.Labeller;
import dev.parley.engine.label.ToolCallErrors;
import dev.parley.engine.report.Formats;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.NormalJson;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunIdentity.Aspect;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The runs that share one board, because their identities agree on everything that it holds fixed.
 */
final class RunGroup {
  /** The sizes of τ²-bench's base splits, which a results file of a few tasks does not give. */
  static final Map<String, Integer> TAU2_BASE_TASKS =
      Map.of("airline", 50, "retail", 114, "telecom", 114, "banking_knowledge", 97);

  /**
   * The customer's model is compared as an {@link ModelVariant}, so that its routes share a board.
   */
  private static final Set<Aspect> FIXED =
      Set.of(
          Aspect.DATA,
          Aspect.SPLIT,
          Aspect.RULES,
          Aspect.LIMITS,
          Aspect.SCORING,
          Aspect.CUSTOMER,
          Aspect.JUDGE);

  private final List<RunResult> runs = new ArrayList<>();

  /** Sorts the runs into setups, which keep their order. */
  static List<RunGroup> of(List<RunResult> runs) {
    List<RunGroup> setups = new ArrayList<>();
    for (RunResult run : runs) {
      RunGroup home =
          setups.stream()
              .filter(setup -> setup.runs.stream().allMatch(member -> alike(member, run)))
              .findFirst()
              .orElseGet(RunGroup::new);
      if (home.runs.isEmpty()) {
        setups.add(home);
      }
      home.runs.add(run);
    }
    return setups;
  }

  /** A run that records no judge, as a results file does not, may join a run that has one. */
  private static boolean alike(RunResult a, RunResult b) {
    return customer(a.manifest()).equals(customer(b.manifest()))
        && b.identity().differencesFrom(a.identity(), FIXED).stream()
            .allMatch(change -> change.aspect() == Aspect.JUDGE && !change.certain());
  }

  List<RunResult> runs() {
    return List.copyOf(runs);
  }

  Manifest manifest() {
    return runs.get(0).manifest();
  }

  /** Labels and values, in the order in which they are shown. */
  Map<String, String> facts() {
    Map<String, String> shown = facts(manifest());
    runs.stream()
        .flatMap(run -> Stream.ofNullable(run.manifest().judge()))
        .findFirst()
        .ifPresent(judge -> shown.put("Judge", describe(judge)));
    String digest = manifest().data().sha256();
    shown.put(
        "Task content",
        "#" + (digest == null ? Digests.sha256(taskDigests()) : digest).substring(0, 6));
    return shown;
  }

  /**
   * The board's id in the API and snapshots. It depends on the setup alone, and not on the agents.
   */
  String id() {
    return Board.slug(manifest().data().domain() + " " + manifest().split())
        + "_"
        + Digests.sha256(facts(manifest()).toString() + manifest().data().sha256() + taskDigests())
            .substring(0, 8);
  }

  /** The names by which a published table may know this benchmark. */
  List<String> publishedNames() {
    String domain = manifest().data().domain();
    return isTau2Airline() ? List.of(domain, "tau_bench_verified_airline") : List.of(domain);
  }

  private boolean isTau2Airline() {
    DataLabel data = manifest().data();
    return data.origin() == DataLabel.Origin.TAU2 && data.domain().equals("airline");
  }

  /** How many tasks the split has, as far as that can be known. */
  int tasks() {
    int planned =
        (int) runs.stream().flatMap(run -> run.manifest().taskIds().stream()).distinct().count();
    if (runs.get(0).run() instanceof RunFolder folder) {
      List<String> split = folder.data().splits().byName().get(manifest().split());
      return split == null ? planned : split.size();
    }
    return isTau2Airline()
        ? Math.max(planned, requireNonNull(TAU2_BASE_TASKS.get("airline")))
        : planned;
  }

  /** Reads the scored conversations of some of its runs. */
  ToolCallErrors toolCallErrors(List<RunResult> some) {
    AtomicReference<ToolCallErrors> sum = new AtomicReference<>(ToolCallErrors.NONE);
    for (RunResult result : some) {
      Labeller labeller = labeller(result.run());
      result
          .run()
          .forEachTranscript(
              (episode, messages) -> {
                if (episode.isScored()) {
                  sum.accumulateAndGet(
                      labeller.toolCallErrors(episode.taskId(), messages), ToolCallErrors::plus);
                }
              });
    }
    return requireNonNull(sum.get());
  }

  /** The runs share their data, so one copy is loaded for all. */
  private Labeller labeller(StoredRun run) {
    if (runs.get(0).run() instanceof RunFolder first) {
      Benchmark benchmark = first.data();
      return Labeller.replaying(benchmark, benchmark.tasks());
    }
    return Labeller.of(run);
  }

  private String taskDigests() {
    Map<String, String> digests = new TreeMap<>();
    runs.forEach(run -> digests.putAll(run.identity().taskDigests()));
    return digests.toString();
  }

  /** The facts that {@link #id} digests. One that is added must leave older boards' ids alone. */
  private static Map<String, String> facts(Manifest manifest) {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Data", manifest.data().describe());
    facts.put("Split", manifest.split());
    facts.put("Customer", customer(manifest));
    facts.put("Limits", limits(manifest.rules()));
    if (manifest.scoringVersion() != 1) {
      facts.put(
          "Scoring",
          "version " + manifest.scoringVersion() + (manifest.hasReader() ? " with a reader" : ""));
    }
    return facts;
  }

  private static String customer(Manifest manifest) {
    if (manifest.rules().protocol().isSolo()) {
      return "none: the agent works alone";
    }
    return describe(manifest.customer());
  }

  private static String describe(Role role) {
    ModelVariant player = ModelVariant.of(role);
    if (player.isBuiltIn()) {
      return player.model() + ", not a model";
    }
    return Stream.concat(
            Stream.of(player.model()),
            player.settings().entrySet().stream()
                .map(setting -> setting.getKey() + " " + setting.getValue()))
        .collect(Collectors.joining(", "));
  }

  /**
   * The step and error limits, then every other rule that is set, under its name in {@code
   * run.json}.
   */
  private static String limits(Rules rules) {
    Set<String> told = Set.of("protocol", "max_steps", "max_errors");
    return Formats.count(rules.maxSteps(), "step")
        + ", "
        + Formats.count(rules.maxErrors(), "tool error")
        + Json.tree(rules)
            .propertyStream()
            .filter(
                rule -> !told.contains(rule.getKey()) && !rule.getValue().equals(BooleanNode.FALSE))
            .map(
                rule ->
                    ", " + rule.getKey() + " " + NormalJson.of(rule.getValue()).replace("\"", ""))
            .collect(Collectors.joining());
  }
}
