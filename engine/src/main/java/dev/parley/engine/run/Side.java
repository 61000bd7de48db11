package dev.parley.engine.run;

import dev.parley.engine.actor.Actor;
import dev.parley.engine.actor.CheckedCustomer;
import dev.parley.engine.benchmark.AgentMode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.prompt.Briefing;
import dev.parley.engine.prompt.Wording;
import dev.parley.engine.store.Role;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Who plays one side: as the run records it, and as the lanes use it.
 *
 * @param briefing null unless a model is called
 * @param concurrency for the user's own program, how many conversations it gets at once by default
 */
public record Side(
    Role role, Actor actor, @Nullable Briefing briefing, @Nullable Integer concurrency) {
  public static final String MODEL = "llm_agent";
  public static final String GROUND_TRUTH = "llm_agent_gt";
  public static final String SOLO = "llm_agent_solo";
  public static final String TWO_STAGE = "two_stage";
  public static final String DEPLOYED = "deployed";
  public static final String SIMULATED = "user_simulator";

  private static final String SCRIPTED = "scripted";

  /** The customer of solo mode, or either side of a conversation that is over. */
  public static final Side NOBODY = new Side(Role.builtIn(Role.NOBODY), Actor.absent(), null);

  public Side(Role role, Actor actor, @Nullable Briefing briefing) {
    this(role, actor, briefing, null);
  }

  public static Side builtIn(BuiltInAgent agent, Benchmark data) {
    Role role = Role.builtIn(agent.name().toLowerCase(Locale.ROOT));
    Player player = data.agent(agent, 0);
    return new Side(
        role,
        Actor.scripted(seed -> agent == BuiltInAgent.CARELESS ? data.agent(agent, seed) : player),
        null);
  }

  /** The customer that needs no model. To a task with no script it reads out the brief. */
  public static Side scriptedCustomer(Benchmark data) {
    Player player = data.customer();
    return new Side(Role.builtIn(SCRIPTED), Actor.scripted(seed -> player), null);
  }

  /** A model as the agent, in the way that {@code implementation} names. */
  public static Side agent(
      String implementation,
      Endpoint endpoint,
      Benchmark benchmark,
      Wording wording,
      List<Task> tasks) {
    if (implementation.equals(TWO_STAGE)) {
      return twoStage(endpoint, benchmark, wording, tasks);
    }
    AgentMode mode = benchmark.agentMode(implementation.equals(GROUND_TRUTH));
    return model(
        implementation, Briefing.agent(endpoint, benchmark, wording, mode), wording, tasks);
  }

  public static Side customer(
      Endpoint endpoint, Benchmark benchmark, Wording wording, List<Task> tasks) {
    Side plain = model(SIMULATED, Briefing.customer(endpoint, benchmark, wording), wording, tasks);
    return new Side(
        plain.role, new CheckedCustomer(plain.actor, benchmark.scoring()), plain.briefing);
  }

  private static Side model(
      String implementation, Briefing briefing, Wording wording, List<Task> tasks) {
    return new Side(
        wording.role(implementation, briefing, briefing.digest(tasks)),
        Actor.model(briefing.party(), job -> briefing.open(job.task(), job.seed())),
        briefing);
  }

  /** An agent that chooses and runs tools, and then writes its message in a separate call. */
  private static Side twoStage(
      Endpoint endpoint, Benchmark benchmark, Wording wording, List<Task> tasks) {
    Briefing planner =
        Briefing.agent(endpoint, benchmark, wording, AgentMode.ordinary("planner", benchmark));
    Briefing writer =
        Briefing.agent(endpoint, benchmark, wording, AgentMode.ordinary("writer", benchmark));
    String digest = Digests.sha256(planner.digest(tasks) + writer.digest(tasks));
    return new Side(
        wording.role(TWO_STAGE, planner, digest),
        Actor.twoStage(
            job -> planner.open(job.task(), job.seed()),
            job -> writer.openWithoutTools(job.task(), job.seed())),
        planner);
  }

  /** A stored run's side. Code plays again, and a model's replies come from the journal. */
  public static Side replaying(Role role, Benchmark data) {
    if (role.model() != null || role.equals(NOBODY.role)) {
      return new Side(role, Actor.absent(), null);
    }
    if (role.implementation().equals(SCRIPTED)) {
      return scriptedCustomer(data);
    }
    return Arrays.stream(BuiltInAgent.values())
        .filter(agent -> agent.name().equalsIgnoreCase(role.implementation()))
        .findFirst()
        .map(agent -> builtIn(agent, data))
        .orElseThrow(
            () ->
                new BadInputException(
                    "This Parley has no player \"" + role.implementation() + "\"."));
  }
}
