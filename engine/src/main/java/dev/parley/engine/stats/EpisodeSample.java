package dev.parley.engine.stats;

import dev.parley.engine.store.Episode;
import dev.parley.generator.random.Rng;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** A uniform random sample of episodes, up to a fixed size, that does not depend on their order. */
final class EpisodeSample {
  private record Drawn(long lot, Episode episode) {}

  private final Rng lots = Rng.seeded(42);

  private final Map<String, Rng> byTask = new HashMap<>();
  private final int size;
  private final PriorityQueue<Drawn> kept =
      new PriorityQueue<>(Comparator.comparingLong(Drawn::lot).reversed());
  private int offered;

  EpisodeSample(int size) {
    this.size = size;
  }

  void offer(Episode episode) {
    offered++;
    long lot =
        byTask.computeIfAbsent(episode.taskId(), lots::fork).fork(episode.trial()).nextLong();
    if (kept.size() == size && lot < kept.element().lot()) {
      kept.remove();
    }
    if (kept.size() < size) {
      kept.add(new Drawn(lot, episode));
    }
  }

  int offered() {
    return offered;
  }

  List<Episode> episodes() {
    return kept.stream().map(Drawn::episode).toList();
  }
}
