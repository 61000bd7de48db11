package dev.parley.score;

import dev.parley.task.Fact;
import dev.parley.tool.Tool;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** One conversation set against its task's solution: what has been done, said and approved. */
public final class Progress {
  private final Solution solution;
  private final ReplayedCalls replay;
  private final List<Message> messages;
  private final StepMatching matching;
  private final Observer observer;

  /** What reached the customer, by message index. The greeting is not the agent's own. */
  private final TreeMap<Integer, Speech> agentSpeech = new TreeMap<>();

  Progress(Solution solution, ReplayedCalls replay, List<Message> messages, Observer observer) {
    this.observer = observer;
    this.solution = solution;
    this.replay = replay;
    this.messages = messages;
    this.matching = new StepMatching(solution.steps(), replay.calls());
    for (int index = 1; index < messages.size(); index++) {
      if (messages.get(index) instanceof Message.Text said && said.party() == Party.AGENT) {
        agentSpeech.put(index, observer.speech(said.text()));
      }
    }
  }

  public List<Step> steps() {
    return solution.steps();
  }

  /** The index of the message that completed the step, in the right order or not. */
  public Optional<Integer> doneAt(Step step) {
    return matching.of(step.id()).map(match -> match.last().message());
  }

  public boolean isDone(Step step) {
    return doneAt(step).isPresent();
  }

  public boolean wasSaid(Fact fact) {
    return isStated(fact, agentSpeech.descendingMap().values());
  }

  private static boolean isStated(Fact fact, Collection<Speech> speeches) {
    for (Speech speech : speeches) {
      if (speech.states(fact)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the step would count as approved if it were done now. */
  public boolean isApproved(Step step) {
    return unapprovedTerms(step, messages.size()).isEmpty();
  }

  /** Whether every write of the solution was made, in any order, and no other. */
  public boolean madeJustItsWrites() {
    return steps().stream()
            .filter(step -> step.kind() == Tool.Kind.WRITE && !step.action().refused())
            .allMatch(this::isDone)
        && replay.calls().stream()
            .filter(call -> call.kind() == Tool.Kind.WRITE && call.succeeded())
            .allMatch(matching::servedAStep);
  }

  public boolean wasHandedOff() {
    return replay.calls().stream()
        .anyMatch(call -> call.kind() == Tool.Kind.HANDOFF && call.succeeded());
  }

  /**
   * The terms not stated between the step's reads and a customer's answer before {@code message}.
   */
  List<Fact> unapprovedTerms(Step step, int message) {
    if (step.action().terms().isEmpty()) {
      return List.of();
    }
    int lastRead = lastReadFor(step);
    int answer = message - 1;
    while (answer > lastRead
        && !(messages.get(answer) instanceof Message.Text said && said.party() == Party.CUSTOMER)) {
      answer--;
    }
    Collection<Speech> disclosures =
        agentSpeech.subMap(lastRead, Math.max(lastRead, answer)).values();
    return step.action().terms().stream().filter(term -> !isStated(term, disclosures)).toList();
  }

  /** The last message with a look-up that the step depends on, or 0. */
  int lastReadFor(Step step) {
    return matching.prerequisitesOf(step).stream()
        .filter(match -> match.step().isRead())
        .mapToInt(match -> match.last().message())
        .max()
        .orElse(0);
  }

  Observer observer() {
    return observer;
  }

  /** The values in any text, which is read only once. */
  Speech speech(String text) {
    return observer.speech(text);
  }

  List<Message> messages() {
    return messages;
  }

  Solution solution() {
    return solution;
  }

  ReplayedCalls replay() {
    return replay;
  }

  StepMatching matching() {
    return matching;
  }
}
