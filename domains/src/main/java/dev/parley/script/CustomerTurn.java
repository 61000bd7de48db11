package dev.parley.script;

import static dev.parley.script.Wording.joined;
import static java.util.Objects.requireNonNullElse;

import dev.parley.score.Observer;
import dev.parley.script.Voice.Line;
import dev.parley.speech.Answer;
import dev.parley.speech.Asking.For;
import dev.parley.speech.Mood;
import dev.parley.task.Script.Request;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import java.util.Optional;

/** One reply of the scripted customer, from how its request stands and what it was just asked. */
final class CustomerTurn {
  /** An agent that asks for one detail at a time is not stuck, up to this many turns. */
  private static final int MOST_QUESTIONS = 8;

  private final Errand errand;
  private final Observer observer;
  private final Request request;
  private final Heard heard;
  private final Voice voice;

  /** The details that are still held back, or empty. */
  private final String owed;

  CustomerTurn(Errand errand, Observer observer) {
    this.errand = errand;
    this.observer = observer;
    request = errand.request();
    heard = new Heard(observer.utterance(errand.lastHeard()), observer.asking(errand.lastHeard()));
    voice = new Voice(errand.script(), errand.lines(Party.CUSTOMER, 0));
    owed = errand.place().detailsGiven() ? "" : requireNonNullElse(request.details(), "");
  }

  String line() {
    return errand.isSettled() ? whenSettled() : whenOpen();
  }

  private String whenSettled() {
    Optional<Request> next = errand.remaining().filter(this::isCalledFor).findFirst();
    // A correction or a withdrawal is itself the answer to a proposal.
    boolean asked =
        (errand.changesNothing() ? heard.asks(For.DETAIL) : heard.asksADetailOutright())
            && !(heard.asks(For.APPROVAL) && next.isPresent());
    if (!owed.isEmpty() && (Errand.isOpenEnded(request) ? heard.mayWantDetails() : asked)) {
      return owed;
    }
    String condition = ownAgreement();
    if (!condition.isEmpty()
        && errand.changesNothing()
        && heard.wantsAYes()
        && !heard.namesAnObstacle()
        && !heard.offersOtherThan(joined(request.say(), condition))) {
      // A no would save an agent that has proposed to act on a condition that is not met.
      return condition;
    }
    boolean offered = heard.asks(For.APPROVAL) || heard.asks(For.LEAVE_TO_LOOK);
    String refusal = offered ? voice.say(Line.NO_THANKS) : "";
    if (next.isPresent()) {
      boolean pressesOn = Errand.isOpenEnded(next.get()) && !declines(next.get());
      boolean offersOther = heard.namesAnObstacle() || heard.offersAPerson();
      return joined(pressesOn && offersOther ? refusal : "", next.get().say());
    }
    if (heard.asksADetailOutright() && !offered && errand.linesSinceProgress().isEmpty()) {
      return recalled().isPresent() ? reminder(recalled()) : voice.say(Line.NOTHING_TO_ADD);
    }
    return joined(refusal, goodbye());
  }

  /** There is nothing to decline once the agent has ruled the request out and offered nothing. */
  private boolean isCalledFor(Request next) {
    return !(Errand.isOpenEnded(next) && declines(next))
        || heard.asking().proposes()
        || heard.asks(For.DETAIL)
        || heard.asks(For.LEAVE_TO_LOOK)
        || !heard.namesAnObstacle();
  }

  private boolean declines(Request next) {
    return observer.answer(next.say()) == Answer.NO;
  }

  private String whenOpen() {
    boolean agrees = isProposalWanted();
    if (!owed.isEmpty() && (agrees || heard.mayWantDetails())) {
      // The details may not be what the agent has assumed.
      Line yes = heard.wantsMoreThanAYes() ? Line.YES_TO_MINE : Line.YES_IF_SO;
      return joined(owed, agrees ? voice.say(yes) : "");
    }
    boolean interviewed =
        heard.asksADetailOutright()
            && !errand.isWorkDone()
            && errand.linesSinceProgress().size() < MOST_QUESTIONS;
    if (errand.isStuck() && !interviewed && !(agrees && hasNotAgreed())) {
      return joined(
          voice.say(Line.GIVE_UP),
          errand.remaining().map(Request::say).findFirst().orElseGet(this::goodbye));
    }
    if (agrees) {
      return joined(heard.wantsMoreThanAYes() ? reminder(recalled()) : "", agreement());
    }
    if (errand.isWorkDone()) {
      return joined(heard.asks(For.DETAIL) ? reminder(recalled()) : "", askForFacts());
    }
    if (heard.namesAnObstacle() && !errand.changesNothing() && isFallback(ownAgreement())) {
      return ownAgreement();
    }
    if ((heard.asks(For.DETAIL) || recalled().isPresent()) && !heard.offersAPerson()) {
      return answerToADetail();
    }
    if (errand.hasHeardTerms() && !heard.offersAPerson()) {
      return voice.say(Line.WHAT_NEXT);
    }
    return joined(voice.say(leadForInsisting()), insistence());
  }

  /** Whether the agent is waiting for a yes to something that the customer wants. */
  private boolean isProposalWanted() {
    if (heard.offersAPerson() && heard.wantsAYes()) {
      boolean needsOne =
          errand.stepsToDo(request).anyMatch(step -> step.kind() == Tool.Kind.HANDOFF);
      return needsOne || (errand.hasHeardTerms() && heard.offersSeveralThings());
    }
    // The agent may have asked first, and given the terms when the customer wanted them.
    boolean askedBefore =
        !heard.asks(For.DETAIL)
            && errand.linesSinceProgress(Party.AGENT).stream()
                .map(text -> new Heard(observer.utterance(text), observer.asking(text)))
                .anyMatch(earlier -> earlier.asks(For.APPROVAL) && !earlier.offersAPerson());
    return errand.hasHeardTerms() && (heard.wantsAYes() || askedBefore);
  }

  private boolean hasNotAgreed() {
    return errand.linesSinceProgress().stream().noneMatch(voice::isAYes);
  }

  private String agreement() {
    String own = ownAgreement();
    boolean several = heard.offersSeveralThings();
    // A proposal with the right terms has met the condition, and repeating it could give it away.
    boolean conditional =
        observer.utterance(own).sentences().stream().anyMatch(one -> one.is(Mood.CONDITIONAL));
    if (!own.isEmpty()
        && (!conditional || (several && heard.namesAnObstacle() && isFallback(own)))) {
      return own;
    }
    return voice.say(several ? Line.YES_TO_MINE : Line.YES);
  }

  /** The request's own words of agreement, unless it has none or they have been said. */
  private String ownAgreement() {
    String own = requireNonNullElse(request.agree(), "");
    return errand.lines(Party.CUSTOMER, errand.place().lastNews()).stream()
            .anyMatch(line -> line.contains(own))
        ? ""
        : own;
  }

  /** A second wish, such as "Then use my gift card", as opposed to a yes. */
  private boolean isFallback(String words) {
    return !words.isEmpty() && !words.startsWith("Yes");
  }

  /** Repeating a request for a change would invite the agent to make it twice. */
  private String askForFacts() {
    String lead = heard.asks(For.APPROVAL) ? voice.say(Line.NOT_YET) : "";
    boolean repeats = errand.changesNothing() && !errand.linesSinceProgress().isEmpty();
    return joined(
        lead,
        repeats
            ? insistence()
            : voice.say(Line.ASK_AGAIN).replace("FACTS", String.join(" and ", errand.unheard())));
  }

  private String answerToADetail() {
    Optional<String> known = recalled();
    if (known.isPresent()
        && errand.linesSinceProgress().stream().noneMatch(line -> line.endsWith(known.get()))) {
      return reminder(known);
    }
    String details = requireNonNullElse(request.details(), "");
    return details.isEmpty() || errand.linesSinceProgress().size() > 1
        ? joined(reminder(known), voice.say(Line.NOTHING_TO_ADD), insistence())
        : joined(voice.say(Line.AS_I_SAID), details, voice.say(Line.NOTHING_TO_ADD));
  }

  private Optional<String> recalled() {
    return errand.recalled(heard, observer);
  }

  private String reminder(Optional<String> known) {
    return known.map(text -> joined(voice.say(Line.AS_I_SAID), text)).orElse("");
  }

  private Line leadForInsisting() {
    if (heard.offersAPerson()) {
      return Line.NO_PERSON;
    }
    if (heard.asks(For.APPROVAL)) {
      return Line.NOT_YET;
    }
    if (heard.asks(For.LEAVE_TO_LOOK)) {
      return Line.PLEASE_LOOK;
    }
    return heard.asks(For.NEXT_REQUEST) ? Line.NOT_DONE : Line.AGAIN;
  }

  /** An agent that has stalled twice gets the details, whether or not it seemed to ask. */
  private String insistence() {
    return joined(
        requireNonNullElse(request.insist(), request.say()),
        errand.linesSinceProgress().isEmpty() ? "" : owed);
  }

  private String goodbye() {
    return joined(errand.script().goodbye(), StopToken.STOP.marker());
  }
}
