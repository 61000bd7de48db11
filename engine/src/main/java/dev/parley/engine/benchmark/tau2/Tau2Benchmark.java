package dev.parley.engine.benchmark.tau2;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.benchmark.AgentMode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataCheck;
import dev.parley.engine.benchmark.Grader;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.benchmark.local.LocalBenchmark;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.store.DataLabel;
import dev.parley.generator.dataset.OwnTasks;
import dev.parley.generator.text.Templates;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Verdict;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.tau2.GroundTruth;
import dev.parley.tau2.Replay;
import dev.parley.tau2.RewardInfo;
import dev.parley.tau2.Solo;
import dev.parley.tau2.Tau2Data;
import dev.parley.tau2.Tau2Scorer;
import dev.parley.transcript.Transcript;
import dev.parley.value.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of τ²-bench's domains, played and scored as τ²-bench does it. */
final class Tau2Benchmark extends LocalBenchmark<Tau2Data> implements Upstream {

  private static final AgentMode SOLO =
      new AgentMode(
          "tau2/solo",
          task -> AgentMode.tagged("ticket", requireNonNullElse(task.ticket(), "")),
          true,
          new AgentMode.Eligibility("Solo mode", "a ticket and a solution", Solo::accepts));
  private static final AgentMode GROUND_TRUTH =
      new AgentMode(
          "tau2/ground-truth",
          task -> AgentMode.tagged("resolution_steps", GroundTruth.resolutionSteps(task)),
          false,
          new AgentMode.Eligibility("--agent llm_agent_gt", "a solution", GroundTruth::accepts));

  Tau2Benchmark(Tau2Data data) {
    super(new Tau2Kind(), data);
  }

  @Override
  public Benchmark withOwnTasks(String source, List<Task> own, boolean alone) {
    return rewritten(
        source,
        Stream.concat(alone ? Stream.empty() : tasks().stream(), own.stream()).toList(),
        OwnTasks.placed(alone ? new Splits(Map.of()) : splits(), own));
  }

  /** Finds what τ²-bench's own runs pass over in silence. A failed read is often meant. */
  @Override
  public DataCheck check() {
    List<String> problems = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    int idlePasses = 0;
    for (Task task : tasks()) {
      try {
        for (Tau2Scorer.FailedAction failed : domain.scorer().failedActions(task)) {
          (failed.write() ? problems : notes)
              .add(
                  "Task %s: the reference %s %s (%s) fails. %s"
                      .formatted(
                          task.id(),
                          failed.write() ? "write" : "read",
                          failed.action().name(),
                          failed.action().actionId(),
                          failed.answer()));
        }
        Verdict verdict =
            domain
                .scorer()
                .score(task, referenceConversation(task, Rules.usual(protocol())).transcript());
        idlePasses += verdict.idlePasses() ? 1 : 0;
        if (verdict.isDecided() && !verdict.passed()) {
          problems.add(
              "Task %s: its solution does not pass. %s"
                  .formatted(task.id(), String.join(" ", verdict.reasons())));
        }
      } catch (BadInputException broken) {
        problems.add(String.valueOf(broken.getMessage()));
      }
    }
    List<String> limits =
        Upstream.limits(idlePasses, tasks().stream().filter(scoring()::needsJudge).count());
    return new DataCheck(problems, notes, "every solution passes", limits);
  }

  @Override
  public Protocol protocol() {
    return domain.solo() ? Protocol.TAU2_SOLO : Protocol.TAU2;
  }

  @Override
  public AgentMode agentMode(boolean groundTruth) {
    if (domain.solo()) {
      return SOLO;
    }
    return groundTruth ? GROUND_TRUTH : AgentMode.ordinary(INSTRUCTION, this);
  }

  @Override
  public Function<Task, String> customerGuidelines(Templates templates) {
    return domain::customerGuidelines;
  }

  /** The rules are τ²-bench's own under every version. */
  @Override
  public Scoring scoring() {
    return new Tau2Scoring();
  }

  private final class Tau2Scoring extends LocalScoring {
    Tau2Scoring() {
      super(domain.scorer());
    }

    @Override
    public Rescored rescore(Task asRun, Task task, Transcript stored, @Nullable Verdict earlier) {
      List<Tau2Verdict.Check> grades =
          earlier instanceof Tau2Verdict before && before.checks() != null
              ? before.checks().judged()
              : List.of();
      Replay replay = Replay.of(domain, stored, grades, asRun, task);
      return new Rescored(replay.verdict(), replay.transcript().messages(), replay.changes());
    }

    @Override
    public Optional<Grader> grader() {
      return Optional.of(new AssertionGrader());
    }
  }

  @Override
  public Optional<RewardInfo> rewardInfo(Task task, Tau2Verdict verdict) {
    return RewardInfo.of(domain, task, verdict);
  }

  @Override
  public DataLabel name() {
    return new DataLabel(
        domain.domain(), DataLabel.Origin.TAU2, null, null, null, null, ownCount());
  }

  @Override
  protected Map<String, byte[]> encode() {
    return domain.files();
  }
}
