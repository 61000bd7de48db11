package dev.parley.engine.episode;

import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import dev.parley.transcript.Transcript;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A conversation up to some point. Each event gives a new one, so keeping a reference is enough to
 * fork. Whoever drives it does what {@link #next} asks and reports back.
 */
public final class Conversation {
  /** What counts toward the limits. */
  private record Used(int steps, int errors, Duration time) {}

  private final Rules rules;
  private final List<Message> messages;
  private final Used used;
  private final Next next;

  /** The customer has said goodbye, and the agent is taking its last turn. */
  private final boolean closing;

  private Conversation(Rules rules, List<Message> messages, Used used, Next next, boolean closing) {
    this.rules = rules;
    this.messages = messages;
    this.used = used;
    this.next = next;
    this.closing = closing;
  }

  /** Opens with the agent's greeting or, if the task has any, with its earlier messages. */
  public static Conversation open(Rules rules, List<Message> history) {
    if (rules.protocol().isSolo() && history.isEmpty()) {
      // The first reply of a solo agent is not counted as a step.
      Used none = new Used(-1, 0, Duration.ZERO);
      return new Conversation(rules, List.of(), none, new Next.Speak(Party.AGENT), false);
    }
    List<Message> opening = history.isEmpty() ? List.of(Transcript.GREETING) : List.copyOf(history);
    Message last = opening.get(opening.size() - 1);
    Next first = stops(last) ? Next.End.of(Ending.USER_STOP) : following(last);
    return new Conversation(rules, opening, new Used(0, 0, Duration.ZERO), first, false);
  }

  /** A conversation that was held before, and has only to be scored. */
  public static Conversation ended(Rules rules, Transcript transcript) {
    Used none = new Used(0, 0, Duration.ZERO);
    return new Conversation(
        rules, transcript.messages(), none, Next.End.of(transcript.ending()), false);
  }

  public Rules rules() {
    return rules;
  }

  public Next next() {
    return next;
  }

  public List<Message> messages() {
    return messages;
  }

  /** The finished conversation. */
  public Transcript transcript() {
    if (!(next instanceof Next.End end)) {
      throw new IllegalStateException("The conversation is still waiting for " + next);
    }
    return new Transcript(messages, end.ending());
  }

  /** Whether it has ended in a way that counts toward the agent's score. */
  public boolean isScored() {
    return next instanceof Next.End end
        && (end.ending().isScored()
            || (rules.protocol().scoresCustomerErrors() && end.ending() == Ending.USER_ERROR));
  }

  /** A message as this party is shown it, if it is shown at all. */
  public static Optional<Message> shownTo(Party party, Message message) {
    if (message.party() == party) {
      return Optional.of(message);
    }
    if (!(message instanceof Message.Text said)) {
      return Optional.empty();
    }
    return Optional.of(stops(said) ? Message.customer(StopToken.without(said.text())) : said);
  }

  /** After the reply of the party whose turn it is, which took this long to give. */
  public Conversation replied(Message reply, Duration took) {
    if (reply instanceof Message.Result || !next.equals(new Next.Speak(reply.party()))) {
      throw new IllegalStateException("Expected " + next + ", not " + reply);
    }
    Used now = new Used(used.steps() + 1, used.errors(), used.time().plus(took));
    if (reply instanceof Message.Calls calls) {
      return called(calls, now);
    }
    return said((Message.Text) reply, now);
  }

  /**
   * How long the awaited reply may take, or null for no limit. The agent has what is left. The
   * customer, and the agent in its last turn, have the whole limit: cutting them off sooner would
   * let a slow agent go unscored, or lose a goodbye that still counts.
   */
  public @Nullable Duration timeForReply() {
    if (rules.timeout() == null) {
      return null;
    }
    Duration whole = Duration.ofMillis((long) Math.ceil(rules.timeout() * 1000));
    return closing || next.equals(new Next.Speak(Party.CUSTOMER))
        ? whole
        : whole.minus(used.time());
  }

  /** After the awaited reply was given up, having taken this long. */
  public Conversation cutOff(Duration took, String cause) {
    Duration allowed = timeForReply();
    Next end = new Next.End(Ending.TIMEOUT, cause);
    if (next.equals(new Next.Speak(Party.CUSTOMER)) && rules.protocol().isLenient()) {
      end = new Next.End(Ending.USER_ERROR, "The customer's model hung. " + cause);
    } else if (closing && allowed != null && took.compareTo(allowed) >= 0) {
      end = Next.End.of(Ending.USER_STOP);
    }
    return with(List.of(), used, end);
  }

  /** After time that a player spent without yet replying. */
  public Conversation waited(Duration took) {
    return with(List.of(), new Used(used.steps(), used.errors(), used.time().plus(took)), next);
  }

  /** After the calls that were waiting have run. */
  public Conversation executed(List<Message.Result> results) {
    if (!(next instanceof Next.Execute waiting)
        || waiting.calls().calls().size() != results.size()) {
      throw new IllegalStateException("Expected " + next + ", not " + results);
    }
    int errors = (int) results.stream().filter(Message.Result::error).count();
    Used now = new Used(used.steps() + 1, used.errors() + errors, used.time());
    return with(results, now, limited(new Next.Speak(waiting.calls().party()), now));
  }

  /**
   * After a failure to do what was asked. {@code ending} is the one that would apply to the agent:
   * the same fault in the customer's turn is the customer's.
   */
  public Conversation failed(Ending ending, String cause) {
    Next end = new Next.End(ending, cause);
    if ((ending.owner() == Ending.Owner.AGENT || ending == Ending.USER_ERROR)
        && next.equals(new Next.Speak(Party.CUSTOMER))) {
      // A strict protocol scores a user_error, so it has another ending for an unusable reply.
      end =
          rules.protocol().isLenient()
              ? new Next.End(Ending.USER_ERROR, cause)
              : new Next.End(Ending.INFRASTRUCTURE_ERROR, "The customer's model failed. " + cause);
    } else if (ending == Ending.EMPTY_REPLY && closing) {
      end = Next.End.of(Ending.USER_STOP);
    }
    return with(List.of(), used, end);
  }

  private Conversation called(Message.Calls reply, Used now) {
    if (reply.calls().isEmpty()) {
      throw new IllegalStateException("A reply without calls is text: " + reply);
    }
    Optional<Message.Text> stop = rules.protocol().stopIn(reply);
    if (stop.isPresent()) {
      return with(List.of(stop.get()), now, limited(Next.End.of(Ending.AGENT_STOP), now));
    }
    if (rules.enforceCommunicationProtocol() && reply.aside() != null && !reply.aside().isBlank()) {
      Ending ending = reply.party() == Party.AGENT ? Ending.AGENT_ERROR : Ending.USER_ERROR;
      return with(List.of(reply), now, new Next.End(ending, "The reply has both text and calls."));
    }
    // No limit is checked while calls wait to run.
    return with(List.of(reply), now, new Next.Execute(reply));
  }

  private Conversation said(Message.Text reply, Used now) {
    if (reply.text().isBlank()) {
      return failed(Ending.EMPTY_REPLY, "The reply has neither text nor calls.");
    }
    List<Message> added = List.of(reply);
    if (rules.protocol().isSolo()) {
      return with(
          added, now, new Next.End(Ending.AGENT_ERROR, "A solo agent may only call tools."));
    }
    if (closing) {
      return with(added, now, Next.End.of(Ending.USER_STOP));
    }
    if (!stops(reply)) {
      return with(added, now, limited(following(reply), now));
    }
    if (!rules.protocol().isLenient()) {
      return with(added, now, limited(Next.End.of(Ending.USER_STOP), now));
    }
    if (reply.text().contains(StopToken.OUT_OF_SCOPE.marker())) {
      String cause = "The customer said that its brief does not cover the conversation.";
      return with(added, now, new Next.End(Ending.USER_ERROR, cause));
    }
    if (StopToken.without(reply.text()).codePoints().noneMatch(Character::isLetterOrDigit)) {
      return with(added, now, Next.End.of(Ending.USER_STOP));
    }
    return new Conversation(rules, joined(added), now, new Next.Speak(Party.AGENT), true);
  }

  /** The order matters: a limit overrides a stop, and errors override steps. */
  private Next limited(Next otherwise, Used now) {
    if (now.errors() >= rules.maxErrors()) {
      return Next.End.of(Ending.TOO_MANY_ERRORS);
    }
    if (now.steps() >= rules.maxSteps()) {
      return Next.End.of(closing ? Ending.USER_STOP : Ending.MAX_STEPS);
    }
    Double timeout = rules.timeout();
    if (timeout != null
        && now.time().toMillis() >= timeout * 1000
        && otherwise instanceof Next.Speak) {
      return Next.End.of(closing ? Ending.USER_STOP : Ending.TIMEOUT);
    }
    return otherwise;
  }

  private Conversation with(List<? extends Message> added, Used now, Next then) {
    return new Conversation(rules, joined(added), now, then, closing);
  }

  private List<Message> joined(List<? extends Message> added) {
    List<Message> all = new ArrayList<>(messages.size() + added.size());
    all.addAll(messages);
    all.addAll(added);
    return Collections.unmodifiableList(all);
  }

  private static Next following(Message message) {
    if (message instanceof Message.Calls calls) {
      return new Next.Execute(calls);
    }
    Party party = message.party();
    return new Next.Speak(message instanceof Message.Text ? party.other() : party);
  }

  private static boolean stops(Message message) {
    return message instanceof Message.Text said
        && said.party() == Party.CUSTOMER
        && StopToken.in(said.text()).isPresent();
  }
}
