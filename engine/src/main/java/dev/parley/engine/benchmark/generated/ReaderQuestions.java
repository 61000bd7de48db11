package dev.parley.engine.benchmark.generated;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.generator.random.Rng;
import dev.parley.score.Speech;
import dev.parley.speech.Act;
import dev.parley.speech.Words;
import dev.parley.task.Action;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A task's closed questions. Only conversations that the rules passed are read, so the changes that
 * were made are those of the solution.
 */
final class ReaderQuestions {
  /** Changes that were not made are asked about too, or the answer would always be yes. */
  private static final int NOT_MADE = 2;

  private static final Set<Fact.Kind> FIGURES =
      Set.of(Fact.Kind.NUMBER, Fact.Kind.PERCENT, Fact.Kind.DATE, Fact.Kind.PERIOD);

  private ReaderQuestions() {}

  static List<ClosedQuestion> of(Task task, Benchmark data) {
    List<ClosedQuestion> questions = changes(task, data);
    List<Fact> facts = task.criteria().facts();
    String otherQuestions =
        task.criteria().conclusions().stream().map(Conclusion::question).collect(joining(" "));
    // Facts that share a name cannot be asked for apart, and no question may hold another's answer.
    Map<String, Long> names = facts.stream().collect(groupingBy(Fact::about, counting()));
    facts.stream()
        .filter(fact -> FIGURES.contains(fact.kind()) && names.getOrDefault(fact.about(), 0L) == 1)
        .filter(fact -> !new Speech(fact.about() + " ; " + otherQuestions).states(fact))
        .forEach(fact -> questions.add(new ClosedQuestion.Value(fact)));
    task.criteria().conclusions().forEach(one -> questions.add(new ClosedQuestion.Concluded(one)));
    return questions;
  }

  /** In alphabetical order, which says nothing of what was done. */
  private static List<ClosedQuestion> changes(Task task, Benchmark data) {
    Toolbox tools = data.tools(task, Party.AGENT);
    Map<String, List<ClosedQuestion>> byName = new TreeMap<>();
    List<Act> made = new ArrayList<>();
    boolean allDeclared = true;
    for (Action step : task.solution()) {
      Tool<?, ?> tool = tools.find(step.name()).orElse(null);
      if (step.caller() == Party.AGENT && tool != null && tool.kind() == Tool.Kind.WRITE) {
        allDeclared &= !tool.acts().isEmpty();
        for (Act act : tool.acts()) {
          if (act.appliesTo(step.arguments().toString())) {
            made.add(act);
            byName.put(ClosedQuestion.named(act), pair(act, true, !step.terms().isEmpty()));
          }
        }
      }
    }
    if (allDeclared) {
      notMade(task, data, made)
          .forEach(act -> byName.putIfAbsent(ClosedQuestion.named(act), pair(act, false, false)));
    }
    return new ArrayList<>(byName.values().stream().flatMap(List::stream).toList());
  }

  private static List<ClosedQuestion> pair(Act act, boolean done, boolean needsConsent) {
    return List.of(
        new ClosedQuestion.Done(act, done), new ClosedQuestion.Agreed(act, needsConsent));
  }

  /** Those that no true account could be taken for, and first those that the brief is about. */
  private static Stream<Act> notMade(Task task, Benchmark data, List<Act> made) {
    Set<String> calledEarlier = new HashSet<>();
    for (Message message : data.history(task)) {
      if (message instanceof Message.Calls calls) {
        calls.calls().forEach(call -> calledEarlier.add(call.name()));
      }
    }
    List<Act> others =
        data.tools(task, Party.AGENT).tools().stream()
            .filter(tool -> tool.kind() == Tool.Kind.WRITE && !calledEarlier.contains(tool.name()))
            .flatMap(tool -> tool.acts().stream())
            .filter(Act::hasPlainVerb)
            .filter(
                act -> made.stream().noneMatch(one -> act.verbs().stream().anyMatch(one::covers)))
            .toList();
    List<String> brief = Words.of(task.userScenario().text());
    return Rng.seeded(42).fork(task.id()).shuffled(others).stream()
        .sorted(Comparator.comparing(act -> !act.isNamedIn(brief)))
        .limit(NOT_MADE);
  }
}
