package dev.parley.engine.run;

import dev.parley.domain.Benchmark;
import dev.parley.engine.actor.Job;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.History;
import dev.parley.engine.model.Prompt;
import dev.parley.engine.model.ToolChoice;
import dev.parley.generator.text.Templates;
import dev.parley.score.Environment;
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
public final class Briefing {
  private record Shared(String system, Toolbox tools) {}

  private final Party party;
  private final Endpoint endpoint;
  private final Environment environment;
  private final Function<Task, String> system;
  private final Function<Job, String> suffix;
  private final Map<Shared, Prompt> prompts = new ConcurrentHashMap<>();

  private Briefing(
      Party party,
      Endpoint endpoint,
      Environment environment,
      Function<Task, String> system,
      Function<Job, String> suffix) {
    this.party = party;
    this.endpoint = endpoint;
    this.environment = environment;
    this.system = system;
    this.suffix = suffix;
  }

  /** The instruction and the policy, then what is known of the signed-in customer. */
  public static Briefing agent(Endpoint endpoint, Benchmark benchmark, Templates templates) {
    return agent(endpoint, benchmark, templates, "agent");
  }

  /** The same under another of the instructions in {@code templates/prompts}. */
  static Briefing agent(Endpoint endpoint, Benchmark benchmark, Templates templates, String stage) {
    String instruction = templates.render("prompts/" + stage + ".ftl", Map.of()).strip();
    Map<String, String> byPolicy = new ConcurrentHashMap<>();
    return new Briefing(
        Party.AGENT,
        endpoint,
        benchmark.environment(),
        task ->
            byPolicy.computeIfAbsent(
                benchmark.policy(task),
                policy ->
                    "<instructions>\n"
                        + instruction
                        + "\n</instructions>\n<policy>\n"
                        + policy
                        + "\n</policy>"),
        job -> {
          String context = benchmark.customerContext(job.start());
          return context.isEmpty() ? "" : "\n" + context;
        });
  }

  /** The guidelines, then the task's brief. */
  public static Briefing customer(Endpoint endpoint, Benchmark benchmark, Templates templates) {
    Environment environment = benchmark.environment();
    String withTools = templates.render("prompts/customer.ftl", Map.of("hasTools", true));
    String without = templates.render("prompts/customer.ftl", Map.of("hasTools", false));
    return new Briefing(
        Party.CUSTOMER,
        endpoint,
        environment,
        task -> environment.tools(task, Party.CUSTOMER).specs().isEmpty() ? without : withTools,
        job -> "\n\n<scenario>\n" + job.task().userScenario().text() + "\n</scenario>");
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
        shared -> endpoint.prompt(shared.system(), shared.tools().specs(), ToolChoice.AUTO));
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
            .map(shared -> Digests.sha256(shared.system() + Json.text(shared.tools().specs())))
            .distinct()
            .collect(Collectors.joining()));
  }

  private Shared shared(Task task) {
    return new Shared(system.apply(task), environment.tools(task, party));
  }
}
