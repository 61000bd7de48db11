package dev.parley.engine.model.limit;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.Vertx;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the limiter against modelled servers, on a clock of its own. */
class RequestQueueTest {
  private static final long ROUND_TRIP = 2;

  private record Event(long at, long order, Runnable action) {}

  /** Conversations that each make one request after another until the work is done. */
  private static final class Simulation implements Delays {
    final PriorityQueue<Event> events =
        new PriorityQueue<>(Comparator.comparingLong(Event::at).thenComparingLong(Event::order));
    final Random random = new Random(5);
    final RequestQueue origin;
    Predicate<Simulation> refuses = server -> false;
    LongSupplier latency = () -> 150;
    long now;
    long order;
    int serving;
    int unstarted;
    int open;
    int lowestLimit = Integer.MAX_VALUE;

    Simulation(int start, int ceiling, double rate) {
      origin = new RequestQueue("test", new ConcurrencyLimit(start, ceiling), rate, this);
    }

    @Override
    public long now() {
      return now;
    }

    @Override
    public void after(Vertx unused, long millis, Runnable then) {
      events.add(new Event(now + millis, order++, then));
    }

    ServerStats run(int conversations) {
      unstarted = conversations;
      admit();
      while (!events.isEmpty()) {
        Event event = events.poll();
        now = event.at();
        event.action().run();
        lowestLimit = Math.min(lowestLimit, origin.limit());
        admit();
      }
      assertThat(open + unstarted).isZero();
      return origin.report();
    }

    private void admit() {
      for (; unstarted > 0 && open < origin.limit(); unstarted--, open++) {
        request(12, false);
      }
    }

    private void request(int left, boolean isRetry) {
      origin.enter(delay -> after(null, delay, () -> arrive(left)), isRetry);
    }

    private void arrive(int left) {
      if (refuses.test(this)) {
        long wait = 1000L + random.nextInt(250);
        after(
            null,
            ROUND_TRIP,
            () -> {
              origin.leave(RequestQueue.End.REFUSED, wait);
              after(null, wait, () -> request(left, true));
            });
        return;
      }
      serving++;
      long millis = latency.getAsLong();
      after(
          null,
          millis,
          () -> {
            serving--;
            origin.leave(RequestQueue.End.ANSWERED, millis);
            if (left > 1) {
              request(left - 1, false);
            } else {
              open--;
            }
          });
    }
  }

  @ParameterizedTest
  @CsvSource({"500,40", "8,40", "500,4", "8,1", "500,150"})
  void theLimitSettlesAtWhatTheServerTakes(int start, int capacity) {
    Simulation simulation = new Simulation(start, 500, Double.POSITIVE_INFINITY);
    simulation.refuses = server -> server.serving >= capacity;
    ServerStats report = simulation.run(800);

    assertThat((double) report.refused() / report.requests()).isLessThan(0.15);
    assertThat(simulation.now).isLessThan((long) (1.5 * 800 * 12 * 150 / capacity));
  }

  @ParameterizedTest
  @CsvSource({"200,0.04", "200,0.2", "20,0.04", "20,0.1"})
  void scatteredRefusalsLeaveTheLimitAlone(int ceiling, double share) {
    Simulation simulation = new Simulation(ceiling, ceiling, Double.POSITIVE_INFINITY);
    simulation.refuses = server -> server.random.nextDouble() < share;
    simulation.run(800);

    assertThat(simulation.lowestLimit).isEqualTo(ceiling);
  }

  @Test
  void withoutRefusalsTheLimitClimbsToItsCeiling() {
    ServerStats report = new Simulation(8, 256, Double.POSITIVE_INFINITY).run(800);

    assertThat(report.peakInFlight()).isEqualTo(256);
    assertThat(report.p50Millis()).isEqualTo(150);
  }

  @Test
  void aServerThatRefusesEverythingIsLeftInPeaceAndThenFilledAgain() {
    Simulation simulation = new Simulation(100, 100, Double.POSITIVE_INFINITY);
    simulation.refuses = server -> server.now > 2_000 && server.now < 62_000;
    ServerStats report = simulation.run(800);

    assertThat(report.refused()).isLessThan(200);
    assertThat(simulation.now).isLessThan(60_000 + 20_000);
  }

  @Test
  void aServerThatLimitsItsRateIsKeptBusy() {
    Simulation simulation = new Simulation(200, 200, Double.POSITIVE_INFINITY);
    simulation.latency = () -> 1_000L + simulation.random.nextInt(4_000);
    Map<Long, Integer> takenByMinute = new HashMap<>();
    simulation.refuses = server -> takenByMinute.merge(server.now / 60_000, 1, Integer::sum) > 600;
    ServerStats report = simulation.run(800);

    assertThat(simulation.now).isLessThan((long) (1.3 * 60_000 * 800 * 12 / 600));
    assertThat((double) report.refused() / report.requests()).isLessThan(0.2);
  }

  @Test
  void aRateLimitSpacesRequestsAndOpensFewConversations() {
    Simulation simulation = new Simulation(8, 256, 120);
    List<Long> arrivals = new ArrayList<>();
    simulation.refuses = server -> !arrivals.add(server.now);
    ServerStats report = simulation.run(50);

    assertThat(arrivals).isEqualTo(IntStream.range(0, 600).mapToObj(i -> 500L * i).toList());
    assertThat(report.peakInFlight()).isLessThan(20);
  }
}
