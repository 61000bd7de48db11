package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.generator.text.CsvRow;
import dev.parley.generator.text.CsvTable;
import dev.parley.io.TextFiles;
import dev.parley.task.Task;
import dev.parley.transcript.Party;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class BoardCommandsTest {
  private static final Task TASK = Shell.allTasks().get(1);

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void makeTheBank() {
    shell = new Shell(folder);
  }

  /**
   * Runs one task into {@code runs/r} against a scripted server, and returns the agent's last
   * request.
   */
  private JsonNode runAModel() {
    shell.parley("run --data-dir data --save-to script --task-ids " + TASK.id()).exited(0);
    try (ScriptedServer server =
        new ScriptedServer(shell.transcripts("script").get(TASK.id() + " 0"))) {
      shell.run("--task-ids " + TASK.id() + " " + server.flags()).exited(0);
      return server.requests.stream()
          .filter(request -> request.party() == Party.AGENT)
          .reduce((a, b) -> b)
          .orElseThrow()
          .body();
    }
  }

  private List<JsonNode> jsonLines(String name) {
    return TextFiles.read(folder.resolve(name))
        .lines()
        .map(line -> JsonInput.read(name, line.getBytes(UTF_8), JsonNode.class))
        .toList();
  }

  @Test
  void ranksAModelOnlyOnEnoughOfItsSplitAndVerifiesWhatItWrote() throws IOException {
    runAModel();
    assertThat(shell.parley("leaderboard r script").exited(0).out())
        .contains(
            "scored on 1 distinct task, and a row needs 2", "Self-check, not a model: reference");

    assertThat(
            shell
                .parley(
                    "leaderboard r --min-tasks 1 --as-of 2100-01-01 --window-days 40000 --out site")
                .exited(0)
                .out())
        .contains("at custom endpoint", "100.0%");
    assertThat(TextFiles.read(folder.resolve("site/index.html")))
        .doesNotContain(ScriptedServer.KEY, "127.0.0.1");
    shell.parley("leaderboard --verify site").exited(0);
    Files.writeString(folder.resolve("site/2100-01-01.csv"), "");
    assertThat(shell.parley("leaderboard --verify site").exited(1).out()).contains("has 0 bytes");
  }

  @ParameterizedTest
  @CsvSource({
    "leaderboard --out site, Name the runs",
    "leaderboard nothing --out site, There is no run",
    "leaderboard nothing.csv --out site, does not exist",
    "leaderboard r --as-of 2026-13-01, is not like 2026-10-12",
    "leaderboard --verify data, holds no snapshot",
    "export a b --format csv --out site, takes one run",
    "export a --metadata --out site, go with --format chat",
    "export a --passing-only --out site, --passing-only",
    "export a --format submission --out site, --organization"
  })
  void badUsageWritesNothing(String line, String message) {
    assertThat(shell.parley(line).exited(2).err()).contains(message);
    assertThat(folder.resolve("site")).doesNotExist();
  }

  @Test
  void aChatLineIsWhatTheModelWasSentAndThenItsLastReply() {
    JsonNode request = runAModel();
    assertThat(shell.parley("export r --format chat --out chat.jsonl").exited(0).err())
        .doesNotContain("warning");

    JsonNode line = jsonLines("chat.jsonl").get(0);
    JsonNode messages = line.path("messages");
    assertThat(line.path("tools")).isEqualTo(request.path("tools"));
    assertThat(messages).hasSize(request.path("messages").size() + 1);
    for (int at = 0; at < messages.size() - 1; at++) {
      JsonNode sent = request.path("messages").get(at);
      assertThat(messages.get(at).path("content").asText(""))
          .isEqualTo(sent.path("content").asText(""));
      for (String field : List.of("role", "tool_calls", "tool_call_id")) {
        assertThat(messages.get(at).path(field)).isEqualTo(sent.path(field));
      }
    }
    assertThat(messages.get(messages.size() - 1).path("role").asText()).isEqualTo("assistant");
    assertThat(messages.findValues("weight")).containsExactly(messages.get(1).get("weight"));
  }

  @Test
  void linesForChatTemplatesHaveArgumentsAsObjectsAndCanNameTheirTaskAndReward() {
    shell.run("--agent careless --num-trials 4").exited(0);
    shell.parley("export r r --format chat --chat-style trl --metadata --out trl.jsonl").exited(0);

    List<JsonNode> lines = jsonLines("trl.jsonl");
    assertThat(lines)
        .hasSize(16)
        .filteredOn(line -> line.path("reward").asDouble() == 1)
        .hasSize(2 * shell.score("r").path("passed").asInt());
    for (JsonNode line : lines) {
      assertThat(line.path("task_id").asText()).startsWith(line.get("family").asText() + "-");
      assertThat(line.path("data_seed").asInt()).isEqualTo(42);
      JsonNode messages = line.path("messages");
      assertThat(messages.at("/1/role").asText()).isEqualTo("user");
      assertThat(messages.findValues("arguments")).allMatch(JsonNode::isObject);
      assertThat(messages).allMatch(message -> message.path("content").isTextual());
      assertThat(messages)
          .filteredOn(message -> message.has("tool_call_id"))
          .map(message -> message.path("name"))
          .isEqualTo(
              messages.findValues("function").stream().map(call -> call.get("name")).toList());
    }
    assertThat(lines).anyMatch(line -> line.findValue("arguments") != null);
  }

  @Test
  void theCsvAgreesWithTheScoreAndTheFlagKeepsOnlyPasses() throws IOException {
    shell.run("--agent careless --num-trials 8").exited(0);
    int passed = shell.score("r").path("passed").asInt();
    assertThat(passed).isBetween(1, 15);

    shell.parley("export r --format csv --out all.csv").exited(0);
    assertThat(
            shell.parley("export r --format chat --passing-only --out good.jsonl").exited(0).err())
        .contains("not a model");

    String text = Files.readString(folder.resolve("all.csv"));
    assertThat(text).startsWith("\uFEFFtask_id,");
    List<CsvRow> rows =
        CsvTable.parse(
            "all.csv",
            text.substring(1),
            List.of("reward", "label", "reasons", "agent", "agent_cost_usd"));
    assertThat(rows).hasSize(16).filteredOn(row -> row.text("reward").equals("1")).hasSize(passed);
    for (CsvRow row : rows) {
      boolean failed = row.text("reward").equals("0");
      assertThat(List.of(row.optional("label").isPresent(), row.optional("reasons").isPresent()))
          .containsOnly(failed);
      assertThat(row.text("agent")).isEqualTo("careless (built in)");
      assertThat(row.optional("agent_cost_usd")).isEmpty();
    }
    assertThat(jsonLines("good.jsonl")).hasSize(passed);
  }
}
