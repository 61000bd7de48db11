package dev.parley.engine.library;

import dev.parley.engine.actor.Actor;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.Reply;
import dev.parley.engine.model.dialect.InlineReasoning;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.run.Participant;
import dev.parley.engine.run.Players;
import dev.parley.engine.store.Role;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import io.vertx.core.Future;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Plays an {@link Agent} on threads of its own, so that no event loop waits for it. */
final class JavaAgent implements Players.Outside {
  private static final int USUAL_CONCURRENCY = 8;

  private final String name;
  private final Agent agent;
  private final Executor threads;

  JavaAgent(String name, Agent agent, Executor threads) {
    this.name = name;
    this.agent = agent;
    this.threads = threads;
  }

  @Override
  public Participant side(Benchmark benchmark, PromptOverrides overrides) {
    Function<Task, AgentContext> agentContexts = AgentContext.of(benchmark, overrides);
    return new Participant(
        overrides.handedTo(Role.outside("java", name, "")),
        (job, client) -> session(agentContexts.apply(job.task())),
        null,
        USUAL_CONCURRENCY);
  }

  private Actor.Session session(AgentContext agentContext) {
    String id = UUID.randomUUID().toString();
    return (conversation, moves) -> {
      Agent.Turn turn =
          new Agent.Turn(
              id,
              agentContext.systemPrompt(),
              agentContext.tools(),
              AgentContext.shown(conversation.messages()));
      return Future.fromCompletionStage(CompletableFuture.supplyAsync(() -> speak(turn), threads));
    };
  }

  private Actor.Output speak(Agent.Turn turn) {
    long started = System.nanoTime();
    Outcome outcome = outcome(turn);
    return new Actor.Generated(
        new Reply(
            outcome,
            null,
            null,
            null,
            null,
            TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started),
            0));
  }

  private Outcome outcome(Agent.Turn turn) {
    try {
      Message reply = agent.reply(turn);
      boolean isTurn =
          reply != null
              && reply.party() == Party.AGENT
              && (reply instanceof Message.Text
                  || (reply instanceof Message.Calls made && !made.calls().isEmpty()));
      return isTurn
          ? new Outcome.Answer(withoutReasoning(reply))
          : new Outcome.Broken("The agent gave neither words nor calls of its own.");
    } catch (Exception e) {
      return new Outcome.Broken("The agent threw " + e + ".");
    }
  }

  private static Message withoutReasoning(Message reply) {
    return reply instanceof Message.Text said
        ? Message.agent(InlineReasoning.removeFrom(said.text()))
        : reply;
  }
}
