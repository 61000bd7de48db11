package dev.parley.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.store.Move;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BudgetWindowTest {
  /** Each call takes one tick. */
  private record Out(int id, int ends, int calls) implements Comparable<Out> {
    @Override
    public int compareTo(Out other) {
      return Integer.compare(ends, other.ends);
    }
  }

  @Property(seed = "11", tries = 200)
  void aFleetEndsWithinOneConversationOfItsBudgetThoughShortOnesFinishFirst(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int dollars) {
    Random random = new Random(seed);
    Budget budget = new Budget(BigDecimal.valueOf(dollars), BigDecimal.ZERO);
    BudgetWindow window = new BudgetWindow(budget);
    PriorityQueue<Out> out = new PriorityQueue<>();
    Set<Integer> ids = new HashSet<>();
    int opened = 0;
    int now = 0;
    while (true) {
      while (budget.exhausted().isEmpty() && out.size() < window.size()) {
        int calls = random.nextInt(10) == 0 ? 60 : 3;
        ids.add(opened);
        out.add(new Out(opened++, now + calls, calls));
      }
      Out done = out.poll();
      if (done == null) {
        break;
      }
      now = done.ends();
      List<Move> moves = Collections.nCopies(done.calls(), BudgetGateTest.Run.move(0));
      moves.forEach(move -> budget.add(move.cost()));
      window.finished(done.id(), moves, ids);
      ids.remove(done.id());
    }
    assertThat(budget.spent().doubleValue()).isBetween(dollars - 0.6, dollars + 0.6);
  }
}
