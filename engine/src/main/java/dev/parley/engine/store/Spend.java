package dev.parley.engine.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.model.Reply;
import dev.parley.engine.model.Usage;
import dev.parley.transcript.Party;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one role's model used in one conversation.
 *
 * @param tokens of the calls whose usage the server gave; null if it gave none
 * @param cost US dollars, of the calls that have a price; null if none has
 * @param unpriced calls whose cost is unknown
 * @param latencies milliseconds, one for each call
 * @param servedBy the providers that a router chose
 */
public record Spend(
    @Nullable Usage tokens,
    @Nullable BigDecimal cost,
    int unpriced,
    int retries,
    List<Long> latencies,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> servedBy) {

  /** Null if this party's model never replied. */
  public static @Nullable Spend of(Party party, List<Move> moves) {
    return of(moves.stream().filter(move -> move.party() == party && !move.judge()).toList());
  }

  /** Of all these moves. Null if none has a reply. */
  public static @Nullable Spend of(List<Move> moves) {
    Usage tokens = null;
    BigDecimal cost = null;
    int unpriced = 0;
    int retries = 0;
    List<Long> latencies = new ArrayList<>();
    Set<String> servedBy = new LinkedHashSet<>();
    for (Move move : moves) {
      Reply reply = move.reply();
      if (reply == null) {
        continue;
      }
      if (reply.usage() != null) {
        tokens = tokens == null ? reply.usage() : tokens.plus(reply.usage());
      }
      if (reply.cost() != null) {
        cost = cost == null ? reply.cost() : cost.add(reply.cost());
      }
      if (reply.servedBy() != null) {
        servedBy.add(reply.servedBy());
      }
      unpriced += move.isUnpriced() ? 1 : 0;
      retries += reply.retries();
      latencies.add(reply.latencyMillis());
    }
    return latencies.isEmpty()
        ? null
        : new Spend(tokens, cost, unpriced, retries, List.copyOf(latencies), List.copyOf(servedBy));
  }

  /** The whole cost, if every call has a price. */
  public Optional<BigDecimal> knownCost() {
    return unpriced == 0 ? Optional.ofNullable(cost) : Optional.empty();
  }
}
