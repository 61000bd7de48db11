package dev.parley.engine.prompt;

import dev.parley.engine.benchmark.AgentMode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.History;
import dev.parley.engine.model.Prompt;
import dev.parley.engine.model.dialect.ToolChoice;
import dev.parley.task.Task;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What a model is told in order to play one side. What tasks share is encoded once. */
public final class RolePrompt {
  private record Shared(String system, Toolbox tools) {}

  private final Party party;
  private final Endpoint endpoint;
  private final Benchmark benchmark;
  private final PromptOverrides overrides;
  private final ToolChoice choice;
  private final Function<Task, String> system;
  private final Function<Task, String> suffix;
  private final Map<Shared, Prompt> prompts = new ConcurrentHashMap<>();

  private RolePrompt(
      Party party,
      Endpoint endpoint,
      Benchmark benchmark,
      PromptOverrides overrides,
      ToolChoice choice,
      Function<Task, String> system,
      Function<Task, String> suffix) {
    this.party = party;
    this.endpoint = endpoint;
    this.benchmark = benchmark;
    this.overrides = overrides;
    this.choice = choice;
    this.system = system;
    this.suffix = suffix;
  }

  /** The instruction and the policy, then what the mode adds for each task. */
  public static RolePrompt agent(
      Endpoint endpoint, Benchmark benchmark, PromptOverrides overrides, AgentMode mode) {
    return new RolePrompt(
        Party.AGENT,
        endpoint,
        benchmark,
        overrides,
        mode.toolsOnly() ? ToolChoice.REQUIRED : ToolChoice.AUTO,
        AgentPrompt.under(mode.instruction(), benchmark, overrides)::shared,
        mode.suffix());
  }

  /** The guidelines, then the task's brief. */
  public static RolePrompt customer(
      Endpoint endpoint, Benchmark benchmark, PromptOverrides overrides) {
    Function<Task, String> guidelines = benchmark.customerGuidelines(overrides.templates());
    Map<String, String> scenarios = new ConcurrentHashMap<>();
    return new RolePrompt(
        Party.CUSTOMER,
        endpoint,
        benchmark,
        overrides,
        ToolChoice.AUTO,
        task -> benchmark.wholePrompt(task, Party.CUSTOMER).orElseGet(() -> guidelines.apply(task)),
        task ->
            benchmark.wholePrompt(task, Party.CUSTOMER).isPresent()
                ? ""
                : scenarios.computeIfAbsent(
                    task.id(),
                    id -> "\n" + AgentMode.tagged("scenario", task.userScenario().text())));
  }

  public Party party() {
    return party;
  }

  public Endpoint endpoint() {
    return endpoint;
  }

  public Prompt prompt(Task task) {
    return prompts.computeIfAbsent(
        shared(task),
        shared -> endpoint.prompt(shared.system(), overrides.describe(shared.tools()), choice));
  }

  public History open(Task task, long seed) {
    return prompt(task).open(party, suffix.apply(task), seed);
  }

  /** Opens the same way, but with no tools on offer. */
  public History openWithoutTools(Task task, long seed) {
    return prompts
        .computeIfAbsent(
            new Shared(system.apply(task), Toolbox.EMPTY),
            shared -> endpoint.prompt(shared.system(), List.of(), ToolChoice.AUTO))
        .open(party, suffix.apply(task), seed);
  }

  /** Of every prompt and set of tools that these tasks use. */
  public String digest(List<Task> tasks) {
    return Digests.sha256(
        tasks.stream()
            .map(this::shared)
            .distinct()
            .map(
                shared ->
                    Digests.sha256(shared.system() + Json.text(overrides.describe(shared.tools()))))
            .distinct()
            .collect(Collectors.joining()));
  }

  private Shared shared(Task task) {
    return new Shared(system.apply(task), benchmark.tools(task, party));
  }
}
