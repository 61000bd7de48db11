package dev.parley.engine.benchmark.logged;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.benchmark.AgentMode;
import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataCheck;
import dev.parley.engine.benchmark.LoggedData;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.store.ArchivedBenchmark;
import dev.parley.engine.store.DataLabel;
import dev.parley.generator.text.Templates;
import dev.parley.score.Environment;
import dev.parley.score.RecordedEnvironment;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.speech.Act;
import dev.parley.speech.NamedActs;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.task.UserScenario;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolSpec;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Each chat stands as a task that asks for nothing. Whatever would play or score one is refused.
 */
final class LoggedBenchmark implements ArchivedBenchmark {
  /** Claims are judged only if some tool has an act, and a log may show no write at all. */
  private static final Tool<?, ?> ANY_WRITE =
      Tool.remote(Tool.Kind.WRITE, new ToolSpec("(any write)", "", Json.object()))
          .spokenOf(Act.of("changed", "record"));

  private final String name;
  private final LoggedData data;
  private final List<Task> tasks;
  private final RecordedEnvironment environment;

  LoggedBenchmark(String name, LoggedData data) {
    this.name = name;
    this.data = data;
    UserScenario unknown = new UserScenario(null, new UserScenario.Plain(""));
    this.tasks =
        data.chats().keySet().stream()
            .map(
                id ->
                    new Task(
                        id, null, null, null, unknown, null, null, null, null, null, null, null))
            .toList();
    this.environment =
        new RecordedEnvironment(
            data.tools().isEmpty()
                ? Toolbox.EMPTY
                : new Toolbox(
                    Stream.concat(
                            data.tools().stream().map(LoggedBenchmark::tool), Stream.of(ANY_WRITE))
                        .toList()));
  }

  private static Tool<?, ?> tool(LoggedData.LoggedTool logged) {
    Optional<Act> act =
        switch (logged.kind()) {
          case READ -> Optional.empty();
          case WRITE -> NamedActs.of(logged.spec().name());
          case HANDOFF -> Optional.of(NamedActs.handoff());
        };
    // Agents call any write a request that they have submitted.
    Optional<Act> asRequest =
        act.map(named -> Act.of(named.verbs().get(0), "request").also("raised"));
    return Tool.remote(logged.kind(), logged.spec())
        .spokenOf(Stream.concat(act.stream(), asRequest.stream()).toArray(Act[]::new));
  }

  static BadInputException noTasks() {
    return new BadInputException(
        "Logged chats have no tasks, so they cannot be played or scored. The command to-task makes a task of one.");
  }

  @Override
  public Map<String, byte[]> files() {
    return data.files();
  }

  @Override
  public List<Task> tasks() {
    return tasks;
  }

  @Override
  public Splits splits() {
    return new Splits(Map.of());
  }

  @Override
  public List<Task> tasksOf(String split) {
    return tasks;
  }

  @Override
  public String policy(Task task) {
    return data.prompts().get(requireNonNull(data.chats().get(task.id())));
  }

  @Override
  public Toolbox tools(Task task, Party party) {
    return environment.tools(task, party);
  }

  @Override
  public Optional<Environment> environment() {
    return Optional.of(environment);
  }

  @Override
  public DataLabel name() {
    return new DataLabel(name, DataLabel.Origin.LOGGED, null, null, null, null);
  }

  @Override
  public Benchmark withTasks(String source, List<Task> replacements) {
    throw noTasks();
  }

  @Override
  public Benchmark withOwnTasks(String source, List<Task> own, boolean alone) {
    throw noTasks();
  }

  @Override
  public DataCheck check() {
    throw noTasks();
  }

  @Override
  public void validate(List<Task> chosen, Rules rules, Consumer<String> notes) {
    throw noTasks();
  }

  @Override
  public AgentMode agentMode(boolean groundTruth) {
    throw noTasks();
  }

  @Override
  public Function<Task, String> customerGuidelines(Templates templates) {
    throw noTasks();
  }

  @Override
  public Player agent(BuiltInAgent agent, long seed) {
    throw noTasks();
  }

  @Override
  public Player customer() {
    throw noTasks();
  }

  @Override
  public void requireScripts(List<Task> chosen) {
    throw noTasks();
  }

  @Override
  public Conversation referenceConversation(Task task, Rules rules) {
    throw noTasks();
  }

  @Override
  public Backend backend(Task task) {
    throw noTasks();
  }

  @Override
  public Scoring scoring() {
    throw noTasks();
  }
}
