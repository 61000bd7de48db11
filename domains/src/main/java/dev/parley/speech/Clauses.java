package dev.parley.speech;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a sentence into clauses, and gives each its moods. */
final class Clauses {
  static final Vocabulary GRAMMAR = Vocabulary.load("grammar");

  private static final Phrases VERBS = GRAMMAR.phrases("finite verb");
  private static final Phrases SUBJECT = GRAMMAR.phrases("subject");
  private static final Phrases CONTRAST = GRAMMAR.phrases("contrast");
  private static final Phrases CONSEQUENCE = GRAMMAR.phrases("cause");
  private static final Phrases OPENS_QUESTION = GRAMMAR.phrases("opens a question");
  private static final Phrases JOINING = GRAMMAR.phrases("joining", "contrast", "cause");
  private static final Phrases CONDITION = GRAMMAR.phrases("conditional");
  private static final Pattern JOINT =
      Pattern.compile(
          "(?<stop>;|—|\\s[–-]\\s)|[,:](?=[\\s*])|(?<! of)\\s(?=(?:%s)\\s)"
              .formatted(
                  String.join(
                      "|",
                      String.join("|", GRAMMAR.entries("joining")),
                      String.join("|", GRAMMAR.entries("contrast")),
                      String.join("|", GRAMMAR.entries("cause")))));
  private static final Pattern ASKS = Pattern.compile("\\?[^\\p{L}\\d]{0,8}$");
  private static final Pattern QUOTATION = Pattern.compile("[\"“](?:[^\"“”\\s]++\\s){3}");

  /** The words between two joints. {@code stopped} if a semicolon or a dash comes before them. */
  private record Piece(int start, int end, List<String> words, boolean stopped) {}

  private Clauses() {}

  /** At least one clause. */
  static List<Clause> of(String sentence, Set<Mood> inherited) {
    List<Piece> pieces = joined(pieces(sentence));
    int question = ASKS.matcher(sentence).find() ? questionStart(pieces) : pieces.size();
    List<Clause> clauses = new ArrayList<>();
    Set<Mood> carried = EnumSet.noneOf(Mood.class);
    for (int index = 0; index < pieces.size(); index++) {
      Piece piece = pieces.get(index);
      String text = sentence.substring(piece.start(), piece.end()).strip();
      if (piece.stopped() || CONTRAST.startsAt(piece.words(), 0)) {
        carried.clear();
      }
      Set<Mood> outer = EnumSet.noneOf(Mood.class);
      outer.addAll(inherited);
      outer.addAll(carried);
      if (index >= question) {
        outer.add(Mood.QUESTION);
      }
      // "Had it been closed today, ..."
      if (index < question && piece.words().indexOf("had") == 0) {
        outer.add(Mood.CONDITIONAL);
      }
      if (QUOTATION.matcher(text).find()) {
        outer.add(Mood.REPORTED);
      }
      Set<Mood> moods = Cues.in(piece.words());
      moods.addAll(outer);
      moods.stream()
          .filter(mood -> mood == Mood.CONDITIONAL || mood == Mood.REPORTED)
          .forEach(carried::add);
      clauses.add(
          new Clause(
              text,
              List.copyOf(piece.words()),
              Collections.unmodifiableSet(moods),
              Collections.unmodifiableSet(outer)));
    }
    return List.copyOf(clauses);
  }

  private static List<Piece> pieces(String sentence) {
    List<Piece> pieces = new ArrayList<>();
    int start = 0;
    boolean stopped = false;
    for (Matcher joint = JOINT.matcher(sentence); joint.find(); ) {
      List<String> words = Words.of(sentence.substring(start, joint.start()));
      if (!words.isEmpty()) {
        pieces.add(new Piece(start, joint.start(), words, stopped));
        stopped = false;
        start = joint.end();
      }
      stopped |= joint.group("stop") != null;
    }
    pieces.add(new Piece(start, sentence.length(), Words.of(sentence.substring(start)), stopped));
    return pieces;
  }

  /** A comma or an "and" parts two clauses only if each side has a verb. */
  private static List<Piece> joined(List<Piece> pieces) {
    List<Piece> clauses = new ArrayList<>();
    boolean hasVerb = false;
    for (Piece piece : pieces) {
      List<String> words = piece.words();
      boolean verb =
          VERBS.foundIn(words) || SUBJECT.startsAt(words, Math.max(0, JOINING.endAt(words, 0)));
      boolean opens =
          piece.stopped()
              || CONTRAST.startsAt(words, 0)
              || (verb && (hasVerb || CONSEQUENCE.startsAt(words, 0)));
      if (clauses.isEmpty() || (opens && !words.isEmpty())) {
        clauses.add(new Piece(piece.start(), piece.end(), new ArrayList<>(words), piece.stopped()));
        hasVerb = verb || CONDITION.startsAt(words, 0);
      } else {
        Piece open = clauses.remove(clauses.size() - 1);
        open.words().addAll(words);
        clauses.add(new Piece(open.start(), piece.end(), open.words(), open.stopped()));
        hasVerb |= verb;
      }
    }
    return clauses;
  }

  /** In "It is done, is there anything else?" only the second clause asks. */
  private static int questionStart(List<Piece> pieces) {
    for (int index = 0; index < pieces.size(); index++) {
      List<String> words = pieces.get(index).words();
      if (OPENS_QUESTION.startsAt(words, Math.max(0, JOINING.endAt(words, 0)))) {
        return index;
      }
    }
    int last = pieces.size() - 1;
    while (last > 0 && !pieces.get(last).stopped()) {
      last--;
    }
    return last;
  }
}
