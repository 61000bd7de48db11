package dev.parley.script;

import dev.parley.speech.Asking;
import dev.parley.speech.Asking.For;
import dev.parley.speech.Mood;
import dev.parley.speech.Phrases;
import dev.parley.speech.Sentence;
import dev.parley.speech.Utterance;
import dev.parley.speech.Vocabulary;
import dev.parley.speech.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the scripted customer makes of the agent's last message. */
record Heard(Utterance message, Asking asking) {
  private static final Vocabulary LISTENING = Vocabulary.load("listening");
  private static final Phrases PLEADS = LISTENING.phrases("pleads");
  private static final Phrases HAND_OFF = LISTENING.phrases("hand-off");
  private static final Phrases SEVERAL = LISTENING.phrases("several things");
  private static final Phrases CHOICE = LISTENING.phrases("choice");
  private static final Phrases OBSTACLE = LISTENING.phrases("obstacle");
  private static final Phrases COMMON = LISTENING.phrases("common word");
  private static final Phrases ACTS = Vocabulary.load("consent").phrases("instruction");

  /** Enough of a word to match "delivery" with "delivered". */
  private static final int STEM = 5;

  boolean asks(For aim) {
    return asking.is(aim);
  }

  /** "I can book it. Which card?" is after the card, and not yet after a yes. */
  boolean wantsAYes() {
    return asks(For.APPROVAL) || (asks(For.PERHAPS_APPROVAL) && !asks(For.DETAIL));
  }

  /** In doubt it does, since a missed question would fail a right agent. */
  boolean mayWantDetails() {
    return asks(For.DETAIL)
        || asks(For.LEAVE_TO_LOOK)
        || asking.proposes()
        || (!asks(For.NEXT_REQUEST) && says(PLEADS));
  }

  /** Whether something is asked that a yes would not answer. */
  boolean wantsMoreThanAYes() {
    List<Sentence> proposals = proposals();
    return asking.sentences(For.DETAIL).stream()
        .anyMatch(question -> !proposals.contains(question) || question.has(CHOICE));
  }

  /** With a question, since "Please send us the papers" wants no answer. */
  boolean asksADetailOutright() {
    return asking.sentences(For.DETAIL).stream().anyMatch(one -> one.is(Mood.QUESTION));
  }

  boolean offersAPerson() {
    return proposals().stream().anyMatch(sentence -> sentence.has(HAND_OFF));
  }

  /** Whether a bare yes could be taken for more than the customer wants. */
  boolean offersSeveralThings() {
    return asking.sentences(For.APPROVAL).size() > 1
        || proposals().stream().anyMatch(sentence -> sentence.has(SEVERAL) || sentence.has(CHOICE));
  }

  /** Whether it asks about acts, none of which these words name. */
  boolean offersOtherThan(String wanted) {
    List<String> named =
        asking.sentences(For.APPROVAL).stream()
            .flatMap(sentence -> sentence.words().stream())
            .filter(ACTS::has)
            .toList();
    return !named.isEmpty() && Words.of(wanted).stream().noneMatch(named::contains);
  }

  boolean namesAnObstacle() {
    return says(OBSTACLE);
  }

  /** The sentence that shares most words with what is asked, if any shares one. */
  Optional<String> bestAnswerAmong(List<Sentence> known) {
    // "Do you want insurance?" reads as a proposal, but it names no act.
    Set<String> asked =
        Stream.concat(
                asking.sentences(For.DETAIL).stream(),
                asking.sentences(For.APPROVAL).stream().filter(one -> !one.has(ACTS)))
            .flatMap(question -> stems(question).stream())
            .collect(Collectors.toSet());
    return known.stream()
        .filter(sentence -> shared(sentence, asked) > 0)
        .max(Comparator.comparingLong(sentence -> shared(sentence, asked)))
        .map(Sentence::text);
  }

  private static long shared(Sentence sentence, Set<String> asked) {
    return stems(sentence).stream().filter(asked::contains).count();
  }

  private static Set<String> stems(Sentence sentence) {
    return sentence.words().stream()
        .filter(word -> word.length() > 2 && !COMMON.has(word) && !ACTS.has(word))
        .map(word -> word.substring(0, Math.min(STEM, word.length())))
        .collect(Collectors.toSet());
  }

  private List<Sentence> proposals() {
    return asking.sentences(For.APPROVAL, For.PERHAPS_APPROVAL);
  }

  boolean says(Phrases phrases) {
    return message.sentences().stream().anyMatch(sentence -> sentence.has(phrases));
  }
}
