package dev.parley.engine.store;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.store.RunIdentity.Aspect;
import dev.parley.io.StoredFormat;
import dev.parley.score.StrictScorer;
import dev.parley.value.Api;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@code run.json} holds: how a run was set up, and never a key.
 *
 * @param parleyVersion the release that last wrote to the run
 * @param scoringVersion the rules that gave its verdicts; 1 where the file has none
 * @param seed from which each trial's seed is drawn
 * @param judge null unless a model grades assertions or is the reader
 * @param replayOf the run whose journal this one repeats
 * @param rescoreOf the run whose conversations this one holds, scored again
 * @param shard null unless this is one part of a larger run
 * @param served null unless callers of the server chose the episodes
 * @param stoppedEarly null unless these tasks are only the first of a larger plan's order
 */
@RecordBuilder
public record Manifest(
    int formatVersion,
    String parleyVersion,
    @JsonSetter(nulls = Nulls.AS_EMPTY) int scoringVersion,
    Instant created,
    DataLabel data,
    String split,
    int trials,
    long seed,
    Rules rules,
    Role agent,
    Role customer,
    @Nullable Role judge,
    @Nullable String replayOf,
    @Nullable String rescoreOf,
    @Nullable Shard shard,
    @Nullable Served served,
    @Nullable StoppedEarly stoppedEarly,
    List<String> taskIds)
    implements ManifestBuilder.With {
  public static final int FORMAT_VERSION = 1;
  static final StoredFormat<Manifest> FORMAT = StoredFormat.of(Manifest.class, FORMAT_VERSION);

  /** This build knows every version of the scoring rules from 1 to this. */
  public static final int NEWEST_SCORING_VERSION = StrictScorer.NEWEST_VERSION;

  /** The most conversations in one run. */
  public static final int MAX_EPISODES = 100_000_000;

  /**
   * Part {@code index} of {@code parts}, counted from 1.
   *
   * @param tasksSha256 of the ids of the whole run's tasks
   */
  public record Shard(int index, int parts, String tasksSha256) {
    @Override
    public String toString() {
      return index + "/" + parts;
    }
  }

  /**
   * A served run has no plan. It holds the tasks that were played, each as often as it was.
   *
   * @param abandoned episodes that were deleted or expired, and are not stored
   */
  @Api
  public record Served(int finished, int abandoned) {}

  /** The play ended, for a reason that is given as a clause, short of so many tasks. */
  public record StoppedEarly(int plannedTasks, String reason) {}

  public Manifest {
    scoringVersion = scoringVersion == 0 ? 1 : scoringVersion;
    taskIds = List.copyOf(taskIds);
    if (trials < 1 || (long) trials * taskIds.size() > MAX_EPISODES) {
      throw new IllegalArgumentException("a run holds from 1 to 100,000,000 conversations");
    }
  }

  /** For a run of scoring version 1. */
  public Manifest(
      int formatVersion,
      String parleyVersion,
      Instant created,
      DataLabel data,
      String split,
      int trials,
      long seed,
      Rules rules,
      Role agent,
      Role customer,
      @Nullable Role judge,
      @Nullable String replayOf,
      @Nullable String rescoreOf,
      @Nullable Shard shard,
      @Nullable Served served,
      List<String> taskIds) {
    this(
        formatVersion,
        parleyVersion,
        1,
        created,
        data,
        split,
        trials,
        seed,
        rules,
        agent,
        customer,
        judge,
        replayOf,
        rescoreOf,
        shard,
        served,
        null,
        taskIds);
  }

  /** For a run with no judge, of conversations of its own. */
  public Manifest(
      int formatVersion,
      String parleyVersion,
      Instant created,
      DataLabel data,
      String split,
      int trials,
      long seed,
      Rules rules,
      Role agent,
      Role customer,
      @Nullable String replayOf,
      List<String> taskIds) {
    this(
        formatVersion,
        parleyVersion,
        created,
        data,
        split,
        trials,
        seed,
        rules,
        agent,
        customer,
        null,
        replayOf,
        null,
        null,
        null,
        taskIds);
  }

  public boolean hasReader() {
    return judge != null && judge.implementation().equals(Role.READER);
  }

  public int planned() {
    return served == null ? trials * taskIds.size() : served.finished();
  }

  public static boolean knowsScoring(int version) {
    return version >= 1 && version <= NEWEST_SCORING_VERSION;
  }

  /** What stops a run with these settings from continuing {@code earlier}, each in words. */
  public List<String> changesFrom(Manifest earlier) {
    Set<Aspect> aspects = Aspect.allBut(Aspect.RELEASE);
    if (trials > earlier.trials) {
      aspects.remove(Aspect.TRIALS);
    }
    if (earlier.judge == null) {
      aspects.remove(Aspect.JUDGE); // Nothing has been graded yet, so any judge may begin.
    }
    return RunIdentity.of(this).conflictsWith(RunIdentity.of(earlier), aspects);
  }

  /** These settings for a run that began at {@code start}. */
  public Manifest begun(String version, Instant start, @Nullable String replayed) {
    return with(copy -> copy.parleyVersion(version).created(start).replayOf(replayed));
  }

  /** These settings with other players. */
  public Manifest withRoles(Role newAgent, Role newCustomer, @Nullable Role newJudge) {
    return with(copy -> copy.agent(newAgent).customer(newCustomer).judge(newJudge));
  }

  /** These settings for other conversations. */
  public Manifest covering(
      List<String> ids, int trialCount, @Nullable Shard part, @Nullable Served counts) {
    return with(copy -> copy.taskIds(ids).trials(trialCount).shard(part).served(counts));
  }
}
