package dev.parley.engine.run;

import static dev.parley.engine.run.AgentPrompt.tagged;
import static java.util.Objects.requireNonNullElse;

import dev.parley.domain.Benchmark;
import dev.parley.engine.actor.Job;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.History;
import dev.parley.engine.model.Prompt;
import dev.parley.engine.model.ToolChoice;
import dev.parley.generator.text.Templates;
import dev.parley.score.Environment;
import dev.parley.task.Task;
import dev.parley.tau2.GroundTruth;
import dev.parley.tau2.Tau2Benchmark;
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
public final class Briefing {
  private record Shared(String system, Toolbox tools) {}

  private final Party party;
  private final Endpoint endpoint;
  private final Environment environment;
  private final Wording wording;
  private final ToolChoice choice;
  private final Function<Task, String> system;
  private final Function<Job, String> suffix;
  private final Map<Shared, Prompt> prompts = new ConcurrentHashMap<>();

  private Briefing(
      Party party,
      Endpoint endpoint,
      Benchmark benchmark,
      Wording wording,
      Function<Task, String> system,
      Function<Job, String> suffix) {
    this.party = party;
    this.endpoint = endpoint;
    this.environment = benchmark.environment();
    this.wording = wording;
    this.choice =
        benchmark instanceof Tau2Benchmark theirs && theirs.solo()
            ? ToolChoice.REQUIRED
            : ToolChoice.AUTO;
    this.system = system;
    this.suffix = suffix;
  }

  /** The instruction and the policy, then the signed-in customer or, in solo mode, the ticket. */
  public static Briefing agent(Endpoint endpoint, Benchmark benchmark, Wording wording) {
    if (benchmark instanceof Tau2Benchmark theirs && theirs.solo()) {
      return agent(
          endpoint,
          benchmark,
          wording,
          "tau2/solo",
          job -> tagged("ticket", requireNonNullElse(job.task().ticket(), "")));
    }
    return stage(
        endpoint, benchmark, wording, benchmark instanceof Tau2Benchmark ? "tau2/agent" : "agent");
  }

  /** An agent that is told the solution, so that it is the customer who is tested. */
  static Briefing groundTruth(Endpoint endpoint, Benchmark benchmark, Wording wording) {
    return agent(
        endpoint,
        benchmark,
        wording,
        "tau2/ground-truth",
        job -> tagged("resolution_steps", GroundTruth.resolutionSteps(job.task())));
  }

  /** An agent under one of the instructions in {@code templates/prompts}. */
  static Briefing stage(Endpoint endpoint, Benchmark benchmark, Wording wording, String name) {
    return agent(
        endpoint, benchmark, wording, name, job -> AgentPrompt.signedIn(benchmark, job.start()));
  }

  private static Briefing agent(
      Endpoint endpoint,
      Benchmark benchmark,
      Wording wording,
      String name,
      Function<Job, String> suffix) {
    return new Briefing(
        Party.AGENT,
        endpoint,
        benchmark,
        wording,
        AgentPrompt.under(name, benchmark, wording)::shared,
        suffix);
  }

  /** The guidelines, then the task's brief. */
  public static Briefing customer(Endpoint endpoint, Benchmark benchmark, Wording wording) {
    Map<String, String> scenarios = new ConcurrentHashMap<>();
    return new Briefing(
        Party.CUSTOMER,
        endpoint,
        benchmark,
        wording,
        benchmark instanceof Tau2Benchmark theirs
            ? theirs::customerGuidelines
            : guidelines(benchmark.environment(), wording.templates()),
        job ->
            scenarios.computeIfAbsent(
                job.task().id(),
                id -> "\n" + tagged("scenario", job.task().userScenario().text())));
  }

  private static Function<Task, String> guidelines(Environment environment, Templates templates) {
    String withTools = templates.render("prompts/customer.ftl", Map.of("hasTools", true));
    String without = templates.render("prompts/customer.ftl", Map.of("hasTools", false));
    return task -> environment.tools(task, Party.CUSTOMER).specs().isEmpty() ? without : withTools;
  }

  Party party() {
    return party;
  }

  Endpoint endpoint() {
    return endpoint;
  }

  Prompt prompt(Task task) {
    return prompts.computeIfAbsent(
        shared(task),
        shared -> endpoint.prompt(shared.system(), wording.describe(shared.tools()), choice));
  }

  History open(Job job) {
    return prompt(job.task()).open(party, suffix.apply(job), job.seed());
  }

  /** Opens the same way, but with no tools on offer. */
  History openWithoutTools(Job job) {
    return prompts
        .computeIfAbsent(
            new Shared(system.apply(job.task()), Toolbox.EMPTY),
            shared -> endpoint.prompt(shared.system(), List.of(), ToolChoice.AUTO))
        .open(party, suffix.apply(job), job.seed());
  }

  /** Of every prompt and set of tools that these tasks use. */
  String digest(List<Task> tasks) {
    return Digests.sha256(
        tasks.stream()
            .map(this::shared)
            .distinct()
            .map(
                shared ->
                    Digests.sha256(shared.system() + Json.text(wording.describe(shared.tools()))))
            .distinct()
            .collect(Collectors.joining()));
  }

  private Shared shared(Task task) {
    return new Shared(system.apply(task), environment.tools(task, party));
  }
}
