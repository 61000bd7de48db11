package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompareCommandTest {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void runTheIdleAgent() {
    shell = new Shell(folder);
    run("idle", "--agent idle --num-trials 2");
  }

  private void run(String name, String options) {
    shell.parley("run --data-dir data --save-to " + name + " " + options).exited(0);
  }

  private JsonNode json(String line) {
    return JsonInput.read(
        "compare",
        shell.parley("compare --json " + line).exited(0).out().getBytes(UTF_8),
        JsonNode.class);
  }

  @Test
  void twoTasksCannotDecideEvenTheLargestGap() {
    run("good", "--agent reference --num-trials 2");
    JsonNode comparison = json("idle good");
    assertThat(comparison.path("difference").asDouble()).isEqualTo(1);
    assertThat(comparison.path("p_value").asDouble()).isEqualTo(0.5);
    assertThat(comparison.path("verdict").asText()).isEqualTo("undecided");
    assertThat(comparison.path("gained")).hasSize(2);
    assertThat(shell.parley("compare good idle").exited(0).out())
        .contains(
            "Undecided: B is 100.0 points behind A",
            "fewer than six",
            "6 tasks (4 more)",
            "2/2  0/2");
    assertThat(json("idle good good").path(1).path("p_value").asDouble()).isEqualTo(1);
  }

  @Test
  void sixChangedTasksDecide() {
    for (String agent : List.of("idle", "reference")) {
      shell
          .parley("run --split lite --num-tasks 6 --save-to six-" + agent + " --agent " + agent)
          .exited(0);
    }
    assertThat(json("six-idle six-reference").path("verdict").asText()).isEqualTo("better");
    assertThat(shell.parley("compare six-reference six-idle").exited(0).out())
        .startsWith("Worse: B trails A by 100.0 points (p = 0.031).");
    assertThat(shell.parley("compare idle six-idle").exited(2).err())
        .contains("the dataset's files (--data-dir) changed");
  }

  @Test
  void tasksThatOnlyOneRunScoredAreListed() {
    run("one", "--agent idle --num-tasks 1");
    JsonNode comparison = json("idle one");
    assertThat(comparison.path("tasks").asInt()).isEqualTo(1);
    assertThat(comparison.path("only_in_baseline")).hasSize(1);
    assertThat(comparison.path("effort").isNull()).isTrue();
    assertThat(shell.parley("compare idle one --pass-hat 2").exited(2).err())
        .contains("share no task");
  }

  @Test
  void otherRulesAreRefusedByNameUnlessForced() {
    run("short", "--agent idle --max-steps 50");
    assertThat(shell.parley("compare idle short").exited(2).err())
        .contains("--max-steps was 200 and is now 50", "--force");
    assertThat(json("idle short --force").path("forced_past")).hasSize(1);
    assertThat(shell.parley("compare idle short --force").exited(0).out())
        .contains("Forced", "--max-steps");
  }

  @Test
  void anotherCustomerIsRefusedByName() throws IOException {
    run("r", "--agent idle");
    Path manifest = shell.file("run.json");
    Files.writeString(manifest, Files.readString(manifest).replace("\"scripted\"", "\"another\""));
    assertThat(shell.parley("compare idle r").exited(2).err())
        .contains("the customer (--user-llm) was scripted and is now another");
  }

  @ParameterizedTest
  @ValueSource(strings = {"idle", "idle nowhere", "idle idle --pass-hat 0", "idle idle --gap NaN"})
  void badUsageEndsInAMessage(String line) {
    assertThat(shell.parley("compare " + line).exited(2).err()).isNotBlank();
  }
}
