package dev.parley.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.parley.value.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class WholeFilesTest {
  @TempDir Path folder;

  /** Stops for good in the middle of a file and of a folder. */
  static final class Stalled {
    public static void main(String[] args) {
      WholeFiles.createFolder(
          Path.of(args[0], "new"),
          hidden -> {
            WholeFiles.replace(hidden.resolve("first"), "done");
            WholeFiles.replace(
                Path.of(args[0], "file"),
                out -> {
                  System.out.println("writing");
                  new CompletableFuture<>().join();
                });
          });
    }
  }

  private String[] names() {
    return folder.toFile().list();
  }

  @Test
  void ofTwoWritersToOneFileTheLaterWinsWhole() {
    Path file = folder.resolve("file");
    WholeFiles.replace(
        file,
        out -> {
          out.write('a');
          out.flush();
          CompletableFuture.runAsync(() -> WholeFiles.replace(file, "bbbbbb")).join();
          assertThat(file).hasContent("bbbbbb");
          out.write('a');
        });
    assertThat(file).hasContent("aa");
    assertThat(names()).containsExactly("file");
  }

  @Test
  void aBatchThatFailsReplacesNothing() {
    WholeFiles.replace(folder.resolve("a"), "old");
    assertThatThrownBy(
            () -> {
              try (WholeFiles.Batch batch = new WholeFiles.Batch()) {
                batch.add(folder.resolve("a"), "new");
                batch.add(
                    folder.resolve("b"),
                    out -> {
                      throw new IOException("No space left on device");
                    });
                batch.commit();
              }
            })
        .hasMessage(folder.resolve("b") + " cannot be written: No space left on device.");
    assertThat(folder.resolve("a")).hasContent("old");
    assertThat(names()).containsExactly("a");
  }

  @Test
  void aFolderAppearsOnlyOnceItIsFilledAndReplacesNothing() {
    Path made = folder.resolve("made");
    assertThatThrownBy(
            () ->
                WholeFiles.createFolder(
                    made,
                    hidden -> {
                      WholeFiles.replace(hidden.resolve("a"), "half");
                      throw new BadInputException("No.");
                    }))
        .hasMessage("No.");
    assertThat(names()).isEmpty();
    WholeFiles.createFolder(made, hidden -> WholeFiles.replace(hidden.resolve("a"), "one"));
    WholeFiles.createFolder(made, hidden -> WholeFiles.replace(hidden.resolve("b"), "two"));
    assertThatThrownBy(
            () ->
                WholeFiles.createFolder(
                    made, hidden -> WholeFiles.replace(hidden.resolve("a"), "three")))
        .hasMessageContaining("already exists");
    assertThat(made.resolve("a")).hasContent("one");
    assertThat(made.toFile().list()).containsExactlyInAnyOrder("a", "b");
  }

  @Test
  void aPrivateFileStaysPrivate() throws IOException {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Path file = Files.writeString(folder.resolve("file"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    WholeFiles.replace(file, "new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aProcessThatIsToldToEndLeavesNothingBehind() throws Exception {
    Process writer = stalled();
    writer.destroy();
    writer.waitFor();
    assertThat(names()).isEmpty();
  }

  @Test
  void theNextWriteClearsWhatAKilledProcessLeftButNotWhatALiveOneHolds() throws Exception {
    Process writer = stalled();
    try {
      WholeFiles.replace(folder.resolve("other"), "");
      assertThat(names()).hasSize(3);
    } finally {
      writer.destroyForcibly().waitFor();
    }
    WholeFiles.replace(folder.resolve("other"), "");
    assertThat(names()).containsExactly("other");
  }

  private Process stalled() throws IOException {
    Process writer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Stalled.class.getName(),
                folder.toString())
            .start();
    assertThat(writer.inputReader().readLine()).isEqualTo("writing");
    assertThat(names()).hasSize(2);
    return writer;
  }
}
