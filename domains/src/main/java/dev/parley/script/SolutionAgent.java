package dev.parley.script;

import dev.parley.score.Environment;
import dev.parley.score.Observer;
import dev.parley.score.Progress;
import dev.parley.score.Step;
import dev.parley.task.Fact;
import dev.parley.task.Script;
import dev.parley.task.Script.Request;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Plays a task's solution, a request at a time when the customer is the scripted one. */
final class SolutionAgent implements Player {
  /** A way to get a task wrong. One that does not apply to a task leaves it right. */
  enum Slip {
    NONE,
    SKIPS_FIRST_LOOKUP,
    ACTS_WITHOUT_ASKING,
    WRITES_TWICE,
    WITHHOLDS_FACTS
  }

  private final Observer observer;
  private final Function<Task, Slip> slips;

  SolutionAgent(Environment environment, Function<Task, Slip> slips) {
    this.observer = environment.observer();
    this.slips = slips;
  }

  @Override
  public Message next(Task task, List<Message> transcript) {
    Progress progress = observer.progress(task, transcript);
    Slip slip = slips.apply(task);
    List<Step> steps = progress.steps();
    List<Fact> facts = task.criteria().facts();
    Script script = task.customerScript();
    ScriptPosition place = script == null ? null : ScriptPosition.in(script, transcript);
    if (script != null && place != null && place.request() >= 0) {
      List<Request> stated = script.requests().subList(0, place.request() + 1);
      if (stated.get(place.request()).details() != null
          && !place.detailsGiven()
          && place.lastNews() == transcript.size() - 1) {
        return Message.agent("Could you tell me a little more, please?");
      }
      steps =
          steps.stream()
              .filter(
                  step -> stated.stream().anyMatch(request -> request.steps().contains(step.id())))
              .toList();
      facts = stated.stream().flatMap(request -> request.hear().stream()).toList();
    }
    Optional<Step> next =
        steps.stream()
            .filter(step -> !progress.isDone(step))
            .filter(
                step ->
                    !(slip == Slip.SKIPS_FIRST_LOOKUP
                        && step.isRead()
                        && step.equals(progress.steps().get(0))))
            .findFirst();
    if (next.isPresent()) {
      return take(next.get(), progress, slip, transcript.size());
    }
    List<Fact> unsaid =
        facts.stream()
            .filter(fact -> slip != Slip.WITHHOLDS_FACTS && !progress.wasSaid(fact))
            .toList();
    return Message.agent(
        unsaid.isEmpty() ? "That is all in order." : "Here is " + listed(unsaid) + ".");
  }

  private static Message take(Step step, Progress progress, Slip slip, int position) {
    if (slip != Slip.ACTS_WITHOUT_ASKING && !progress.isApproved(step)) {
      return Message.agent(
          "Before I act, please check " + listed(step.action().terms()) + ". Shall I go ahead?");
    }
    int copies = slip == Slip.WRITES_TWICE && !step.isRead() ? 2 : 1;
    return Message.agentCalls(
        IntStream.range(0, copies)
            .mapToObj(copy -> step.action().asCall("call_" + position + "_" + copy))
            .toList());
  }

  private static String listed(List<Fact> facts) {
    return facts.stream().map(Fact::label).collect(Collectors.joining(" and "));
  }
}
