package dev.parley.engine.run;

import dev.parley.engine.store.Move;
import java.util.List;
import java.util.Set;

/**
 * How many conversations a budget allows to be out with a fleet's workers. Their cost is learned
 * only when they finish, and they cannot be held back, so the margin is wider than a {@link
 * BudgetGate}'s.
 */
public final class BudgetWindow {
  private final Budget budget;
  private final CostForecast forecast = new CostForecast(0, /* guessWeight= */ 30);

  public BudgetWindow(Budget budget) {
    this.budget = budget;
  }

  /** {@code out} holds the conversations that were out until now, this one among them. */
  public void finished(int id, List<Move> moves, Set<Integer> out) {
    double soFar = 0;
    for (Move move : moves) {
      soFar += move.cost().doubleValue();
      forecast.called(move.cost().doubleValue(), soFar);
    }
    if (moves.stream().anyMatch(Move::askAgain)) {
      forecast.closed(id); // It errored, so its cost is not a whole conversation's.
    } else {
      forecast.finished(id, soFar, out);
    }
  }

  /** One until a cost is known, and zero once the money would not cover an average conversation. */
  public int size() {
    if (!budget.isLimited()) {
      return Integer.MAX_VALUE;
    }
    if (!forecast.hasFinished()) {
      return 1;
    }
    double each = Math.max(2 * forecast.conversation(), forecast.dearestConversation());
    return budget.allows(forecast.mean()) ? (int) Math.max(1, budget.left() / each) : 0;
  }
}
