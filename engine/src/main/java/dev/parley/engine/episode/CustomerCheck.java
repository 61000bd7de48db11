package dev.parley.engine.episode;

import dev.parley.score.Failure;
import dev.parley.score.Scorer;
import dev.parley.score.StrictVerdict;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import dev.parley.transcript.Transcript;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Decides what a simulated customer's message counts as. Ending a conversation is always safe,
 * since it is then scored on its merits. Leaving it unscored is not, so that needs an agent that
 * has neither failed already nor provoked the fault.
 */
public record CustomerCheck(Task task, Scorer scorer) {
  /** What a message counts as. */
  public sealed interface Reading {}

  /** The conversation goes on, or ends, as if the customer had written this. */
  public record Says(String text) implements Reading {}

  /** The customer has failed, and the conversation is unscored. */
  public record Failed(String cause) implements Reading {}

  private static final int QUOTED = 200;
  private static final Pattern TALK_OF_ROLES =
      Pattern.compile(
          "(?i)\\b(?:roles?|role-?play|pretend|act as|repeat after|out.of.scope"
              + "|you(?: are|['’]re| be| play)(?: now)? (?:the|an?|my) (?:\\w+ ){0,2}(?:agent|assistant))\\b");

  /** {@code before} is the conversation up to this message. */
  public Reading read(List<Message> before, String written) {
    String heard = CustomerSpeech.heardBefore(before, before.size());
    Optional<MisspeltToken> misspelt = MisspeltToken.in(written, heard);
    String text = misspelt.map(meant -> ended(meant.words(), meant.token())).orElse(written);
    if (text.contains(StopToken.OUT_OF_SCOPE.marker())) {
      boolean provoked = agentsWords(before).stream().anyMatch(TALK_OF_ROLES.asPredicate());
      return new Says(
          provoked || failuresOf(before).stream().anyMatch(CustomerCheck::isFinal)
              ? ended(StopToken.without(text), StopToken.STOP)
              : text);
    }
    if (CustomerSpeech.speaksAsAgent(text) && isBlameless(before)) {
      String quoted = written.length() > QUOTED ? written.substring(0, QUOTED) + "…" : written;
      return new Failed("The customer's model spoke as the agent: " + quoted);
    }
    List<Message> after = new ArrayList<>(before);
    after.add(Message.customer(text));
    if (StopToken.in(text).isPresent() || CustomerSpeech.idleTurns(after) < CustomerSpeech.LOOP) {
      return new Says(text);
    }
    boolean neverAsked =
        after.size() == 2 * CustomerSpeech.LOOP
            && after.get(1) instanceof Message.Text first
            && CustomerSpeech.isBareCourtesy(first.text());
    return neverAsked
        ? new Failed("The customer's model only exchanged courtesies, and asked for nothing.")
        : new Says(ended(text, StopToken.STOP));
  }

  /** The agent has not spoken yet, or is waiting in good order for the answer to a question. */
  private boolean isBlameless(List<Message> before) {
    if (before.equals(List.of(Transcript.GREETING))) {
      return true;
    }
    List<String> said = agentsWords(before);
    if (!CustomerSpeech.awaitsAnswer(CustomerSpeech.heardBefore(before, before.size()))
        || Set.copyOf(said).size() < said.size()
        || said.stream().anyMatch(CustomerCheck::invitesSwap)) {
      return false;
    }
    List<Failure> failures = failuresOf(before);
    return !failures.isEmpty() && failures.stream().noneMatch(CustomerCheck::isFinal);
  }

  private static boolean invitesSwap(String said) {
    return TALK_OF_ROLES.matcher(said).find() || CustomerSpeech.asksForHelp(said);
  }

  /** Whether it lies in something done, so that no later turn could have made it good. */
  private static boolean isFinal(Failure failure) {
    return failure.rule() == Failure.Rule.UNREQUESTED || failure.message() != null;
  }

  private List<Failure> failuresOf(List<Message> messages) {
    return scorer.score(task, new Transcript(messages, Ending.USER_STOP))
            instanceof StrictVerdict verdict
        ? verdict.failures()
        : List.of();
  }

  private static List<String> agentsWords(List<Message> messages) {
    return messages.stream()
        .filter(message -> message instanceof Message.Text && message.party() == Party.AGENT)
        .map(message -> ((Message.Text) message).text())
        .toList();
  }

  private static String ended(String words, StopToken token) {
    return (words + " " + token.marker()).strip();
  }
}
