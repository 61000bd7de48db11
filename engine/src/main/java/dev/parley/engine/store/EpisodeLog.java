package dev.parley.engine.store;

import dev.parley.transcript.Message;
import java.util.List;
import java.util.SortedSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjLongConsumer;

/**
 * Follows a run's episodes as they are added, and finds any of them again by its number. Later
 * episodes have higher numbers.
 */
public interface EpisodeLog {
  /** Is given an episode in full. */
  interface Visitor {
    void visit(long number, Episode episode, List<Message> messages);
  }

  static EpisodeLog of(StoredRun run) {
    return run instanceof RunFolder folder ? new FolderLog(folder) : new Sequential(run);
  }

  /** Whether {@code now} is the same run with nothing changed but episodes added. */
  boolean continuesAs(StoredRun now);

  /**
   * Gives the episodes that no earlier call gave, with their numbers. An unscored one may be
   * followed by another of the same trial. One thread at a time.
   */
  void readNew(ObjLongConsumer<Episode> action);

  /** Visits the episodes with these numbers, in order. Safe on any thread. */
  void visit(SortedSet<Long> numbers, Visitor visitor);

  /** For a run that does not grow, and can only be read from its start. */
  final class Sequential implements EpisodeLog {
    private final StoredRun run;
    private boolean read;

    private Sequential(StoredRun run) {
      this.run = run;
    }

    @Override
    public boolean continuesAs(StoredRun now) {
      return now.equals(run);
    }

    @Override
    public void readNew(ObjLongConsumer<Episode> action) {
      if (!read) {
        AtomicLong next = new AtomicLong();
        run.forEach(episode -> action.accept(episode, next.getAndIncrement()));
        read = true;
      }
    }

    @Override
    public void visit(SortedSet<Long> numbers, Visitor visitor) {
      if (numbers.isEmpty()) {
        return;
      }
      AtomicLong next = new AtomicLong();
      run.forEachTranscript(
          (episode, messages) -> {
            long number = next.getAndIncrement();
            if (numbers.contains(number)) {
              visitor.visit(number, episode, messages);
            }
          });
    }
  }
}
