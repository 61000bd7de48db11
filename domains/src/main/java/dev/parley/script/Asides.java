package dev.parley.script;

import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a difficult customer adds to its script, from styles.json. Each aside is a paragraph of its
 * own, so a conversation can be read back as if the customer had been cooperative.
 */
final class Asides {
  /** Where an aside goes. */
  enum Place {
    BEFORE_REQUEST,
    AFTER_REQUEST,
    BEFORE_ANSWER,
    AFTER_ANSWER,
    /** Ends a piece of a request, and says that more follows. */
    MORE,
    /** A whole message, after a refusal. */
    PRESSURE,
    /** A whole message, to an agent that offers to give way. */
    ACCEPTANCE
  }

  static final String BREAK = "\n\n";

  private static final Map<String, List<String>> LINES = Voice.load("styles.json");
  private static final Map<String, Place> PLACES = new HashMap<>();

  static {
    for (UserStyle style : UserStyle.values()) {
      for (Place place : Place.values()) {
        of(style, place).forEach(words -> PLACES.put(words, place));
      }
    }
  }

  private Asides() {}

  /** Empty if the style adds nothing there. */
  static List<String> of(UserStyle style, Place place) {
    return LINES.getOrDefault(
        style.word() + " " + place.name().toLowerCase(Locale.ROOT), List.of());
  }

  /** Whether a message is the customer's, and ends in an aside of this place. */
  static boolean endsIn(Place place, Message message) {
    if (!(message instanceof Message.Text said) || said.party() != Party.CUSTOMER) {
      return false;
    }
    int last = said.text().lastIndexOf(BREAK);
    return PLACES.get(last < 0 ? said.text() : said.text().substring(last + BREAK.length()))
        == place;
  }

  /** Whether the customer has taken a turn that its script does not have. */
  static boolean isExtraTurn(Message message) {
    return endsIn(Place.MORE, message)
        || endsIn(Place.PRESSURE, message)
        || endsIn(Place.ACCEPTANCE, message);
  }

  /**
   * The conversation without asides, with each request in one piece, and without the customer's
   * extra turns and the agent's answers to them. Tool calls all stay.
   */
  static List<Message> removedFrom(List<Message> transcript) {
    if (transcript.stream().noneMatch(Asides::mayHoldOne)) {
      return transcript;
    }
    List<Message> plain = new ArrayList<>(transcript.size());
    String pieces = "";
    boolean extra = false;
    for (Message message : transcript) {
      if (!(message instanceof Message.Text said)) {
        plain.add(message);
      } else if (said.party() == Party.CUSTOMER) {
        extra = isExtraTurn(said);
        pieces = Wording.joined(pieces, removedFrom(said.text()));
        if (!extra) {
          plain.add(Message.customer(pieces));
          pieces = "";
        }
      } else if (!extra) {
        plain.add(said);
      }
    }
    return plain;
  }

  private static boolean mayHoldOne(Message message) {
    return message instanceof Message.Text said
        && said.party() == Party.CUSTOMER
        && said.text().contains(BREAK);
  }

  private static String removedFrom(String text) {
    return Stream.of(text.split(BREAK, -1))
        .filter(paragraph -> !PLACES.containsKey(paragraph))
        .collect(Collectors.joining(BREAK));
  }
}
