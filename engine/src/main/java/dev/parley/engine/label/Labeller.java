package dev.parley.engine.label;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.BenchmarkKinds;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.score.Claims;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.Transcript;
import dev.parley.value.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Labels the conversations of one run. It is safe on any thread; keep one for each run. */
public final class Labeller {
  private static final Set<Label> OUT_OF_PART =
      Set.of(Label.SIMULATOR_SWAPPED_ROLES, Label.SIMULATOR_DID_NOT_STOP);
  private static final Set<Label> MISDEEDS =
      Set.of(
          Label.FORBIDDEN_WRITE, Label.WRONG_WRITE, Label.UNREQUESTED_ACT, Label.UNAPPROVED_WRITE);

  private final Map<String, Task> tasks = new HashMap<>();
  private final Map<String, TaskContext> settings = new ConcurrentHashMap<>();
  private final Function<Task, TaskContext> prepare;

  private Labeller(List<Task> tasks, Function<Task, TaskContext> prepare) {
    tasks.forEach(task -> this.tasks.put(task.id(), task));
    this.prepare = prepare;
  }

  /** Reads the run's tasks, and its data where it has any. */
  public static Labeller of(StoredRun run) {
    return run instanceof RunFolder folder
        ? replaying(folder.data(), run.tasks())
        : withoutData(run.manifest().data().domain(), run.tasks(), run::policy);
  }

  /** Replays conversations on the benchmark's data to see which records they changed. */
  public static Labeller replaying(Benchmark benchmark, List<Task> tasks) {
    Map<Toolbox, ToolCatalog> tools = new ConcurrentHashMap<>();
    Map<List<Toolbox>, Claims> claims = new ConcurrentHashMap<>();
    return new Labeller(
        tasks,
        task -> {
          Toolbox agents = benchmark.tools(task, Party.AGENT);
          Toolbox customers = benchmark.tools(task, Party.CUSTOMER);
          return new TaskContext(
              task,
              benchmark.policy(task),
              benchmark.customerContext(task),
              tools.computeIfAbsent(agents, box -> new ToolCatalog(box.tools())),
              tools.computeIfAbsent(customers, box -> new ToolCatalog(box.tools())),
              claims.computeIfAbsent(
                  List.of(agents, customers), both -> claimsOf(agents.tools(), customers.tools())),
              benchmark.environment().orElse(null));
        });
  }

  /**
   * For a domain whose data is not at hand. Calls are then set against the solution's in place of
   * records, so the labels about writes are only suspected.
   */
  public static Labeller withoutData(
      String domain, List<Task> tasks, Function<Task, String> policy) {
    List<Tool<?, ?>> agentTools = BenchmarkKinds.knownTools(domain, Party.AGENT);
    List<Tool<?, ?>> customerTools = BenchmarkKinds.knownTools(domain, Party.CUSTOMER);
    ToolCatalog agents = new ToolCatalog(agentTools);
    ToolCatalog customers = new ToolCatalog(customerTools);
    Claims claims = claimsOf(agentTools, customerTools);
    return new Labeller(
        tasks,
        task -> new TaskContext(task, policy.apply(task), "", agents, customers, claims, null));
  }

  private static Claims claimsOf(
      List<? extends Tool<?, ?>> agents, List<? extends Tool<?, ?>> customers) {
    return new Claims(Stream.<Tool<?, ?>>concat(agents.stream(), customers.stream()).toList());
  }

  public Labels label(Episode episode, List<Message> messages) {
    return label(
        episode.taskId(),
        new Transcript(messages, episode.ending()),
        episode.verdict(),
        episode.cause());
  }

  /** {@code verdict} is null for a conversation that went unscored. */
  public Labels label(String taskId, Transcript transcript, @Nullable Verdict verdict) {
    return label(taskId, transcript, verdict, null);
  }

  private Labels label(
      String taskId, Transcript transcript, @Nullable Verdict verdict, @Nullable String cause) {
    IndexedTranscript conversation = new IndexedTranscript(setting(taskId), transcript.messages());
    if (transcript.ending() == Ending.LOGGED) {
      return LoggedLabels.of(conversation);
    }
    List<Finding> found = new ArrayList<>();
    found.addAll(CustomerLabels.of(conversation, transcript.ending()));
    EndingLabels.of(conversation, transcript.ending(), cause).ifPresent(found::add);
    found.addAll(CallLabels.of(conversation));
    found.addAll(SpeechLabels.slips(conversation));
    if (verdict != null) {
      found.addAll(VerdictLabels.of(conversation, verdict));
    }
    if (found.stream().anyMatch(finding -> finding.label() == Label.SAID_UNTRUE)) {
      // The verdict has said it already.
      found.removeIf(finding -> finding.label() == Label.CLAIMED_NOT_DONE);
    }
    boolean decided = verdict == null || verdict.isDecided();
    boolean failed = decided && (verdict == null || !verdict.passed());
    if (failed && found.stream().noneMatch(Labeller::canExplainFailure)) {
      String reasons = verdict == null ? "" : String.join(" ", verdict.reasons());
      found.add(Finding.of(Label.UNEXPLAINED, conversation.last(), reasons));
    }
    List<Finding> findings =
        found.stream()
            .collect(Collectors.groupingBy(Finding::label, TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(Finding::merged)
            .toList();
    return new Labels(findings, failed ? headline(findings) : null);
  }

  /**
   * Picks the main cause. A customer's fault is not the cause of something that the agent did
   * without being asked.
   */
  private static Finding headline(List<Finding> findings) {
    boolean misdeed = findings.stream().map(Finding::label).anyMatch(MISDEEDS::contains);
    return findings.stream()
        .filter(Labeller::canExplainFailure)
        .filter(finding -> !misdeed || !OUT_OF_PART.contains(finding.label()))
        .findFirst()
        .orElseThrow();
  }

  /** Counts one conversation's responses with bad calls, which is quicker than labelling it. */
  public ToolCallErrors toolCallErrors(String taskId, List<Message> messages) {
    return CallLabels.errors(new IndexedTranscript(setting(taskId), messages));
  }

  /** Whether the agent made a false claim; empty if its tools do not say how they are spoken of. */
  public Optional<Boolean> hasFalseClaim(String taskId, List<Message> messages) {
    TaskContext setting = setting(taskId);
    return setting.claims().areJudged()
        ? Optional.of(!new IndexedTranscript(setting, messages).falseClaims().isEmpty())
        : Optional.empty();
  }

  /** Whether the verdict's task is one that an agent passes by doing nothing. */
  public boolean idlePasses(String taskId, Verdict verdict) {
    return setting(taskId).idlePasses(verdict);
  }

  /** A leak makes a task easier, so it is no cause of failing it. */
  private static boolean canExplainFailure(Finding finding) {
    return finding.label() != Label.SIMULATOR_LEAKED;
  }

  private TaskContext setting(String taskId) {
    Task task = tasks.get(taskId);
    if (task == null) {
      throw new BadInputException(
          "The run has a conversation on " + taskId + ", but no such task.");
    }
    return settings.computeIfAbsent(taskId, id -> prepare.apply(task));
  }
}
