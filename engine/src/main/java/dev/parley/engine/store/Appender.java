package dev.parley.engine.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.parley.io.WholeFiles;
import dev.parley.transcript.Message;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Appends to a run's three logs from one thread, with one write to each for all that is waiting.
 * After a failed write it takes nothing more, so only a last line can be torn.
 */
final class Appender {
  private static final int SYNC_SECONDS = 1;
  private static final long GATHER_NANOS = 2_000_000;

  /** A line for the journal or, if there is an episode, for the transcripts. */
  private record Entry(
      ByteBuffer line, @Nullable Episode episode, CompletableFuture<Void> written) {}

  private final Entry last = new Entry(ByteBuffer.allocate(0), null, new CompletableFuture<>());
  private final BlockingQueue<Entry> waiting = new LinkedBlockingQueue<>();
  private final Log journal;
  private final Log transcripts;
  private final Log episodes;
  private final Thread writer = new Thread(this::writeAll, "parley-writer");

  /** Apart from the writer, so that no conversation waits for the disk itself. */
  private final Thread syncer = new Thread(this::syncNowAndThen, "parley-sync");

  private final CountDownLatch closed = new CountDownLatch(1);
  private volatile @Nullable RuntimeException failure;

  Appender(Path journal, Path transcripts, Path episodes) throws IOException {
    this.journal = new Log(journal);
    this.transcripts = new Log(transcripts);
    this.episodes = new Log(episodes);
    for (Thread thread : List.of(writer, syncer)) {
      thread.setDaemon(true);
      thread.start();
    }
  }

  CompletableFuture<Void> append(Move move) {
    return enqueue(move, null);
  }

  CompletableFuture<Void> append(Episode episode, List<Message> messages) {
    return enqueue(new RunFolder.Messages(episode.taskId(), episode.trial(), messages), episode);
  }

  private CompletableFuture<Void> enqueue(Record line, @Nullable Episode episode) {
    Entry entry = new Entry(ByteBuffer.wrap(encoded(line)), episode, new CompletableFuture<>());
    waiting.add(entry);
    return entry.written();
  }

  private void writeAll() {
    List<Entry> batch = new ArrayList<>();
    long wroteAt = System.nanoTime() - GATHER_NANOS;
    try {
      while (!last.written().isDone()) {
        batch.add(waiting.take());
        // Under load, waking this thread and the lanes for each line costs more than the writing.
        if (System.nanoTime() - wroteAt < GATHER_NANOS) {
          LockSupport.parkNanos(GATHER_NANOS);
        }
        waiting.drainTo(batch);
        write(batch);
        RuntimeException refused = failure;
        for (Entry entry : batch) {
          if (refused == null) {
            entry.written().complete(null);
          } else {
            entry.written().completeExceptionally(refused);
          }
        }
        batch.clear();
        wroteAt = System.nanoTime();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void write(List<Entry> batch) {
    if (failure != null) {
      return;
    }
    try {
      for (Entry entry : batch) {
        if (entry.episode() != null) {
          episodes.add(encoded(entry.episode().withTranscriptAt(transcripts.end())));
          transcripts.add(entry.line().array());
        } else if (entry.line().hasRemaining()) {
          journal.add(entry.line().array());
        }
      }
      // An episode's line goes last, as it is what says that the episode is done.
      logs().forEach(Log::flush);
    } catch (RuntimeException e) {
      failure = e;
    } catch (OutOfMemoryError e) {
      failure = new BadInputException("Java ran out of memory. Give it more, with -Xmx.", e);
    }
  }

  private void syncNowAndThen() {
    try {
      boolean closing = false;
      while (!closing) {
        closing = closed.await(SYNC_SECONDS, TimeUnit.SECONDS);
        sync();
      }
    } catch (BadInputException e) {
      failure = e;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  synchronized void sync() {
    logs().forEach(Log::sync);
  }

  void close() throws IOException {
    waiting.add(last);
    try {
      writer.join();
      closed.countDown();
      syncer.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    for (Log log : logs()) {
      log.channel.close();
    }
  }

  private List<Log> logs() {
    return List.of(journal, transcripts, episodes);
  }

  private static byte[] encoded(Record line) {
    try {
      return Json.MAPPER.writeValueAsBytes(line);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Log {
    private final Path file;
    private final FileChannel channel;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private final OutputStream out;
    private volatile long written;
    private long synced;

    Log(Path file) throws IOException {
      this.file = file;
      channel = FileChannel.open(file, StandardOpenOption.APPEND);
      out = Channels.newOutputStream(channel);
      written = channel.size();
      synced = written;
    }

    long end() {
      return written + pending.size();
    }

    void add(byte[] line) {
      pending.writeBytes(line);
      pending.write('\n');
    }

    void flush() {
      try {
        pending.writeTo(out);
      } catch (IOException e) {
        throw WholeFiles.unwritable(file, e);
      }
      written = end();
      pending.reset();
    }

    void sync() {
      long upTo = written;
      try {
        if (upTo > synced) {
          channel.force(false);
          synced = upTo;
        }
      } catch (IOException e) {
        throw WholeFiles.unwritable(file, e);
      }
    }
  }
}
