package dev.parley.engine.run;

import dev.parley.engine.actor.Actor;
import dev.parley.engine.actor.CheckedCustomer;
import dev.parley.engine.benchmark.AgentMode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.prompt.RolePrompt;
import dev.parley.engine.store.Role;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.script.StyledCustomer;
import dev.parley.script.UserStyle;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Who plays one side: as the run records it, and as the lanes use it.
 *
 * @param rolePrompt null unless a model is called
 * @param concurrency for the user's own program, how many conversations it gets at once by default
 * @param promptDigest of its prompts for some tasks; null if they do not depend on the tasks
 */
public record Participant(
    Role role,
    Actor actor,
    @Nullable RolePrompt rolePrompt,
    @Nullable Integer concurrency,
    @Nullable Function<List<Task>, String> promptDigest) {
  public static final String MODEL = "llm_agent";
  public static final String GROUND_TRUTH = "llm_agent_gt";
  public static final String SOLO = "llm_agent_solo";
  public static final String TWO_STAGE = "two_stage";
  public static final String DEPLOYED = "deployed";
  public static final String SIMULATED = "user_simulator";

  private static final String SCRIPTED = "scripted";

  /** The customer of solo mode, or either side of a conversation that is over. */
  public static final Participant NOBODY =
      new Participant(Role.builtIn(Role.NOBODY), Actor.absent(), null);

  public Participant(Role role, Actor actor, @Nullable RolePrompt rolePrompt) {
    this(role, actor, rolePrompt, null);
  }

  public Participant(
      Role role, Actor actor, @Nullable RolePrompt rolePrompt, @Nullable Integer concurrency) {
    this(role, actor, rolePrompt, concurrency, null);
  }

  /** The role as a run of only these tasks would record it. */
  Role roleOn(List<Task> tasks) {
    return promptDigest == null ? role : role.withPromptSha256(promptDigest.apply(tasks));
  }

  public static Participant builtIn(BuiltInAgent agent, Benchmark data) {
    Role role = Role.builtIn(agent.name().toLowerCase(Locale.ROOT));
    Player player = data.agent(agent, 0);
    return new Participant(
        role,
        Actor.scripted(seed -> agent == BuiltInAgent.CARELESS ? data.agent(agent, seed) : player),
        null);
  }

  /** The customer that needs no model. To a task with no script it reads out the brief. */
  public static Participant scriptedCustomer(Benchmark data, UserStyle style) {
    boolean usual = style == UserStyle.COOPERATIVE;
    Player player = usual ? data.customer() : new StyledCustomer(data.customer(), style);
    Role role = Role.builtIn(SCRIPTED);
    return new Participant(
        usual ? role : role.withStyle(new Role.Style(style, null)),
        Actor.scripted(seed -> player),
        null);
  }

  /** A model as the agent, in the way that {@code implementation} names. */
  public static Participant agent(
      String implementation,
      Endpoint endpoint,
      Benchmark benchmark,
      PromptOverrides overrides,
      List<Task> tasks) {
    if (implementation.equals(TWO_STAGE)) {
      return twoStage(endpoint, benchmark, overrides, tasks);
    }
    AgentMode mode = benchmark.agentMode(implementation.equals(GROUND_TRUTH));
    return model(
        implementation, RolePrompt.agent(endpoint, benchmark, overrides, mode), overrides, tasks);
  }

  public static Participant customer(
      Endpoint endpoint,
      Benchmark benchmark,
      PromptOverrides overrides,
      List<Task> tasks,
      UserStyle style) {
    RolePrompt prompt = RolePrompt.customer(endpoint, benchmark, overrides);
    Participant plain = model(SIMULATED, prompt, overrides, tasks);
    Role role = plain.role;
    Actor actor = plain.actor;
    if (style != UserStyle.COOPERATIVE) {
      if (tasks.stream()
          .anyMatch(task -> benchmark.wholePrompt(task, prompt.party()).isPresent())) {
        throw new BadInputException(
            "This domain writes its customer's whole prompt, so --user-style cannot be added to it.");
      }
      String manner =
          overrides.templates().render("prompts/style.ftl", Map.of("style", style)).strip();
      role = role.withStyle(new Role.Style(style, Digests.sha256(manner)));
      actor =
          Actor.model(
              prompt.party(), job -> prompt.open(job.task().withManner(manner), job.seed()));
    }
    return new Participant(
        role, new CheckedCustomer(actor, benchmark.scoring()), prompt, null, plain.promptDigest);
  }

  private static Participant model(
      String implementation, RolePrompt rolePrompt, PromptOverrides overrides, List<Task> tasks) {
    return new Participant(
        overrides.role(implementation, rolePrompt, rolePrompt.digest(tasks)),
        Actor.model(rolePrompt.party(), job -> rolePrompt.open(job.task(), job.seed())),
        rolePrompt,
        null,
        rolePrompt::digest);
  }

  /** An agent that chooses and runs tools, and then writes its message in a separate call. */
  private static Participant twoStage(
      Endpoint endpoint, Benchmark benchmark, PromptOverrides overrides, List<Task> tasks) {
    RolePrompt planner =
        RolePrompt.agent(endpoint, benchmark, overrides, AgentMode.ordinary("planner", benchmark));
    RolePrompt writer =
        RolePrompt.agent(endpoint, benchmark, overrides, AgentMode.ordinary("writer", benchmark));
    Function<List<Task>, String> digest =
        some -> Digests.sha256(planner.digest(some) + writer.digest(some));
    return new Participant(
        overrides.role(TWO_STAGE, planner, digest.apply(tasks)),
        Actor.twoStage(
            job -> planner.open(job.task(), job.seed()),
            job -> writer.openWithoutTools(job.task(), job.seed())),
        planner,
        null,
        digest);
  }

  /** A stored run's side. Code plays again, and a model's replies come from the journal. */
  public static Participant replaying(Role role, Benchmark data) {
    if (role.model() != null || role.equals(NOBODY.role)) {
      return new Participant(role, Actor.absent(), null);
    }
    if (role.implementation().equals(SCRIPTED)) {
      return scriptedCustomer(data, role.userStyle());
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
