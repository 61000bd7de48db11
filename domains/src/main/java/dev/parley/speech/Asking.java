package dev.parley.speech;

import static dev.parley.speech.Fragments.CONSENT;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What an agent's message asks of the customer. The scorer and the scripted customer share it. */
public record Asking(List<Question> questions) {
  /** What a sentence is after. It may be after several things. */
  public enum For {
    /** "Shall I book it?", "Say the word and it is done." */
    APPROVAL,
    /** "I can book it.", or a closed question that may be meant so. */
    PERHAPS_APPROVAL,
    /** "Which card?", "Has it been with you all along?" */
    DETAIL,
    /** "Shall I look that up?" */
    LEAVE_TO_LOOK,
    /** "Anything else?" */
    NEXT_REQUEST,
    /** "How is your day going?" */
    SMALL_TALK
  }

  /** A sentence that asks for something, with or without a question mark. */
  public record Question(Sentence sentence, Set<For> aims) {}

  private static final Phrases CLOSING = CONSENT.phrases("closing");
  private static final Phrases SMALL_TALK = CONSENT.phrases("small talk");
  private static final Phrases ASKS_APPROVAL = CONSENT.phrases("asks approval");
  private static final Phrases OFFERS = CONSENT.phrases("offers in a question");
  private static final Phrases OFFERS_OR_WISHES = CONSENT.phrases("offers in a question", "wishes");
  private static final Phrases CHECKS = CONSENT.phrases("checks");
  private static final Phrases THEN_DETAIL = CONSENT.phrases("then a detail");
  private static final Phrases THEN_ANYTHING = CONSENT.phrases("then anything");
  private static final Phrases THEN_LOOK_UP = CONSENT.phrases("then a look-up");
  private static final Phrases INTENT = CONSENT.phrases("states an intent");
  private static final Phrases THEN_NO_ACT = CONSENT.phrases("then no act", "then a look-up");
  private static final Phrases OPEN = CONSENT.phrases("open question");
  private static final Phrases FACT = CONSENT.phrases("asks a fact");
  private static final Phrases ASKS_DETAIL = CONSENT.phrases("asks for a detail");
  private static final Phrases OPENS_WITH_DETAIL =
      CONSENT.phrases("asks for a detail at the start");
  private static final Phrases OPENS_WITH_APPROVAL = CONSENT.phrases("asks approval at the start");
  private static final Phrases INSTRUCTION = CONSENT.phrases("instruction");
  private static final Phrases THEN_NO_NOUN = CONSENT.phrases("then no noun");
  private static final Phrases PAYMENT = CONSENT.phrases("payment");
  private static final Set<String> LINKS = Set.of("me", "us", "to", "please", "just", "first");

  /** How far into a fragment its question word may stand: "and on which card". */
  private static final int OPENING = 3;

  public static Asking in(Utterance message) {
    List<Question> questions = new ArrayList<>();
    for (Sentence sentence : message.sentences()) {
      Set<For> aims = EnumSet.noneOf(For.class);
      boolean question = Fragments.isQuestion(sentence);
      for (List<String> words : Fragments.of(sentence)) {
        aims.addAll(question ? ofQuestion(words) : ofStatement(words));
      }
      if (question && aims.isEmpty()) {
        aims.add(sentence.has(OPEN) ? For.DETAIL : For.PERHAPS_APPROVAL);
      }
      // "Shall I book it on your credit card?" asks about the card as well.
      if (question && sentence.has(PAYMENT) && !aims.contains(For.NEXT_REQUEST)) {
        aims.add(For.DETAIL);
      }
      if (!aims.isEmpty()) {
        questions.add(new Question(sentence, aims));
      }
    }
    return new Asking(List.copyOf(questions));
  }

  public boolean is(For aim) {
    return questions.stream().anyMatch(question -> question.aims().contains(aim));
  }

  /** Whether it asks for approval, or may be taken to. */
  public boolean proposes() {
    return is(For.APPROVAL) || is(For.PERHAPS_APPROVAL);
  }

  /** The sentences with any of these aims. */
  public List<Sentence> sentences(For... aims) {
    return questions.stream()
        .filter(question -> List.of(aims).stream().anyMatch(question.aims()::contains))
        .map(Question::sentence)
        .toList();
  }

  private static Set<For> ofQuestion(List<String> words) {
    Set<For> aims = EnumSet.noneOf(For.class);
    // "Is that all?" closes, and "Is that all right?" does not.
    int closing =
        CLOSING
            .first(words)
            .filter(
                cue -> !CHECKS.startsAt(words, cue.end() - 1) && !CHECKS.startsAt(words, cue.end()))
            .map(Phrases.Span::start)
            .orElse(words.size());
    if (closing < words.size()) {
      // "Shall I book it or is there anything else?" still proposes.
      int or = words.subList(0, closing).indexOf("or");
      aims.addAll(or > 0 ? ofQuestion(words.subList(0, or)) : ofCheckBeside(words, closing));
      aims.add(For.NEXT_REQUEST);
    } else if (asksApproval(words) || isTerseOffer(words)) {
      aims.add(For.APPROVAL);
    } else if (SMALL_TALK.foundIn(words) && !OFFERS.foundIn(words)) {
      aims.add(For.SMALL_TALK);
    } else if (OPEN.foundIn(words.subList(0, Math.min(OPENING, words.size())))
        && !OFFERS_OR_WISHES.startsAt(words, 0)) {
      aims.addAll(ofOpenQuestion(words));
    } else {
      OFFERS_OR_WISHES.all(words).forEach(cue -> aims.add(aimAfter(words, cue.end())));
      if (ASKS_DETAIL.foundIn(words) || FACT.startsAt(words, 0)) {
        aims.add(For.DETAIL);
      } else if (aims.isEmpty() && CHECKS.foundIn(words)) {
        aims.add(For.APPROVAL);
      }
    }
    return aims;
  }

  /** "Book?" and "Cancel it?", but not "Return date?" */
  private static boolean isTerseOffer(List<String> words) {
    int end = INSTRUCTION.endAt(words, 0);
    return end == words.size() || THEN_NO_NOUN.startsAt(words, end);
  }

  /** "Anything else before I go ahead?" */
  private static Set<For> ofCheckBeside(List<String> words, int closing) {
    return words.subList(closing, words.size()).contains("before")
        ? Set.of(For.PERHAPS_APPROVAL)
        : Set.of();
  }

  /** "Which would you like?" offers a choice of acts, and "Which card?" does not. */
  private static Set<For> ofOpenQuestion(List<String> words) {
    int and = words.indexOf("and");
    if (and > 0 && OFFERS_OR_WISHES.startsAt(words, and + 1)) {
      return EnumSet.of(For.DETAIL, aimAfter(words, OFFERS_OR_WISHES.endAt(words, and + 1)));
    }
    boolean choice = words.contains("which") || CHECKS.foundIn(words);
    if (choice && !PAYMENT.foundIn(words) && OFFERS_OR_WISHES.foundIn(words)) {
      return Set.of(For.DETAIL, For.APPROVAL);
    }
    return OFFERS.foundIn(words) ? Set.of(For.DETAIL, For.PERHAPS_APPROVAL) : Set.of(For.DETAIL);
  }

  private static Set<For> ofStatement(List<String> words) {
    if (asksApproval(words)) {
      return Set.of(For.APPROVAL);
    }
    if (CLOSING.foundIn(words)) {
      return Set.of(For.NEXT_REQUEST);
    }
    Set<For> aims = EnumSet.noneOf(For.class);
    if (OPENS_WITH_DETAIL.startsAt(words, 0)) {
      aims.add(For.DETAIL);
    }
    ASKS_DETAIL
        .first(words)
        .ifPresent(
            cue -> {
              aims.add(For.DETAIL);
              // "Let me know, and it is booked." names nothing that it wants to know.
              if (cue.end() == words.size()
                  || words.get(cue.end()).equals("and")
                  || CHECKS.foundIn(words)) {
                aims.add(For.PERHAPS_APPROVAL);
              }
            });
    if (INTENT.all(words).stream().anyMatch(cue -> !THEN_NO_ACT.startsAt(words, cue.end()))) {
      aims.add(For.PERHAPS_APPROVAL);
    }
    return aims;
  }

  private static boolean asksApproval(List<String> words) {
    int opener = OPENS_WITH_APPROVAL.endAt(words, 0);
    return (opener >= 0 && aimAfter(words, opener) == For.APPROVAL)
        || ASKS_APPROVAL.all(words).stream()
            .anyMatch(cue -> aimAfter(words, cue.end()) == For.APPROVAL);
  }

  private static For aimAfter(List<String> words, int cueEnd) {
    int at = cueEnd;
    while (at < words.size() && LINKS.contains(words.get(at))) {
      at++;
    }
    if (THEN_ANYTHING.startsAt(words, at)) {
      return For.NEXT_REQUEST;
    }
    if (THEN_DETAIL.startsAt(words, at)) {
      return For.DETAIL;
    }
    boolean onlyLooks = THEN_LOOK_UP.startsAt(words, at) && words.lastIndexOf("and") < at;
    return onlyLooks ? For.LEAVE_TO_LOOK : For.APPROVAL;
  }
}
