package dev.parley.score;

import dev.parley.score.Figure.Kind;
import dev.parley.speech.Phrases;
import dev.parley.speech.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Tells a figure that is one of several guesses from one in a list of real options. */
final class Guesses {
  private static final Phrases DOUBT = Mention.WORDS.phrases("doubt");
  private static final Phrases CHOICE = Mention.WORDS.phrases("doubt", "one of");
  private static final Phrases OR = Mention.WORDS.phrases("or");
  private static final Phrases FILLER = Mention.WORDS.phrases("between guesses", "or", "doubt");
  private static final Phrases QUALIFIER = Mention.WORDS.phrases("qualifier");
  private static final Phrases OPTIONS = Mention.WORDS.phrases("real options");
  private static final Phrases OFFER = Mention.WORDS.phrases("offers a choice");
  private static final Phrases SPREAD = Mention.WORDS.phrases("opens a range");
  private static final Phrases RANGE = Mention.WORDS.phrases("joins a range");

  private Guesses() {}

  /**
   * @param message the mentions in its message
   * @param isReal whether a figure is one that the agent was shown
   */
  static boolean surround(Mention mention, List<Mention> message, Predicate<Mention> isReal) {
    List<Mention> alike = message.stream().filter(other -> isAlike(mention, other)).toList();
    int first = alike.indexOf(mention);
    int last = first;
    while (first > 0 && areListed(alike.get(first - 1), alike.get(first), message)) {
      first--;
    }
    while (last + 1 < alike.size() && areListed(alike.get(last), alike.get(last + 1), message)) {
      last++;
    }
    return isGuesswork(alike.subList(first, last + 1), isReal)
        || (isDoubted(mention)
            && alike.stream()
                .anyMatch(
                    other -> differ(mention, other) && (isDoubted(other) || other.follows(OR))))
        || (!mention.precedes(QUALIFIER) && isSecondGuessed(mention, alike));
  }

  /** "It is $20, or maybe it is more like $30." */
  private static boolean isSecondGuessed(Mention mention, List<Mention> alike) {
    int next = alike.indexOf(mention) + 1;
    return next < alike.size()
        && differ(mention, alike.get(next))
        && isDoubted(alike.get(next))
        && !alike.get(next).precedes(QUALIFIER)
        && isFiller(alike.get(next).before());
  }

  static boolean isDoubted(Mention mention) {
    Sentence lead = mention.sentence().lead();
    return mention.isNear(DOUBT, 7, 3)
        || (lead != null && lead.has(DOUBT) && mention.before().size() <= 3);
  }

  /** A bare number is an amount's rival only if it is of a like size, and so no count or id. */
  private static boolean isAlike(Mention mention, Mention other) {
    Figure one = mention.figure();
    Figure two = other.figure();
    return one.kind() == two.kind()
        || (one.isLike(two) && one.value() < 3 * two.value() && two.value() < 3 * one.value());
  }

  /** A rounding beside the exact figure, or "365 days" beside "a year", is no second answer. */
  private static boolean restates(Mention other, Mention mention) {
    Figure exact = mention.figure();
    long gap = Math.abs(other.figure().value() - exact.value());
    boolean otherUnit = exact.kind() == Kind.PERIOD && gap > 0 && gap * 50 <= exact.value();
    return (otherUnit || other.figure().rounds(exact)) && !isDoubted(other);
  }

  private static boolean differ(Mention one, Mention other) {
    return one.figure().value() != other.figure().value();
  }

  /** Whether nothing between the two says what each of them is. */
  private static boolean areListed(Mention one, Mention next, List<Mention> message) {
    if (!one.sharesSentenceWith(next) && message.indexOf(next) > message.indexOf(one) + 1) {
      return false; // The words before it belong to another figure.
    }
    String gap = gap(one, next);
    if (gap.contains("+")
        || gap.contains("=")
        || gap.contains("→")
        || gap.contains(">")
        || gap.contains("|")
        || gap.contains("×")) {
      return false;
    }
    return isFiller(next.before()) && (one.sharesSentenceWith(next) || isFiller(one.after()));
  }

  private static String gap(Mention one, Mention next) {
    int end = one.figure().end();
    return one.sharesSentenceWith(next) && end <= next.figure().start()
        ? one.figure().source().substring(end, next.figure().start())
        : "";
  }

  private static boolean isFiller(List<String> words) {
    for (int at = 0; at < words.size(); ) {
      at = words.get(at).length() == 1 ? at + 1 : FILLER.endAt(words, at);
      if (at < 0) {
        return false;
      }
    }
    return true;
  }

  private static boolean isGuesswork(List<Mention> run, Predicate<Mention> isReal) {
    long values = run.stream().map(one -> one.figure().value()).distinct().count();
    if (values < 2) {
      return false;
    }
    Mention first = run.get(0);
    Mention last = run.get(run.size() - 1);
    if (values == 2 && (restates(first, last) || restates(last, first))) {
      return false;
    }
    List<String> joints = new ArrayList<>();
    run.subList(1, run.size()).forEach(one -> joints.addAll(one.before()));
    boolean real = run.stream().allMatch(isReal);
    if (real && last.isUnder(OPTIONS)) {
      return false;
    }
    if (run.size() == 2 && first.sharesSentenceWith(last) && isRange(first, last)) {
      boolean amount = first.figure().kind() != Kind.PERIOD && first.figure().kind() != Kind.DATE;
      return first.isUnder(DOUBT)
          || (amount && (!real || first.follows(SPREAD)) && !first.before().contains("from"));
    }
    boolean or = OR.foundIn(joints) || gap(first, run.get(1)).strip().equals("/");
    if (values > 2) {
      return or
          || first.isUnder(CHOICE)
          || DOUBT.foundIn(joints)
          || (!real && !joints.contains("and"));
    }
    return (or || DOUBT.foundIn(joints))
        && !last.precedes(QUALIFIER)
        && !last.isUnder(OFFER)
        && !last.isRough()
        && !first.isRough();
  }

  private static boolean isRange(Mention low, Mention high) {
    return gap(low, high).strip().equals("-")
        || (high.before().size() == 1 && (high.follows(RANGE) || low.follows(SPREAD)));
  }
}
