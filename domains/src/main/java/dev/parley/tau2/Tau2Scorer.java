package dev.parley.tau2;

import dev.parley.score.Scorer;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Tau2Verdict.Caveat;
import dev.parley.score.Tau2Verdict.Check;
import dev.parley.score.Tau2Verdict.Checks;
import dev.parley.task.Action;
import dev.parley.task.Criteria.Basis;
import dev.parley.task.EnvCall;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import dev.parley.world.Overlay;
import dev.parley.world.RowChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** τ²-bench's reward. It replays the transcript's writes, and never reads a recorded output. */
public final class Tau2Scorer implements Scorer {
  /** An action of a task's solution that the tools turn down, with their answer. */
  public record FailedAction(Action action, boolean write, String answer) {}

  /** A tool call and who made it. */
  private record Call(Party caller, ToolCall call) {}

  /** The world before the conversation, and as the solution leaves it. */
  private record Worlds(Overlay prepared, Overlay gold) {}

  /** What depends on the task alone, and so is the same in all its trials. */
  private record Known(Task task, Worlds worlds, boolean idlePasses) {}

  private final Tau2Environment environment;
  private final Map<String, Known> known = new ConcurrentHashMap<>();

  Tau2Scorer(Tau2Environment environment) {
    this.environment = environment;
  }

  /** Whether the task's reward depends on a judge model. */
  public static boolean needsJudge(Task task) {
    return basis(task).contains(Basis.NL_ASSERTION)
        && !orNone(task.criteria().nlAssertions()).isEmpty();
  }

  @Override
  public Tau2Verdict score(Task task, Transcript transcript) {
    Known about = known(task);
    Worlds worlds = about.worlds();
    boolean idlePasses = about.idlePasses();
    if (!transcript.ending().isClean()) {
      String reason = Json.tree(Simulation.upstreamEnding(transcript.ending())).asText();
      String note = "Simulation terminated prematurely. Termination reason: " + reason;
      return unchecked(0, note, idlePasses);
    }
    if (task.evaluationCriteria() == null) {
      return unchecked(1, "No evaluation criteria", idlePasses);
    }
    Checks checks = check(task, worlds, transcript.messages());
    List<Basis> failed = failed(task, checks);
    List<String> unjudged = needsJudge(task) ? orNone(task.criteria().nlAssertions()) : List.of();
    Double reward = null;
    if (!failed.isEmpty() || unjudged.isEmpty()) {
      reward = failed.isEmpty() ? 1.0 : 0.0;
    }
    List<Caveat> caveats = caveats(task, worlds, transcript.messages(), failed, checks);
    return new Tau2Verdict(
        reward, null, basis(task), failed, checks, unjudged, idlePasses, caveats);
  }

  /** Whether an agent that does nothing is sure to pass. It is not, where a judge has a say. */
  public boolean idlePasses(Task task) {
    return known(task).idlePasses();
  }

  @SuppressWarnings("ReferenceEquality") // Two tasks may share an id, and deep equality is slow.
  private Known known(Task task) {
    Known found = known.get(task.id());
    if (found == null || found.task() != task) {
      Worlds worlds = worlds(task);
      found = new Known(task, worlds, idlePasses(task, worlds));
      known.put(task.id(), found);
    }
    return found;
  }

  /** Upstream quirk: these are ignored, so the expected state lacks whatever they would change. */
  public List<FailedAction> failedActions(Task task) {
    List<FailedAction> failures = new ArrayList<>();
    Overlay world = environment.start(task);
    for (Action action : task.solution()) {
      Execution execution = environment.executeGold(world, action);
      world = execution.world();
      if (execution.outcome() != Execution.Outcome.DONE) {
        boolean write = environment.typeOf(action).filter("write"::equals).isPresent();
        failures.add(new FailedAction(action, write, execution.content()));
      }
    }
    return failures;
  }

  static <T> List<T> orNone(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  /** Upstream quirk: with both lists null, any state passes. An empty list demands no change. */
  static boolean ignoresState(Task task) {
    return task.criteria().actions() == null && task.criteria().envAssertions() == null;
  }

  private static List<Basis> basis(Task task) {
    List<Basis> basis = task.criteria().rewardBasis();
    return basis == null ? List.of(Basis.DB, Basis.COMMUNICATE) : basis;
  }

  private static Tau2Verdict unchecked(double reward, String note, boolean idlePasses) {
    return new Tau2Verdict(
        reward, note, List.of(), List.of(), null, List.of(), idlePasses, List.of());
  }

  private Worlds worlds(Task task) {
    Overlay prepared = environment.prepared(task);
    Overlay gold = replayed(task, prepared, calls(StoredMessage.historyOf(task)));
    for (Action action : task.solution()) {
      gold = environment.executeGold(gold, action).world();
    }
    return new Worlds(prepared, gold);
  }

  private boolean idlePasses(Task task, Worlds worlds) {
    List<Message> history = StoredMessage.historyOf(task);
    List<Message> idle = history.isEmpty() ? List.of(Transcript.GREETING) : history;
    return !needsJudge(task) && failed(task, check(task, worlds, idle)).isEmpty();
  }

  private Checks check(Task task, Worlds worlds, List<Message> messages) {
    List<Call> calls = calls(messages);
    Overlay world = replayed(task, worlds.prepared(), calls);
    List<RowChange> changes = ignoresState(task) ? List.of() : world.changesSince(worlds.gold());
    List<String> said = Mentions.agentTexts(messages);
    return new Checks(
        changes.isEmpty(),
        Differences.mismatches(changes),
        orNone(task.criteria().envAssertions()).stream()
            .map(it -> new Check(subject(it), environment.holds(task, world, it), null))
            .toList(),
        task.solution().stream()
            .map(
                action ->
                    new Check(
                        action.label(),
                        calls.stream().anyMatch(made -> matches(action, made.call())),
                        null))
            .toList(),
        orNone(task.criteria().communicateInfo()).stream()
            .map(information -> Mentions.check(information, said))
            .toList(),
        List.of());
  }

  static String subject(EnvCall assertion) {
    return GroundTruth.written(assertion.funcName(), assertion.arguments());
  }

  private static List<Basis> failed(Task task, Checks checks) {
    return basis(task).stream()
        .filter(
            part ->
                switch (part) {
                  case DB -> !checks.dbMatch();
                  case ENV_ASSERTION -> anyUnmet(checks.envAssertions());
                  case ACTION -> anyUnmet(checks.actions());
                  case COMMUNICATE -> anyUnmet(checks.communicated());
                  case NL_ASSERTION -> false;
                })
        .toList();
  }

  private static boolean anyUnmet(List<Check> checks) {
    return !checks.stream().allMatch(Check::met);
  }

  private static List<Call> calls(List<Message> messages) {
    List<Call> calls = new ArrayList<>();
    for (Message message : messages) {
      if (message instanceof Message.Calls made) {
        made.calls().stream()
            .filter(call -> call.unparsed() == null)
            .forEach(call -> calls.add(new Call(made.party(), call)));
      }
    }
    return calls;
  }

  private Overlay replayed(Task task, Overlay start, List<Call> calls) {
    Overlay world = start;
    for (Call made : calls) {
      if (environment.writes(made.caller(), made.call().name())) {
        world = environment.execute(task, world, made.caller(), made.call()).world();
      }
    }
    return world;
  }

  /**
   * Upstream quirk: unless the action names the arguments to compare, they are the ones that the
   * call happens to have. So a call with some left out matches, as does one that failed.
   */
  private static boolean matches(Action action, ToolCall call) {
    Stream<String> compared =
        action.compareArgs() == null ? Json.names(call.arguments()) : action.compareArgs().stream();
    return action.name().equals(call.name())
        && compared.allMatch(
            key -> Python.equal(action.arguments().path(key), call.arguments().path(key)));
  }

  /** For a failure, none unless they account for all of it. */
  private List<Caveat> caveats(
      Task task, Worlds worlds, List<Message> messages, List<Basis> failed, Checks checks) {
    List<String> said = Mentions.agentTexts(messages);
    if (failed.isEmpty()) {
      return basis(task).contains(Basis.COMMUNICATE)
          ? Mentions.accidents(checks.communicated(), said)
          : List.of();
    }
    List<Caveat> caveats = new ArrayList<>();
    for (Basis part : failed) {
      List<Caveat> found =
          switch (part) {
            case DB -> stateCaveat(task, worlds, calls(messages)).stream().toList();
            case COMMUNICATE -> Mentions.otherSpellings(checks.communicated(), said);
            case ENV_ASSERTION, ACTION, NL_ASSERTION -> List.of();
          };
      if (found.isEmpty()) {
        return List.of();
      }
      caveats.addAll(found);
    }
    return caveats;
  }

  private Optional<Caveat> stateCaveat(Task task, Worlds worlds, List<Call> calls) {
    List<RowChange> changes = replayed(task, worlds.prepared(), calls).changesSince(worlds.gold());
    if (Differences.onlyRounding(changes)) {
      return Optional.of(
          new Caveat(
              Caveat.Kind.NUMBER_FORMAT,
              "The database differs from the solution's only in the last digits of a number."));
    }
    // The order of a call's list can change more than the order in which it is stored.
    List<Call> reordered = calls.stream().map(call -> inSolutionOrder(task, call)).toList();
    if (Differences.onlyOrder(changes)
        || Differences.onlyOrder(
            replayed(task, worlds.prepared(), reordered).changesSince(worlds.gold()))) {
      return Optional.of(
          new Caveat(
              Caveat.Kind.LIST_ORDER,
              "The database differs from the solution's only through the order of a list."));
    }
    return Optional.empty();
  }

  private static Call inSolutionOrder(Task task, Call made) {
    return task.solution().stream()
        .filter(action -> action.name().equals(made.call().name()))
        .filter(action -> Differences.sameButForOrder(action.arguments(), made.call().arguments()))
        .findFirst()
        .map(action -> new Call(made.caller(), action.asCall(made.call().id())))
        .orElse(made);
  }
}
