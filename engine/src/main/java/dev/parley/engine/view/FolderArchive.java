package dev.parley.engine.view;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.ObjectReader;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.ObjLongConsumer;

/** Follows a run's folder as it grows. An episode's number is the offset of its line. */
final class FolderArchive implements Archive {
  private final RunFolder folder;
  private final Path episodes;
  private final Path transcripts;
  private final ObjectReader reader = JsonInput.MAPPER.readerFor(Episode.class);
  private long read;

  FolderArchive(RunFolder folder) {
    this.folder = folder;
    this.episodes = folder.path().resolve("episodes.jsonl");
    this.transcripts = folder.path().resolve("transcripts.jsonl");
  }

  @Override
  public boolean continuesAs(StoredRun now) {
    return now.manifest().equals(folder.manifest()) && episodes.toFile().length() >= read;
  }

  @Override
  public void readNew(ObjLongConsumer<Episode> action) {
    try (WholeLines lines = new WholeLines(episodes)) {
      for (byte[] line = lines.at(read); line.length > 0; line = lines.at(read)) {
        if (line.length > 2) {
          action.accept(parse(line, read), read);
        }
        read += line.length;
      }
    }
  }

  @Override
  public void visit(Collection<Entry> entries, String hint, Visitor visitor) {
    try (WholeLines outcomes = new WholeLines(episodes);
        WholeLines talk = new WholeLines(transcripts)) {
      for (Entry entry : entries.stream().sorted(Comparator.comparingLong(e -> e.at)).toList()) {
        byte[] line = outcomes.at(entry.at);
        Episode episode = parse(line, entry.at);
        if (hint.isEmpty() || holds(line, hint) || holds(talk.at(episode.transcriptAt()), hint)) {
          visitor.visit(entry, episode, folder.transcript(episode));
        }
      }
    }
  }

  /** Far quicker than parsing a line to find that it is of no interest. */
  private static boolean holds(byte[] line, String hint) {
    return new String(line, ISO_8859_1).toLowerCase(Locale.ROOT).contains(hint);
  }

  private Episode parse(byte[] line, long offset) {
    try {
      Episode episode = reader.readValue(line);
      if (episode == null) {
        throw new IOException("it is null");
      }
      return episode;
    } catch (IOException e) {
      throw JsonInput.explain(episodes + " is damaged after byte " + offset, e);
    }
  }
}
