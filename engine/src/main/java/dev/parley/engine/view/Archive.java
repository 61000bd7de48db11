package dev.parley.engine.view;

import dev.parley.engine.store.Episode;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.transcript.Message;
import java.util.Collection;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** A run's episodes, each of which can be read again by its number. */
sealed interface Archive permits FolderArchive, ScannedArchive {
  /** Is given an episode in full. */
  interface Visitor {
    void visit(Entry entry, Episode episode, List<Message> messages);
  }

  static Archive of(StoredRun run) {
    return run instanceof RunFolder folder ? new FolderArchive(folder) : new ScannedArchive(run);
  }

  /** Whether {@code now} is the same run with nothing changed but episodes added. */
  boolean continuesAs(StoredRun now);

  /** Gives the episodes that no earlier call gave, with their numbers. One thread at a time. */
  void readNew(ObjLongConsumer<Episode> action);

  /**
   * Visits these entries in the order of their numbers. It may pass over any whose text lacks
   * {@code hint}, which is ASCII in lower case that JSON writes as it is.
   */
  void visit(Collection<Entry> entries, String hint, Visitor visitor);
}
