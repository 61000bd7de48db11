package dev.parley.engine.choose;

import dev.parley.engine.choose.Choice.Verdict;
import dev.parley.engine.stats.ConfidenceSequence;
import dev.parley.engine.stats.Race;
import dev.parley.engine.store.Manifest;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws a {@link Choice} from the state of a race and its runs. */
final class Standings {
  private static final MathContext FORECAST = new MathContext(4);

  private final List<BatchPlay.Entry> entries;
  private final BatchPlay play;
  private final Race race;
  private final double margin;
  private final List<Choice.Look> looks = new ArrayList<>();

  Standings(List<BatchPlay.Entry> entries, BatchPlay play, Race race, double margin) {
    this.entries = entries;
    this.play = play;
    this.race = race;
    this.margin = margin;
  }

  /** Keeps the scores after a batch, before any candidate is dropped for it. */
  void record() {
    Map<String, Double> scores = new LinkedHashMap<>();
    all()
        .filter(one -> race.isIn(one) && race.score(one).size() > 0)
        .forEach(one -> scores.put(name(one), race.score(one).mean()));
    looks.add(new Choice.Look(play.played(), scores));
  }

  Choice choice(Choice.Outcome outcome) {
    Manifest plan = entries.get(0).plan().manifest();
    List<Integer> ranked = new ArrayList<>(race.ranked());
    int leader = ranked.get(0);
    all()
        .filter(one -> !race.isIn(one))
        .boxed()
        .sorted(
            Comparator.<Integer>comparingInt(one -> -race.score(one).size())
                .thenComparingDouble(one -> -race.score(one).mean()))
        .forEach(ranked::add);
    boolean priced = all().allMatch(one -> play.results(one).isPriced());
    return new Choice(
        Choice.FORMAT_VERSION,
        plan.data(),
        plan.split(),
        plan.seed(),
        plan.taskIds().size(),
        plan.trials(),
        margin,
        outcome,
        name(race.winner()),
        name(leader),
        cheapest(ranked),
        all().map(one -> play.results(one).conversations()).sum(),
        (long) plan.planned() * entries.size(),
        priced ? play.spent() : null,
        priced ? saved(plan.planned()) : null,
        ranked.stream().map(one -> row(one, leader)).toList(),
        List.copyOf(looks));
  }

  /** Of equal costs, the higher in the table. Among agents that pass nothing, none is a bargain. */
  private @Nullable String cheapest(List<Integer> ranked) {
    if (!(race.score(ranked.get(0)).mean() > 0)) {
      return null;
    }
    List<Integer> good = ranked.stream().filter(race::isWithinMargin).toList();
    if (good.size() > 1 && good.stream().anyMatch(one -> play.results(one).agentCost() == null)) {
      return null;
    }
    return good.stream()
        .min(
            Comparator.comparing(
                one -> play.results(one).agentCost(),
                Comparator.nullsLast(Comparator.<BigDecimal>naturalOrder())))
        .map(this::name)
        .orElse(null);
  }

  private BigDecimal saved(int planned) {
    return all()
        .mapToObj(play::results)
        .map(run -> run.meanCost().multiply(BigDecimal.valueOf(planned - run.conversations())))
        .reduce(BigDecimal.ZERO, BigDecimal::add)
        .round(FORECAST);
  }

  private Choice.Candidate row(int one, int leader) {
    CandidateResults results = play.results(one);
    ConfidenceSequence score = race.score(one);
    ConfidenceSequence gap = race.gap(one, leader);
    return new Choice.Candidate(
        name(one),
        String.valueOf(entries.get(one).folder().getFileName()),
        results.isBuiltIn(),
        verdict(one),
        name(race.beatenBy(one)),
        score.size(),
        results.conversations(),
        results.errored().size(),
        score.size() == 0 ? null : score.mean(),
        score.size() == 0 ? null : score.interval(),
        gap.size() == 0 ? null : gap.mean(),
        gap.size() == 0 ? null : gap.interval(),
        results.agentCost(),
        results.medianLatency().orElse(null));
  }

  private Verdict verdict(int one) {
    if (!race.isIn(one)) {
      return Verdict.BEATEN;
    }
    if (race.winner().isPresent()) {
      return Verdict.WINNER;
    }
    return race.isWithinMargin(one) ? Verdict.WITHIN_MARGIN : Verdict.UNDECIDED;
  }

  private String name(int candidate) {
    return entries.get(candidate).name();
  }

  private @Nullable String name(OptionalInt candidate) {
    return candidate.isPresent() ? name(candidate.getAsInt()) : null;
  }

  private IntStream all() {
    return IntStream.range(0, entries.size());
  }
}
