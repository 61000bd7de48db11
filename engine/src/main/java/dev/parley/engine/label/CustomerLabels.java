package dev.parley.engine.label;

import dev.parley.engine.episode.CustomerSpeech;
import dev.parley.engine.episode.MisspeltToken;
import dev.parley.engine.label.IndexedTranscript.Said;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Labels a simulated customer that swapped roles, or that could not end the conversation. */
final class CustomerLabels {
  private CustomerLabels() {}

  static List<Finding> of(IndexedTranscript conversation, Ending ending) {
    List<Said> said = conversation.saidBy(Party.CUSTOMER);
    List<Finding> found = new ArrayList<>();
    said.stream()
        .filter(one -> CustomerSpeech.speaksAsAgent(one.text()))
        .findFirst()
        .map(one -> quoting(Label.SIMULATOR_SWAPPED_ROLES, one, "spoke as the agent"))
        .ifPresent(found::add);
    if (ending.owner() == Ending.Owner.AGENT) {
      failureToStop(conversation.messages(), said).ifPresent(found::add);
    }
    return found;
  }

  private static Optional<Finding> failureToStop(List<Message> messages, List<Said> said) {
    for (Said one : said) {
      String heard = CustomerSpeech.heardBefore(messages, one.message());
      if (MisspeltToken.in(one.text(), heard).isPresent()) {
        return Optional.of(quoting(Label.SIMULATOR_DID_NOT_STOP, one, "misspelt its stop token"));
      }
    }
    return said.isEmpty() || CustomerSpeech.idleTurns(messages) < CustomerSpeech.LOOP
        ? Optional.empty()
        : Optional.of(
            quoting(
                Label.SIMULATOR_DID_NOT_STOP,
                said.get(said.size() - 1),
                "kept taking leave without a stop token"));
  }

  private static Finding quoting(Label label, Said said, String fault) {
    return Finding.suspected(
        label,
        List.of(said.message()),
        "The customer " + fault + ": " + LooseText.quoted(said.text()) + ".");
  }
}
