package dev.parley.engine.stats;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.stats.Comparison.Decision;
import dev.parley.engine.stats.Comparison.Flip;
import dev.parley.engine.store.RunIdentity;
import dev.parley.engine.store.RunIdentity.Aspect;
import dev.parley.generator.random.Rng;
import dev.parley.script.UserStyle;
import dev.parley.value.BadInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Two runs lined up task by task, from which a {@link Comparison} is drawn. */
final class PairedRuns {
  private static final long SEED = 42;

  /** The gap for which sample sizes are estimated when the runs score the same. */
  private static final double USUAL_GAP = 0.05;

  private static final double ROUNDING = 1e-9;

  private final TaskOutcomes baseline;
  private final TaskOutcomes candidate;
  private final Comparison.Options options;
  private final boolean acrossStyles;
  private final List<String> obstacles;
  private final List<Flip> shared = new ArrayList<>();
  private final double[] differences;
  private final PairedTest test;

  PairedRuns(TaskOutcomes baseline, TaskOutcomes candidate, Comparison.Options options) {
    this.baseline = baseline;
    this.candidate = candidate;
    this.options = options;
    RunIdentity before = RunIdentity.of(baseline.run());
    RunIdentity now = RunIdentity.of(candidate.run());
    acrossStyles = now.differsOnlyInStyleFrom(before);
    obstacles = acrossStyles ? List.of() : now.changesFrom(before, Aspect.CONDITIONS);
    if (!obstacles.isEmpty() && !options.force()) {
      throw new BadInputException(
          "%s differ in more than the agent. From A to B:\n%sA gap between them need not be the agent's doing. Add --force to compare them anyway.%s"
              .formatted(
                  both(),
                  obstacles.stream().map(one -> "  - " + one + "\n").collect(Collectors.joining()),
                  RunIdentity.rescoringAdvice(baseline.run(), candidate.run())
                      .map(advice -> "\n" + advice)
                      .orElse("")));
    }
    Map<String, Trials> others = candidate.tasksWith(options.k());
    baseline
        .tasksWith(options.k())
        .forEach(
            (id, trials) -> {
              Trials other = others.get(id);
              if (other != null) {
                shared.add(new Flip(id, trials, other));
              }
            });
    if (shared.isEmpty()) {
      throw new BadInputException(
          both()
              + " share no task that both have scored"
              + (options.k() == 1 ? "." : " " + options.k() + " times."));
    }
    differences = shared.stream().mapToDouble(this::difference).toArray();
    test = PairedTest.of(differences, Rng.seeded(SEED).fork("test"));
  }

  double pValue() {
    return test.pValue();
  }

  Comparison comparison(double pValue, int candidates) {
    List<Trials> first = shared.stream().map(Flip::baseline).toList();
    List<Trials> second = shared.stream().map(Flip::candidate).toList();
    double mean = SampleMath.mean(differences);
    double difference = Math.abs(mean) < ROUNDING ? 0 : mean;
    double gap =
        requireNonNullElse(options.gap(), difference == 0 ? USUAL_GAP : Math.abs(difference));
    Decision direction = difference > 0 ? Decision.BETTER : Decision.WORSE;
    return new Comparison(
        Comparison.FORMAT_VERSION,
        baseline.run().manifest().data(),
        baseline.side(first, options.k()),
        candidate.side(second, options.k()),
        options.k(),
        shared.size(),
        difference,
        shared.size() < 2 ? null : Math.sqrt(SampleMath.variance(differences) / shared.size()),
        SampleMath.bootstrap(differences, Rng.seeded(SEED).fork("bootstrap")),
        SEED,
        test.method(),
        pValue,
        candidates,
        pValue < Comparison.SIGNIFICANCE ? direction : Decision.UNDECIDED,
        FlipRate.between(first, second),
        flips(1),
        flips(-1),
        leftOut(baseline),
        leftOut(candidate),
        options.k() == 1 ? Effort.of(first, second, differences, test.changed(), gap) : null,
        obstacles,
        acrossStyles ? styles(difference) : null);
  }

  private Comparison.Styles styles(double difference) {
    UserStyle first = baseline.run().manifest().customer().userStyle();
    UserStyle second = candidate.run().manifest().customer().userStyle();
    return new Comparison.Styles(
        first, second, second == UserStyle.COOPERATIVE ? difference : 0 - difference);
  }

  private String both() {
    return "A (%s) and B (%s)".formatted(baseline.name(), candidate.name());
  }

  private double difference(Flip task) {
    return task.candidate().passHat(options.k()) - task.baseline().passHat(options.k());
  }

  private List<Flip> flips(int sign) {
    return shared.stream()
        .filter(task -> sign * difference(task) > ROUNDING)
        .sorted(Comparator.comparingDouble(task -> -sign * difference(task)))
        .toList();
  }

  private List<String> leftOut(TaskOutcomes run) {
    Map<String, Trials> tasks = run.tasksWith(1);
    shared.forEach(task -> tasks.remove(task.taskId()));
    return List.copyOf(tasks.keySet());
  }
}
