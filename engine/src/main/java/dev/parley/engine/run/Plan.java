package dev.parley.engine.run;

import dev.parley.domain.Benchmark;
import dev.parley.engine.actor.Job;
import dev.parley.engine.actor.Lane;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.store.BenchmarkData;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Move;
import dev.parley.engine.store.RunFolder;
import dev.parley.score.Environment;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import dev.parley.world.Overlay;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that decides a run's score, fixed before the first call is made. */
public final class Plan {
  /** The settings that are plain values. */
  public record Settings(String split, int trials, long seed, Rules rules) {}

  /** A task, ready to be opened any number of times. */
  private record Start(Task task, Overlay world, Conversation conversation) {}

  private final BenchmarkData data;
  private final Manifest manifest;
  private final Side agent;
  private final Side customer;
  private final List<Start> starts;
  private final long[] seeds;
  private final @Nullable RunFolder replayed;

  private Plan(
      BenchmarkData data,
      List<Task> tasks,
      Manifest manifest,
      Side agent,
      Side customer,
      @Nullable RunFolder replayed) {
    this.data = data;
    this.manifest = manifest;
    this.agent = agent;
    this.customer = customer;
    this.replayed = replayed;
    Environment environment = data.benchmark().environment();
    this.starts =
        tasks.stream()
            .map(
                task ->
                    new Start(
                        task,
                        environment.start(task),
                        Conversation.open(manifest.rules(), data.history(task))))
            .toList();
    this.seeds =
        LongStream.generate(new TrialSeeds(manifest.seed())::next)
            .limit(manifest.trials())
            .toArray();
  }

  public static Plan of(
      BenchmarkData data,
      List<Task> tasks,
      Settings settings,
      Side agent,
      Side customer,
      String version) {
    if ((long) settings.trials() * tasks.size() > Manifest.MAX_EPISODES) {
      throw new BadInputException("--num-trials: a run holds at most 100,000,000 conversations.");
    }
    Manifest manifest =
        new Manifest(
            Manifest.FORMAT_VERSION,
            version,
            now(),
            data.label(),
            settings.split(),
            settings.trials(),
            settings.seed(),
            settings.rules(),
            agent.role(),
            customer.role(),
            null,
            tasks.stream().map(Task::id).toList());
    return new Plan(data, tasks, manifest, agent, customer, null);
  }

  /** A stored run again, with its own data and settings and with no model. */
  public static Plan replayOf(RunFolder run, String version) {
    Manifest stored = run.manifest();
    List<Task> tasks = run.tasks();
    if (!tasks.stream().map(Task::id).toList().equals(stored.taskIds())) {
      throw new BadInputException(
          run.path() + ": the task_ids of run.json are not those of its dataset.");
    }
    Environment environment = run.data().benchmark().environment();
    String name = String.valueOf(run.path().toAbsolutePath().normalize().getFileName());
    return new Plan(
        run.data(),
        tasks,
        stored.begun(version, now(), name),
        Side.replaying(stored.agent(), environment, tasks),
        Side.replaying(stored.customer(), environment, tasks),
        run);
  }

  private static Instant now() {
    return Instant.now().truncatedTo(ChronoUnit.SECONDS);
  }

  public Manifest manifest() {
    return manifest;
  }

  BenchmarkData data() {
    return data;
  }

  Optional<RunFolder> replayed() {
    return Optional.ofNullable(replayed);
  }

  /** Of the sides that models play, the agent's first. */
  List<Briefing> briefings() {
    return Stream.of(agent, customer).flatMap(side -> Stream.ofNullable(side.briefing())).toList();
  }

  Lane.Cast cast() {
    Benchmark benchmark = data.benchmark();
    return new Lane.Cast(
        agent.actor(), customer.actor(), benchmark.environment(), benchmark.scorer());
  }

  /** The episode in this {@linkplain Slots slot}. */
  Job job(int slot, List<Move> recorded) {
    Start start = starts.get(slot % starts.size());
    int trial = slot / starts.size();
    return new Job(
        slot, start.task(), trial, seeds[trial], start.world(), start.conversation(), recorded);
  }
}
