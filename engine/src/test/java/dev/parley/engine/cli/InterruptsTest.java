package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.command.Cli;
import dev.parley.engine.run.Stop;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class InterruptsTest {
  @TempDir Path folder;

  /** Its work begins Java's shutdown, as Ctrl-C does, and succeeds once it is asked to stop. */
  public static final class Interrupted {
    private Interrupted() {}

    public static void main(String[] args) throws InterruptedException {
      CompletableFuture<Stop> stop = new CompletableFuture<>();
      Interrupts.Work<Integer> work =
          () -> {
            new Thread(() -> System.exit(130)).start();
            stop.join();
            return Cli.DONE;
          };
      if (args[0].equals("step")) {
        Interrupts.guardStep(stop::complete, work);
      } else {
        Interrupts.guard(stop::complete, work);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"last, 0", "step, 3"})
  void workThatEndsDespiteAnInterruptIsASuccessOnlyIfItIsTheLast(String kind, int exit)
      throws InterruptedException {
    try (Programs programs = new Programs(folder)) {
      assertThat(programs.java(Interrupted.class, kind).waitFor()).isEqualTo(exit);
    }
  }
}
