package dev.parley.engine.prompt;

import static dev.parley.engine.benchmark.AgentMode.tagged;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.store.Guidance;
import dev.parley.task.Task;
import dev.parley.transcript.Party;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An agent's system prompt, whoever sends it to a model. Safe on any thread. */
public final class AgentPrompt {
  private final String instruction;
  private final Function<Task, String> policy;
  private final Function<Task, Optional<String>> whole;
  private final String guidelines;
  private final Map<String, String> byPolicy = new ConcurrentHashMap<>();

  /** {@code whole} gives a task's prompt where the benchmark words all of it. */
  public AgentPrompt(
      String instruction,
      Function<Task, String> policy,
      Function<Task, Optional<String>> whole,
      @Nullable Guidance guidance) {
    this.whole = whole;
    this.instruction = instruction;
    this.policy = policy;
    this.guidelines = guidance == null ? "" : tagged("guidelines", guidance.text());
  }

  /** With one of the instructions in {@code templates/prompts}, unless the user gave another. */
  static AgentPrompt under(String name, Benchmark benchmark, PromptOverrides overrides) {
    boolean usual =
        !overrides.hasInstruction() && name.equals(benchmark.agentMode(false).instruction());
    return new AgentPrompt(
        overrides.instruction(name),
        benchmark::policy,
        task -> usual ? benchmark.wholePrompt(task, Party.AGENT) : Optional.empty(),
        overrides.guidance());
  }

  /** The instruction, the policy and any guidelines: the part that many tasks have in common. */
  public String shared(Task task) {
    return byPolicy.computeIfAbsent(
        policy.apply(task),
        text ->
            whole
                    .apply(task)
                    .orElseGet(
                        () ->
                            "<instructions>\n"
                                + instruction
                                + "\n</instructions>"
                                + tagged("policy", text))
                + guidelines);
  }
}
