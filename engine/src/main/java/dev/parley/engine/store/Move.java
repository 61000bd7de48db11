package dev.parley.engine.store;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.Reply;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What came of asking a model for its turn, or a real back end for a result: a line of {@code
 * journal.jsonl}.
 *
 * @param at how many messages the conversation had. A later move at the same place or before it
 *     supersedes this one.
 * @param reply null if the provider gave none or a write is about to be sent. Then {@code failure}
 *     says why the conversation cannot go on from here.
 * @param askAgain whether it left the conversation unscored, so that resuming asks once more
 * @param draft whether it is only the first stage of a turn, and so adds no message
 * @param judge whether it is the judge's, after the end. The judge is on the customer's side.
 * @param tool in place of a reply, the result of a call that must not be made again
 */
@RecordBuilder
public record Move(
    String taskId,
    int trial,
    int at,
    Party party,
    @Nullable Reply reply,
    @Nullable String failure,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean askAgain,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean draft,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean judge,
    @Nullable ToolResult tool)
    implements MoveBuilder.With {

  /** A move of a model's. */
  public Move(
      String taskId,
      int trial,
      int at,
      Party party,
      @Nullable Reply reply,
      @Nullable String failure,
      boolean askAgain,
      boolean draft,
      boolean judge) {
    this(taskId, trial, at, party, reply, failure, askAgain, draft, judge, null);
  }

  /** A move of one of the two players. */
  public Move(
      String taskId,
      int trial,
      int at,
      Party party,
      @Nullable Reply reply,
      @Nullable String failure,
      boolean askAgain,
      boolean draft) {
    this(taskId, trial, at, party, reply, failure, askAgain, draft, false);
  }

  /** The conversation after this move. */
  public Conversation applyTo(Conversation conversation) {
    if (reply == null) {
      return conversation.failed(
          Ending.INFRASTRUCTURE_ERROR, requireNonNullElse(failure, "No reply."));
    }
    if (draft) {
      return conversation.waited(Duration.ofMillis(reply.latencyMillis()));
    }
    if (reply.outcome() instanceof Outcome.Late late) {
      return conversation.cutOff(Duration.ofMillis(reply.latencyMillis()), late.detail());
    }
    if (reply.outcome() instanceof Outcome.Unusable unusable) {
      return conversation.failed(unusable.ending(party), unusable.detail());
    }
    Message message = ((Outcome.Answer) reply.outcome()).message();
    return conversation.replied(message, Duration.ofMillis(reply.latencyMillis()));
  }

  public Move toAskAgain() {
    return withAskAgain(true);
  }

  /** Whether this move shows that the conversation went back to {@code earlier} or before it. */
  boolean supersedes(Move earlier) {
    return earlier.at > at || (earlier.at == at && (draft || !earlier.draft));
  }

  /** The known cost in US dollars. */
  public BigDecimal cost() {
    return reply == null || reply.cost() == null ? BigDecimal.ZERO : reply.cost();
  }

  /** Whether it cost an unknown amount. */
  public boolean isUnpriced() {
    return reply != null && reply.isUnpriced();
  }
}
