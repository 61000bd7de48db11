package dev.parley.engine.run;

import dev.parley.domain.Benchmark;
import dev.parley.engine.store.Guidance;
import dev.parley.task.Task;
import dev.parley.tau2.Tau2Benchmark;
import dev.parley.world.View;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An agent's system prompt, whoever sends it to a model. Safe on any thread. */
public final class AgentPrompt {
  private final String instruction;
  private final Function<Task, String> policy;
  private final String guidelines;
  private final Map<String, String> byPolicy = new ConcurrentHashMap<>();

  public AgentPrompt(
      String instruction, Function<Task, String> policy, @Nullable Guidance guidance) {
    this.instruction = instruction;
    this.policy = policy;
    this.guidelines = guidance == null ? "" : tagged("guidelines", guidance.text());
  }

  /** That of an ordinary agent, which talks to a customer and calls tools. */
  public static AgentPrompt of(Benchmark benchmark, Wording wording) {
    return under(benchmark instanceof Tau2Benchmark ? "tau2/agent" : "agent", benchmark, wording);
  }

  /** With one of the instructions in {@code templates/prompts}, unless the user gave another. */
  static AgentPrompt under(String name, Benchmark benchmark, Wording wording) {
    return new AgentPrompt(wording.instruction(name), benchmark::policy, wording.guidance());
  }

  /** The instruction, the policy and any guidelines: the part that many tasks have in common. */
  public String shared(Task task) {
    return byPolicy.computeIfAbsent(
        policy.apply(task),
        text ->
            "<instructions>\n"
                + instruction
                + "\n</instructions>"
                + tagged("policy", text)
                + guidelines);
  }

  /** What follows that: the customer who is signed in, if anyone is. */
  public static String signedIn(Benchmark benchmark, View start) {
    String context = benchmark.customerContext(start);
    return context.isEmpty() ? "" : "\n" + context;
  }

  static String tagged(String tag, String text) {
    return "\n<" + tag + ">\n" + text + "\n</" + tag + ">";
  }
}
