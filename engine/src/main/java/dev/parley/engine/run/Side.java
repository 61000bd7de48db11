package dev.parley.engine.run;

import dev.parley.domain.Benchmark;
import dev.parley.engine.actor.Actor;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.store.Role;
import dev.parley.generator.text.Templates;
import dev.parley.score.Environment;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.script.ScriptedCustomer;
import dev.parley.task.Task;
import dev.parley.transcript.Party;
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
  public static final String TWO_STAGE = "two_stage";

  private static final String SCRIPTED = "scripted";

  public static Side builtIn(BuiltInAgent agent, Environment environment) {
    Role role = Role.builtIn(agent.name().toLowerCase(Locale.ROOT));
    if (agent == BuiltInAgent.CARELESS) {
      return new Side(role, Actor.scripted(seed -> agent.player(environment, seed)), null);
    }
    Player player = agent.player(environment, 0);
    return new Side(role, Actor.scripted(seed -> player), null);
  }

  public static Side scriptedCustomer(Environment environment, List<Task> tasks) {
    for (Task task : tasks) {
      if (task.customerScript() == null) {
        throw new BadInputException(
            "The task "
                + task.id()
                + " has no customer_script, so a model must play the customer: give --user-llm.");
      }
    }
    Player player = new ScriptedCustomer(environment);
    return new Side(Role.builtIn(SCRIPTED), Actor.scripted(seed -> player), null);
  }

  public static Side model(Briefing briefing, List<Task> tasks) {
    String implementation = briefing.party() == Party.AGENT ? "llm_agent" : "user_simulator";
    return new Side(
        new Role(implementation, briefing.endpoint().settings(), briefing.digest(tasks)),
        Actor.model(briefing.party(), briefing::open),
        briefing);
  }

  /** An agent that chooses and runs tools, and then writes its message in a separate call. */
  public static Side twoStage(
      Endpoint endpoint, Benchmark benchmark, Templates templates, List<Task> tasks) {
    Briefing planner = Briefing.agent(endpoint, benchmark, templates, "planner");
    Briefing writer = Briefing.agent(endpoint, benchmark, templates, "writer");
    String digest = Digests.sha256(planner.digest(tasks) + writer.digest(tasks));
    return new Side(
        new Role(TWO_STAGE, endpoint.settings(), digest),
        Actor.twoStage(planner::open, writer::openWithoutTools),
        planner);
  }

  /** A stored run's side. Code plays again, and a model's replies come from the journal. */
  static Side replaying(Role role, Environment environment, List<Task> tasks) {
    if (role.model() != null) {
      return new Side(role, Actor.absent(), null);
    }
    if (role.implementation().equals(SCRIPTED)) {
      return scriptedCustomer(environment, tasks);
    }
    return Arrays.stream(BuiltInAgent.values())
        .filter(agent -> agent.name().equalsIgnoreCase(role.implementation()))
        .findFirst()
        .map(agent -> builtIn(agent, environment))
        .orElseThrow(
            () ->
                new BadInputException(
                    "This Parley has no player \"" + role.implementation() + "\"."));
  }
}
