package dev.parley.engine.benchmark.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.benchmark.AgentMode;
import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataCheck;
import dev.parley.engine.benchmark.Rehearsal;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.benchmark.remote.RemoteBackend;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.store.ArchivedBenchmark;
import dev.parley.engine.store.DataLabel;
import dev.parley.generator.dataset.OwnTasks;
import dev.parley.score.RecordedEnvironment;
import dev.parley.score.ReferenceRule;
import dev.parley.score.StrictScorer;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.script.ScriptedCustomer;
import dev.parley.task.CannedResult;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.tau2.StoredMessage;
import dev.parley.tool.PassingFault;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.CallWithResult;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user's own business. Its turns, prompts and rules of scoring are those of generated data. */
final class FolderBenchmark implements ArchivedBenchmark {

  private static final String BUSINESS = "business.json";
  private static final String POLICY = "policy.md";
  private static final String TASKS = "tasks.json";

  /** Each costs an interpreter's memory, and a second or so of a core to start. */
  private static final int USUAL_PROCESSES = 16;

  private final Business business;
  private final String policy;
  private final List<Task> tasks;
  private final @Nullable LiveBackend live;
  private final RecordedEnvironment environment;
  private final FolderSessions sessions;
  private final FolderScoring scoring;

  /** {@code live} is null for a stored run. */
  FolderBenchmark(Business business, String policy, List<Task> tasks, @Nullable LiveBackend live) {
    this.business = business;
    this.policy = policy;
    this.tasks = tasks;
    this.live = live;
    Toolbox tools = business.toolbox();
    this.environment = new RecordedEnvironment(tools);
    this.sessions = new FolderSessions(tools, live);
    this.scoring =
        new FolderScoring(
            environment,
            new StrictScorer(
                environment,
                ReferenceRule.ALL_TABLES,
                null,
                StrictScorer.NEWEST_VERSION,
                task -> policy + "\n" + contextOf(task)));
  }

  static FolderBenchmark restore(String source, Map<String, byte[]> files) {
    Function<String, byte[]> file = name -> files.getOrDefault(name, new byte[0]);
    return new FolderBenchmark(
        Business.FORMAT.read(source + ", " + BUSINESS, new String(file.apply(BUSINESS), UTF_8)),
        new String(file.apply(POLICY), UTF_8),
        JsonInput.readList(source + ", " + TASKS, file.apply(TASKS), Task.class),
        null);
  }

  @Override
  public List<Task> tasks() {
    return tasks;
  }

  @Override
  public Splits splits() {
    return OwnTasks.placed(business.splits(), tasks);
  }

  @Override
  public Benchmark withTasks(String source, List<Task> replacements) {
    Map<String, Task> byId = new LinkedHashMap<>();
    Stream.concat(tasks.stream(), replacements.stream()).forEach(task -> byId.put(task.id(), task));
    return new FolderBenchmark(business, policy, List.copyOf(byId.values()), live);
  }

  @Override
  public Benchmark withOwnTasks(String source, List<Task> own, boolean alone) {
    return alone ? new FolderBenchmark(business, policy, own, live) : withTasks(source, own);
  }

  @Override
  public DataCheck check() {
    return new FolderCheck(this, scoring, live).ofAllTasks();
  }

  @Override
  public void validate(List<Task> chosen, Rules rules, Consumer<String> notes) {
    new FolderCheck(this, scoring, live).beforeARun(chosen, notes);
  }

  @Override
  public String policy(Task task) {
    return policy;
  }

  @Override
  public String customerContext(Task task) {
    return contextOf(task);
  }

  /** As in a generated domain, {@code session} says who is signed in. */
  private static String contextOf(Task task) {
    JsonNode session = LiveSession.dataOf(task).path("session");
    return session.isMissingNode() || session.isNull()
        ? ""
        : AgentMode.tagged(
                "signed_in_customer",
                session.isTextual() ? session.textValue() : Json.text(session))
            .strip();
  }

  @Override
  public AgentMode agentMode(boolean groundTruth) {
    if (groundTruth) {
      throw new BadInputException("--agent llm_agent_gt works only on τ²-bench's own data.");
    }
    return AgentMode.ordinary(AgentMode.INSTRUCTION, this);
  }

  /** A built-in agent would repeat a step until it works, so here it gives up at a refusal. */
  @Override
  public Player agent(BuiltInAgent agent, long seed) {
    if (agent == BuiltInAgent.CARELESS && isolation() == Isolation.SHARED) {
      throw new BadInputException(
          "--agent careless makes wrong writes on purpose, so a shared server needs a reset hook for it.");
    }
    Player player = agent.player(environment, seed);
    return (task, transcript) -> {
      Message next = player.next(task, transcript);
      return next instanceof Message.Calls calls
              && wasAnswered(calls.calls().get(0), transcript, task)
          ? Message.agent("I am sorry, that did not go as it should.")
          : next;
    };
  }

  /** Whether the call has had as many answers as the solution has steps for it. */
  private static boolean wasAnswered(ToolCall call, List<Message> transcript, Task task) {
    Predicate<ToolCall> same =
        other -> other.name().equals(call.name()) && other.arguments().equals(call.arguments());
    long answers =
        IntStream.range(StoredMessage.historyOf(task).size(), transcript.size())
            .mapToObj(index -> CallWithResult.at(transcript, index))
            .flatMap(List::stream)
            .filter(pair -> same.test(pair.call()) && !PassingFault.is(pair.result()))
            .count();
    return answers >= task.solution().stream().map(step -> step.asCall("")).filter(same).count();
  }

  @Override
  public Player customer() {
    return new ScriptedCustomer(environment);
  }

  /** Each call gets its canned result, or else an empty one. */
  @Override
  public Conversation referenceConversation(Task task, Rules rules) {
    return Rehearsal.play(
        this,
        task,
        rules,
        agent(BuiltInAgent.REFERENCE, 0),
        (caller, call) -> {
          Optional<CannedResult> canned = CannedResult.find(task, call);
          return new Message.Result(
              caller,
              call.id(),
              canned.map(CannedResult::content).orElse("{}"),
              canned.filter(CannedResult::refused).isPresent());
        });
  }

  @Override
  public Toolbox tools(Task task, Party party) {
    return environment.tools(task, party);
  }

  @Override
  public Backend backend(Task task) {
    return new RemoteBackend(sessions, task);
  }

  @Override
  public Isolation isolation() {
    return live == null ? Isolation.OWN_DATA : live.isolation();
  }

  @Override
  public @Nullable Integer concurrency(@Nullable Integer asked) {
    if (live == null || live.connector() == null) {
      return asked;
    }
    Integer limit = live.limit();
    if (limit != null) {
      return Math.min(limit, requireNonNullElse(asked, limit));
    }
    return asked == null && !live.isShared() ? Integer.valueOf(USUAL_PROCESSES) : asked;
  }

  @Override
  public Lease lease() {
    return live == null || live.connector() == null ? () -> {} : live.connector().lease();
  }

  @Override
  public Scoring scoring() {
    return scoring;
  }

  @Override
  public int scoringVersion() {
    return StrictScorer.NEWEST_VERSION;
  }

  @Override
  public DataLabel name() {
    return new DataLabel(business.name(), DataLabel.Origin.FOLDER, null, null, null, null);
  }

  @Override
  public Map<String, byte[]> files() {
    Map<String, byte[]> files = new TreeMap<>();
    files.put(BUSINESS, Json.pretty(business).getBytes(UTF_8));
    files.put(POLICY, policy.getBytes(UTF_8));
    files.put(TASKS, Json.pretty(tasks).getBytes(UTF_8));
    return files;
  }

  /** The back end's records are its own, so only the tasks' data is known. */
  @Override
  public List<JsonNode> databases() {
    return tasks.stream().<JsonNode>map(LiveSession::dataOf).toList();
  }
}
