package dev.parley.generator.domains.banking.families;

import dev.parley.generator.domains.banking.library.Ruling;
import dev.parley.value.BadInputException;
import dev.parley.value.Money;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * A choice among options whose costs depend on the library, with one that is clearly cheapest.
 *
 * @param tempting the option that seems cheapest or, in a twin, the runner-up
 * @param decisive a ruling without which another option would be chosen; none in a twin
 */
record Cheapest<S>(S setting, int best, int tempting, Optional<Ruling> decisive) {
  /** The cost of an option that does not do the job. */
  static final long RULED_OUT = Long.MAX_VALUE;

  private static final long MARGIN = Money.of(100).minor();
  private static final int ATTEMPTS = 20_000;

  /** Each option's cost in paise, when each ruling is read as {@code figure} reads it. */
  interface Costs<S> {
    List<Long> of(S setting, ToIntFunction<Ruling> figure);
  }

  /** Draws settings until the cheapest option seems so, for a twin, or else does not. */
  static <S> Cheapest<S> draw(
      boolean twin, Supplier<S> settings, Function<S, List<Ruling>> rulings, Costs<S> costs) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      S setting = settings.get();
      List<Long> real = costs.of(setting, Ruling::figure);
      List<Integer> ranked = ranked(real);
      int best = ranked.get(0);
      long runnerUp = real.get(ranked.get(1));
      int seeming = ranked(costs.of(setting, Ruling::apparent)).get(0);
      if (runnerUp == RULED_OUT
          || runnerUp - real.get(best) < MARGIN
          || twin != (seeming == best)) {
        continue;
      }
      Optional<Ruling> decisive =
          rulings.apply(setting).stream()
              .filter(
                  missed ->
                      ranked(
                                  costs.of(
                                      setting,
                                      one -> one.equals(missed) ? one.apparent() : one.figure()))
                              .get(0)
                          != best)
              .findFirst();
      if (twin == decisive.isEmpty()) {
        return new Cheapest<>(setting, best, twin ? ranked.get(1) : seeming, decisive);
      }
    }
    throw new BadInputException("The library's products give no choice with a clear answer.");
  }

  private static List<Integer> ranked(List<Long> costs) {
    return IntStream.range(0, costs.size())
        .boxed()
        .sorted(Comparator.comparing(costs::get))
        .toList();
  }
}
