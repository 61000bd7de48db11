package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RescoreTest {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void openShell() {
    shell = new Shell(folder);
  }

  @Test
  void aCallThatMetAFaultIsNotRun() {
    shell.run("--tool-faults 1").exited(0);

    assertThat(shell.parley("rescore r --save-to new").exited(0).out())
        .contains("0 of 2 stored rewards changed, and 0 outputs.");
    assertThat(shell.transcripts("new")).isEqualTo(shell.transcripts("r"));
    assertThat(shell.parley("run --replay new").exited(2).err()).contains("no journal");
  }

  @Test
  void editedRewardsAndOutputsAreListedAndPutRight() throws IOException {
    shell.run("").exited(0);
    shell.parley("export r --out e.json").exited(0);
    JsonNode file = Json.MAPPER.readTree(folder.resolve("e.json").toFile());
    ((ObjectNode) file.at("/simulations/0/reward_info")).put("reward", 0);
    ((ObjectNode) file.at("/simulations/1")).remove("reward_info");
    file.at("/simulations/1/messages")
        .valueStream()
        .filter(message -> message.path("role").asText().equals("tool"))
        .limit(1)
        .forEach(message -> ((ObjectNode) message).put("content", "forged\u001b[2J"));
    Files.writeString(folder.resolve("e.json"), file.toString());

    assertThat(shell.parley("rescore e.json --save-to new --data-dir data").exited(0).out())
        .contains(
            "was: forged [2J",
            "from 0 to 1",
            "1 of 1 stored reward changed, and 1 output.",
            "generated from seed 42",
            "2 of 2 passed");
    assertThat(shell.transcripts("new")).isEqualTo(shell.transcripts("r"));
  }

  @Test
  void theStoredTasksCountUnlessFreshOnesAreAskedFor() throws IOException {
    shell.run("").exited(0);
    Path tasks = folder.resolve("data/tasks.json");
    JsonNode edited = Json.MAPPER.readTree(tasks.toFile());
    String id = edited.at("/0/id").asText();
    ((ArrayNode) edited).set(0, ((ObjectNode) edited.get(1)).deepCopy().put("id", id));
    Files.writeString(tasks, edited.toString());

    assertThat(shell.parley("rescore r --save-to a --data-dir data").exited(0).out())
        .contains("2 of 2 passed");
    assertThat(shell.parley("rescore r --save-to b --data-dir data --fresh-tasks").exited(0).out())
        .contains("from 1 to 0", "1 of 2 passed");
  }

  @Test
  void aRunIsNeverRescoredOntoItself() {
    shell.run("").exited(0);

    shell.parley("rescore r --save-to r").exited(2);
    shell.parley("rescore r --save-to r --auto-resume").exited(2);
  }
}
