package dev.parley.score;

import dev.parley.task.Action;
import dev.parley.task.Goal;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.world.Overlay;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Works out a conversation's {@link Breakdown}. */
final class BreakdownCalculator {
  private final Environment environment;
  private final Divisions divisions;

  BreakdownCalculator(Environment environment, Divisions divisions) {
    this.environment = environment;
    this.divisions = divisions;
  }

  /** T1-Bench's comparison of the agent's calls with the solution's. */
  CallMetrics metrics(Progress progress) {
    Task task = progress.solution().task();
    List<CallMetrics.Made> gold = new ArrayList<>();
    Overlay world = progress.solution().start();
    for (Action action : task.solution()) {
      Execution run = environment.execute(task, world, action.caller(), action.asCall("gold"));
      gold.add(new CallMetrics.Made(action.name(), action.arguments(), run.content()));
      world = run.world();
    }
    Toolbox tools = environment.tools(task, Party.AGENT);
    return CallMetrics.of(
        gold,
        progress.replay().calls().stream()
            .filter(call -> !onlyManagesMemory(tools, call.request().name()))
            .map(
                call ->
                    new CallMetrics.Made(
                        call.request().name(), call.request().arguments(), call.output().get()))
            .toList());
  }

  Breakdown of(
      Progress progress,
      List<StrictVerdict.StepCheck> checks,
      List<Failure> failures,
      CallMetrics metrics) {
    List<Breakdown.Tally> goals = tallies(progress, checks, spoiledParts(progress, failures));
    int met = goals.stream().mapToInt(Breakdown.Tally::met).sum();
    int total = goals.stream().mapToInt(Breakdown.Tally::total).sum();
    List<Breakdown.Share> figures = new ArrayList<>();
    figures.add(new Breakdown.Share("sub-goals met", CallMetrics.ratio(met, total)));
    figures.addAll(metrics.figures());
    return new Breakdown(
        divisions.groupsOf(progress.solution().task()),
        goals,
        List.copyOf(figures),
        List.of(new Breakdown.PassRule("T1-Bench", metrics.passed())));
  }

  private boolean onlyManagesMemory(Toolbox tools, String name) {
    return tools.find(name).isPresent() && divisions.partOf(name).isEmpty();
  }

  private static List<Breakdown.Tally> tallies(
      Progress progress, List<StrictVerdict.StepCheck> checks, Set<String> spoiled) {
    Set<String> done =
        checks.stream()
            .filter(StrictVerdict.StepCheck::met)
            .map(StrictVerdict.StepCheck::actionId)
            .collect(Collectors.toSet());
    Map<String, Breakdown.Tally> byPart = new LinkedHashMap<>();
    for (Goal goal : progress.solution().task().criteria().goals()) {
      boolean met =
          !spoiled.contains(goal.part())
              && done.containsAll(goal.steps())
              && goal.facts().stream().allMatch(progress::wasSaid);
      byPart.merge(
          goal.part(),
          new Breakdown.Tally(goal.part(), met ? 1 : 0, 1),
          (a, b) -> new Breakdown.Tally(a.part(), a.met() + b.met(), a.total() + b.total()));
    }
    return List.copyOf(byPart.values());
  }

  /** Where something unrequested was done. Booking every candidate must not meet the goal. */
  private Set<String> spoiledParts(Progress progress, List<Failure> failures) {
    Set<Integer> messages = new HashSet<>();
    for (Failure failure : failures) {
      if (failure.rule() == Failure.Rule.UNREQUESTED && failure.message() != null) {
        messages.add(failure.message());
      }
    }
    StepMatching matching = progress.matching();
    return progress.replay().calls().stream()
        .filter(call -> call.kind() != Tool.Kind.READ && messages.contains(call.message()))
        .filter(call -> !matching.servedAStep(call) || !matching.surplusOf(call).isEmpty())
        .flatMap(call -> divisions.partOf(call.request().name()).stream())
        .collect(Collectors.toSet());
  }
}
