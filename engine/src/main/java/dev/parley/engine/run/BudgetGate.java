package dev.parley.engine.run;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.store.Move;
import dev.parley.transcript.Party;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Spends a budget on finishing conversations. One opens only if the money left should cover it and
 * those that are open. When that forecast proves low, the newest wait between their turns while the
 * oldest finish. Safe on any thread.
 */
public final class BudgetGate {
  private static final CompletableFuture<Void> GO = CompletableFuture.completedFuture(null);

  /** An open conversation. Its amounts are US dollars. */
  private static final class Open {
    double spent;
    double agentCall;
    double customerCall;
    double nextCall;

    /** Not null while it waits for money. */
    @Nullable CompletableFuture<Void> waiting;
  }

  private final Budget budget;
  private final double probeCost;
  private final CostForecast forecast;
  private final Consumer<Stop> stop;

  /** Oldest first. */
  private final Map<Integer, Open> open = new LinkedHashMap<>();

  private double spentOnOpen;
  private int waiting;
  private boolean lifted;

  /** {@code probeCost} is that of the dearest opening probe. {@code stop} ends the run. */
  public BudgetGate(Budget budget, BigDecimal probeCost, Consumer<Stop> stop) {
    this.budget = budget;
    this.probeCost = probeCost.doubleValue();
    this.forecast = new CostForecast(this.probeCost, /* guessWeight= */ 2);
    this.stop = stop;
  }

  /**
   * How many of {@code wanted} conversations may open now. It stops the run if none ever will.
   *
   * @param unopened how many the run has still to open
   */
  public int room(int wanted, int unopened) {
    if (!budget.isLimited() || wanted <= 0) {
      return wanted;
    }
    synchronized (this) {
      if (isAmpleFor(wanted)) {
        return wanted;
      }
      double free = budget.left() - open.values().stream().mapToDouble(this::rest).sum();
      double each = Math.max(forecast.conversation(), probeCost);
      int room = waiting > 0 || free <= 0 ? 0 : (int) Math.min(wanted, free / each);
      if (room > 0 || !open.isEmpty()) {
        return room;
      }
      // The last conversations may be cheap ones, so they get their chance one at a time.
      boolean hopeless = budget.isNearlySpent() && forecast.rulesOut(unopened, budget.left());
      if (!hopeless && budget.allows(probeCost)) {
        return 1;
      }
    }
    stop.accept(budget.tooLittleLeft());
    return 0;
  }

  /** {@code recorded} are the replies that it has been paid for already. */
  public synchronized void opened(int id, List<Move> recorded) {
    if (budget.isLimited()) {
      Open one = new Open();
      one.nextCall = probeCost;
      open.put(id, one);
      recorded.forEach(move -> count(one, move));
    }
  }

  /** Counts a move, and completes once its conversation may go on or the run is stopping. */
  public CompletableFuture<Void> charge(int id, Move move) {
    budget.charge(move.reply()).ifPresent(stop);
    if (!budget.isLimited()) {
      return GO;
    }
    CompletableFuture<Void> turn = new CompletableFuture<>();
    synchronized (this) {
      Open one = requireNonNull(open.get(id));
      count(one, move);
      if (lifted || (waiting == 0 && isAmpleFor(0))) {
        return GO;
      }
      one.waiting = turn;
      waiting++;
    }
    resumeAffordable();
    return turn;
  }

  /** A conversation has finished, or else has errored or been set aside. */
  public void closed(int id, boolean finished) {
    synchronized (this) {
      Open one = open.get(id);
      if (one == null) {
        return;
      }
      spentOnOpen -= one.spent;
      waiting -= one.waiting == null ? 0 : 1;
      if (finished) {
        forecast.finished(id, one.spent, open.keySet());
      } else {
        forecast.closed(id);
      }
      open.remove(id);
    }
    resumeAffordable();
  }

  /** Lets every conversation go on, so that a run that is stopping can set them aside. */
  public void lift() {
    synchronized (this) {
      lifted = true;
    }
    resumeAffordable();
  }

  private void count(Open one, Move move) {
    double cost = move.cost().doubleValue();
    one.spent += cost;
    spentOnOpen += cost;
    forecast.called(cost, one.spent);
    boolean agents = move.party() == Party.AGENT;
    if (agents) {
      one.agentCall = cost;
    } else {
      one.customerCall = cost;
    }
    boolean spoke = !move.draft() && move.reply() != null && move.reply().text().isPresent();
    one.nextCall =
        agents && spoke && one.customerCall > 0
            ? one.customerCall
            : Math.max(cost, one.agentCall > 0 ? one.agentCall : probeCost);
  }

  private void resumeAffordable() {
    List<CompletableFuture<Void>> turns = new ArrayList<>();
    boolean stuck;
    synchronized (this) {
      if (waiting == 0) {
        return;
      }
      double inFlight =
          open.values().stream().mapToDouble(one -> one.waiting == null ? one.nextCall : 0).sum();
      double left = budget.left();
      double promised = 0;
      boolean oldest = true;
      for (Open one : open.values()) {
        promised += rest(one);
        double calls = inFlight + one.nextCall;
        if (one.waiting != null
            && (lifted || (oldest ? budget.allows(calls) : Math.max(promised, calls) <= left))) {
          turns.add(one.waiting);
          one.waiting = null;
          waiting--;
          inFlight = calls;
        }
        oldest = false;
      }
      stuck = waiting == open.size();
    }
    turns.forEach(turn -> turn.complete(null));
    if (stuck) {
      stop.accept(budget.tooLittleLeft());
    }
  }

  private double rest(Open one) {
    return Math.max(forecast.rest(one.spent), one.nextCall);
  }

  /** Whether the money covers the open conversations and so many more, with no need to add up. */
  private boolean isAmpleFor(int more) {
    double each = Math.max(forecast.conversation(), forecast.dearestCall());
    return (open.size() + (double) more) * each + spentOnOpen < budget.left();
  }
}
