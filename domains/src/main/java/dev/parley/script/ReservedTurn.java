package dev.parley.script;

import static dev.parley.script.Wording.joined;
import static java.util.Objects.requireNonNullElse;

import dev.parley.score.Observer;
import dev.parley.score.Step;
import dev.parley.script.Voice.Line;
import dev.parley.speech.Asking.For;
import dev.parley.speech.Phrases;
import dev.parley.task.Script.Detail;
import dev.parley.task.Script.Request;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One reply of a reserved customer. It says the same to a wrong proposal as to a right one, and
 * leaves a request when the agent does, so the agent cannot learn the solution from it.
 */
final class ReservedTurn {
  /** Turns without progress after which a request is given up, however the agent goes on. */
  private static final int PATIENCE = 8;

  /** How often it repeats a mistaken request to an agent that objects without the record. */
  private static final int INSISTS = 2;

  private final Errand errand;
  private final Observer observer;
  private final Toolbox tools;
  private final Request request;
  private final Heard heard;
  private final Voice voice;
  private final List<String> sinceProgress;

  ReservedTurn(Errand errand, Observer observer, Toolbox tools) {
    this.errand = errand;
    this.observer = observer;
    this.tools = tools;
    request = errand.request();
    heard = new Heard(observer.utterance(errand.lastHeard()), observer.asking(errand.lastHeard()));
    voice = new Voice(errand.script(), errand.lines(Party.CUSTOMER, 0));
    sinceProgress = errand.linesSinceProgress();
  }

  String line() {
    String told = answers();
    Optional<Request> correction = correction();
    if (correction.filter(this::isCalledFor).isPresent()) {
      return joined(told, correction.get().say());
    }
    boolean agrees = heard.wantsAYes() && !heard.offersAPerson() && wantsAChange();
    if (!told.isEmpty()) {
      return joined(told, agrees ? voice.say(Line.YES_IF_SO) : "");
    }
    if (sinceProgress.size() >= PATIENCE + request.heldBack().size()) {
      return joined(voice.say(Line.GIVE_UP), next());
    }
    if (correction.isPresent() && heard.namesAnObstacle() && !hasJustChangedSomething()) {
      return joined(voice.say(Line.AGAIN), insistence());
    }
    if (agrees) {
      return agreement();
    }
    boolean open = !errand.isSettled() || correction.isPresent();
    if (heard.offersAPerson() && heard.wantsAYes()) {
      boolean needsOne =
          errand.stepsToDo(request).anyMatch(step -> step.kind() == Tool.Kind.HANDOFF);
      return needsOne
          ? voice.say(Line.YES)
          : joined(voice.say(Line.NO_PERSON), open ? insistence() : next());
    }
    if (heard.asks(For.DETAIL) && (open || (asksOnlyADetail() && sinceProgress.isEmpty()))) {
      return answerToADetail();
    }
    if (open && heard.asks(For.LEAVE_TO_LOOK)) {
      return voice.say(Line.PLEASE_LOOK);
    }
    if (open && !hasFinished()) {
      return voice.say(Line.GO_ON);
    }
    boolean offered = heard.asks(For.APPROVAL) || heard.asks(For.LEAVE_TO_LOOK);
    return joined(offered ? voice.say(Line.NO_THANKS) : "", next());
  }

  /** The details that the message asks about. To put a guess up for approval is to ask. */
  private String answers() {
    if (!heard.mayWantDetails()) {
      return "";
    }
    String cued = said(untold().filter(this::isCued));
    boolean owesDetails = !errand.place().detailsGiven() && heard.asks(For.DETAIL);
    return joined(owesDetails ? requireNonNullElse(request.details(), "") : "", cued);
  }

  /** A question in words that no cue foresaw gets the next detail, at the latest when repeated. */
  private String answerToADetail() {
    String known = known();
    Optional<Detail> more = Errand.untold(request, errand.transcript()).stream().findFirst();
    boolean repeated = sinceProgress.stream().anyMatch(line -> line.contains(known));
    if (!known.isEmpty() && !repeated) {
      return joined(voice.say(Line.AS_I_SAID), known);
    }
    return more.map(Detail::say)
        .orElseGet(
            () -> joined(voice.say(Line.NOTHING_TO_ADD), errand.isSettled() ? "" : insistence()));
  }

  /** What it has already told that bears on the question, or nothing. */
  private String known() {
    String again = said(stated().flatMap(one -> one.heldBack().stream()).filter(this::isCued));
    return again.isEmpty() ? errand.recalled(heard, observer).orElse("") : again;
  }

  /** A plain yes to a way round an obstacle, or to a choice, would be a new request. */
  private String agreement() {
    if (heard.wantsMoreThanAYes()) {
      return joined(answerToADetail(), voice.say(Line.YES_ON_TRUST));
    }
    boolean guarded = heard.offersSeveralThings() || heard.namesAnObstacle();
    return voice.say(guarded ? Line.YES_ON_TRUST : Line.YES);
  }

  /** Whether a change is still due, or it has asked for one that it should not be given. */
  private boolean wantsAChange() {
    boolean due =
        stated()
            .flatMap(errand::stepsToDo)
            .anyMatch(step -> step.kind() == Tool.Kind.WRITE && !isAbandoned(step.id()));
    boolean toldWhyNot = !request.hear().isEmpty() && errand.isSettled();
    return due
        || (correction().isPresent() && !hasJustChangedSomething())
        || (request.agree() != null
            && errand.changesNothing()
            && !heard.namesAnObstacle()
            && !toldWhyNot
            && !hasJustChangedSomething());
  }

  /** A step that the agent left behind stays wanted only if the agent comes back to it. */
  private boolean isAbandoned(String id) {
    return !request.steps().contains(id)
        && errand.progress().steps().stream()
            .filter(step -> step.id().equals(id))
            .flatMap(step -> step.action().terms().stream())
            .noneMatch(observer.speech(errand.lastHeard())::states);
  }

  /** Whether the agent treats the request as dealt with, rightly or not. */
  private boolean hasFinished() {
    return heard.asks(For.NEXT_REQUEST)
        || hasJustChangedSomething()
        || errand.isWorkDone()
        || sinceProgress.stream().anyMatch(line -> voice.isA(Line.GO_ON, line));
  }

  private boolean hasJustChangedSomething() {
    List<Message> messages = errand.transcript();
    for (int at = messages.size() - 1; messages.get(at).party() != Party.CUSTOMER; at--) {
      if (messages.get(at) instanceof Message.Calls made
          && made.calls().stream()
              .flatMap(call -> tools.find(call.name()).stream())
              .anyMatch(tool -> tool.kind() == Tool.Kind.WRITE)) {
        return true;
      }
    }
    return false;
  }

  /** The next request, if it waits for the agent to show something. */
  private Optional<Request> correction() {
    return errand.script().requests().stream()
        .skip(errand.place().request() + 1L)
        .limit(1)
        .filter(later -> !later.onceShown().isEmpty() && errand.remaining().anyMatch(later::equals))
        .findFirst();
  }

  private boolean isCalledFor(Request correction) {
    boolean objects = heard.namesAnObstacle() || asksOnlyADetail();
    // An agent that has not read the record can only be repeating the customer's words.
    boolean hasLooked = errand.stepsToDo(request).noneMatch(Step::isRead);
    return (hasLooked
            && correction.onceShown().stream()
                .anyMatch(observer.speech(errand.lastHeard())::states))
        || (objects && sinceProgress.size() >= INSISTS + request.heldBack().size());
  }

  private boolean asksOnlyADetail() {
    return heard.asksADetailOutright() && !heard.asks(For.APPROVAL);
  }

  private boolean isCued(Detail detail) {
    return heard.says(Phrases.of(detail.cues()));
  }

  private Stream<Request> stated() {
    return errand.script().requests().stream().limit(errand.place().request() + 1L);
  }

  private Stream<Detail> untold() {
    return stated().flatMap(one -> Errand.untold(one, errand.transcript()).stream());
  }

  private static String said(Stream<Detail> details) {
    return details.map(Detail::say).distinct().collect(Collectors.joining(" "));
  }

  private String insistence() {
    return requireNonNullElse(request.insist(), request.say());
  }

  private String next() {
    return errand
        .remaining()
        .filter(later -> later.onceShown().isEmpty())
        .map(Request::say)
        .findFirst()
        .orElseGet(() -> joined(errand.script().goodbye(), StopToken.STOP.marker()));
  }
}
