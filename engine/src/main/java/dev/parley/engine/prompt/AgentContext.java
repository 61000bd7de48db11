package dev.parley.engine.prompt;

import dev.parley.engine.benchmark.AgentMode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.episode.Conversation;
import dev.parley.task.Task;
import dev.parley.tool.ToolSpec;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * All that an agent is told at the start of an episode. It holds nothing of the task's brief or
 * solution.
 *
 * @param systemPrompt the instruction, the policy, any guidelines and the signed-in customer
 * @param customer the signed-in customer alone; empty if nobody is signed in
 */
public record AgentContext(
    String systemPrompt, String policy, String customer, List<ToolSpec> tools) {

  /** Gives each task's. Safe on any thread. */
  public static Function<Task, AgentContext> of(Benchmark benchmark, PromptOverrides overrides) {
    AgentMode mode = benchmark.agentMode(false);
    AgentPrompt prompt = AgentPrompt.under(mode.instruction(), benchmark, overrides);
    Map<Toolbox, List<ToolSpec>> described = new ConcurrentHashMap<>();
    return task -> {
      String signedIn = mode.suffix().apply(task);
      return new AgentContext(
          prompt.shared(task) + signedIn,
          benchmark.policy(task),
          signedIn.strip(),
          described.computeIfAbsent(benchmark.tools(task, Party.AGENT), overrides::describe));
    };
  }

  /** The messages as the agent is shown them. A bare stop token is no message to it. */
  public static List<Message> shown(List<Message> messages) {
    return messages.stream()
        .flatMap(message -> Conversation.shownTo(Party.AGENT, message).stream())
        .filter(message -> !(message instanceof Message.Text said && said.text().isEmpty()))
        .toList();
  }
}
