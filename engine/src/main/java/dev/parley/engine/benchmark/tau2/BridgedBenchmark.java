package dev.parley.engine.benchmark.tau2;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parley.engine.benchmark.AgentMode;
import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataCheck;
import dev.parley.engine.benchmark.Futures;
import dev.parley.engine.benchmark.Hosting;
import dev.parley.engine.benchmark.Rehearsal;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.benchmark.remote.RemoteBackend;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.store.ArchivedBenchmark;
import dev.parley.engine.store.DataLabel;
import dev.parley.generator.text.Templates;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Verdict;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.tau2.RewardInfo;
import dev.parley.tau2.Tau2Data;
import dev.parley.tau2.Tau2Players;
import dev.parley.tau2.Tau2Scorer;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A domain of the user's own τ²-bench, which supplies the tasks, prompts, tools and reward. */
final class BridgedBenchmark implements Upstream, ArchivedBenchmark, RemoteBackend.Sessions {
  static final String FILE = "bridged.json";

  private static final String LABEL = "label.json";

  private final DataLabel name;
  private final BridgedDomain domain;
  private final @Nullable Bridges bridges;
  private final List<Task> tasks;
  private final Map<String, BridgedDomain.Entry> entries = new HashMap<>();
  private final List<Toolbox> toolboxes;

  /** {@code bridges} is null for a stored run. */
  private BridgedBenchmark(DataLabel name, BridgedDomain domain, @Nullable Bridges bridges) {
    this.name = name;
    this.domain = domain;
    this.bridges = bridges;
    this.tasks = domain.tasks().stream().map(BridgedDomain.Entry::parsed).toList();
    domain.tasks().forEach(entry -> entries.put(entry.task().path("id").asText(), entry));
    List<Tool<?, ?>> ported =
        Stream.of(Party.values())
            .flatMap(party -> Tau2Data.tools(name.domain(), party).stream())
            .toList();
    this.toolboxes = domain.toolboxes().stream().map(tools -> tools.toolbox(ported)).toList();
  }

  /** Starts the bridge, and blocks until it has described the domain. */
  static BridgedBenchmark load(Hosting.Tau2Python python, Path folder, String domain) {
    Path data = Files.isDirectory(folder.resolve("data/tau2")) ? folder.resolve("data") : folder;
    if (!Files.isDirectory(data.resolve("tau2/domains"))) {
      throw new BadInputException(folder + " is not a τ²-bench checkout or its data folder.");
    }
    Bridges bridges = new Bridges(python, data, domain);
    BridgedDomain described = bridges.describe();
    DataLabel.Bridged bridged =
        new DataLabel.Bridged(
            described.version(), python.retrievalConfig(), python.retrievalKwargs());
    DataLabel name =
        new DataLabel(domain, DataLabel.Origin.TAU2, null, null, null, null, null, bridged);
    return new BridgedBenchmark(name, described, bridges);
  }

  static BridgedBenchmark restore(String source, Map<String, byte[]> files) {
    return new BridgedBenchmark(
        JsonInput.read(
            source + ", " + LABEL, files.getOrDefault(LABEL, new byte[0]), DataLabel.class),
        BridgedDomain.FORMAT.read(
            source + ", " + FILE, new String(requireNonNull(files.get(FILE)), UTF_8)),
        null);
  }

  Bridges bridges() {
    if (bridges == null) {
      throw Hosting.missingPython(name);
    }
    return bridges;
  }

  BridgedDomain.Entry entry(Task task) {
    return requireNonNull(entries.get(task.id()));
  }

  private Optional<BridgedDomain.Listed> listed(Task task, Party party, String tool) {
    return domain.toolboxes().get(toolboxOf(task, party)).find(tool);
  }

  private int toolboxOf(Task task, Party party) {
    return party == Party.AGENT ? entry(task).agentTools() : entry(task).customerTools();
  }

  /** A tool that is not on offer may still be called, and may then change something. */
  boolean mutates(Task task, Party party, String tool) {
    return listed(task, party, tool).map(BridgedDomain.Listed::mutates).orElse(true);
  }

  @Override
  public Optional<RewardInfo> rewardInfo(Task task, Tau2Verdict verdict) {
    return RewardInfo.of(
        step -> listed(task, step.caller(), step.name()).map(BridgedDomain.Listed::type),
        task,
        verdict);
  }

  @Override
  public List<Task> tasks() {
    return tasks;
  }

  @Override
  public Splits splits() {
    return domain.splits();
  }

  @Override
  public Benchmark withTasks(String source, List<Task> replacements) {
    Map<String, Task> others = new HashMap<>();
    replacements.forEach(task -> others.put(task.id(), task));
    List<BridgedDomain.Entry> changed = new ArrayList<>();
    for (Task task : tasks) {
      Task other = others.getOrDefault(task.id(), task);
      changed.add(other.equals(task) ? entry(task) : entry(task).with(other));
    }
    return new BridgedBenchmark(name, domain.withTasks(changed), bridges);
  }

  @Override
  public Benchmark withOwnTasks(String source, List<Task> own, boolean alone) {
    throw new BadInputException(source + ": with --tau2-python, the tasks are τ²-bench's own.");
  }

  @Override
  public DataCheck check() {
    List<Task> base = splits().byName().containsKey("base") ? tasksOf("base") : tasks;
    List<String> problems = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    int idlePasses = 0;
    for (Played played : Rehearsal.each(this, base, 2 * bridges().processes(), this::played)) {
      played.notes().stream().distinct().forEach(notes::add);
      problems.addAll(played.problems());
      idlePasses += played.idlePasses() ? 1 : 0;
    }
    List<String> limits = new ArrayList<>();
    if (base.size() < tasks.size()) {
      limits.add(
          String.format(Locale.ROOT, "Only the %,d of the base split were played.", base.size()));
    }
    limits.addAll(
        Upstream.limits(idlePasses, base.stream().filter(Tau2Scorer::needsJudge).count()));
    return new DataCheck(problems, notes, "every solution passes", limits);
  }

  private record Played(List<String> problems, List<String> notes, boolean idlePasses) {}

  private Played played(Task task) {
    String about = "Task " + task.id() + ": ";
    List<String> notes = new ArrayList<>();
    try {
      Conversation played =
          Rehearsal.onItsBackend(
              this,
              task,
              Rules.usual(protocol()),
              Tau2Players.reference(false),
              result -> {
                if (result.message().rejects()) {
                  notes.add(about + "a call of the solution fails. " + result.message().content());
                }
              });
      Verdict verdict = Futures.await(scoring().score(task, played.transcript(), List.of()));
      return new Played(
          verdict.isDecided() && !verdict.passed()
              ? List.of(
                  about + "its solution does not pass. " + String.join(" ", verdict.reasons()))
              : List.of(),
          notes,
          verdict.idlePasses());
    } catch (BadInputException crashed) {
      return new Played(List.of(about + crashed.getMessage()), notes, false);
    }
  }

  @Override
  public Protocol protocol() {
    return Protocol.TAU2;
  }

  @Override
  public String policy(Task task) {
    return domain.texts().get(entry(task).policy());
  }

  @Override
  public Optional<String> wholePrompt(Task task, Party party) {
    BridgedDomain.Entry entry = entry(task);
    return Optional.of(
        domain.texts().get(party == Party.AGENT ? entry.agentPrompt() : entry.customerPrompt()));
  }

  @Override
  public AgentMode agentMode(boolean groundTruth) {
    if (groundTruth) {
      throw new BadInputException("--agent llm_agent_gt does not work with --tau2-python.");
    }
    return AgentMode.ordinary(INSTRUCTION, this);
  }

  /** They are part of the {@linkplain #wholePrompt whole prompt}. */
  @Override
  public Function<Task, String> customerGuidelines(Templates templates) {
    return task -> "";
  }

  /** Each call gets an empty result. */
  @Override
  public Conversation referenceConversation(Task task, Rules rules) {
    return Rehearsal.play(
        this,
        task,
        rules,
        Tau2Players.reference(false),
        (caller, call) -> new Message.Result(caller, call.id(), "", false));
  }

  @Override
  public Toolbox tools(Task task, Party party) {
    return toolboxes.get(toolboxOf(task, party));
  }

  @Override
  public Backend backend(Task task) {
    return new RemoteBackend(this, task);
  }

  @Override
  public RemoteBackend.Session create(Task task, boolean copy) {
    if (bridges == null) {
      throw new Backend.Unavailable("The journal holds no result for this call.", false);
    }
    return bridges.session(entry(task).task(), policy(task));
  }

  /** An environment lives in the bridge's memory, and can be rebuilt from the calls. */
  @Override
  public boolean isRealWrite(Task task, ToolCall call) {
    return false;
  }

  @Override
  public boolean canCopy(List<RemoteBackend.Made> earlier) {
    return true;
  }

  @Override
  public @Nullable Integer concurrency(@Nullable Integer asked) {
    return asked == null && bridges != null ? Integer.valueOf(bridges.room()) : asked;
  }

  @Override
  public Lease lease() {
    return bridges == null ? () -> {} : bridges.lease();
  }

  @Override
  public Scoring scoring() {
    return new BridgedScoring(this);
  }

  @Override
  public DataLabel name() {
    return name;
  }

  @Override
  public Map<String, byte[]> files() {
    return new TreeMap<>(
        Map.of(FILE, Json.text(domain).getBytes(UTF_8), LABEL, Json.text(name).getBytes(UTF_8)));
  }
}
