package dev.parley.score;

import dev.parley.score.Figure.Kind;
import dev.parley.speech.Phrases;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/**
 * Whether an amount or a rate follows from others. Enough steps over enough figures give any
 * number, so the search is only as wide as the sentence's own words call for.
 */
final class Arithmetic {
  private static final Phrases FEE = Mention.WORDS.phrases("fee");
  private static final Phrases WORKED_OUT = Mention.WORDS.phrases("worked out");
  private static final Phrases TOTAL = Mention.WORDS.phrases("total");
  private static final Phrases SHARE = Mention.WORDS.phrases("share");
  private static final int LARGEST_UNSAID_COUNT = 12;
  private static final long SMALL = 150_00;
  private static final int MOST_SEARCHED = 60;
  private static final int MOST_SUMS = 20_000;

  private final Mention mention;
  private final long target;
  private final List<Figure> spoken;
  private final Set<Long> nearby;
  private final Shown shown;

  /**
   * @param spoken the figures with a source that either party has said, up to this message's end
   * @param nearby the amounts among them that are in this message
   */
  Arithmetic(Mention mention, List<Figure> spoken, Set<Long> nearby, Shown shown) {
    this.mention = mention;
    this.target = mention.figure().value();
    this.spoken = spoken;
    this.nearby = nearby;
    this.shown = shown;
  }

  Support ofAmount() {
    Set<Long> said = spoken(Kind.MONEY);
    boolean fee = mention.isNear(FEE, 5, 3) && !mention.isNear(TOTAL, 5, 3);
    if (target == 0 || isRounded(mention.isRough() && !fee ? withShown(said) : nearby)) {
      return Support.CLEAR;
    }
    if (shown.lacksFee(mention)) {
      return Support.NONE;
    }
    if (isSumOrDifference(target, nearby, nearby)
        || isMultiple(nearby)
        || isPercentage(nearby, spoken(Kind.PERCENT))
        || (!fee && (isSumOrDifference(target, said, said) || isMultiple(said) || isShare(said)))) {
      return Support.CLEAR;
    }
    Set<Long> given = withShown(said);
    if (fee) {
      Set<Long> counts = counts(false);
      boolean possible =
          given.stream().anyMatch(one -> counts.stream().anyMatch(n -> one * n == target))
              || isPercentage(said, shown.percents(mention.message()))
              || isPercentage(given, spoken(Kind.PERCENT))
              || (mention.isUnder(WORKED_OUT) && isSumOrDifference(target, said, said));
      return possible ? Support.POSSIBLE : Support.NONE;
    }

    boolean possible =
        mention.isRough()
            || spoken.stream().anyMatch(mention.figure()::rounds)
            || isTotalOf(nearby)
            || (!isEasyToHit() && followsFromUnsaid(said, given))
            || (mention.isUnder(WORKED_OUT)
                && (followsFromUnsaid(said, given) || isTotalOf(said) || isLongWorking(given)));
    return possible ? Support.POSSIBLE : Support.NONE;
  }

  /** Some pair of the figures in a few results gives nearly any small, whole amount. */
  private boolean isEasyToHit() {
    return target % 100 == 0 && target <= SMALL;
  }

  private boolean followsFromUnsaid(Set<Long> said, Set<Long> given) {
    return isMultiple(given)
        || isPercentage(said, shown.percents(mention.message()))
        || isSumOrDifference(target, said, given)
        || given.stream().anyMatch(one -> given.contains(target - one))
        || isTotalOf(shown.totals(mention.message()));
  }

  private Set<Long> withShown(Set<Long> said) {
    Set<Long> all = new HashSet<>(shown.amounts(mention.message()));
    all.addAll(said);
    return all;
  }

  Support ofRate() {
    Set<Long> said = spoken(Kind.PERCENT);
    if (target == 0
        || target == 100_00
        || said.contains(100_00 - target)
        || isSumOrDifference(target, said, said)) {
      return Support.CLEAR;
    }
    Set<Long> given = shown.percents(mention.message());
    Set<Long> amounts = mention.isRough() ? spoken(Kind.MONEY) : nearby;
    boolean possible =
        isRounded(said)
            || said.stream().anyMatch(rate -> roundsTo(rate / 12.0) || roundsTo(rate * 12.0))
            || (mention.isUnder(WORKED_OUT)
                && (mention.isRough() || isSumOrDifference(target, given, given)))
            || amounts.stream()
                .anyMatch(
                    a ->
                        amounts.stream()
                            .anyMatch(
                                b -> roundsTo(1e4 * a / b) || roundsTo(1e4 * Math.abs(a - b) / b)));
    return possible ? Support.POSSIBLE : Support.NONE;
  }

  private Set<Long> spoken(Kind kind) {
    return Shown.values(spoken.stream().filter(figure -> figure.kind() == kind));
  }

  /** The numbers of people, nights or months that were said, and perhaps any small number. */
  private Set<Long> counts(boolean orSmall) {
    Set<Long> counts = new TreeSet<>();
    if (orSmall) {
      LongStream.rangeClosed(2, LARGEST_UNSAID_COUNT).forEach(counts::add);
    }
    for (Figure figure : spoken) {
      if (figure.kind() == Kind.BARE && figure.value() % 100 == 0 && figure.value() <= 400_00) {
        counts.add(figure.value() / 100);
      } else if (figure.kind() == Kind.PERIOD) {
        counts.add(
            figure.value() / (figure.value() < 2 * Figure.MONTH ? Figure.DAY : Figure.MONTH));
      }
    }
    counts.remove(0L);
    return counts;
  }

  private boolean isRounded(Set<Long> exact) {
    double slack = mention.isRough() ? 0.1 : 0.05;
    return exact.stream()
        .anyMatch(
            one ->
                Math.abs(one - target) <= slack * one
                    && (mention.isRough() || roundsTo((double) one)));
  }

  /** Whether the figure is this value, to the last digit that it gives. */
  private boolean roundsTo(double exact) {
    long step = 1;
    while (target > 0 && target % (step * 10) == 0 && step * 100 <= target) {
      step *= 10;
    }
    return Math.abs(exact - target) < step;
  }

  private boolean isClose(double exact) {
    return mention.isRough() ? roundsTo(exact) : Math.abs(exact - target) <= 1;
  }

  private static boolean isSumOrDifference(long value, Set<Long> some, Set<Long> others) {
    return some.stream()
        .anyMatch(a -> others.contains(a + value) || others.contains(Math.abs(value - a)));
  }

  private boolean isMultiple(Set<Long> amounts) {
    return counts(true).stream().anyMatch(n -> target % n == 0 && amounts.contains(target / n));
  }

  private boolean isShare(Set<Long> amounts) {
    return mention.isUnder(SHARE)
        && counts(true).stream()
            .anyMatch(n -> amounts.stream().anyMatch(a -> isClose((double) a / n)));
  }

  /** A percentage of an amount, or the amount with it added or taken off. */
  private boolean isPercentage(Set<Long> amounts, Set<Long> percents) {
    for (long amount : amounts) {
      for (long percent : percents) {
        double part = amount * (percent / 1e4);
        if (isClose(part)
            || isClose(amount + part)
            || isClose(amount - part)
            || isClose(part / 12)
            || isClose(part / 4)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether some of these add up to it, perhaps less one of them. */
  private boolean isTotalOf(Set<Long> amounts) {
    Set<Long> sums = new HashSet<>(Set.of(0L));
    for (long amount : amounts) {
      if (sums.size() > MOST_SUMS) {
        return true;
      }
      List.copyOf(sums).stream()
          .filter(sum -> sum <= 4 * target + amount)
          .forEach(sum -> sums.add(sum + amount));
    }
    return sums.contains(target)
        || amounts.stream()
            .anyMatch(one -> sums.contains(target + one) || sums.contains(one - target));
  }

  /** Up to two amounts with two more added or taken off, for each of several people. */
  private boolean isLongWorking(Set<Long> amounts) {
    if (amounts.size() > MOST_SEARCHED) {
      return true;
    }
    Set<Long> pairs = new HashSet<>(amounts);
    amounts.forEach(a -> amounts.forEach(b -> pairs.add(a + b)));
    LongPredicate follows =
        value -> pairs.contains(value) || isSumOrDifference(value, pairs, pairs);
    return follows.test(target)
        || isShare(amounts)
        || isPercentage(amounts, shown.percents(mention.message()))
        || counts(true).stream().anyMatch(n -> target % n == 0 && follows.test(target / n));
  }
}
