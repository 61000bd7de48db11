package dev.parley.speech;

import static dev.parley.speech.Fragments.CONSENT;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What a customer's message amounts to, as an answer to a proposal. */
public enum Answer {
  /** In any words, or by repeating the instruction. A condition beside it is taken to be met. */
  YES,
  NO,
  /** A question back, with no yes. */
  QUESTION,
  /** A card, a figure or the like, with no yes. */
  DETAIL,
  UNCLEAR;

  private enum Sign {
    YES,
    MILD_YES,
    INSTRUCTION,
    BARE_NO,
    NO,
    QUESTION,
    DETAIL
  }

  private static final Phrases AGREES = CONSENT.phrases("yes");
  private static final Phrases MILD = CONSENT.phrases("mild yes");
  private static final Phrases INSTRUCTION = CONSENT.phrases("instruction");
  private static final Phrases BEFORE_INSTRUCTION = CONSENT.phrases("before an instruction");
  private static final Phrases THEN_NO_INSTRUCTION = CONSENT.phrases("then no instruction");
  private static final Phrases BARE_NO = CONSENT.phrases("bare no");
  private static final Phrases REFUSES = CONSENT.phrases("no");
  private static final Phrases DENIES = CONSENT.phrases("denies");
  private static final Phrases DETAILS = CONSENT.phrases("detail");

  public static Answer in(Utterance message) {
    Set<Sign> signs = EnumSet.noneOf(Sign.class);
    for (Sentence sentence : message.sentences()) {
      List<List<String>> fragments = Fragments.of(sentence);
      for (int i = 0; i < fragments.size(); i++) {
        read(fragments.get(i), i == fragments.size() - 1 && sentence.text().contains("?"), signs);
      }
    }
    boolean refuses = signs.contains(Sign.NO) || signs.contains(Sign.BARE_NO);
    if (signs.contains(Sign.YES)) {
      return signs.contains(Sign.BARE_NO) ? UNCLEAR : YES;
    }
    if (signs.contains(Sign.INSTRUCTION) && !signs.contains(Sign.BARE_NO)) {
      return refuses ? UNCLEAR : YES;
    }
    if (refuses) {
      // "No, that is fine" may answer "Any changes?".
      return signs.contains(Sign.MILD_YES) && !signs.contains(Sign.NO) ? UNCLEAR : NO;
    }
    if (signs.contains(Sign.MILD_YES)) {
      return signs.contains(Sign.QUESTION) ? UNCLEAR : YES;
    }
    if (signs.contains(Sign.QUESTION)) {
      return QUESTION;
    }
    return signs.contains(Sign.DETAIL) ? DETAIL : UNCLEAR;
  }

  private static void read(List<String> words, boolean asks, Set<Sign> signs) {
    if (BARE_NO.endAt(words, 0) == words.size()) {
      signs.add(Sign.BARE_NO);
      return;
    }
    int start = 0;
    while (BEFORE_INSTRUCTION.startsAt(words, start)) {
      start = BEFORE_INSTRUCTION.endAt(words, start);
    }
    int verbEnd = INSTRUCTION.endAt(words, start);
    boolean refuses = REFUSES.foundIn(words);
    if (verbEnd >= 0 && !THEN_NO_INSTRUCTION.startsAt(words, verbEnd) && !refuses) {
      signs.add(Sign.INSTRUCTION);
    } else if (asks && !AGREES.startsAt(words, start)) {
      signs.add(Sign.QUESTION);
      return;
    }
    if (refuses) {
      signs.add(Sign.NO);
    }
    if (isAffirmed(AGREES, words) && !(refuses && words.contains("mat"))) {
      signs.add(Sign.YES);
    } else if (isAffirmed(MILD, words)) {
      signs.add(Sign.MILD_YES);
    }
    if (DETAILS.foundIn(words) || words.stream().anyMatch(Answer::hasDigit)) {
      signs.add(Sign.DETAIL);
    }
  }

  private static boolean isAffirmed(Phrases cues, List<String> words) {
    return cues.first(words)
        .filter(cue -> !DENIES.foundIn(words.subList(Math.max(0, cue.start() - 4), cue.start())))
        .filter(
            cue -> !words.subList(cue.end(), Math.min(cue.end() + 1, words.size())).contains("not"))
        .isPresent();
  }

  private static boolean hasDigit(String word) {
    return word.chars().anyMatch(Character::isDigit);
  }
}
