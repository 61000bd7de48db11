package dev.parley.engine.view;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.transcript.Message;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** Follows a run's folder as it grows. An episode's number is the offset of its line. */
final class FolderArchive implements Archive {
  /** A line of the transcripts. */
  private record Said(String taskId, int trial, List<Message> messages) {}

  private final RunFolder folder;
  private final Path episodes;
  private final Path transcripts;
  private long read;
  private long count;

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
    Manifest manifest = folder.manifest();
    // A served run outgrows its manifest, and is then opened afresh.
    long most =
        manifest.served() == null || manifest.rescoreOf() != null
            ? Long.MAX_VALUE
            : manifest.planned();
    try (WholeLines lines = new WholeLines(episodes)) {
      for (byte[] line = lines.at(read); line.length > 0 && count < most; line = lines.at(read)) {
        if (line.length > 2) {
          count++;
          action.accept(parse(Episode.class, line, episodes, read), read);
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
        byte[] outcome = outcomes.at(entry.at);
        byte[] said = talk.at(entry.transcriptAt);
        if (hint.isEmpty() || holds(outcome, hint) || holds(said, hint)) {
          Episode episode = parse(Episode.class, outcome, episodes, entry.at);
          visitor.visit(entry, episode, messages(entry, said));
        }
      }
    }
  }

  private List<Message> messages(Entry entry, byte[] line) {
    Said said = parse(Said.class, line, transcripts, entry.transcriptAt);
    if (!said.taskId.equals(entry.task) || said.trial != entry.trial) {
      throw new BadInputException(
          "%s has been edited: trial %s of %s is not at byte %s."
              .formatted(transcripts, entry.trial, entry.task, entry.transcriptAt));
    }
    return said.messages;
  }

  /** Far quicker than parsing a line to find that it is of no interest. */
  private static boolean holds(byte[] line, String hint) {
    // This bit makes a letter lower case. Other bytes may collide, which only costs a parse.
    return folded(line).contains(folded(hint.getBytes(ISO_8859_1)));
  }

  private static String folded(byte[] bytes) {
    byte[] lower = new byte[bytes.length];
    for (int i = 0; i < bytes.length; i++) {
      lower[i] = (byte) (bytes[i] | 0x20);
    }
    return new String(lower, ISO_8859_1);
  }

  private static <T> T parse(Class<T> type, byte[] line, Path file, long offset) {
    try {
      T value = JsonInput.MAPPER.readValue(line, type);
      if (value == null) {
        throw new IOException("it is null");
      }
      return value;
    } catch (IOException e) {
      throw JsonInput.explain(file + " is damaged after byte " + offset, e);
    }
  }
}
