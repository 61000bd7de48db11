package dev.parley.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parley.value.BadInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Writes a file, several files or a folder so that it is there in full or not at all. It is written
 * under a hidden name of its own and then renamed, so of two writers the later wins whole.
 */
public final class WholeFiles {
  /** What goes into a file. It may close the stream. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Files that belong together. None is replaced until all have been written. */
  public static final class Batch implements AutoCloseable {
    private final Map<Path, Path> partials = new LinkedHashMap<>();
    private final Set<Path> folders = new HashSet<>();

    public void add(Path file, String text) {
      add(file, out -> out.write(text.getBytes(UTF_8)));
    }

    public void add(Path file, Content content) {
      try {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
          write(file, content); // A pipe or a terminal must not be replaced.
          return;
        }
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        Path folder = requireNonNull(target.getParent());
        if (folders.add(folder)) {
          Partials.prepare(folder);
        }
        Path partial = Partials.pathFor(folder, target);
        partials.put(target, partial);
        Partials.discardOnExit(partial);
        write(partial, content);
        try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
          written.force(false);
        }
        if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(target));
        }
      } catch (IOException e) {
        throw unwritable(file, e);
      }
    }

    /** Puts the files in place, in the order in which they were added. */
    public void commit() {
      Runnable renames = () -> partials.forEach((target, partial) -> move(partial, target));
      if (partials.size() > 1) {
        uninterrupted(renames);
      } else {
        renames.run();
      }
      partials.clear();
    }

    /** Discards what was not committed. */
    @Override
    public void close() {
      partials.values().forEach(Partials::discard);
    }
  }

  private WholeFiles() {}

  public static void replace(Path file, String text) {
    replace(file, out -> out.write(text.getBytes(UTF_8)));
  }

  public static void replace(Path file, Content content) {
    try (Batch batch = new Batch()) {
      batch.add(file, content);
      batch.commit();
    }
  }

  /**
   * Has {@code fill} write into a hidden folder, whose content appears at {@code folder} only if it
   * returns. The folder may exist, but nothing in it is replaced.
   */
  public static void createFolder(Path folder, Consumer<Path> fill) {
    Path target = folder.toAbsolutePath().normalize();
    boolean exists = Files.exists(target);
    Path parent = exists ? target : requireNonNull(target.getParent());
    Path partial = Partials.pathFor(parent, target);
    try (ShutdownHook cleanUp = new ShutdownHook(() -> Partials.discard(partial))) {
      Partials.prepare(parent);
      Files.createDirectory(partial);
      fill.accept(partial);
      List<Path> children;
      try (Stream<Path> all = Files.list(partial)) {
        children = all.sorted().toList();
      }
      cleanUp.holdOff(
          () -> {
            if (exists) {
              moveInto(target, children);
            } else {
              move(partial, target);
            }
          });
    } catch (IOException e) {
      throw unwritable(folder, e);
    } finally {
      Partials.discard(partial);
    }
  }

  private static void moveInto(Path folder, List<Path> children) {
    for (Path child : children) {
      Path taken = folder.resolve(child.getFileName());
      // An empty file, such as a lock that was left behind, holds nothing to lose.
      if (Files.exists(taken) && (Files.isDirectory(taken) || taken.toFile().length() > 0)) {
        throw new BadInputException(taken + " already exists. Choose another folder.");
      }
    }
    children.forEach(child -> move(child, folder.resolve(child.getFileName())));
  }

  /** Runs a few quick steps that belong together. Ctrl-C waits for them. */
  public static void uninterrupted(Runnable steps) {
    try (ShutdownHook hook = new ShutdownHook(() -> {})) {
      hook.holdOff(steps);
    }
  }

  private static void move(Path partial, Path target) {
    try {
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw unwritable(target, e);
    }
  }

  private static void write(Path file, Content content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
      content.writeTo(out);
    }
  }

  public static BadInputException unwritable(Path file, IOException e) {
    return new BadInputException(file + " cannot be written: " + reason(e) + ".", e);
  }

  public static BadInputException unreadable(Path file, IOException e) {
    return new BadInputException(file + " cannot be read: " + reason(e) + ".", e);
  }

  private static String reason(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (e instanceof FileAlreadyExistsException blocked) {
      return blocked.getFile() + " is not a folder";
    }
    return String.valueOf(
        e instanceof FileSystemException named ? named.getReason() : e.getMessage());
  }
}
