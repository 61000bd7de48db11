package dev.parley.engine.store;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.episode.Rules;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@code run.json} holds: how a run was set up, and never a key.
 *
 * @param seed from which each trial's seed is drawn
 * @param judge null unless a model grades assertions
 * @param replayOf the run whose journal this one repeats
 * @param rescoreOf the run whose conversations this one holds, scored again
 * @param shard null unless this is one part of a larger run
 * @param served null unless callers of the server chose the episodes
 */
public record Manifest(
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
  public static final int FORMAT_VERSION = 1;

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
  public record Served(int finished, int abandoned) {}

  public Manifest {
    taskIds = List.copyOf(taskIds);
    if (trials < 1 || (long) trials * taskIds.size() > MAX_EPISODES) {
      throw new IllegalArgumentException("a run holds from 1 to 100,000,000 conversations");
    }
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

  public int planned() {
    return served == null ? trials * taskIds.size() : served.finished();
  }

  /** The settings that can change a score and differ from {@code earlier}, each in words. */
  public List<String> changesFrom(Manifest earlier) {
    Changes changes = new Changes();
    data.compare(earlier.data, changes);
    changes.note("--split", earlier.split, split);
    changes.note("--shard", earlier.shard, shard);
    if (earlier.served != null && !earlier.served.equals(served)) {
      changes.add("it was made by serve");
    }
    if (changes.list().isEmpty() && !Set.copyOf(taskIds).equals(Set.copyOf(earlier.taskIds))) {
      changes.add(
          "--num-tasks or --task-ids chose %s tasks and now choose %s, which are not the same ones"
              .formatted(earlier.taskIds.size(), taskIds.size()));
    }
    if (trials < earlier.trials) {
      changes.note("--num-trials", earlier.trials, trials);
    }
    changes.note("--seed", earlier.seed, seed);
    agent.compare("agent", earlier.agent, changes);
    customer.compare("user", earlier.customer, changes);
    // A run that had no judge may be given one, as nothing has been graded yet.
    if (earlier.judge != null) {
      requireNonNullElse(judge, Role.builtIn("none")).compare("judge", earlier.judge, changes);
    }
    changes.note("the protocol", earlier.rules.protocol(), rules.protocol());
    changes.note("--max-steps", earlier.rules.maxSteps(), rules.maxSteps());
    changes.note("--max-errors", earlier.rules.maxErrors(), rules.maxErrors());
    changes.note("--timeout", earlier.rules.timeout(), rules.timeout());
    changes.note(
        "--enforce-communication-protocol",
        earlier.rules.enforceCommunicationProtocol(),
        rules.enforceCommunicationProtocol());
    changes.note("--tool-faults", earlier.rules.toolFaults(), rules.toolFaults());
    changes.note("--replay", earlier.replayOf, replayOf);
    changes.note("the run that is rescored", earlier.rescoreOf, rescoreOf);
    changes.note("Parley's version", earlier.parleyVersion, parleyVersion);
    return changes.list();
  }

  /** These settings for a run that began at {@code start}. */
  public Manifest begun(String version, Instant start, @Nullable String replayed) {
    return new Manifest(
        formatVersion,
        version,
        start,
        data,
        split,
        trials,
        seed,
        rules,
        agent,
        customer,
        judge,
        replayed,
        rescoreOf,
        shard,
        served,
        taskIds);
  }

  /** These settings for other conversations. */
  public Manifest covering(
      List<String> ids, int trialCount, @Nullable Shard part, @Nullable Served counts) {
    return new Manifest(
        formatVersion,
        parleyVersion,
        created,
        data,
        split,
        trialCount,
        seed,
        rules,
        agent,
        customer,
        judge,
        replayOf,
        rescoreOf,
        part,
        counts,
        ids);
  }
}
