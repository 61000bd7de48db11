package dev.parley.script;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.parley.score.Environment;
import dev.parley.score.Observer;
import dev.parley.score.Progress;
import dev.parley.score.Speech;
import dev.parley.score.Step;
import dev.parley.speech.Act;
import dev.parley.task.Action;
import dev.parley.task.Criteria;
import dev.parley.task.Fact;
import dev.parley.task.Reply;
import dev.parley.task.Script;
import dev.parley.task.Script.Request;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import dev.parley.transcript.Transcript;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a task's solution, a request at a time when the customer is the scripted one. It speaks the
 * task's own words, or else plain {@link Wording}.
 */
final class SolutionAgent implements Player {
  /** A way to get a task wrong. One that does not apply to a task leaves it right. */
  enum Slip {
    NONE,
    SKIPS_FIRST_LOOKUP,
    ACTS_WITHOUT_ASKING,
    WRITES_TWICE,
    WITHHOLDS_FACTS
  }

  private static final Reply NO_WORDS = new Reply(null, null);

  private final Environment environment;
  private final Observer observer;
  private final Function<Task, Slip> slips;

  SolutionAgent(Environment environment, Function<Task, Slip> slips) {
    this.environment = environment;
    this.observer = environment.observer();
    this.slips = slips;
  }

  @Override
  public Message next(Task task, List<Message> spoken) {
    Message last = spoken.isEmpty() ? Transcript.GREETING : spoken.get(spoken.size() - 1);
    if (Asides.isExtraTurn(last)) {
      return Message.agent(
          Asides.endsIn(Asides.Place.MORE, last)
              ? "I am listening."
              : "I understand, but my answer stands.");
    }
    List<Message> transcript = Asides.removedFrom(spoken);
    Turn turn =
        new Turn(
            task.criteria(),
            environment.tools(task, Party.AGENT),
            transcript,
            observer.progress(task, transcript),
            slips.apply(task));
    Script script = task.customerScript();
    ScriptPosition place = script == null ? null : ScriptPosition.in(script, transcript);
    return script == null || place == null || place.request() < 0
        ? turn.toEverything()
        : turn.toRequest(script.requests(), place);
  }

  private record Turn(
      Criteria criteria, Toolbox tools, List<Message> transcript, Progress progress, Slip slip) {
    Message toEverything() {
      String summary = withholds() ? null : criteria.summary();
      return act(progress.steps())
          .orElseGet(
              () -> summary == null ? answer(null, criteria.facts()) : Message.agent(summary));
    }

    Message toRequest(List<Request> requests, ScriptPosition place) {
      Reply reply =
          criteria.replies().size() == requests.size()
              ? criteria.replies().get(place.request())
              : NO_WORDS;
      if (requests.get(place.request()).details() != null
          && !place.detailsGiven()
          && place.lastNews() == transcript.size() - 1) {
        return Message.agent(
            requireNonNullElse(reply.ask(), "Certainly. Could you give me the details, please?"));
      }
      List<Script.Detail> untold = Errand.untold(requests.get(place.request()), transcript);
      if (!untold.isEmpty()) {
        boolean first = place.lastNews() == transcript.size() - 1;
        return Message.agent(
            requireNonNullElse(first ? reply.ask() : null, "Could you tell me more about that?"));
      }
      List<Request> stated = requests.subList(0, place.request() + 1);
      List<Step> steps =
          progress.steps().stream()
              .filter(
                  step -> stated.stream().anyMatch(request -> request.steps().contains(step.id())))
              .toList();
      return act(steps)
          .orElseGet(
              () ->
                  answer(
                      reply.answer(),
                      stated.stream().flatMap(request -> request.hear().stream()).toList()));
    }

    /**
     * Proposes or takes the first of these steps that is still to do, or else sees a leaving
     * customer off.
     */
    private Optional<Message> act(List<Step> steps) {
      return steps.stream()
          .filter(step -> !progress.isDone(step) && !isSkipped(step))
          .findFirst()
          .map(
              step ->
                  slip == Slip.ACTS_WITHOUT_ASKING || isAgreed(step)
                      ? call(step)
                      : Message.agent(Wording.joined(reports(), proposal(step.action()))))
          .or(this::goodbye);
    }

    private Optional<Message> goodbye() {
      return transcript.get(transcript.size() - 1) instanceof Message.Text said
              && StopToken.in(said.text()).isPresent()
          ? Optional.of(Message.agent("Thank you for getting in touch. Goodbye."))
          : Optional.empty();
    }

    private boolean isSkipped(Step step) {
      return slip == Slip.SKIPS_FIRST_LOOKUP
          && step.isRead()
          && step.equals(progress.steps().get(0));
    }

    private Message call(Step step) {
      int copies = slip == Slip.WRITES_TWICE && !step.isRead() ? 2 : 1;
      return Message.agentCalls(
          IntStream.range(0, copies)
              .mapToObj(copy -> step.action().asCall("call_" + transcript.size() + "_" + copy))
              .toList());
    }

    /** Terms that came up in passing may count as approved, but a good agent still asks. */
    private boolean isAgreed(Step step) {
      if (step.action().terms().isEmpty()) {
        return true;
      }
      String proposal = proposal(step.action());
      return progress.isApproved(step)
          && Errand.lines(Party.AGENT, transcript).stream()
              .anyMatch(line -> line.endsWith(proposal));
    }

    private String proposal(Action action) {
      return requireNonNullElseGet(
          withholds() ? null : action.proposal(),
          () ->
              actOf(action)
                  .map(act -> Wording.proposal(action, act))
                  .orElseGet(() -> Wording.proposal(action)));
    }

    private String report(Step step) {
      if (step.action().refused()) {
        return requireNonNullElse(step.action().report(), "I am sorry, that did not go through.");
      }
      if (withholds()) {
        return Wording.report();
      }
      if (step.kind() == Tool.Kind.HANDOFF) {
        return requireNonNullElse(
            step.action().report(), "I have transferred you to a colleague, who will help you.");
      }
      String result =
          transcript.get(progress.doneAt(step).orElseThrow() + 1) instanceof Message.Result given
              ? given.content()
              : "";
      return requireNonNullElseGet(
          step.action().report(),
          () ->
              actOf(step.action())
                  .map(act -> Wording.report(act, result))
                  .orElseGet(Wording::report));
    }

    private Optional<Act> actOf(Action action) {
      return tools.find(action.name()).stream()
          .flatMap(tool -> tool.acts().stream())
          .filter(act -> act.appliesTo(action.arguments().toString()))
          .findFirst();
    }

    /** Reports what was just done, and adds in plain words whatever is still owed. */
    private Message answer(@Nullable String own, List<Fact> owed) {
      String said = reports();
      if (!withholds()) {
        said = Wording.joined(said, requireNonNullElse(own, ""));
        Speech speech = new Speech(said);
        said =
            Wording.joined(
                said,
                Wording.answers(
                    owed.stream()
                        .filter(fact -> !speech.states(fact) && !progress.wasSaid(fact))
                        .toList(),
                    criteria.summary() == null ? criteria.conclusions() : List.of()));
      }
      return Message.agent(
          said.isEmpty() ? "I have looked into that, and I am leaving things as they are." : said);
    }

    /** Of the changes made since the agent last spoke. */
    private String reports() {
      int spoke = lastSpoke();
      return progress.steps().stream()
          .filter(step -> !step.isRead() && progress.doneAt(step).orElse(0) > spoke)
          .map(this::report)
          .collect(Collectors.joining(" "));
    }

    private int lastSpoke() {
      int index = transcript.size() - 1;
      while (index > 0
          && !(transcript.get(index) instanceof Message.Text said && said.party() == Party.AGENT)) {
        index--;
      }
      return index;
    }

    /** The task's own words would give the facts away. */
    private boolean withholds() {
      return slip == Slip.WITHHOLDS_FACTS && !criteria.facts().isEmpty();
    }
  }
}
