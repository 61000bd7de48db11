package dev.parley.engine.run;

import static java.util.Objects.requireNonNull;

import dev.parley.command.Version;
import dev.parley.engine.actor.Job;
import dev.parley.engine.actor.Lane;
import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.ChatReader;
import dev.parley.engine.benchmark.Grader;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.Prompt;
import dev.parley.engine.prompt.RolePrompt;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.ManifestBuilder;
import dev.parley.engine.store.Move;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.Slots;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.Transcript;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that decides a run's score, fixed before the first call is made. */
public final class Plan {

  /** A task, ready to be opened any number of times. */
  private record Start(Task task, Backend backend, Conversation conversation) {}

  private final Benchmark data;
  private final Manifest manifest;
  private final Participant agent;
  private final Participant customer;
  private final @Nullable Prompt judge;
  private final List<Start> starts;
  private final long[] seeds;

  /** The run that is replayed or, if the manifest is of a rescoring, judged. */
  private final @Nullable RunFolder stored;

  private Plan(
      Benchmark data,
      List<Task> tasks,
      Manifest manifest,
      Participant agent,
      Participant customer,
      @Nullable Endpoint judge,
      @Nullable RunFolder stored) {
    this.data = data;
    this.manifest = manifest;
    this.agent = agent;
    this.customer = customer;
    this.judge = judge == null ? null : judge.prompt(judgeInstruction(scoring(manifest, data)));
    this.stored = stored;

    this.starts =
        tasks.stream()
            .map(
                task ->
                    new Start(
                        task,
                        agent.actor().ownBackend().orElseGet(() -> data.backend(task)),
                        Conversation.open(manifest.rules(), data.history(task))))
            .toList();
    this.seeds =
        LongStream.generate(new TrialSeeds(manifest.seed())::next)
            .limit(manifest.trials())
            .toArray();
  }

  static Plan of(RunSpec spec, Participant agent, Participant customer, @Nullable Endpoint judge) {
    Benchmark data = spec.data();
    List<Task> tasks = spec.tasks();
    Manifest manifest =
        ManifestBuilder.builder()
            .formatVersion(Manifest.FORMAT_VERSION)
            .parleyVersion(Version.number())
            .scoringVersion(data.scoringVersion())
            .created(now())
            .data(data.label())
            .split(spec.split())
            .trials(spec.trials())
            .seed(spec.seed())
            .rules(spec.rules())
            .agent(agent.role())
            .customer(customer.role())
            .judge(judge == null ? null : judgeRole(judge, data))
            .taskIds(tasks.stream().map(Task::id).toList())
            .build();
    return new Plan(data, tasks, manifest, agent, customer, judge, null);
  }

  /** Part {@code index} of {@code parts}, from 1: every trial of every so many tasks. */
  public Plan shard(int index, int parts) {
    if (parts > starts.size()) {
      throw new BadInputException(
          "--shard divides the tasks, so %s of them cannot make %s parts."
              .formatted(starts.size(), parts));
    }
    List<Task> tasks =
        IntStream.range(0, starts.size())
            .filter(place -> place % parts == index - 1)
            .mapToObj(place -> starts.get(place).task())
            .toList();
    Manifest.Shard shard =
        new Manifest.Shard(index, parts, Digests.sha256(Json.text(manifest.taskIds())));
    Manifest part =
        manifest.covering(tasks.stream().map(Task::id).toList(), manifest.trials(), shard, null);
    return new Plan(
        data, tasks, part, agent, customer, judge == null ? null : judge.endpoint(), null);
  }

  /** This plan with a reader that has yet to be tried, which is enough to show and to check. */
  public Plan readBy(ChatReader reader, Endpoint model) {
    return readBy(model, TriedReader.role(reader, model, null));
  }

  public Plan readBy(TriedReader reader) {
    return readBy(reader.model(), reader.role());
  }

  private Plan readBy(Endpoint model, Role role) {
    return new Plan(data, tasks(), manifest.withJudge(role), agent, customer, model, stored);
  }

  /** The data's scoring, with its reader if the run has one. */
  static Scoring scoring(Manifest run, Benchmark data) {
    return data.reader()
        .filter(reader -> run.hasReader())
        .map(ChatReader::scoring)
        .orElseGet(data::scoring);
  }

  static Role judgeRole(Endpoint judge, Benchmark data) {
    return new Role("judge", judge.settings(), Digests.sha256(judgeInstruction(data.scoring())));
  }

  private static String judgeInstruction(Scoring scoring) {
    return scoring.grader().map(Grader::instruction).orElse("");
  }

  /** Has a judge grade the conversations of a rescored run that wait for one. */
  public static Plan judging(RunFolder run, Benchmark data, Endpoint judge) {
    Map<String, Task> byId = run.tasks().stream().collect(Collectors.toMap(Task::id, task -> task));
    List<Task> tasks =
        run.manifest().taskIds().stream().map(id -> requireNonNull(byId.get(id))).toList();
    return new Plan(
        data, tasks, run.manifest(), Participant.NOBODY, Participant.NOBODY, judge, run);
  }

  /** A stored run again, with its own data and settings and with no model. */
  public static Plan replayOf(RunFolder run) {
    Manifest stored = run.manifest();
    if (stored.rescoreOf() != null || stored.served() != null) {
      throw new BadInputException(
          "%s was made by %s, so it has no journal to replay."
              .formatted(run.path(), stored.rescoreOf() == null ? "serve" : "rescore"));
    }
    List<Task> tasks = run.tasks();
    if (!tasks.stream().map(Task::id).toList().equals(stored.taskIds())) {
      throw new BadInputException(
          run.path() + ": the task_ids of run.json are not those of its dataset.");
    }

    return new Plan(
        run.data(),
        tasks,
        stored.begun(Version.number(), now(), run.name()),
        EarlierVersions.agentToReplay(run),
        Participant.replaying(stored.customer(), run.data()),
        null,
        run);
  }

  private static Instant now() {
    return Instant.now().truncatedTo(ChronoUnit.SECONDS);
  }

  public Manifest manifest() {
    return manifest;
  }

  /** The manifest that a run of only these of its tasks would have. */
  Manifest manifestOf(String split, Set<String> ids, Manifest.@Nullable StoppedEarly stop) {
    List<Task> some = tasks().stream().filter(task -> ids.contains(task.id())).toList();
    return manifest
        .withRoles(agent.roleOn(some), customer.roleOn(some), manifest.judge())
        .withSplit(split)
        .withTaskIds(some.stream().map(Task::id).toList())
        .withStoppedEarly(stop);
  }

  public Benchmark data() {
    return data;
  }

  public List<Task> tasks() {
    return starts.stream().map(Start::task).toList();
  }

  /** These options, with the concurrency that suits the agent and the back end. */
  public Models.Options withUsualCeiling(Models.Options options) {
    return options.withCeiling(
        data.concurrency(options.ceiling() == null ? agent.concurrency() : options.ceiling()));
  }

  /** Whether the agent makes its calls on a back end that Parley can neither see nor reset. */
  public boolean agentHasOwnBackend() {
    return agent.actor().ownBackend().isPresent();
  }

  /** How many connections one open conversation may keep: one to each server. */
  int connectionsEach() {
    int deployed = manifest.agent().implementation().equals(Participant.DEPLOYED) ? 2 : 0;
    return deployed
        + (int) prompts().stream().map(prompt -> prompt.endpoint().origin()).distinct().count();
  }

  Optional<RunFolder> replayed() {
    return Optional.ofNullable(manifest.rescoreOf() == null ? stored : null);
  }

  Optional<RunFolder> judged() {
    return Optional.ofNullable(manifest.rescoreOf() == null ? null : stored);
  }

  /** One for each model that is called, the judge's last. */
  public List<Prompt> prompts() {
    Task first = starts.get(0).task();
    return Stream.concat(
            rolePrompts().stream().map(rolePrompt -> rolePrompt.prompt(first)),
            Stream.ofNullable(judge))
        .toList();
  }

  /** Of the sides that models play, the agent's first. */
  List<RolePrompt> rolePrompts() {
    return Stream.of(agent, customer)
        .flatMap(side -> Stream.ofNullable(side.rolePrompt()))
        .toList();
  }

  /** {@code outside} is the party, if any, that is played from outside the lanes. */
  public Lane.Setup setup(@Nullable Party outside) {

    Scoring scoring = scoring(manifest, data);
    if (scoring.needsBackend() && replayed().isPresent()) {
      scoring = new StoredVerdicts(replayed().get());
    }
    return new Lane.Setup(agent.actor(), customer.actor(), scoring, judge, outside);
  }

  /** The episode in this {@linkplain Slots slot}. */
  public Job job(int slot, List<Move> recorded) {
    Start start = starts.get(slot % starts.size());
    int trial = slot / starts.size();
    return new Job(
        slot, start.task(), trial, seeds[trial], start.backend(), start.conversation(), recorded);
  }

  /** The same episode when its conversation is over, and has only to be judged. */
  Job job(int slot, List<Move> recorded, Episode earlier, List<Message> messages) {
    Conversation ended =
        Conversation.ended(manifest.rules(), new Transcript(messages, earlier.ending()));
    return job(slot, recorded)
        .with(copy -> copy.seed(earlier.seed()).opening(ended).earlier(earlier));
  }
}
