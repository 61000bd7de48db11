package dev.parley.engine.actor;

import dev.parley.engine.episode.Conversation;
import dev.parley.engine.model.History;
import dev.parley.engine.model.ModelClient;
import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.Reply;
import dev.parley.engine.store.Move;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * An agent in two stages. The planner calls tools until it has no more to call. Its notes then go,
 * with the conversation, to a call without tools that writes the message to the customer.
 */
final class TwoStageSession implements Actor.Session {
  private final ModelSession planner;
  private final Supplier<History> writer;
  private final ModelClient client;

  TwoStageSession(History planner, Supplier<History> writer, ModelClient client) {
    this.planner = new ModelSession(Party.AGENT, planner, client);
    this.writer = writer;
    this.client = client;
  }

  @Override
  public Future<Actor.Output> speak(Conversation conversation, List<Move> moves) {
    Move last = moves.isEmpty() ? null : moves.get(moves.size() - 1);
    if (last != null && last.draft()) {
      History history = writer.get();
      history.add(Message.customer(writerInput(conversation, last)));
      return client.send(history, conversation.timeForReply()).map(Actor.Generated::new);
    }
    // The writer's reasoning belongs to another prompt, so the planner gets only its words.
    List<Move> planned =
        moves.stream().filter(move -> move.reply() != null && !isFinished(move.reply())).toList();
    return planner
        .speak(conversation, planned)
        .map(
            output ->
                output instanceof Actor.Generated made && isFinished(made.reply())
                    ? new Actor.Drafted(made.reply())
                    : output);
  }

  private static boolean isFinished(Reply reply) {
    return reply.text().isPresent()
        || (reply.outcome() instanceof Outcome.Empty empty
            && !empty.detail().startsWith(Outcome.Empty.MALFORMED_CALL));
  }

  /** As one message, since some providers refuse tool calls in a request that offers no tools. */
  private static String writerInput(Conversation conversation, Move draft) {
    String record =
        conversation.messages().stream()
            .flatMap(message -> Conversation.shownTo(Party.AGENT, message).stream())
            .map(TwoStageSession::written)
            .collect(Collectors.joining("\n"));
    String notes = Optional.ofNullable(draft.reply()).flatMap(Reply::text).orElse("");
    return "<conversation>\n" + record + "\n</conversation>\n<notes>\n" + notes + "\n</notes>";
  }

  private static String written(Message message) {
    if (message instanceof Message.Text said) {
      return (said.party() == Party.AGENT ? "Agent: " : "Customer: ") + Json.text(said.text());
    }
    if (message instanceof Message.Calls made) {
      return made.calls().stream()
          .map(call -> "Tool call: " + call.name() + " " + call.arguments())
          .collect(Collectors.joining("\n"));
    }
    return "Tool result: " + ((Message.Result) message).content();
  }
}
