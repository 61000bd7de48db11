package dev.parley.engine.run;

import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.Next;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.episode.Round;
import dev.parley.engine.store.BenchmarkData;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.script.ScriptedCustomer;
import dev.parley.task.Task;
import dev.parley.tau2.Tau2Players;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import dev.parley.world.Overlay;
import java.time.Duration;

/** The players that need no model, for either kind of data. */
final class BuiltIns {
  private BuiltIns() {}

  static Player agent(BuiltInAgent agent, BenchmarkData data, long seed) {
    if (data.tau2().isEmpty()) {
      return agent.player(data.benchmark().environment(), seed);
    }
    boolean solo = data.protocol() == Protocol.TAU2_SOLO;
    return switch (agent) {
      case REFERENCE -> Tau2Players.reference(solo);
      case IDLE -> Tau2Players.idle(solo);
      case CARELESS ->
          throw new BadInputException(
              "--agent careless works on generated data, not on τ²-bench's own.");
    };
  }

  static Player customer(BenchmarkData data) {
    return data.tau2().isPresent()
        ? Tau2Players.customer()
        : new ScriptedCustomer(data.benchmark().environment());
  }

  /** The reference agent's conversation with the built-in customer, to its end. */
  static Conversation reference(
      BenchmarkData data, Task task, Overlay start, Conversation opening) {
    Player agent = agent(BuiltInAgent.REFERENCE, data, 0);
    Player customer = customer(data);
    Conversation conversation = opening;
    Overlay world = start;
    while (!(conversation.next() instanceof Next.End)) {
      if (conversation.next() instanceof Next.Execute execute) {
        Round round = Round.of(data.benchmark().environment(), task, world, execute.calls());
        world = round.world();
        conversation = conversation.executed(round.results());
      } else if (conversation.next() instanceof Next.Speak speak) {
        Player player = speak.party() == Party.AGENT ? agent : customer;
        conversation =
            conversation.replied(player.next(task, conversation.messages()), Duration.ZERO);
      }
    }
    return conversation;
  }
}
