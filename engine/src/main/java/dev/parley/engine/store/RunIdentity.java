package dev.parley.engine.store;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.model.ModelSettings;
import dev.parley.engine.store.Setting.Fingerprint;
import dev.parley.script.UserStyle;
import dev.parley.task.Task;
import dev.parley.value.Canonical;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a run that can change a score, as one list of settings. Resuming, merging,
 * comparing, auditing and ranking each ask it for the differences in the aspects that they need
 * equal. A new setting is one more line in the constructor.
 */
public final class RunIdentity {
  /** A group of settings that a caller needs equal, or lets differ, as a whole. */
  public enum Aspect {
    DATA,
    SPLIT,
    /** Which of the split's tasks were chosen. */
    TASKS,
    SHARD,
    TRIALS,
    SEED,
    RULES,
    /** The rules that cap steps, errors and time. */
    LIMITS,
    SCORING,
    AGENT,
    /** Which model or script plays the customer. */
    CUSTOMER_MODEL,
    /** How the customer is told to behave. */
    CUSTOMER,
    JUDGE,
    /** Whether the run was played, served, replayed or rescored. */
    SOURCE,
    /** Parley's version. Releases that share a scoring version give the same verdicts. */
    RELEASE;

    /** What must be equal for a gap between two runs to be the agent's doing. */
    public static final Set<Aspect> CONDITIONS =
        Set.of(DATA, RULES, LIMITS, SCORING, CUSTOMER_MODEL, CUSTOMER, JUDGE);

    public static Set<Aspect> allBut(Aspect... left) {
      Set<Aspect> aspects = EnumSet.allOf(Aspect.class);
      List.of(left).forEach(aspects::remove);
      return aspects;
    }
  }

  /**
   * One difference, as "X was a and is now b".
   *
   * @param certain false if only one run records the setting, or its digests are of other tasks
   */
  public record Difference(Aspect aspect, String text, boolean certain) {}

  /** Digests of what one task says, for data that has no digest of its own. */
  private record TaskContent(String brief, String criteria, String policy, String whole) {}

  private static final String SCORING_VERSION = "the scoring version";
  private static final String STYLE = "the customer's style";
  private static final int IDS_NAMED = 3;

  private final Manifest manifest;
  private final @Nullable StoredRun run;
  private final List<Setting> settings = new ArrayList<>();
  private @Nullable SortedMap<String, TaskContent> content;

  /**
   * Within an aspect, only the first setting that differs is named, so causes come before digests.
   * Audits store these names: do not change one.
   */
  private RunIdentity(Manifest manifest, @Nullable StoredRun run) {
    this.manifest = manifest;
    this.run = run;
    DataLabel data = manifest.data();
    Role agent = manifest.agent();
    Role customer = manifest.customer();
    Guidance guidelines = agent.guidelines();
    add(Aspect.DATA, "the data", "--domain, --data-seed", data.describe());
    add(Aspect.DATA, "the dataset's version", "", data.datasetVersion());
    addDigest(Aspect.DATA, "the dataset's files", "--data-dir", data.sha256());
    add(Aspect.SPLIT, "--split", "", manifest.split());
    add(Aspect.SHARD, "--shard", "", manifest.shard());
    add(Aspect.TASKS, "the number of tasks", "--num-tasks, --task-ids", manifest.taskIds().size());
    addDigest(Aspect.TASKS, "the choice of tasks", "--task-ids", digest(manifest.taskIds()));
    add(Aspect.TRIALS, "--num-trials", "", manifest.trials());
    add(Aspect.SEED, "--seed", "", manifest.seed());
    add(Aspect.RULES, "the rules", "", manifest.rules());
    int rules = manifest.scoringVersion();
    boolean read = manifest.hasReader();
    add(
        Aspect.SCORING,
        SCORING_VERSION,
        "",
        read ? rules + " with a reader (--judge-llm)" : String.valueOf(rules));
    addModel(Aspect.AGENT, "the agent", "--agent-llm", agent);
    add(Aspect.AGENT, "the kind of agent", "--agent", agent.implementation());
    addDigest(
        Aspect.AGENT,
        "the agent's guidelines",
        "--guidelines, --min-support",
        guidelines == null ? null : guidelines.sha256());
    addDigest(Aspect.AGENT, "the agent's instructions or tools", "", agent.promptSha256());
    addModel(Aspect.CUSTOMER_MODEL, "the customer", "--user-llm", customer);
    add(Aspect.CUSTOMER, "the kind of customer", "--user", customer.implementation());
    addDigest(Aspect.CUSTOMER, "the customer's instructions", "", customer.promptSha256());
    add(Aspect.CUSTOMER, STYLE, "--user-style", customer.userStyle().word());
    addDigest(
        Aspect.CUSTOMER,
        "the wording of the customer's style",
        "--templates",
        customer.style() == null ? null : customer.style().promptSha256());
    Role judge = manifest.judge();
    addModel(Aspect.JUDGE, read ? "the reader" : "the grader of assertions", "--judge-llm", judge);
    addDigest(
        Aspect.JUDGE,
        read ? "the reader's instructions" : "the grader's instructions",
        "",
        judge == null ? null : judge.promptSha256());
    add(Aspect.SOURCE, "the run's source", "", source(manifest));
    add(Aspect.RELEASE, "Parley's version", "", release(manifest));
  }

  /** Of a run that is planned, or whose data is known by its digest. */
  public static RunIdentity of(Manifest manifest) {
    return new RunIdentity(manifest, null);
  }

  /** Of a stored run, whose tasks are read if the data's digests do not settle a comparison. */
  public static RunIdentity of(StoredRun run) {
    return new RunIdentity(run.manifest(), run);
  }

  private void add(Aspect aspect, String name, String option, @Nullable Object value) {
    settings.add(new Setting(aspect, name, option, value));
  }

  private void addDigest(Aspect aspect, String name, String option, @Nullable String sha256) {
    add(aspect, name, option, sha256 == null ? null : new Setting.Digest(sha256));
  }

  private void addModel(Aspect aspect, String name, String option, @Nullable Role role) {
    ModelSettings model = role == null ? null : role.model();
    add(aspect, name, option, role == null ? null : role.name());
    add(aspect, name + "'s settings", option + "-args", model);
  }

  private static String digest(List<String> ids) {
    return Digests.sha256(String.join("\n", ids.stream().sorted().toList()));
  }

  private static String source(Manifest manifest) {
    if (manifest.rescoreOf() != null) {
      return "rescore " + manifest.rescoreOf();
    }
    if (manifest.replayOf() != null) {
      return "run --replay " + manifest.replayOf();
    }
    return manifest.served() == null ? "run" : "serve";
  }

  private static @Nullable String release(Manifest manifest) {
    return manifest.parleyVersion().equals("none") ? null : manifest.parleyVersion();
  }

  /** Every difference from {@code earlier} in these aspects, certain or not. */
  public List<Difference> differencesFrom(RunIdentity earlier, Set<Aspect> aspects) {
    List<Difference> found = new ArrayList<>();
    Set<Aspect> explained = EnumSet.noneOf(Aspect.class);
    boolean sameTasks = manifest.taskIds().equals(earlier.manifest.taskIds());
    for (int i = 0; i < settings.size(); i++) {
      Setting setting = settings.get(i);
      Aspect aspect = setting.aspect();
      if (!aspects.contains(aspect) || explained.contains(aspect)) {
        continue;
      }
      List<Difference> changes = setting.differencesFrom(earlier.settings.get(i), sameTasks);
      found.addAll(changes);
      // If only one run has a judge, its settings need no further lines.
      if (changes.stream().anyMatch(change -> change.certain() || aspect == Aspect.JUDGE)) {
        explained.add(aspect);
      }
    }
    String sha256 = manifest.data().sha256();
    if (aspects.contains(Aspect.DATA)
        && run != null
        && earlier.run != null
        && manifest.data().describe().equals(earlier.manifest.data().describe())
        && (sha256 == null || !sha256.equals(earlier.manifest.data().sha256()))) {
      taskChanges(earlier, "the customer's brief or the starting state", TaskContent::brief, found);
      taskChanges(earlier, "the scoring criteria", TaskContent::criteria, found);
      taskChanges(earlier, "the policy", TaskContent::policy, found);
    }
    return found.stream().filter(change -> aspects.contains(change.aspect())).toList();
  }

  /** The certain differences from {@code earlier} in these aspects, each in words. */
  public List<String> changesFrom(RunIdentity earlier, Set<Aspect> aspects) {
    return differencesFrom(earlier, aspects).stream()
        .filter(Difference::certain)
        .map(Difference::text)
        .toList();
  }

  /**
   * Whether this is the agent of {@code earlier}, with nothing changed but the customer's style.
   */
  public boolean differsOnlyInStyleFrom(RunIdentity earlier) {
    List<String> changes = changesFrom(earlier, Aspect.CONDITIONS);
    return changes.size() == 1
        && changes.get(0).startsWith(STYLE)
        && changesFrom(earlier, Set.of(Aspect.AGENT)).isEmpty();
  }

  /**
   * What stops this run from continuing {@code earlier}, or from being joined to it, in these
   * aspects. A setting that only one of them has counts too.
   */
  public List<String> conflictsWith(RunIdentity earlier, Set<Aspect> aspects) {
    return differencesFrom(earlier, aspects).stream().map(Difference::text).toList();
  }

  /** How to bring two runs under the same rules; empty if their scoring versions are equal. */
  public static Optional<String> rescoringAdvice(StoredRun one, StoredRun other) {
    int gap = one.manifest().scoringVersion() - other.manifest().scoringVersion();
    if (gap == 0) {
      return Optional.empty();
    }
    StoredRun older = gap < 0 ? one : other;
    DataLabel newer = (gap < 0 ? other : one).manifest().data();
    return Optional.of(
        "To score both by the same rules, use the result of: rescore %s%s --save-to NEW"
            .formatted(
                older.path(),
                older.manifest().data().precedes(newer)
                    ? " --data-seed " + newer.seed() + " --fresh-tasks"
                    : ""));
  }

  /** What a comparison of two runs should mention, though it may go on: a sentence for each. */
  public static List<String> warnings(StoredRun baseline, StoredRun candidate) {
    RunIdentity before = of(baseline);
    RunIdentity now = of(candidate);
    Stream<String> unconfirmedJudge =
        now.differencesFrom(before, Set.of(Aspect.JUDGE)).stream()
            .filter(change -> !change.certain())
            .map(Difference::text);
    return Stream.concat(unconfirmedJudge, now.changesFrom(before, Set.of(Aspect.RELEASE)).stream())
        .map(
            change ->
                "Note: from %s to %s, %s.".formatted(baseline.name(), candidate.name(), change))
        .toList();
  }

  private void taskChanges(
      RunIdentity earlier, String name, Function<TaskContent, String> part, List<Difference> into) {
    Map<String, TaskContent> before = earlier.content();
    List<String> ids = new ArrayList<>();
    content()
        .forEach(
            (id, task) -> {
              if (!part.apply(task).equals(part.apply(before.getOrDefault(id, task)))) {
                ids.add(id);
              }
            });
    if (!ids.isEmpty()) {
      String named = String.join(", ", ids.subList(0, Math.min(IDS_NAMED, ids.size())));
      String text =
          "%s changed in %s of the tasks (%s%s)"
              .formatted(name, ids.size(), named, ids.size() > IDS_NAMED ? ", …" : "");
      into.add(new Difference(Aspect.DATA, text, true));
    }
  }

  private SortedMap<String, TaskContent> content() {
    if (content == null) {
      StoredRun stored = requireNonNull(run);
      content = new TreeMap<>();
      for (Task task : stored.tasks()) {
        String brief = text(task.userScenario(), task.ticket(), task.initialState());
        String criteria = text(task.criteria());
        String policy = text(stored.policy(task));
        content.put(
            task.id(),
            new TaskContent(
                Digests.sha256(brief),
                Digests.sha256(criteria),
                Digests.sha256(policy),
                Digests.sha256("[" + String.join(", ", brief, criteria, policy) + "]")));
      }
    }
    return content;
  }

  private static String text(@Nullable Object... values) {
    return String.join(
        ", ",
        Stream.of(values)
            .map(one -> one == null ? "null" : NormalJson.of(Json.tree(one)))
            .toList());
  }

  /** A digest of each task by its id; empty if the data has a digest of its own. */
  public Map<String, String> taskDigests() {
    Map<String, String> digests = new TreeMap<>();
    if (manifest.data().sha256() == null) {
      content().forEach((id, task) -> digests.put(id, task.whole()));
    }
    return digests;
  }

  /** The settings in these aspects, in the form that another file can store. */
  public List<Fingerprint> fingerprints(Set<Aspect> aspects) {
    List<Fingerprint> all = new ArrayList<>();
    settings.stream()
        .filter(setting -> setting.value() != null && aspects.contains(setting.aspect()))
        .forEach(setting -> all.add(setting.fingerprint()));
    // Data that no seed names may come without a digest, so its policy and tasks stand for it.
    if (aspects.contains(Aspect.DATA) && run != null && manifest.data().seed() == null) {
      List<Task> tasks = run.tasks();
      all.add(new Fingerprint("the policy", "", Digests.sha256(run.policy(tasks.get(0)))));
      if (manifest.data().sha256() == null) {
        all.add(new Fingerprint("the tasks", "", Digests.sha256(Canonical.text(tasks))));
      }
    }
    return all;
  }

  /** How this run differs from stored {@link #fingerprints}, in what both record. */
  public List<String> changesFrom(List<Fingerprint> stored, Set<Aspect> aspects) {
    Map<String, Fingerprint> before = new TreeMap<>();
    // Files written before scoring had versions hold for version 1.
    before.put(SCORING_VERSION, new Fingerprint(SCORING_VERSION, "1", Digests.sha256("1")));
    // And those written before customers had styles hold for the cooperative one.
    String usual = UserStyle.COOPERATIVE.word();
    before.put(STYLE, new Fingerprint(STYLE, usual, Digests.sha256(usual)));
    stored.forEach(one -> before.put(one.part(), one));
    return fingerprints(aspects).stream()
        .flatMap(now -> now.changeFrom(before.getOrDefault(now.part(), now)).stream())
        .toList();
  }
}
