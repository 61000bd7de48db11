package dev.parley.engine.benchmark.folder;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataCheck;
import dev.parley.engine.benchmark.Futures;
import dev.parley.engine.benchmark.Rehearsal;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.engine.episode.Rules;
import dev.parley.score.Speech;
import dev.parley.score.Verdict;
import dev.parley.script.BuiltInAgent;
import dev.parley.speech.NamedActs;
import dev.parley.task.Action;
import dev.parley.task.CannedResult;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolSpec;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.transcript.Transcript;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks for faults in a folder's tasks. It calls no tool of a shared server. */
final class FolderCheck {
  private static final int AT_ONCE = 4;
  private static final int SENTENCE_WORDS = 4;

  private final FolderBenchmark data;
  private final FolderScoring scoring;
  private final @Nullable LiveBackend live;

  private record Findings(List<String> problems, List<String> notes) {}

  FolderCheck(FolderBenchmark data, FolderScoring scoring, @Nullable LiveBackend live) {
    this.data = data;
    this.scoring = scoring;
    this.live = live;
  }

  /** Refuses tasks that no agent could pass, and warns of what a run will do. */
  void beforeARun(List<Task> chosen, Consumer<String> notes) {
    Optional<String> fault = chosen.stream().flatMap(task -> faultsOf(task).stream()).findFirst();
    if (fault.isPresent()) {
      throw new BadInputException(
          fault.get() + "\nThe command check lists all that is wrong with these tasks.");
    }
    if (live != null
        && live.connector() != null
        && data.isolation() == Benchmark.Isolation.SHARED) {
      notes.accept(
          "The back end %s is shared and has no reset hook. Its writes are real and stay, and it gets %s at a time."
              .formatted(
                  live.connector().peer().name(),
                  Objects.equals(live.limit(), 1)
                      ? "one conversation"
                      : live.limit() + " conversations"));
    }
    unmarkedReads().ifPresent(notes);
  }

  DataCheck ofAllTasks() {
    List<String> problems = new ArrayList<>(unknownIds());
    List<String> notes = new ArrayList<>(unmarkedReads().stream().toList());
    boolean plays = live != null && !live.isShared();
    int atOnce = requireNonNull(data.concurrency(AT_ONCE));
    for (Findings found : Rehearsal.each(data, data.tasks(), atOnce, task -> check(task, plays))) {
      problems.addAll(found.problems());
      notes.addAll(found.notes());
    }
    List<String> limits = new ArrayList<>();
    if (!plays) {
      limits.add(
          "The back end is a shared server, so no tool was called. run with no model plays each solution on it.");
    }
    long judged = data.tasks().stream().filter(scoring::needsJudge).count();
    if (judged > 0) {
      limits.add("Only a judge can check the nl_assertions of " + judged + ".");
    }
    return new DataCheck(
            problems, notes, plays ? "every solution passes" : "all fit the tools", limits)
        .reading(data.tasks());
  }

  private List<String> unknownIds() {
    Set<String> ids = data.tasks().stream().map(Task::id).collect(Collectors.toSet());
    return data.splits().byName().entrySet().stream()
        .flatMap(
            split ->
                split.getValue().stream()
                    .filter(id -> !ids.contains(id))
                    .map(
                        id ->
                            "The split %s lists %s, which is no task."
                                .formatted(split.getKey(), id)))
        .toList();
  }

  private Optional<String> unmarkedReads() {
    String names =
        data.tools(data.tasks().get(0), Party.AGENT).tools().stream()
            .filter(tool -> tool.kind() == Tool.Kind.WRITE && NamedActs.isLookUp(tool.name()))
            .map(Tool::name)
            .collect(Collectors.joining(", "));
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "These count as writes, so a call that no step asks for fails: %s. If they only read, mark them read-only, or list the real writes as backend.writes."
                .formatted(names));
  }

  private Findings check(Task task, boolean plays) {
    Findings found = new Findings(new ArrayList<>(faultsOf(task)), new ArrayList<>());
    if (!found.problems().isEmpty()) {
      return found;
    }
    String about = "Task " + task.id() + ": ";
    scoring.writesOf(task).stream()
        .filter(step -> step.kind() == Tool.Kind.WRITE && step.action().terms().isEmpty())
        .map(
            step ->
                about
                    + step.action().label()
                    + " has no terms, so it needs no yes from the customer.")
        .forEach(found.notes()::add);
    for (Action step : task.solution()) {
      exactProse(task, step)
          .map(
              name ->
                  "%s%s passes only with these very words as %s. If other words will do, add match: {%3$s: any}."
                      .formatted(about, step.label(), name))
          .forEach(found.notes()::add);
    }
    Transcript idle = play(task, BuiltInAgent.IDLE, new ArrayList<>());
    if (Futures.await(scoring.score(task, idle, List.of())).passed() && !scoring.needsJudge(task)) {
      found.notes().add(about + "an agent that refuses everything passes it.");
    }
    if (plays) {
      try {
        checkSolution(task, about, found);
      } catch (BadInputException down) {
        found.problems().add(about + down.getMessage());
      }
    }
    return found;
  }

  /** The arguments that hold a sentence, and are compared exactly. */
  private Stream<String> exactProse(Task task, Action step) {
    boolean handoff =
        data.tools(task, Party.AGENT).find(step.name()).orElseThrow().kind() == Tool.Kind.HANDOFF;
    return step.arguments()
        .propertyStream()
        .filter(one -> !handoff && one.getValue().asText().split(" ", -1).length >= SENTENCE_WORDS)
        .map(Map.Entry::getKey)
        .filter(name -> step.match() == null || !step.match().containsKey(name))
        .filter(name -> step.compareArgs() == null || step.compareArgs().contains(name));
  }

  private void checkSolution(Task task, String about, Findings found) {
    List<ToolResult> results = new ArrayList<>();
    Transcript played = play(task, BuiltInAgent.REFERENCE, results);
    Verdict verdict = Futures.await(scoring.score(task, played, results));
    if (!verdict.passed()) {
      Stream<String> refusals =
          results.stream()
              .filter(result -> result.message().error())
              .map(result -> "A call was refused: " + result.message().content());
      found
          .problems()
          .add(
              about
                  + "its solution does not pass. "
                  + Stream.concat(verdict.reasons().stream(), refusals)
                      .collect(Collectors.joining(" ")));
      return;
    }
    List<Speech> sources =
        Stream.concat(
                Stream.of(
                    data.policy(task), data.customerContext(task), task.userScenario().text()),
                results.stream().map(result -> result.message().content()))
            .map(Speech::new)
            .toList();
    Stream.concat(
            task.criteria().facts().stream(),
            task.solution().stream().flatMap(step -> step.terms().stream()))
        .distinct()
        .filter(fact -> sources.stream().noneMatch(source -> source.states(fact)))
        .map(
            fact ->
                about
                    + "no tool result, policy or brief shows "
                    + fact.label()
                    + ". Make sure that an agent can work it out.")
        .forEach(found.notes()::add);
    StateHistory state = StateHistory.of(results);
    if (task.criteria().endState() == null
        && state.start() != null
        && state.end() != null
        && !state.start().equals(state.end())) {
      found
          .notes()
          .add(
              about
                  + "it has no end_state, so the state is not compared. Its solution gives end_state: "
                  + Json.patch(state.start(), state.end()));
    }
  }

  private Transcript play(Task task, BuiltInAgent agent, List<ToolResult> results) {
    return Rehearsal.onItsBackend(
            data, task, Rules.usual(data.protocol()), data.agent(agent, 0), results::add)
        .transcript();
  }

  /** What can be told without a call. */
  private List<String> faultsOf(Task task) {
    Toolbox tools = data.tools(task, Party.AGENT);
    String known = tools.tools().stream().map(Tool::name).collect(Collectors.joining(", "));
    List<String> faults = new ArrayList<>();
    Stream.of(
            task.solution().stream().map(Action::name),
            task.criteria().forbiddenTools().stream(),
            CannedResult.of(task).map(CannedResult::name))
        .flatMap(names -> names)
        .distinct()
        .filter(name -> tools.find(name).isEmpty())
        .forEach(name -> faults.add("there is no tool " + name + ". The tools are " + known + "."));
    for (Action step : task.solution()) {
      tools.find(step.name()).ifPresent(tool -> faultsOf(task, step, tool.spec(), faults));
    }
    if (live != null && live.state() == null && task.criteria().endState() != null) {
      faults.add("end_state needs the back end's state hook, and it has none.");
    }
    if (live != null
        && LiveSession.dataOf(task)
            .propertyStream()
            .anyMatch(table -> !table.getKey().equals("session"))
        && (live.reset() == null || !live.reset().takes(LiveSession.DATA))) {
      faults.add(
          "initialization_data needs a reset hook that takes data, and the back end has none.");
    }
    if (task.criteria().envAssertions() != null
        || (task.initialState() != null && task.initialState().initializationActions() != null)) {
      faults.add(
          "env_assertions and initialization_actions do not work here. Use end_state and initialization_data.");
    }
    if (!faults.isEmpty()) {
      return faults.stream().map(fault -> "Task " + task.id() + ": " + fault).toList();
    }
    try {
      scoring.writesOf(task);
      return List.of();
    } catch (BadInputException disordered) {
      return List.of(String.valueOf(disordered.getMessage()));
    }
  }

  private void faultsOf(Task task, Action step, ToolSpec tool, List<String> faults) {
    JsonNode declared = tool.parameters().path("properties");
    Stream.of(
            Json.names(step.arguments()),
            Stream.ofNullable(step.match()).flatMap(rules -> rules.keySet().stream()),
            Stream.ofNullable(step.compareArgs()).flatMap(List::stream))
        .flatMap(names -> names)
        .distinct()
        .filter(name -> !declared.isEmpty() && !declared.has(name))
        .map(
            name ->
                "%s has no argument %s. Its arguments are %s."
                    .formatted(
                        step.label(), name, Json.names(declared).collect(Collectors.joining(", "))))
        .forEach(faults::add);
    if (task.criteria().forbiddenTools().contains(step.name())) {
      faults.add(step.label() + " uses a forbidden tool.");
    }
    if (live != null
        && live.connector() == null
        && CannedResult.find(task, step.asCall("")).isEmpty()) {
      faults.add(step.label() + " needs a result, as there is no back end to give one.");
    }
  }
}
