package dev.parley.engine.actor;

import dev.parley.engine.episode.Conversation;
import dev.parley.engine.model.History;
import dev.parley.engine.model.ModelClient;
import dev.parley.engine.store.Move;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import io.vertx.core.Future;
import java.util.List;

/** Keeps one model's history in step with its conversation, adding each message once. */
final class ModelSession implements Actor.Session {
  private final Party party;
  private final History history;
  private final ModelClient client;
  private int messagesSeen;
  private int movesSeen;

  ModelSession(Party party, History history, ModelClient client) {
    this.party = party;
    this.history = history;
    this.client = client;
  }

  @Override
  public Future<Actor.Output> speak(Conversation conversation, List<Move> moves) {
    List<Message> messages = conversation.messages();
    for (; messagesSeen < messages.size(); messagesSeen++) {
      Move move =
          movesSeen < moves.size() && moves.get(movesSeen).at() == messagesSeen
              ? moves.get(movesSeen++)
              : null;
      if (move != null && move.party() == party && move.reply() != null) {
        history.add(move.reply());
      } else {
        Conversation.shownTo(party, messages.get(messagesSeen)).ifPresent(history::add);
      }
    }
    return client.send(history, conversation.timeForReply()).map(Actor.Generated::new);
  }
}
