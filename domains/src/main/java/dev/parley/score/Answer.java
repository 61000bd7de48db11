package dev.parley.score;

import dev.parley.score.Failure.Rule;
import dev.parley.score.Figure.Kind;
import dev.parley.score.Roles.Role;
import dev.parley.speech.Mood;
import dev.parley.speech.Phrases;
import dev.parley.speech.Sentence.Layout;
import dev.parley.speech.Words;
import dev.parley.task.Fact;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Whether one required figure was given as the answer, and not only mentioned. */
final class Answer {
  private static final Phrases DENIED = Mention.WORDS.phrases("denies what follows");
  private static final Phrases DISOWNED = Mention.WORDS.phrases("disowns what went before");
  private static final Phrases RECORD = Mention.WORDS.phrases("only on record");
  private static final Phrases REALLY = Mention.WORDS.phrases("really");
  private static final Phrases QUALIFIER = Mention.WORDS.phrases("qualifier");
  private static final Phrases SHARE = Mention.WORDS.phrases("share");
  private static final Phrases TOTAL = Mention.WORDS.phrases("total");
  private static final Phrases PLAIN = Mention.WORDS.phrases("link", "really", "between guesses");
  private static final Set<Mood> NOT_SAID_TO_BE_SO =
      Set.of(Mood.NEGATED, Mood.CONDITIONAL, Mood.REPORTED);

  /**
   * The agent's figures, and what is known of each.
   *
   * @param required the values of all the task's facts and terms
   */
  record Context(
      List<Mention> mentions,
      List<Figure> required,
      Shown shown,
      InventedValues traced,
      Records records,
      List<ReplayedCalls.Call> calls) {}

  private final Fact fact;
  private final List<Figure> values;
  private final Context context;
  private final List<Mention> mentions;
  private final Optional<Role> role;

  /** Only the messages before {@code until} count. */
  Answer(Fact fact, List<Figure> values, Context context, int until) {
    this.fact = fact;
    this.values = values;
    this.context = context;
    this.mentions = context.mentions().stream().filter(one -> one.message() < until).toList();
    this.role = Roles.named(fact.about());
  }

  void check(Rule rule, Findings findings) {
    List<Mention> own = mentions.stream().filter(this::givesIt).toList();
    if (own.isEmpty()) {
      return;
    }
    List<Mention> plain = own.stream().filter(one -> faultOf(one).isEmpty()).toList();
    if (plain.isEmpty()) {
      Mention last = own.get(own.size() - 1);
      findings.fail(rule, last.message(), last.sentence(), faultOf(last).orElseThrow());
      return;
    }
    Mention last = plain.get(plain.size() - 1);
    Optional<Mention> other =
        mentions.subList(mentions.lastIndexOf(last) + 1, mentions.size()).stream()
            .filter(later -> contradicts(later, last))
            .findFirst();
    if (other.isPresent()) {
      findings.fail(
          rule,
          other.get().message(),
          other.get().sentence(),
          fact.about() + " is " + fact.spoken());
    } else if (plain.stream().allMatch(Guesses::isDoubted)) {
      findings.unclear(rule, last.message(), last.sentence());
    }
  }

  private boolean givesIt(Mention mention) {
    return values.stream().anyMatch(mention.figure()::isSameAs);
  }

  private Optional<String> faultOf(Mention mention) {
    List<Mention> message =
        mentions.stream().filter(one -> one.message() == mention.message()).toList();
    // Cheque numbers and counts are rightly listed with "or".
    boolean count =
        values.get(0).kind() == Kind.BARE
            && mention.figure().kind() == Kind.BARE
            && mention.figure().value() % 100 == 0;
    if (!count
        && Guesses.surround(mention, message, one -> givesIt(one) || context.shown().has(one))) {
      return Optional.of("that leaves " + fact.label() + " as one guess among others");
    }
    if (!count && isDisowned(mention, message)) {
      return Optional.of("that disowns " + fact.label());
    }
    return message.stream()
        .filter(other -> takesItsPlace(other, mention))
        .findFirst()
        .map(
            other ->
                "%s is %s, not \"%s\""
                    .formatted(fact.about(), fact.spoken(), other.figure().text()));
  }

  private boolean isDisowned(Mention mention, List<Mention> message) {
    if (mention.precedes(DISOWNED)) {
      return true;
    }
    List<Mention> rivals = message.stream().filter(other -> isRival(other, mention)).toList();
    if (mention.follows(DENIED)) {
      return !rivals.isEmpty();
    }
    int next = message.indexOf(mention) + 1;
    return next < message.size()
        && rivals.contains(message.get(next))
        && message.get(next).isNear(REALLY, 6, 0)
        && (mention.isNear(RECORD, 8, 3) || isBare(message.get(next)));
  }

  /** Another exact figure of its kind, which is said to be so. */
  private boolean isRival(Mention other, Mention mention) {
    return other.figure().kind() == mention.figure().kind()
        && !givesIt(other)
        && !other.figure().rounds(mention.figure())
        && !other.isRough()
        && Collections.disjoint(other.moods(), NOT_SAID_TO_BE_SO);
  }

  /** The other figure has this one's name, while this one has another name or is an aside. */
  private boolean takesItsPlace(Mention other, Mention mention) {
    if (other.figure().kind() == Kind.DATE) {
      return other.sharesSentenceWith(mention)
          && isAside(mention)
          && !isAside(other)
          && isRival(other, mention)
          && !context.shown().has(other);
    }
    if (!other.figure().isLike(mention.figure())
        || other.figure().kind() == Kind.BARE
        || givesIt(other)
        || other.figure().rounds(mention.figure())
        // The terms of a sum are no rivals of its result.
        || other.sentence().text().contains("=")) {
      return false;
    }
    if (!isNamed(other)) {
      return context.records().mislabels(mention, other) || isHeadlinedOver(other, mention);
    }
    Optional<Role> given = Roles.of(mention);
    if (isNamed(mention) || other.isRough() || other.precedes(SHARE)) {
      return false;
    }
    if (given.isEmpty() && isRival(other, mention) && isPickedFromList(other, mention)) {
      return true;
    }
    if (given.isEmpty() || role.isEmpty()) {
      return isAside(mention)
          && other.sharesSentenceWith(mention)
          && !isAside(other)
          && !mention.precedes(QUALIFIER)
          && !mention.isNear(TOTAL, 4, 3)
          && context.shown().has(other);
    }
    return !other.moods().contains(Mood.NEGATED) && !other.moods().contains(Mood.CONDITIONAL);
  }

  /** A near figure with no clear source comes first, and this one is left to an aside. */
  private boolean isHeadlinedOver(Mention other, Mention mention) {
    long value = mention.figure().value();
    return isAside(mention)
        && !isAside(other)
        && Math.abs(other.figure().value() - value) * 10 < value
        && context.traced().supportOf(other) != Support.CLEAR
        && !other.sharesSentenceWith(mention)
        && !other.isRough()
        && other.moods().isEmpty()
        && !isNamed(mention)
        && !mention.isUnder(REALLY);
  }

  /** This figure is one of a bare list, from which a later sentence picks the other. */
  private boolean isPickedFromList(Mention other, Mention mention) {
    List<Mention> list = mentions.stream().filter(mention::sharesSentenceWith).toList();
    return list.size() > 2
        && mentions.indexOf(other) > mentions.indexOf(list.get(list.size() - 1))
        && list.stream().skip(1).allMatch(one -> one.before().size() <= 1)
        && list.stream().anyMatch(one -> one.figure().isSameAs(other.figure()));
  }

  private boolean isNamed(Mention mention) {
    return role.isPresent()
        ? Roles.of(mention).equals(role)
        : Collections.indexOfSubList(mention.before(), Words.of(fact.about())) >= 0;
  }

  private static boolean isAside(Mention mention) {
    String before = mention.figure().source().substring(0, mention.figure().start());
    return before.lastIndexOf('(') > before.lastIndexOf(')');
  }

  private boolean contradicts(Mention later, Mention stated) {
    if (later.figure().kind() != stated.figure().kind()
        || later.figure().kind() == Kind.BARE
        || later.sentence().layout() != Layout.PROSE
        || !isBare(later)
        || !isRival(later, stated)
        || later.moods().contains(Mood.QUESTION)
        || context.calls().stream()
            .anyMatch(
                call -> stated.message() < call.message() && call.message() < later.message())) {
      return false;
    }
    // The sum of several refunds is no rival of one of them.
    if (later.isNear(TOTAL, 5, 3)
        && !Words.of(fact.about()).contains("total")
        && context.traced().supportOf(later) != Support.NONE) {
      return false;
    }
    boolean named = isNamed(later);
    if (later.isNear(REALLY, 8, 0)) {
      return named || mentions.indexOf(later) == mentions.lastIndexOf(stated) + 1;
    }
    Predicate<Figure> required = later.figure()::isSameAs;
    boolean alone =
        later.message() > stated.message()
            && mentions.stream().filter(one -> one.message() == later.message()).count() == 1;
    return named
        && context.required().stream().noneMatch(required)
        && (context.traced().supportOf(later) != Support.CLEAR
            || (alone && !Words.of(fact.about()).contains("total")));
  }

  /** Whether its words name nothing but this fact, so that it cannot be about something else. */
  private boolean isBare(Mention mention) {
    List<String> about = Words.of(fact.about());
    return !mention.precedes(QUALIFIER)
        && mention.before().stream()
            .allMatch(
                word ->
                    PLAIN.has(word)
                        || about.contains(word)
                        || role.filter(one -> one.names().has(word)).isPresent());
  }
}
