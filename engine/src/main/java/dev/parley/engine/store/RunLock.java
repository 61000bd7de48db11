package dev.parley.engine.store;

import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * The lock of a run's writer. One byte of the file keeps other writers out, and a second tells
 * readers that there is one, so that a reader who looks can never turn a writer away.
 */
public final class RunLock {
  private static final String FILE = ".lock";
  private static final long EXCLUSION = 0;
  private static final long PRESENCE = 1;

  private RunLock() {}

  /** The lock is held until the channel is closed. */
  static synchronized FileChannel take(Path folder) {
    try {
      Files.createDirectories(folder);
      FileChannel channel =
          FileChannel.open(
              folder.resolve(FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (!acquire(channel, EXCLUSION, false)) {
        channel.close();
        throw new BadInputException(
            folder + " is in use by another process. Let that one finish, or stop it.");
      }
      channel.lock(PRESENCE, 1, false);
      return channel;
    } catch (IOException e) {
      throw WholeFiles.unwritable(folder, e);
    }
  }

  /**
   * Whether a process is adding to the run. The writer's own process must not ask, since closing
   * any channel of a file gives up that process's locks on it.
   */
  public static synchronized boolean isHeld(Path folder) {
    try (FileChannel channel = FileChannel.open(folder.resolve(FILE))) {
      return !acquire(channel, PRESENCE, true);
    } catch (IOException neverLocked) {
      return false;
    }
  }

  private static boolean acquire(FileChannel channel, long at, boolean shared) throws IOException {
    try {
      return channel.tryLock(at, 1, shared) != null;
    } catch (OverlappingFileLockException heldByThisProcess) {
      return false;
    }
  }

  /** Takes any file for one writer. */
  static boolean acquire(FileChannel channel) throws IOException {
    return acquire(channel, EXCLUSION, false);
  }
}
