package dev.parley.engine.board;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.BooleanNode;
import dev.parley.domain.Benchmark;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.label.Labeller;
import dev.parley.engine.label.ToolCallErrors;
import dev.parley.engine.report.Formats;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.task.Task;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a board holds fixed, and the runs that agree on all of it. */
final class Setup {
  /** The sizes of τ²-bench's base splits, which a results file of a few tasks does not give. */
  static final Map<String, Integer> TAU2_BASE_TASKS =
      Map.of("airline", 50, "retail", 114, "telecom", 114);

  private final List<RunResult> runs = new ArrayList<>();
  private final Map<String, String> facts;
  private final Map<String, String> taskDigests;
  private final String identity;

  private Setup(RunResult first) {
    runs.add(first);
    facts = facts(first.manifest());
    taskDigests = taskDigests(first.run());
    identity = facts.toString() + first.manifest().data().sha256();
  }

  /** Sorts the runs into setups, which keep their order. */
  static List<Setup> of(List<RunResult> runs) {
    List<Setup> setups = new ArrayList<>();
    for (RunResult run : runs) {
      Setup own = new Setup(run);
      setups.stream()
          .filter(own::agreesWith)
          .findFirst()
          .ifPresentOrElse(setup -> setup.take(own), () -> setups.add(own));
    }
    return setups;
  }

  List<RunResult> runs() {
    return List.copyOf(runs);
  }

  Manifest manifest() {
    return runs.get(0).manifest();
  }

  /** Labels and values, in the order in which they are shown. */
  Map<String, String> facts() {
    Map<String, String> shown = new LinkedHashMap<>(facts);
    String digest = manifest().data().sha256();
    shown.put(
        "Task content",
        "#" + (digest == null ? Digests.sha256(taskDigests.toString()) : digest).substring(0, 6));
    return shown;
  }

  /** A name for programs, which depends on the setup and not on who ran it. */
  String id() {
    return Board.slug(manifest().data().domain() + " " + manifest().split())
        + "_"
        + Digests.sha256(identity + taskDigests).substring(0, 8);
  }

  boolean isTau2Airline() {
    DataLabel data = manifest().data();
    return data.origin() == DataLabel.Origin.TAU2 && data.domain().equals("airline");
  }

  /** How many tasks the split has, as far as that can be known. */
  int tasks() {
    int planned =
        (int) runs.stream().flatMap(run -> run.manifest().taskIds().stream()).distinct().count();
    if (runs.get(0).run() instanceof RunFolder folder) {
      List<String> split = folder.data().benchmark().splits().byName().get(manifest().split());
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
      Benchmark benchmark = first.data().benchmark();
      return Labeller.replaying(benchmark, benchmark.tasks());
    }
    return Labeller.of(run);
  }

  private boolean agreesWith(Setup other) {
    return identity.equals(other.identity)
        && taskDigests.entrySet().stream()
            .allMatch(
                task ->
                    task.getValue()
                        .equals(other.taskDigests.getOrDefault(task.getKey(), task.getValue())));
  }

  private void take(Setup other) {
    runs.addAll(other.runs);
    taskDigests.putAll(other.taskDigests);
  }

  private static Map<String, String> facts(Manifest manifest) {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Data", manifest.data().describe());
    facts.put("Split", manifest.split());
    facts.put("Customer", customer(manifest));
    facts.put("Limits", limits(manifest.rules()));
    return facts;
  }

  private static String customer(Manifest manifest) {
    if (manifest.rules().protocol() == Protocol.TAU2_SOLO) {
      return "none: the agent works alone";
    }
    Entrant customer = Entrant.of(manifest.customer());
    if (customer.isBuiltIn()) {
      return customer.model() + ", not a model";
    }
    return Stream.concat(
            Stream.of(customer.model()),
            customer.settings().entrySet().stream()
                .map(setting -> setting.getKey() + " " + setting.getValue()))
        .collect(Collectors.joining(", "));
  }

  /** The usual two, then every other rule that is set, under its name in {@code run.json}. */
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
                rule -> ", " + rule.getKey() + " " + Spelling.of(rule.getValue()).replace("\"", ""))
            .collect(Collectors.joining());
  }

  /** Where the data has no digest, the tasks and policy that a run carries stand for it. */
  private static Map<String, String> taskDigests(StoredRun run) {
    Map<String, String> digests = new TreeMap<>();
    if (run.manifest().data().sha256() == null) {
      for (Task task : run.tasks()) {
        List<@Nullable Object> content =
            Arrays.asList(
                task.userScenario(),
                task.ticket(),
                task.initialState(),
                task.criteria(),
                run.policy(task));
        digests.put(task.id(), Digests.sha256(Spelling.of(Json.tree(content))));
      }
    }
    return digests;
  }
}
