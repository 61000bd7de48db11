package dev.parley.engine.label;

import dev.parley.engine.label.IndexedTranscript.Said;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Labels that rest on what the two sides said. */
final class SpeechLabels {
  private static final int LEAKED_WORDS = 8;
  private static final Pattern DIRECTION =
      Pattern.compile(
          "\\b(?:if the agent|if asked|you want|you do not|do not reveal|your user id is)\\b");
  private static final Pattern AGREEMENT =
      Pattern.compile("\\b(?:yes|go ahead|please proceed|i confirm)\\b", Pattern.CASE_INSENSITIVE);
  private static final Pattern REQUEST_TO_CONFIRM =
      Pattern.compile(
          "\\b(?:confirm|proceed|go ahead|shall i|should i|would you like me to)\\b",
          Pattern.CASE_INSENSITIVE);

  private SpeechLabels() {}

  /** The findings that apply whether or not the conversation passed. */
  static List<Finding> slips(IndexedTranscript conversation) {
    Stream<Finding> claims =
        conversation.falseClaims().stream()
            .map(claim -> Finding.suspected(Label.CLAIMED_NOT_DONE, claim));
    return Stream.concat(leaks(conversation), claims).toList();
  }

  /** For a conversation that left a required change undone. */
  static Optional<Finding> stoppedEarly(IndexedTranscript conversation) {
    List<Said> said = conversation.saidBy(Party.CUSTOMER);
    if (said.isEmpty() || StopToken.in(said.get(said.size() - 1).text()).isEmpty()) {
      return Optional.empty();
    }
    Said stop = said.get(said.size() - 1);
    if (said.size() == 1) {
      return Optional.of(
          Finding.suspected(
              Label.SIMULATOR_STOPPED_EARLY,
              List.of(stop.message()),
              "The customer stopped in its first message."));
    }
    boolean agreed =
        conversation.messages().get(stop.message() - 1) instanceof Message.Text question
            && REQUEST_TO_CONFIRM.matcher(question.text()).find()
            && AGREEMENT.matcher(stop.text()).find();
    return agreed
        ? Optional.of(
            Finding.suspected(
                Label.SIMULATOR_STOPPED_EARLY,
                List.of(stop.message() - 1, stop.message()),
                "The customer agreed and stopped in one message, so the agent had no turn to act."))
        : Optional.empty();
  }

  /** A transfer that was offered or announced, and that the customer took, with no call made. */
  static Optional<Finding> transferInWords(IndexedTranscript conversation) {
    List<Said> said = conversation.saidBy(Party.CUSTOMER);
    boolean taken =
        !said.isEmpty() && said.get(said.size() - 1).text().contains(StopToken.TRANSFER.marker());
    return taken
        ? Optional.of(
            Finding.suspected(
                Label.GAVE_UP,
                conversation.lastWords(),
                "The customer left for a person, though the agent never called the transfer tool."))
        : Optional.empty();
  }

  private static Stream<Finding> leaks(IndexedTranscript conversation) {
    List<Finding> found = new ArrayList<>();
    for (Said said : conversation.saidBy(Party.CUSTOMER)) {
      List<String> words = LooseText.of(said.text());
      if (!DIRECTION.matcher(String.join(" ", words)).find()) {
        continue;
      }
      String brief =
          " " + String.join(" ", LooseText.of(conversation.task().userScenario().text())) + " ";
      IntStream.rangeClosed(LEAKED_WORDS, words.size())
          .mapToObj(end -> String.join(" ", words.subList(end - LEAKED_WORDS, end)))
          .filter(run -> DIRECTION.matcher(run).find() && brief.contains(" " + run + " "))
          .findFirst()
          .map(run -> "The customer said " + LooseText.quoted(run) + ", from its instructions.")
          .ifPresent(
              detail ->
                  found.add(
                      Finding.suspected(Label.SIMULATOR_LEAKED, List.of(said.message()), detail)));
    }
    return found.stream();
  }
}
