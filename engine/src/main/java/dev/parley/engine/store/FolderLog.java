package dev.parley.engine.store;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.SortedSet;
import java.util.function.ObjLongConsumer;

/** The one reader of {@code episodes.jsonl}. An episode's number is the offset of its line. */
final class FolderLog implements EpisodeLog {
  private final RunFolder run;
  private final Path file;
  private final Slots slots;
  private final BitSet scored = new BitSet();
  private long unread;
  private long lastLine = -1;

  FolderLog(RunFolder run) {
    Manifest manifest = run.manifest();
    this.run = run;
    this.file = run.path().resolve(RunFolder.EPISODES);
    this.slots = new Slots(manifest);
    // A served run outgrows the manifest that a reader has opened.
    boolean served = manifest.served() != null && manifest.rescoreOf() == null;
    this.unread = served ? manifest.planned() : Long.MAX_VALUE;
  }

  @Override
  public boolean continuesAs(StoredRun now) {
    return now.manifest().equals(run.manifest()) && file.toFile().length() > lastLine;
  }

  @Override
  public void readNew(ObjLongConsumer<Episode> action) {
    read(action);
  }

  /** Like {@link #readNew}, and returns how many bytes of the file are intact. */
  long read(ObjLongConsumer<Episode> action) {
    try (JsonLines<Episode> lines = new JsonLines<>(file, Episode.class)) {
      return lines.forEachFrom(
          Math.max(0, lastLine),
          (episode, offset) -> {
            if (offset > lastLine && unread > 0) {
              int slot = slots.of(episode.taskId(), episode.trial());
              if (scored.get(slot)) {
                throw new IllegalArgumentException(
                    "trial " + episode.trial() + " of " + episode.taskId() + " is there twice");
              }
              scored.set(slot, episode.isScored());
              lastLine = offset;
              unread--;
              action.accept(episode, offset);
            }
          });
    }
  }

  @Override
  public void visit(SortedSet<Long> numbers, Visitor visitor) {
    try (JsonLines<Episode> lines = new JsonLines<>(file, Episode.class);
        Transcripts transcripts = run.transcripts()) {
      for (long offset : numbers) {
        Episode episode = lines.at(offset);
        visitor.visit(offset, episode, transcripts.of(episode));
      }
    }
  }
}
