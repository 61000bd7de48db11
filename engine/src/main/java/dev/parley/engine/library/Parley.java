package dev.parley.engine.library;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.limit.Delays;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.run.Participant;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Players;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.run.Runner;
import dev.parley.engine.run.Selection;
import dev.parley.engine.run.Stop;
import dev.parley.engine.serve.AgentSettings;
import dev.parley.engine.serve.DeployedAgent;
import dev.parley.engine.serve.DeployedAgentClient;
import dev.parley.engine.stats.Score;
import dev.parley.engine.store.RunFolder;
import dev.parley.script.BuiltInAgent;
import dev.parley.value.Api;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * Sets a run up and carries it out. What is not set has the default of {@code run}, and the methods
 * are named after its options. A domain on the class path needs no plugin.
 */
@Api
public final class Parley {

  private final String domain;
  private long dataSeed = DataSource.USUAL_SEED;
  private @Nullable Path dataDir;
  private String split = "base";
  private List<String> taskIds = List.of();
  private @Nullable Integer taskLimit;
  private int trials = 1;
  private @Nullable Integer concurrency;
  private BuiltInAgent builtIn = BuiltInAgent.REFERENCE;
  private @Nullable Endpoint agentModel;
  private @Nullable DeployedAgentClient link;
  private @Nullable Agent agent;
  private String agentName = "";
  private @Nullable Endpoint customerModel;

  private Parley(String domain) {
    this.domain = domain;
  }

  /** Such as {@code indian_banking}. */
  public static Parley domain(String name) {
    return new Parley(name);
  }

  public Parley dataSeed(long seed) {
    dataSeed = seed;
    return this;
  }

  public Parley dataDir(Path folder) {
    dataDir = folder;
    return this;
  }

  public Parley split(String name) {
    split = name;
    return this;
  }

  public Parley taskIds(String... ids) {
    taskIds = List.of(ids);
    return this;
  }

  public Parley numTasks(int count) {
    taskLimit = positive("numTasks", count);
    return this;
  }

  public Parley numTrials(int count) {
    trials = positive("numTrials", count);
    return this;
  }

  public Parley maxConcurrency(int count) {
    concurrency = positive("maxConcurrency", count);
    return this;
  }

  public Parley agent(BuiltInAgent which) {
    withoutAgent().builtIn = which;
    return this;
  }

  /** Your own code as the agent, under the name that the run is to record. */
  public Parley agent(String name, Agent code) {
    withoutAgent().agent = code;
    agentName = name;
    return this;
  }

  /** A model as the agent. {@code arguments} is the JSON of {@code --agent-llm-args}. */
  public Parley agentLlm(String model, @Nullable String arguments) {
    withoutAgent().agentModel = Endpoint.resolve("agent", model, arguments, variables());
    return this;
  }

  /** A deployed agent, which calls its tools on loopback. */
  public Parley agentUrl(String url) {
    withoutAgent().link =
        new DeployedAgentClient(AgentSettings.usual(url), variables(), Delays.real());
    return this;
  }

  /** A model as the customer, and as the judge of any assertions. */
  public Parley userLlm(String model, @Nullable String arguments) {
    customerModel = Endpoint.resolve("user", model, arguments, variables());
    return this;
  }

  /**
   * Blocks until the run is over, and leaves it in the folder for any command to open.
   *
   * @throws BadInputException if a setting is wrong, or the folder already holds a run
   * @throws IllegalStateException if the run stopped early, as when a server is down
   */
  public Score run(Path folder) throws InterruptedException {
    Benchmark data = new DataSource(dataDir, dataSeed).load(domain, false);
    ExecutorService threads = Executors.newCachedThreadPool();
    try (DeployedAgent deployed =
        link == null
            ? null
            : new DeployedAgent(link, null, DeployedAgent.ToolAddress.local(), note -> {})) {
      Players.Outside outside = agent == null ? deployed : new JavaAgent(agentName, agent, threads);
      String kind = agentModel == null && outside == null ? builtIn.name() : Participant.MODEL;
      Players players =
          new Players(
              kind,
              false,
              agentModel,
              outside,
              customerModel,
              customerModel,
              PromptOverrides.ours());
      Plan plan =
          RunSpec.of(data, new Selection(split, taskIds, taskLimit), players)
              .withTrials(trials)
              .plan(note -> {});
      Models.Options models = Models.Options.defaults().withCeiling(concurrency);
      Stop stop =
          new Runner(plan, new Runner.Options(folder, false, models, null))
              .run(progress -> {})
              .stop();
      if (stop != null) {
        throw new IllegalStateException(stop.reason());
      }
    } finally {
      threads.shutdownNow();
    }
    return Score.of(RunFolder.at(folder));
  }

  private Parley withoutAgent() {
    agentModel = null;
    link = null;
    agent = null;
    return this;
  }

  private static Variables variables() {
    return Variables.load(System.getenv(), Path.of(".env"));
  }

  private static int positive(String name, int count) {
    if (count < 1) {
      throw new BadInputException(name + " must be 1 or more, not " + count + ".");
    }
    return count;
  }
}
