package dev.parley.engine.view;

import dev.parley.engine.store.Episode;
import dev.parley.engine.store.StoredRun;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjLongConsumer;

/** A run that can only be read from its start, such as a results file. */
final class ScannedArchive implements Archive {
  private final StoredRun run;
  private boolean read;

  ScannedArchive(StoredRun run) {
    this.run = run;
  }

  @Override
  public boolean continuesAs(StoredRun now) {
    return now.equals(run);
  }

  @Override
  public void readNew(ObjLongConsumer<Episode> action) {
    if (!read) {
      AtomicLong place = new AtomicLong();
      run.forEach(episode -> action.accept(episode, place.getAndIncrement()));
      read = true;
    }
  }

  @Override
  public void visit(Collection<Entry> entries, String hint, Visitor visitor) {
    if (entries.isEmpty()) {
      return;
    }
    Map<Long, Entry> wanted = new HashMap<>();
    entries.forEach(entry -> wanted.put(entry.at, entry));
    AtomicLong place = new AtomicLong();
    run.forEachTranscript(
        (episode, messages) -> {
          Entry entry = wanted.get(place.getAndIncrement());
          if (entry != null) {
            visitor.visit(entry, episode, messages);
          }
        });
  }
}
