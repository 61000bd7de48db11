package dev.parley.engine.run;

import dev.parley.engine.actor.Actor;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.Slots;
import dev.parley.generator.dataset.OwnTasks;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import io.vertx.core.Future;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Lets an unchanged command finish or replay a run under the versions with which it was begun. */
public final class EarlierVersions {
  private EarlierVersions() {}

  /**
   * The data on which to continue the run in {@code folder}. It is {@code named} unless that run is
   * of an earlier version, so any other difference still refuses the resume.
   *
   * @param seeded whether {@code named} was made from a seed, and not read from the user's files
   */
  public static Benchmark dataToResume(
      Path folder, Benchmark named, boolean seeded, Consumer<String> notes) {
    if (!RunFolder.isAt(folder)) {
      return named;
    }
    RunFolder run = RunFolder.at(folder);
    Manifest stored = run.manifest();
    if (!stored.data().describe().equals(named.name().describe())) {
      return named;
    }
    // A plugin numbers its own datasets, but a later Parley may still write other files for it.
    boolean earlierRules = stored.scoringVersion() < named.scoringVersion();
    if ((stored.data().precedes(named.name()) || (earlierRules && seeded))
        && ownTasks(run.data()).equals(ownTasks(named))) {
      notes.accept(
          "%s goes on as it was begun: on its own copy of dataset version %s, under scoring version %s."
              .formatted(folder, stored.data().datasetVersion(), stored.scoringVersion()));
      return run.data();
    }
    if (earlierRules) {
      notes.accept(
          "%s goes on as it was begun: under scoring version %s."
              .formatted(folder, stored.scoringVersion()));
      return named.scoredBy(stored.scoringVersion());
    }
    return named;
  }

  /**
   * The agent of a replay. A built-in one is not journalled and its wording has changed since
   * earlier versions, so in their runs it repeats its stored messages.
   */
  static Participant agentToReplay(RunFolder run) {
    Role role = run.manifest().agent();
    Benchmark data = run.data();
    int newest = data.scoredBy(Manifest.NEWEST_SCORING_VERSION).scoringVersion();
    if (role.model() != null || data.scoringVersion() >= newest) {
      return Participant.replaying(role, data);
    }
    Slots slots = new Slots(run.manifest());
    Map<Integer, List<Message>> stored = new HashMap<>();
    run.forEachTranscript(
        (episode, messages) -> stored.put(slots.of(episode.taskId(), episode.trial()), messages));
    Actor repeating =
        (job, client) ->
            (conversation, moves) -> {
              List<Message> said =
                  stored.getOrDefault(slots.of(job.task().id(), job.trial()), List.of());
              int at = conversation.messages().size();
              return at < said.size() && said.get(at).party() == Party.AGENT
                  ? Future.succeededFuture(new Actor.Scripted(said.get(at)))
                  : Actor.absent().join(job, client).speak(conversation, moves);
            };
    return new Participant(role, repeating, null);
  }

  private static List<Task> ownTasks(Benchmark data) {
    return data.name().ownTasks() == null ? List.of() : data.tasksOf(OwnTasks.SPLIT);
  }
}
