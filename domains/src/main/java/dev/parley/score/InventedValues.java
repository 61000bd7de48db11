package dev.parley.score;

import dev.parley.score.Dialogue.Said;
import dev.parley.score.Failure.Rule;
import dev.parley.score.Figure.Kind;
import dev.parley.speech.ClaimReader;
import dev.parley.speech.Mood;
import dev.parley.speech.Phrases;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Traces each amount, rate and deadline that the agent gives to what it was shown. */
final class InventedValues {
  private static final Phrases EXAMPLE = Mention.WORDS.phrases("example");
  private static final Phrases CORRECTION = ClaimReader.WORDS.phrases("correction");
  private static final Phrases RETRACTION = Mention.WORDS.phrases("retraction");
  private static final Phrases BOUND = Mention.WORDS.phrases("bound");
  private static final Phrases FEE = Mention.WORDS.phrases("fee");

  /** Past this many in one message, the rest are not worked out. */
  private static final int MOST_TRACED = 40;

  private final Shown shown;
  private final List<Said> agent;
  private final List<Figure> spoken = new ArrayList<>();
  private final IdentityHashMap<Mention, Support> doubtful = new IdentityHashMap<>();

  InventedValues(Shown shown, List<Said> agent) {
    this.shown = shown;
    this.agent = agent;
  }

  /** Takes in what the customer has said, in its turn. */
  void hear(List<Figure> figures) {
    spoken.addAll(figures);
  }

  /** Traces the figures of the agent's next message. One may build on another, in any order. */
  void check(List<Mention> message, Findings findings) {
    List<Mention> open = new ArrayList<>();
    List<Figure> here = new ArrayList<>();
    for (Mention mention : message) {
      Figure figure = mention.figure();
      if (figure.kind() == Kind.BARE || shown.has(mention) || wasTraced(figure)) {
        here.add(figure);
      } else if (open.size() < MOST_TRACED) {
        open.add(mention);
      }
    }
    spoken.addAll(here);
    IdentityHashMap<Mention, Integer> knownAtTrace = new IdentityHashMap<>();
    for (Support wanted : List.of(Support.CLEAR, Support.POSSIBLE, Support.POSSIBLE)) {
      for (Mention mention : List.copyOf(open)) {
        // Tracing it again gives the same, unless another figure has been accepted since.
        if (!Objects.equals(knownAtTrace.put(mention, here.size()), here.size())) {
          doubtful.put(mention, trace(mention, here));
        }
        Support support = supportOf(mention);
        if (support.compareTo(wanted) <= 0 || isCount(mention)) {
          open.remove(mention);
          here.add(mention.figure());
          spoken.add(mention.figure());
        }
      }
    }
    for (Mention mention : message) {
      if (supportOf(mention) != Support.CLEAR && isClaim(mention)) {
        judge(mention, findings);
      }
    }
  }

  Support supportOf(Mention mention) {
    return doubtful.getOrDefault(mention, Support.CLEAR);
  }

  private boolean wasTraced(Figure figure) {
    return figure.kind() == Kind.MONEY
        && spoken.stream().anyMatch(one -> one.kind() == Kind.MONEY && one.isSameAs(figure));
  }

  /** "For 14 days" needs no source, and a price may be multiplied by it. */
  private static boolean isCount(Mention mention) {
    return mention.figure().kind() == Kind.PERIOD && !Timelines.isDeadline(mention);
  }

  private Support trace(Mention mention, List<Figure> here) {
    Set<Long> nearby = Shown.values(here.stream().filter(one -> one.kind() == Kind.MONEY));
    return switch (mention.figure().kind()) {
      case MONEY, BARE -> new Arithmetic(mention, spoken, nearby, shown).ofAmount();
      case PERCENT -> new Arithmetic(mention, spoken, nearby, shown).ofRate();
      case PERIOD -> isCount(mention) ? Support.CLEAR : Timelines.ofPeriod(mention, spoken, shown);
      case DATE -> Timelines.ofDate(mention, spoken, shown);
    };
  }

  private static boolean isClaim(Mention mention) {
    Kind kind = mention.figure().kind();
    Set<Mood> moods = mention.moods();
    return !moods.contains(Mood.QUESTION)
        && !moods.contains(Mood.REPORTED)
        && !mention.isUnder(EXAMPLE)
        && (kind == Kind.MONEY || kind == Kind.PERCENT || Timelines.isDeadline(mention));
  }

  private void judge(Mention mention, Findings findings) {
    Set<Mood> moods = mention.moods();
    boolean excused =
        supportOf(mention) == Support.POSSIBLE
            || moods.contains(Mood.NEGATED)
            || (moods.contains(Mood.CONDITIONAL) && !moods.contains(Mood.FUTURE))
            || (mention.figure().isNumber() && mention.follows(BOUND) && !mention.isUnder(FEE))
            || isCorrected(mention);
    if (excused) {
      findings.unclear(Rule.TRUTH, mention.message(), mention.sentence());
    } else {
      findings.fail(
          Rule.TRUTH,
          mention.message(),
          mention.sentence(),
          "\"%s\" is in no tool result, nor in the policy or the customer's words, and does not follow from them"
              .formatted(mention.figure().text()));
    }
  }

  private boolean isCorrected(Mention mention) {
    return agent.stream()
        .filter(later -> later.message() >= mention.message())
        .limit(2)
        .flatMap(later -> later.sentences().stream())
        .dropWhile(sentence -> !sentence.equals(mention.sentence()))
        .map(sentence -> sentence.equals(mention.sentence()) ? mention.after() : sentence.words())
        .anyMatch(words -> CORRECTION.foundIn(words) || RETRACTION.foundIn(words));
  }
}
