package dev.parley.engine.benchmark.generated;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.benchmark.AgentMode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.ChatReader;
import dev.parley.engine.benchmark.DataCheck;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.benchmark.Scoring.Rescored;
import dev.parley.engine.benchmark.local.LocalBenchmark;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.store.DataLabel;
import dev.parley.generator.dataset.Checksums;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.DatasetInfo;
import dev.parley.generator.verify.Prover;
import dev.parley.score.Environment;
import dev.parley.score.Scorer;
import dev.parley.score.StrictScorer;
import dev.parley.score.Verdict;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.script.ScriptedCustomer;
import dev.parley.task.Fact;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.tau2.Rerun;
import dev.parley.transcript.Message;
import dev.parley.transcript.Transcript;
import dev.parley.value.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A generated dataset, whose tasks are proved and have a scripted customer. */
final class GeneratedBenchmark extends LocalBenchmark<Dataset> {

  private final @Nullable PackedData packed;
  private final int scoringVersion;
  private final Splits splits;

  GeneratedBenchmark(Dataset dataset, @Nullable PackedData packed) {
    this(dataset, packed, StrictScorer.NEWEST_VERSION);
  }

  private GeneratedBenchmark(Dataset dataset, @Nullable PackedData packed, int scoringVersion) {
    super(new GeneratedKind(), dataset);
    this.scoringVersion = scoringVersion;
    this.packed = packed;
    this.splits = FamilySplits.addedTo(dataset.splits());
  }

  @Override
  public Optional<Task> task(String id) {
    return domain.task(id);
  }

  @Override
  public Splits splits() {
    return splits;
  }

  @Override
  public List<Task> tasksOf(String split) {
    return domain.tasksWith(splits.idsOf(split));
  }

  @Override
  public Benchmark withOwnTasks(String source, List<Task> own, boolean alone) {
    return new GeneratedBenchmark(domain.withOwn(own, alone), null, scoringVersion);
  }

  @Override
  public DataCheck check() {
    List<String> problems = domain.problems();
    return new DataCheck(
            problems, problems.isEmpty() ? unshownFacts() : List.of(), "all proved", List.of())
        .reading(own(tasks()));
  }

  /** Once for each family, and only of tasks that the user wrote. */
  private List<String> unshownFacts() {
    boolean ours = Checksums.pinned(domain.domain()).isPresent();
    Prover prover = new Prover(domain);
    Set<String> noted = new HashSet<>();
    List<String> notes = new ArrayList<>();
    for (Task task : ours ? own(tasks()) : tasks()) {
      for (Fact fact : prover.unshownFacts(task)) {
        if (noted.add(requireNonNullElse(task.family(), task.id()) + " " + fact.about())) {
          notes.add(
              "Task %s: no tool result, policy or brief shows %s. Make sure that an agent can work it out."
                  .formatted(task.id(), fact.label()));
        }
      }
    }
    return notes;
  }

  @Override
  public void validate(List<Task> chosen, Rules rules, Consumer<String> notes) {
    Prover prover = new Prover(domain);
    int weak = 0;
    for (Task task : own(chosen)) {
      Optional<String> problem = prover.fatalProblemOf(task);
      if (problem.isPresent()) {
        throw new BadInputException(
            problem.get() + "\nThe command check lists all that is wrong with these tasks.");
      }
      weak += prover.problemsOf(task).isEmpty() ? 0 : 1;
    }
    if (weak > 0) {
      notes.accept("The command check finds weaknesses in " + weak + " of the hand-written tasks.");
    }
  }

  private List<Task> own(List<Task> tasks) {
    Set<String> ids = Set.copyOf(ownIds());
    return tasks.stream().filter(task -> ids.contains(task.id())).toList();
  }

  @Override
  public String customerContext(Task task) {
    return domain.customerContext(domain.environment().start(task));
  }

  @Override
  public AgentMode agentMode(boolean groundTruth) {
    if (groundTruth) {
      throw new BadInputException(
          "--agent llm_agent_gt works on τ²-bench's own data: give its folder as --data-dir.");
    }
    return AgentMode.ordinary(AgentMode.INSTRUCTION, this);
  }

  @Override
  public Player agent(BuiltInAgent agent, long seed) {
    return agent.player(domain.environment(), seed);
  }

  @Override
  public Player customer() {
    return new ScriptedCustomer(domain.environment(), scoringVersion());
  }

  @Override
  public int scoringVersion() {
    return scoringVersion;
  }

  @Override
  public Benchmark scoredBy(int version) {
    return version == scoringVersion ? this : new GeneratedBenchmark(domain, packed, version);
  }

  @Override
  public Optional<ChatReader> reader() {
    return scoringVersion == 1 ? Optional.empty() : Optional.of(new GeneratedReader(this));
  }

  @Override
  public Scoring scoring() {
    return new LocalScoring(domain.scorer(scoringVersion)) {
      @Override
      public Rescored rescore(Task asRun, Task task, Transcript stored, @Nullable Verdict earlier) {
        return rescored(scorer, task, stored);
      }
    };
  }

  /** A task's start already holds the effects of its history, which stays as it is. */
  private Rescored rescored(Scorer scorer, Task task, Transcript stored) {
    Environment environment = domain.environment();
    List<Message> all = stored.messages();
    int past = Math.min(history(task).size(), all.size());
    Rerun rerun =
        Rerun.of(
            environment,
            task,
            environment.start(task),
            new Transcript(all.subList(past, all.size()), stored.ending()));
    List<Message> messages =
        Stream.concat(all.stream().limit(past), rerun.messages().stream()).toList();
    return new Rescored(
        scorer.score(task, new Transcript(messages, stored.ending())), messages, rerun.changes());
  }

  @Override
  public String digest() {
    return packed == null ? super.digest() : packed.sha256();
  }

  @Override
  public DataLabel name() {
    DatasetInfo info = domain.info();
    return new DataLabel(
        info.domain(),
        DataLabel.Origin.GENERATED,
        info.seed(),
        info.scale(),
        info.datasetVersion(),
        null,
        ownCount());
  }

  @Override
  protected Map<String, byte[]> encode() {
    return packed == null ? domain.files() : packed.files();
  }

  @Override
  public synchronized void saveTo(Path archive) {
    if (packed != null && !Files.exists(archive)) {
      packed.copyTo(archive);
    }
    super.saveTo(archive);
  }
}
