package dev.parley.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.Reply;
import dev.parley.engine.store.Move;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Plays runs against the gate on a simulated clock. A conversation is a number of calls. */
class BudgetGateTest {
  /** How long conversations are. */
  enum Lengths {
    EVEN,
    MIXED,
    /** One in ten is twenty times as long as the rest. */
    UNEVEN,
    /** Far longer than the gate first supposes. */
    LONG;

    int[] draw(int conversations, long seed) {
      Random random = new Random(seed);
      return IntStream.generate(
              () ->
                  switch (this) {
                    case EVEN -> 8;
                    case MIXED -> 2 + random.nextInt(20);
                    case UNEVEN -> random.nextInt(10) == 0 ? 60 : 3;
                    case LONG -> 60 + random.nextInt(30);
                  })
          .limit(conversations)
          .toArray();
    }
  }

  static final class Run {
    private record Due(double time, int id) {}

    final int[] lengths;
    final int[] made;
    final PriorityQueue<Due> calls = new PriorityQueue<>(Comparator.comparingDouble(Due::time));
    final Random random = new Random(1);
    Budget budget = new Budget(null, BigDecimal.ZERO);
    double now;
    int open;
    boolean stopped;

    Run(int[] lengths) {
      this.lengths = lengths;
      this.made = new int[lengths.length];
    }

    /** Each call costs a little more than the one before, as its history grows. */
    static Move move(int call) {
      Outcome answer = new Outcome.Answer(Message.agent("Yes."));
      Reply reply = new Reply(answer, null, null, BigDecimal.valueOf(100L + call, 4), null, 0, 0);
      return new Move("t", 0, call, Party.AGENT, reply, null, false, false);
    }

    static double cost(int calls) {
      return IntStream.range(0, calls).mapToDouble(call -> move(call).cost().doubleValue()).sum();
    }

    double wholeCost() {
      return Arrays.stream(lengths).mapToDouble(Run::cost).sum();
    }

    /** Starts or resumes the run. */
    Run play(double dollars, int atOnce) {
      budget = new Budget(BigDecimal.valueOf(dollars), budget.spent());
      stopped = false;
      open = 0;
      BudgetGate gate = new BudgetGate(budget, move(0).cost(), stop -> stopped = true);
      int[] backlog = IntStream.range(0, made.length).filter(id -> !isFinished(id)).toArray();
      int next = 0;
      while (true) {
        int unopened = backlog.length - next;
        for (int room = gate.room(Math.min(unopened, atOnce - open), unopened);
            room > 0 && !stopped;
            room--) {
          int id = backlog[next++];
          open++;
          gate.opened(id, IntStream.range(0, made[id]).mapToObj(Run::move).toList());
          ask(id);
        }
        Due due = calls.poll();
        if (due == null) {
          assertThat(stopped || finished() == made.length).as("it ends, and never hangs").isTrue();
          return this;
        }
        now = due.time();
        int id = due.id();
        var unused =
            gate.charge(id, move(made[id]++))
                .thenRun(
                    () -> {
                      if (isFinished(id)) {
                        open--;
                        gate.closed(id, true);
                      } else if (!stopped) {
                        ask(id);
                      }
                    });
      }
    }

    void ask(int id) {
      calls.add(new Due(now + 0.5 + random.nextDouble(), id));
    }

    boolean isFinished(int id) {
      return made[id] == lengths[id];
    }

    long finished() {
      return IntStream.range(0, made.length).filter(this::isFinished).count();
    }

    double spent() {
      return budget.spent().doubleValue();
    }

    double shareOnFinished() {
      return IntStream.range(0, made.length)
              .filter(this::isFinished)
              .mapToDouble(id -> cost(made[id]))
              .sum()
          / spent();
    }
  }

  @Property(seed = "5", tries = 200)
  void aRunEndsWithinFivePercentOfItsBudgetAndAgainWhenResumed(
      @ForAll Lengths lengths,
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 30) int dollars,
      @ForAll @IntRange(min = 1, max = 2000) int atOnce) {
    Run run = new Run(lengths.draw(2000, seed));
    for (int limit : List.of(dollars, 2 * dollars)) {
      assertThat(run.play(limit, atOnce).spent()).isBetween(0.95 * limit, 1.05 * limit);
    }
  }

  @Property(seed = "5", tries = 60)
  void mostOfTheMoneyBuysFinishedConversations(@ForAll Lengths lengths, @ForAll long seed) {
    Run run = new Run(lengths.draw(2000, seed)).play(40, 2000);
    assertThat(run.shareOnFinished()).isGreaterThan(lengths == Lengths.LONG ? 0.7 : 0.93);
  }

  @Property(seed = "5", tries = 100)
  void aBudgetThatJustCoversTheRunFinishesIt(
      @ForAll Lengths lengths,
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 100) int conversations) {
    Run run = new Run(lengths.draw(conversations, seed));
    assertThat(run.play(run.wholeCost() + 1e-6, 64).finished()).isEqualTo(conversations);
  }

  @Test
  void anAmpleBudgetDoesNotSlowTheRun() {
    for (Lengths lengths : Lengths.values()) {
      int[] drawn = lengths.draw(1000, 9);
      double cost = new Run(drawn).wholeCost();
      assertThat(new Run(drawn).play(1.5 * cost, 64).now)
          .isLessThan(1.05 * new Run(drawn).play(1e9, 64).now);
      assertThat(new Run(drawn).play(10 * cost, 1000).now)
          .isLessThan(1.05 * new Run(drawn).play(1e9, 1000).now);
    }
  }
}
