package dev.parley.engine.benchmark.tau2;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.ImportedRun;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.ManifestBuilder;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.tau2.ResultsFile;
import dev.parley.tau2.RewardInfo;
import dev.parley.tau2.RunInfo;
import dev.parley.tau2.Simulation;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A τ²-bench results file or folder, with its rewards as stored. Every pass reads it again, one
 * conversation at a time. An episode's {@code transcriptAt} is its place in that order.
 */
public final class Tau2Results implements ImportedRun {
  /** Lets every command open such files. */
  public static final class Format implements ImportedRun.Format {
    @Override
    public boolean mayBeAt(Path path) {
      return ResultsFile.mayBeAt(path);
    }

    @Override
    public boolean owns(Path path) {
      return ResultsFile.isUpstreams(path);
    }

    @Override
    public ImportedRun open(Path path) {
      return at(path);
    }
  }

  /** A higher number is taken for no trial's at all. */
  private static final int MAX_TRIAL = 1_000_000;

  private final Path path;
  private final ResultsFile file;
  private final Manifest manifest;
  private final boolean voice;

  private Tau2Results(Path path, ResultsFile file, Manifest manifest, boolean voice) {
    this.path = path;
    this.voice = voice;
    this.file = file;
    this.manifest = manifest;
  }

  /** Reads it once through, since only the conversations say how many trials there were. */
  static Tau2Results at(Path path) {
    ResultsFile file = ResultsFile.open(path);
    RunInfo info = file.info();
    Provenance provenance = Provenance.of(path, info);
    List<String> ids = file.tasks().stream().map(Task::id).toList();
    Census census = new Census();
    file.forEach(
        simulation -> {
          file.taskOf(simulation);
          census.add(simulation);
        });
    int trials = Math.max(1, Math.max(info.numTrials(), census.trials));
    if (ids.isEmpty() || (long) trials * ids.size() > Manifest.MAX_EPISODES) {
      throw new BadInputException(
          "%s plans %s trials of %s tasks, and a run holds from 1 to 100,000,000 conversations."
              .formatted(path, trials, ids.size()));
    }
    boolean ours = info.parley() != null;
    return new Tau2Results(
        path,
        file,
        ManifestBuilder.builder()
            .formatVersion(Manifest.FORMAT_VERSION)
            .parleyVersion(provenance.parleyVersion())
            .scoringVersion(provenance.scoringVersion())
            .created(requireNonNullElse(census.first, Instant.EPOCH))
            .data(provenance.data())
            .split(provenance.split())
            .trials(trials)
            .seed(requireNonNullElse(info.seed(), 0L))
            .rules(provenance.rules())
            .agent(Tau2Roles.role(provenance.agent(), info.agentInfo(), ours))
            .customer(Tau2Roles.role(info.userInfo().implementation(), info.userInfo(), ours))
            .taskIds(ids)
            .build(),
        census.voice);
  }

  /** Gives each conversation a trial of its own, even in a file that was merged from several. */
  private static final class Census {
    private final Map<String, BitSet> taken = new HashMap<>();
    int conversations;
    boolean voice;
    int trials;
    @Nullable Instant first;

    int add(Simulation simulation) {
      BitSet used = taken.computeIfAbsent(simulation.taskId(), id -> new BitSet());
      int stated = requireNonNullElse(simulation.trial(), 0);
      int trial = used.nextClearBit(stated < 0 || stated > MAX_TRIAL ? 0 : stated);
      used.set(trial);
      conversations++;
      voice |= simulation.isVoice();
      trials = Math.max(trials, trial + 1);
      time(simulation.startTime())
          .ifPresent(start -> first = first == null || start.isBefore(first) ? start : first);
      return trial;
    }
  }

  /** The file's times have no zone, so they are read as UTC. Its loader takes any text. */
  private static Optional<Instant> time(@Nullable String text) {
    try {
      return Optional.ofNullable(text)
          .map(time -> LocalDateTime.parse(time, DateTimeFormatter.ISO_DATE_TIME))
          .filter(time -> time.getYear() > 0 && time.getYear() < 10_000)
          .map(time -> time.toInstant(ZoneOffset.UTC));
    } catch (DateTimeException notATime) {
      return Optional.empty();
    }
  }

  @Override
  public Path path() {
    return path;
  }

  @Override
  public Manifest manifest() {
    return manifest;
  }

  @Override
  public void forEach(Consumer<Episode> action) {
    forEachTranscript((episode, messages) -> action.accept(episode));
  }

  @Override
  public void forEachTranscript(BiConsumer<Episode, List<Message>> action) {
    Census census = new Census();
    file.forEach(
        simulation -> {
          int place = census.conversations;
          int trial = census.add(simulation);
          if (trial >= manifest.trials()) {
            throw new BadInputException(path + " changed while it was being read. Try again.");
          }
          List<Message> messages = simulation.transcript().messages();
          action.accept(episode(simulation, trial, messages, place), messages);
        });
  }

  @Override
  public void requireReplayable() {
    if (voice) {
      throw new BadInputException(path + " is a voice run. Only text runs can be replayed.");
    }
    if (file.info().environmentInfo().domainName().equals(RunInfo.UNSTATED)) {
      throw new BadInputException(
          path + " holds no tasks and names no domain, so it can be scored but not replayed.");
    }
  }

  @Override
  public Optional<String> otherRules() {
    return file.info().isFromVersion2()
        ? Optional.of(
            path
                + " is from τ²-bench 2.0, whose rules differ from those of 1.0.1, which Parley applies: by default 2.0 has a model judge what was communicated, and its tools match names more loosely. A reward may change for that reason alone.")
        : Optional.empty();
  }

  /** Upstream quirk: in its files, every ending but one counts toward the agent's score. */
  @Override
  public boolean counts(Ending ending, Benchmark data) {
    return data instanceof Upstream && ending != Ending.INFRASTRUCTURE_ERROR;
  }

  @Nullable JsonNode communicateScoring() {
    return file.info().communicateScoring();
  }

  /** The conversations as the file has them. */
  void forEachSimulation(Consumer<Simulation> action) {
    file.forEach(action);
  }

  private Episode episode(Simulation simulation, int trial, List<Message> messages, int place) {
    Task task = file.taskOf(simulation);
    Ending ending = simulation.terminationReason();
    RewardInfo reward = simulation.rewardInfo();
    // τ²-bench leaves this ending out of its figures, even once it has been given a reward of 0.
    boolean failed = ending == Ending.INFRASTRUCTURE_ERROR;
    String cause =
        failed ? "It ended in an infrastructure error." : "The file has no reward for it.";
    Verdict verdict = failed || reward == null ? null : reward.verdict();
    return new Episode(
        task.id(),
        trial,
        requireNonNullElse(simulation.seed(), 0L),
        task.family(),
        task.category(),
        ending,
        verdict == null ? cause : null,
        verdict,
        time(simulation.startTime()).orElse(manifest.created()),
        Tau2Roles.millis(simulation.duration()),
        Episode.Counts.of(messages),
        manifest.agent().model() == null ? null : Tau2Roles.spend(Party.AGENT, simulation),
        manifest.customer().model() == null ? null : Tau2Roles.spend(Party.CUSTOMER, simulation),
        place);
  }

  @Override
  public List<Task> tasks() {
    return file.tasks();
  }

  @Override
  public String policy(Task task) {
    return file.info().environmentInfo().policy();
  }
}
