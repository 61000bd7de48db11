package dev.parley.engine.run;

import dev.parley.engine.actor.Job;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.store.Guidance;
import dev.parley.engine.store.Manifest;
import dev.parley.task.Task;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A run as its user states it. The command line, the library and a fleet's workers each make one,
 * and only {@link #plan} turns it into what the lanes carry out.
 *
 * @param tasks those chosen from the split, of which the agent's mode may take only some
 * @param seed from which each trial's seed is drawn
 */
@RecordBuilder
public record RunSpec(
    Benchmark data,
    String split,
    List<Task> tasks,
    Players players,
    int trials,
    long seed,
    Rules rules)
    implements RunSpecBuilder.With {
  /** The benchmarks that we follow use this too. */
  public static final long USUAL_SEED = 300;

  /** One trial of each task, under the usual rules. */
  public static RunSpec of(Benchmark data, Selection selection, Players players) {
    return new RunSpec(
        data,
        selection.split(),
        selection.of(data),
        players,
        1,
        USUAL_SEED,
        Rules.usual(data.protocol()));
  }

  /** What a stored or offered run asks for, with this process's data and players. */
  public static RunSpec of(Manifest run, Benchmark data, Players players) {
    return of(
            data.scoredBy(run.scoringVersion()),
            new Selection(run.split(), run.taskIds(), null),
            players)
        .withTrials(run.trials())
        .withRules(run.seed(), run.rules())
        .guided(run.agent().guidelines());
  }

  public RunSpec withRules(long trialSeed, Rules limits) {
    return withSeed(trialSeed).withRules(limits);
  }

  /** With these guidelines for the agent, or with none. */
  public RunSpec guided(@Nullable Guidance guidance) {
    return withPlayers(players.guided(guidance));
  }

  /** Checks all that can be checked before a call is made. */
  public Plan plan(Consumer<String> notes) {
    return planWithout(null, notes);
  }

  /** The same, but nobody is found for the {@code absent} party: a person plays it, or none. */
  public Plan planWithout(@Nullable Party absent, Consumer<String> notes) {
    List<Task> playable =
        data.agentMode(players.agent().equals(Participant.GROUND_TRUTH)).playable(tasks, notes);
    if ((long) trials * playable.size() > Manifest.MAX_EPISODES) {
      throw new BadInputException("--num-trials: a run holds at most 100,000,000 conversations.");
    }
    data.validate(playable, rules, notes);
    List<String> undescribed = players.overrides().checkAgainst(data);
    if (!undescribed.isEmpty()) {
      notes.accept(
          "--tool-descriptions leaves these in Parley's words: "
              + String.join(", ", undescribed)
              + ".");
    }
    return Plan.of(
        withTasks(playable),
        absent == Party.AGENT ? Participant.NOBODY : players.agent(data, playable),
        absent == Party.CUSTOMER ? Participant.NOBODY : players.customer(data, playable),
        judge(playable, absent == null && !players.isBuiltIn(), notes));
  }

  /** The customer and the scorer that {@code run} would have on other data. */
  public Job.Cast castOn(Benchmark other, Manifest run) {
    return new Job.Cast(players.customer(other, List.of()).actor(), Plan.scoring(run, other));
  }

  /** Null unless one of the tasks needs a judge and there is one. */
  private @Nullable Endpoint judge(List<Task> playable, boolean required, Consumer<String> notes) {
    long judged = playable.stream().filter(data.scoring()::needsJudge).count();
    if (judged > 0 && players.judgeModel() == null) {
      String need = String.format(Locale.ROOT, "A judge must grade %,d of these tasks", judged);
      if (required) {
        throw new BadInputException(need + ": give --judge-llm.");
      }
      notes.accept(
          need + ". Without --judge-llm, those that pass every other check stay unscored.");
    }
    return judged == 0 ? null : players.judgeModel();
  }
}
