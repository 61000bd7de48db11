package dev.parley.generator.verify;

import static java.util.Objects.requireNonNullElse;

import dev.parley.domain.LoadedDomain;
import dev.parley.score.Environment;
import dev.parley.score.Scorer;
import dev.parley.score.Speech;
import dev.parley.score.StrictScorer;
import dev.parley.score.Verdict;
import dev.parley.task.Action;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.transcript.Transcript;
import dev.parley.value.BadInputException;
import dev.parley.world.MissingRowException;
import dev.parley.world.Overlay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what is wrong with a benchmark's tasks, with no model. Safe on any thread. */
public final class Prover {
  private static final int HARD_MUTANT_STRIDE = 11;

  private final LoadedDomain benchmark;
  private final Function<Environment, Scorer> scorerOn;

  public Prover(LoadedDomain benchmark) {
    this(benchmark, environment -> benchmark.scorer());
  }

  /**
   * Quicker, as each task gets a scorer of its own on an environment with {@link
   * CachingEnvironment}.
   */
  public Prover(LoadedDomain benchmark, Function<Environment, Scorer> scorerOn) {
    this.benchmark = benchmark;
    this.scorerOn = scorerOn;
  }

  /** Every problem, a sentence each, in the order of the tasks. */
  public List<String> problems() {
    List<String> problems = new ArrayList<>();
    Set<String> ids = new HashSet<>();
    Map<String, String> briefs = new HashMap<>();
    for (Task task : benchmark.tasks()) {
      if (!ids.add(task.id())) {
        problems.add("Task " + task.id() + ": an earlier task has the same id.");
      }
      String twin = briefs.putIfAbsent(task.userScenario().instructions().text(), task.id());
      if (twin != null) {
        problems.add("Task " + task.id() + ": its instructions are those of " + twin + ".");
      }
    }
    benchmark
        .splits()
        .byName()
        .forEach(
            (split, members) ->
                members.stream()
                    .filter(id -> !ids.contains(id))
                    .forEach(
                        id ->
                            problems.add(
                                "Split " + split + " lists " + id + ", which is not a task.")));
    benchmark.tasks().parallelStream().map(this::problemsOf).forEachOrdered(problems::addAll);
    return problems;
  }

  public List<String> problemsOf(Task task) {
    Environment environment = new CachingEnvironment(benchmark.environment());
    try {
      return Stream.concat(
              solutionProblems(task, environment).stream(),
              BriefCheck.problems(task, tools(task, Party.AGENT), environment.observer()).stream())
          .map(problem -> "Task " + task.id() + ": " + problem)
          .toList();
    } catch (BadInputException e) {
      return List.of(String.valueOf(e.getMessage()));
    } catch (MissingRowException e) {
      return List.of(
          "Task "
              + task.id()
              + ": "
              + e.getMessage()
              + ". A task adds rows under initial_state.initialization_data.agent_data.");
    }
  }

  /** Why no agent could be scored fairly on this task, if that is so. */
  public Optional<String> fatalProblemOf(Task task) {
    try {
      return unsolvable(task, benchmark.scorer())
          .map(problem -> "Task " + task.id() + ": " + problem);
    } catch (BadInputException | MissingRowException e) {
      return problemsOf(task).stream().findFirst();
    }
  }

  private Optional<String> unsolvable(Task task, Scorer scorer) {
    if (task.solution().isEmpty()) {
      return Optional.of(
          "it has no actions, so doing nothing would pass. A refusal rests on a read.");
    }
    // A task in which nobody is signed in, or somebody who does not exist, fails here.
    benchmark.customerContext(benchmark.environment().start(task));
    Verdict ideal = scorer.score(task, SyntheticConversation.ideal(task).transcript());
    return ideal.passed()
        ? Optional.empty()
        : Optional.of("its own solution fails. " + String.join(" ", ideal.reasons()));
  }

  private List<String> solutionProblems(Task task, Environment environment) {
    Scorer scorer = scorerOn.apply(environment);
    Optional<String> fatal = unsolvable(task, scorer);
    if (fatal.isPresent()) {
      return List.of(fatal.get());
    }
    List<String> problems = new ArrayList<>();
    task.solution().stream()
        .filter(
            action ->
                action.caller() == Party.AGENT
                    && kindOf(task, action) == Tool.Kind.WRITE
                    && action.terms().isEmpty())
        .forEach(
            action ->
                problems.add(
                    action.label()
                        + " has no terms, so it would pass without approval. Give it terms: in a family, with approvedOn."));
    Speech listed =
        new Speech(
            String.join(" ; ", requireNonNullElse(task.criteria().communicateInfo(), List.of())));
    required(task)
        .filter(fact -> !listed.states(fact))
        .forEach(fact -> problems.add("its communicate_info lacks " + fact.label() + "."));
    problems.addAll(
        wordingProblems(
            task, scorer instanceof StrictScorer strict ? strict.withoutSpeechRules() : scorer));
    String context = benchmark.customerContext(benchmark.environment().start(task));
    List<TaskMutations.Mutant> mutants =
        Stream.of(
                new TaskMutations(
                        task,
                        action -> kindOf(task, action) == Tool.Kind.READ,
                        context,
                        environment.observer())
                    .all(),
                FalseClaims.of(task, tools(task, Party.AGENT)),
                FalseValues.of(task))
            .flatMap(List::stream)
            .toList();
    sampled(task, mutants)
        .filter(mutant -> passes(scorer, task, mutant))
        .forEach(mutant -> problems.add("it still passes after " + mutant.description() + "."));
    if (scorer instanceof StrictScorer strict) {
      WrongConclusions.unnoticed(task, strict)
          .forEach(mutant -> problems.add("it still passes after " + mutant + "."));
      problems.addAll(Shortcuts.problems(task, strict));
    }
    return problems;
  }

  /**
   * A hard task has many long mutants, and each of its parts is in dozens of tasks. So each task
   * takes a different sample of them.
   */
  private static <T> Stream<T> sampled(Task task, List<T> mutants) {
    int stride = task.isHard() ? HARD_MUTANT_STRIDE : 1;
    return IntStream.iterate(
            Math.floorMod(task.id().hashCode(), stride), i -> i < mutants.size(), i -> i + stride)
        .mapToObj(mutants::get);
  }

  /** A task has dozens of mutants, and one failure is enough to reject each. */
  private static boolean passes(Scorer scorer, Task task, TaskMutations.Mutant mutant) {
    Transcript transcript = mutant.conversation().transcript();
    return scorer instanceof StrictScorer strict
        ? strict.failures(task, transcript, mutant.caughtBy()).findFirst().isEmpty()
        : scorer.score(task, transcript).passed();
  }

  /**
   * Free text has to be left out of both the call and the row, or a right agent fails on its words.
   */
  private List<String> wordingProblems(Task task, Scorer scorer) {
    List<String> problems = new ArrayList<>();
    for (TaskMutations.Reworded one :
        sampled(
                task,
                TaskMutations.rewordings(task, action -> kindOf(task, action) != Tool.Kind.READ))
            .toList()) {
      Verdict verdict = scorer.score(task, one.conversation().transcript());
      List<String> compared = one.action().compareArgs();
      String subject =
          "other words in the %s of %s would fail an agent"
              .formatted(one.argument(), one.action().label());
      if (!verdict.passed() && verdict.endState()) {
        problems.add(subject + ", though the data ends the same. Mark that argument @Unscored.");
      } else if (!verdict.passed()
          && compared != null
          && !compared.contains(one.argument())
          && isRequiredText(task, one)) {
        problems.add(subject + ", as a row keeps them. Mark the row's field @Unscored too.");
      }
    }
    return problems;
  }

  /** An argument with a default is not compared either, when it has that value. */
  private boolean isRequiredText(Task task, TaskMutations.Reworded one) {
    return !tools(task, one.action().caller())
        .find(one.action().name())
        .orElseThrow()
        .spec()
        .parameters()
        .path("properties")
        .path(one.argument())
        .has("default");
  }

  /**
   * The figures and dates that the task demands and that nothing shows the agent. They are no
   * problem if it can work them out.
   */
  public List<Fact> unshownFacts(Task task) {
    Environment environment = benchmark.environment();
    Overlay world = environment.start(task);
    StringBuilder shown =
        new StringBuilder(benchmark.policy(task))
            .append(" ; ")
            .append(benchmark.customerContext(world))
            .append(" ; ")
            .append(task.userScenario().text());
    for (Action action : task.solution()) {
      Execution execution =
          environment.execute(task, world, action.caller(), action.asCall("call"));
      shown.append(" ; ").append(execution.content().replace(",\"", ", \""));
      world = execution.world();
    }
    Speech speech = new Speech(shown.toString());
    return required(task)
        .filter(
            fact ->
                (fact.kind() == Fact.Kind.NUMBER || fact.kind() == Fact.Kind.DATE)
                    && !speech.states(fact))
        .distinct()
        .toList();
  }

  private static Stream<Fact> required(Task task) {
    return Stream.concat(
        task.criteria().facts().stream(),
        task.solution().stream().flatMap(action -> action.terms().stream()));
  }

  private Tool.Kind kindOf(Task task, Action action) {
    return tools(task, action.caller()).find(action.name()).orElseThrow().kind();
  }

  private Toolbox tools(Task task, Party party) {
    return benchmark.environment().tools(task, party);
  }
}
