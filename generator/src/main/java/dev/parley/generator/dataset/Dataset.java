package dev.parley.generator.dataset;

import static java.util.Objects.requireNonNull;

import dev.parley.domain.Domain;
import dev.parley.domain.DomainEnvironment;
import dev.parley.domain.LoadedDomain;
import dev.parley.generator.verify.Prover;
import dev.parley.score.Environment;
import dev.parley.score.Scorer;
import dev.parley.score.StrictScorer;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.world.View;
import dev.parley.world.World;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A domain's generated data, made from a seed or read back from files. */
public final class Dataset implements LoadedDomain {
  /**
   * The parts that are stored.
   *
   * @param hardPolicy what follows the policy in a hard task; may be empty
   */
  record Content(
      DatasetInfo info,
      World world,
      String policy,
      String hardPolicy,
      List<LazyTask> tasks,
      Splits splits) {
    Content with(List<LazyTask> otherTasks, Splits theirSplits) {
      return new Content(info, world, policy, hardPolicy, otherTasks, theirSplits);
    }
  }

  private record Prompt(Task task, String text) {}

  private final Domain domain;
  private final Content content;
  private final Environment environment;
  private final Map<Integer, Scorer> scorers = new ConcurrentHashMap<>();
  private final Map<String, Prompt> prompts = new ConcurrentHashMap<>();
  private final Map<String, String> hardPolicies = new ConcurrentHashMap<>();
  private @Nullable List<Task> drawn;

  Dataset(Domain domain, Content content) {
    this.domain = domain;
    this.content = content;
    this.environment = new DomainEnvironment(domain, content.world());
  }

  public DatasetInfo info() {
    return content.info();
  }

  public World world() {
    return content.world();
  }

  /**
   * The files that {@link Datasets#read} needs, by path within the domain's folder. They are
   * written anew on each call.
   */
  public NavigableMap<String, byte[]> files() {
    return DatasetFiles.write(domain.schema(), content, tasks());
  }

  /** {@link #files} and the CSV copies of the tables: all that the generator writes. */
  public NavigableMap<String, byte[]> filesWithCopies() {
    NavigableMap<String, byte[]> files = files();
    files.putAll(CsvCopies.of(domain.schema(), content.world()));
    return files;
  }

  /** This dataset with one task in every {@code step}, of which none is drawn yet. */
  Dataset thinned(int step) {
    List<LazyTask> all = content.tasks();
    List<LazyTask> some =
        IntStream.range(0, all.size()).filter(i -> i % step == 0).mapToObj(all::get).toList();
    return new Dataset(domain, content.with(some, splits()));
  }

  /** This dataset with hand-written tasks after its own or, if {@code alone}, in their place. */
  public Dataset withOwn(List<Task> own, boolean alone) {
    List<Task> tasks =
        Stream.concat(alone ? Stream.empty() : tasks().stream(), own.stream()).toList();
    Splits splits = OwnTasks.placed(alone ? new Splits(Map.of()) : splits(), own);
    return new Dataset(domain, content.with(LazyTask.of(tasks), splits));
  }

  /** Proves every task, and says what is wrong. Empty if nothing is. */
  public List<String> problems() {
    return problems(() -> {});
  }

  /** The same, calling {@code onTask} on any thread as each proof begins. */
  public List<String> problems(Runnable onTask) {
    return new Prover(
            this,
            quick -> {
              onTask.run();
              // Kept for every task, the prompts would take as much memory as the dataset.
              Map<String, Prompt> one = new ConcurrentHashMap<>();
              // A proof asks only what passes, and breakdowns would take most of its time.
              return new StrictScorer(
                  quick,
                  domain.referenceRule(),
                  null,
                  StrictScorer.NEWEST_VERSION,
                  task -> prompt(task, one));
            })
        .problems();
  }

  @Override
  public String domain() {
    return domain.name();
  }

  @Override
  public synchronized List<Task> tasks() {
    drawAll();
    return requireNonNull(drawn);
  }

  @Override
  public List<Task> tasksOf(String split) {
    return tasksWith(splits().idsOf(split));
  }

  /** Draws no other task. */
  public Optional<Task> task(String id) {
    return content.tasks().stream()
        .filter(task -> task.id().equals(id))
        .findFirst()
        .map(LazyTask::get);
  }

  /** The tasks with these ids, in the dataset's order. Draws no other. */
  public List<Task> tasksWith(Set<String> ids) {
    return content.tasks().stream()
        .filter(task -> ids.contains(task.id()))
        .toList()
        .parallelStream()
        .map(LazyTask::get)
        .toList();
  }

  synchronized void drawAll() {
    if (drawn == null) {
      drawn = content.tasks().parallelStream().map(LazyTask::get).toList();
    }
  }

  @Override
  public Splits splits() {
    return content.splits();
  }

  @Override
  public String policy(Task task) {
    String policy = domain.policyFor(task, content.policy());
    return task.isHard() && !content.hardPolicy().isEmpty()
        ? hardPolicies.computeIfAbsent(policy, usual -> usual + "\n" + content.hardPolicy())
        : policy;
  }

  @Override
  public String customerContext(View start) {
    return domain.customerContext(start);
  }

  @Override
  public Environment environment() {
    return environment;
  }

  @Override
  public Scorer scorer() {
    return scorer(StrictScorer.NEWEST_VERSION);
  }

  @Override
  public Scorer scorer(int version) {
    return scorers.computeIfAbsent(
        version,
        rules ->
            new StrictScorer(
                environment,
                domain.referenceRule(),
                domain.divisions().orElse(null),
                rules,
                task -> prompt(task, prompts)));
  }

  @SuppressWarnings("ReferenceEquality") // Two tasks may share an id, and deep equality is slow.
  private String prompt(Task task, Map<String, Prompt> cache) {
    Prompt known = cache.get(task.id());
    if (known == null || known.task() != task) {
      known = new Prompt(task, policy(task) + "\n" + customerContext(environment.start(task)));
      cache.put(task.id(), known);
    }
    return known.text();
  }
}
