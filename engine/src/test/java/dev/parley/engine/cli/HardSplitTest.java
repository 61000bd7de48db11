package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The first fifteen hard tasks of the packed bank, which are one of each family. */
class HardSplitTest {
  private static final String RUN = "run --split hard --num-tasks 15 --save-to it --agent ";

  @TempDir Path folder;

  @Test
  void theReferenceAgentPassesAllAndEveryReportIsByTrap() throws IOException {
    Shell shell = new Shell(folder);

    assertThat(shell.parley(RUN + "reference").exited(0).out())
        .contains("15 of 15 passed")
        .containsPattern("Trap +Tasks +Reward +95% interval +Twins")
        .containsPattern("buried rule +\\d+ +100.0%");
    JsonNode traps =
        JsonInput.read("score", shell.parley("score it --json").exited(0).out(), JsonNode.class)
            .path("traps");
    assertThat(traps).hasSize(8).allMatch(one -> one.path("trapped").path("interval").size() == 2);
    shell.parley("report it --out page.html").exited(0);
    assertThat(Files.readString(folder.resolve("page.html")))
        .contains("Reward by trap", "wrong customer");
  }

  @Test
  void theIdleAgentPassesNone() {
    assertThat(new Shell(folder).parley(RUN + "idle").exited(0).out()).contains("0 of 15 passed");
  }
}
