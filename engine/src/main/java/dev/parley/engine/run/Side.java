package dev.parley.engine.run;

import dev.parley.domain.Benchmark;
import dev.parley.engine.actor.Actor;
import dev.parley.engine.actor.CheckedCustomer;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.store.BenchmarkData;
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
 */
public record Side(Role role, Actor actor, @Nullable Briefing briefing) {
  public static final String MODEL = "llm_agent";
  public static final String GROUND_TRUTH = "llm_agent_gt";
  public static final String SOLO = "llm_agent_solo";
  public static final String TWO_STAGE = "two_stage";
  public static final String DEPLOYED = "deployed";
  public static final String SIMULATED = "user_simulator";

  private static final String SCRIPTED = "scripted";

  /** The customer of solo mode, or either side of a conversation that is over. */
  public static final Side NOBODY = new Side(Role.builtIn(Role.NOBODY), Actor.absent(), null);

  public static Side builtIn(BuiltInAgent agent, BenchmarkData data) {
    Role role = Role.builtIn(agent.name().toLowerCase(Locale.ROOT));
    Player player = BuiltIns.agent(agent, data, 0);
    return new Side(
        role,
        Actor.scripted(
            seed -> agent == BuiltInAgent.CARELESS ? BuiltIns.agent(agent, data, seed) : player),
        null);
  }

  /** The customer that needs no model. To a task with no script it reads out the brief. */
  public static Side scriptedCustomer(BenchmarkData data) {
    Player player = BuiltIns.customer(data);
    return new Side(Role.builtIn(SCRIPTED), Actor.scripted(seed -> player), null);
  }

  /** Refuses tasks whose scripted customer would give a real agent the brief's secrets. */
  public static void requireScripts(BenchmarkData data, List<Task> tasks) {
    if (data.tau2().isPresent()) {
      throw new BadInputException(
          "τ²-bench's tasks have no customer's script, so a model as agent needs a model as customer: give --user-llm. τ²-bench's default is gpt-4.1-2025-04-14.");
    }
    for (Task task : tasks) {
      if (task.customerScript() == null) {
        throw new BadInputException(
            "The task "
                + task.id()
                + " has no customer_script, so a model must play the customer: give --user-llm.");
      }
    }
  }

  /** A model as the agent, in the way that {@code implementation} names. */
  public static Side agent(
      String implementation,
      Endpoint endpoint,
      Benchmark benchmark,
      Wording wording,
      List<Task> tasks) {
    return switch (implementation) {
      case TWO_STAGE -> twoStage(endpoint, benchmark, wording, tasks);
      case GROUND_TRUTH ->
          model(implementation, Briefing.groundTruth(endpoint, benchmark, wording), wording, tasks);
      default ->
          model(implementation, Briefing.agent(endpoint, benchmark, wording), wording, tasks);
    };
  }

  public static Side customer(
      Endpoint endpoint, Benchmark benchmark, Wording wording, List<Task> tasks) {
    Side plain = model(SIMULATED, Briefing.customer(endpoint, benchmark, wording), wording, tasks);
    return new Side(
        plain.role, new CheckedCustomer(plain.actor, benchmark.scorer()), plain.briefing);
  }

  private static Side model(
      String implementation, Briefing briefing, Wording wording, List<Task> tasks) {
    return new Side(
        wording.role(implementation, briefing, briefing.digest(tasks)),
        Actor.model(briefing.party(), briefing::open),
        briefing);
  }

  /** An agent that chooses and runs tools, and then writes its message in a separate call. */
  private static Side twoStage(
      Endpoint endpoint, Benchmark benchmark, Wording wording, List<Task> tasks) {
    Briefing planner = Briefing.stage(endpoint, benchmark, wording, "planner");
    Briefing writer = Briefing.stage(endpoint, benchmark, wording, "writer");
    String digest = Digests.sha256(planner.digest(tasks) + writer.digest(tasks));
    return new Side(
        wording.role(TWO_STAGE, planner, digest),
        Actor.twoStage(planner::open, writer::openWithoutTools),
        planner);
  }

  /** A stored run's side. Code plays again, and a model's replies come from the journal. */
  public static Side replaying(Role role, BenchmarkData data) {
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
