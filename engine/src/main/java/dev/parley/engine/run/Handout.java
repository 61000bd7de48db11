package dev.parley.engine.run;

import dev.parley.domain.Benchmark;
import dev.parley.engine.actor.Job;
import dev.parley.engine.episode.Conversation;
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
public record Handout(String systemPrompt, String policy, String customer, List<ToolSpec> tools) {
  /** Gives each episode's. Safe on any thread. */
  public static Function<Job, Handout> of(Benchmark benchmark, Wording wording) {
    AgentPrompt prompt = AgentPrompt.of(benchmark, wording);
    Map<Toolbox, List<ToolSpec>> described = new ConcurrentHashMap<>();
    return job -> {
      // A fork shares its parent's job, so this is the world before any call.
      String signedIn = AgentPrompt.signedIn(benchmark, job.start());
      return new Handout(
          prompt.shared(job.task()) + signedIn,
          benchmark.policy(job.task()),
          signedIn.strip(),
          described.computeIfAbsent(
              benchmark.environment().tools(job.task(), Party.AGENT), wording::describe));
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
