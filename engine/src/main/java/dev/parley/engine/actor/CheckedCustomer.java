package dev.parley.engine.actor;

import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.CustomerCheck;
import dev.parley.engine.model.ModelClient;
import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.Reply;
import dev.parley.transcript.Message;
import java.util.Optional;

/**
 * A model as the customer, with each of its messages put through a {@link CustomerCheck}. The check
 * comes before the journal, so a stored run replays as it ran whatever later releases recognise.
 */
public record CheckedCustomer(Actor model, Scoring scoring) implements Actor {
  @Override
  public Session join(Job job, ModelClient client) {
    Session session = model.join(job, client);
    if (!job.opening().rules().protocol().isLenient()) {
      return session;
    }
    CustomerCheck check =
        new CustomerCheck(
            job.task(),
            (task, transcript) -> scoring.rescore(task, task, transcript, null).verdict());
    return (conversation, moves) ->
        session
            .speak(conversation, moves)
            .map(
                output ->
                    output instanceof Generated made
                        ? new Generated(checked(made.reply(), conversation, check))
                        : output);
  }

  private static Reply checked(Reply reply, Conversation before, CustomerCheck check) {
    Optional<String> written = reply.text();
    if (written.isEmpty()) {
      return reply;
    }
    CustomerCheck.Reading reading = check.read(before.messages(), written.get());
    return reply.with(
        reading instanceof CustomerCheck.Says says
            ? new Outcome.Answer(Message.customer(says.text()))
            : new Outcome.Broken(((CustomerCheck.Failed) reading).cause()));
  }
}
