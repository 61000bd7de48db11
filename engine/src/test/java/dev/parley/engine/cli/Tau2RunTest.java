package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.engine.store.StoredRun;
import dev.parley.tau2.Judge;
import dev.parley.transcript.Message;
import dev.parley.transcript.Transcript;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs on τ²-bench's own data, which is not part of the project. */
class Tau2RunTest {
  static final Path THEIRS =
      Path.of(System.getProperty("parley.root"), "../shared/tau2").toAbsolutePath().normalize();
  private static final String RUN = "run --save-to r --data-dir " + THEIRS + " ";
  private static final String MET =
      "{\"results\": [{\"expectedOutcome\": \"x\", \"reasoning\": \"y\", \"metExpectation\": true}]}";
  private static final List<Message> SHORT_CALL =
      List.of(Transcript.GREETING, Message.customer("Hello."), Message.agent("No."));

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void openShell() {
    assumeTrue(Files.isDirectory(THEIRS), "Needs ../shared, for τ²-bench's data.");
    shell = new Shell(folder);
  }

  private static String judge(ScriptedServer server) {
    return " --judge-llm openai/judge --judge-llm-args " + server.flags().split(" ", -1)[3];
  }

  private static ObjectNode calling(String tool) {
    ObjectNode message = Json.object();
    message
        .putArray("tool_calls")
        .addObject()
        .put("id", "c")
        .putObject("function")
        .put("name", tool)
        .put("arguments", "{}");
    return message;
  }

  private static String system(ScriptedServer.Request request) {
    return request.body().at("/messages/0/content").asText();
  }

  @Test
  void doingNothingPassesTwentyThreeAirlineTasks() {
    assertThat(shell.parley(RUN + "-d airline --agent idle").exited(0).out())
        .contains("airline, τ²-bench's data", "23 of 50 passed");
  }

  @Test
  void theirCommandLineRunsWithTheirPromptsAndTheWordingThatIsGiven() throws IOException {
    Files.writeString(folder.resolve("a.txt"), "\uFEFFServe.\r\n");
    Files.writeString(
        folder.resolve("t.json"),
        "[{\"type\": \"function\", \"function\": {\"name\": \"calculate\", \"description\": \"Sums.\"}}]");
    try (ScriptedServer server = new ScriptedServer(SHORT_CALL)) {
      String line =
          RUN
              + "-d airline --task-ids 0 --verbose-logs --max-retries 2 --user user_simulator --agent-instruction a.txt --tool-descriptions t.json ";

      assertThat(shell.parley(line + server.flags()).exited(0).err())
          .contains(
              "--verbose-logs is ignored",
              "--max-retries is ignored",
              "in Parley's words: book_reservation");

      String guidelines =
          Files.readString(THEIRS.resolve("data/tau2/user_simulator/simulation_guidelines.md"));
      String policy = Files.readString(THEIRS.resolve("data/tau2/domains/airline/policy.md"));
      assertThat(system(server.requests.get(0)))
          .startsWith(guidelines + "\n\n<scenario>\nInstructions:\n");
      assertThat(system(server.requests.get(1)))
          .isEqualTo(
              "<instructions>\nServe.\n</instructions>\n<policy>\n" + policy + "\n</policy>");
      assertThat(server.requests.get(1).body().at("/tools/1/function/description").asText())
          .isEqualTo("Sums.");
      assertThat(Files.readString(shell.file("run.json")))
          .contains(
              Digests.sha256(Files.readAllBytes(folder.resolve("a.txt"))),
              Digests.sha256(Files.readAllBytes(folder.resolve("t.json"))));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "-d airline --agent-llm ollama/m, give --user-llm",
    "-d airline --audio-native, voice mode",
    "-d airline --user dummy_user, no solo mode",
    "-d airline --task-set-name retail, does not hold tasks",
    "-d mock, is not supported"
  })
  void whatCannotRunIsRefusedBeforeAnythingIsSent(String options, String message) {
    assertThat(shell.parley(RUN + "--dry-run " + options).exited(2).err()).contains(message);
  }

  @Test
  void aCustomerThatBreaksTheProtocolScoresZeroAndABlankOneIsUnscored() {
    try (ScriptedServer server = new ScriptedServer(SHORT_CALL)) {
      String line =
          RUN
              + "-d airline --task-ids 0 --auto-resume --enforce-communication-protocol "
              + server.flags();
      server.instead = request -> Response.saying("");
      shell.parley(line).exited(3);
      assertThat(shell.score("r").path("scored").asInt()).isZero();

      server.instead = request -> Response.of(calling("f").put("content", "Hello."), "tool_calls");
      assertThat(shell.parley(line).exited(0).out()).contains("0 of 1 passed", "user_error");
    }
  }

  @Test
  void theGroundTruthAgentIsToldTheSolution() {
    assertThat(
            shell
                .parley(
                    RUN
                        + "-d airline --task-ids 0 1 --dry-run --agent llm_agent_gt --agent-llm ollama/a --user-llm ollama/u")
                .exited(0)
                .out())
        .contains("\"tasks\": 1", "</policy>\\n<resolution_steps>\\n[Step 1] ");
  }

  @Test
  void aSoloAgentWorksFromTheTicketAndIsExportedAsSolo() throws IOException {
    try (ScriptedServer server = new ScriptedServer(SHORT_CALL)) {
      server.instead = request -> Response.of(calling("done"), "tool_calls");
      shell
          .parley(
              RUN
                  + "-d telecom --num-tasks 1 --agent llm_agent_solo --user dummy_user "
                  + server.flags())
          .exited(0);

      assertThat(server.requests).hasSize(1);
      assertThat(system(server.requests.get(0))).endsWith("\n</ticket>");
      assertThat(server.requests.get(0).body().path("tool_choice").asText()).isEqualTo("required");
    }
    shell.parley("export r --out e.json").exited(0);
    assertThat(Files.readString(folder.resolve("e.json")))
        .contains("llm_agent_solo", "dummy_user", "agent_stop", "\"env_assertion\"");
  }

  @Test
  void aResumeRetriesOnlyTheJudgingAndAReplayNeedsNoJudge() {
    String line = RUN + "-d retail --task-ids 2 --auto-resume";
    assertThat(shell.parley(line).exited(3).err()).contains("Add --judge-llm");
    try (ScriptedServer server = new ScriptedServer(SHORT_CALL)) {
      server.instead = request -> Response.saying("{\"results\": []}");
      assertThat(shell.parley(line + judge(server)).exited(3).out())
          .contains("does not grade every assertion");

      server.instead = request -> Response.saying(MET);
      assertThat(shell.parley(line + judge(server)).exited(0).out()).contains("1 of 1 passed");
      assertThat(server.requests).hasSize(2);
    }
    assertThat(shell.parley("run --replay r --save-to again").exited(0).out())
        .contains("1 of 1 passed");
  }

  @Test
  void theCustomersModelJudgesByDefault() {
    try (ScriptedServer server = new ScriptedServer(SHORT_CALL)) {
      server.instead =
          request -> system(request).equals(Judge.INSTRUCTION) ? Response.saying(MET) : null;
      shell.parley(RUN + "-d retail --task-ids 2 " + server.flags()).exited(0);

      assertThat(server.requests)
          .filteredOn(request -> system(request).equals(Judge.INSTRUCTION))
          .extracting(request -> request.body().path("model").asText())
          .containsExactly("customer");
    }
  }

  @Test
  void rescoringKeepsStoredGradesUnlessItIsGivenAJudge() {
    try (ScriptedServer server = new ScriptedServer(SHORT_CALL)) {
      server.instead = request -> Response.saying(MET);
      shell.parley(RUN + "-d retail --task-ids 2" + judge(server)).exited(0);
      shell.parley("export r --out e.json").exited(0);
      server.instead = request -> Response.saying(MET.replace("true", "false"));

      assertThat(shell.parley("rescore e.json --save-to kept --data-dir " + THEIRS).exited(0).out())
          .contains("0 of 1 stored reward changed", "1 of 1 passed");
      assertThat(shell.parley("rescore r --save-to judged" + judge(server)).exited(0).out())
          .contains("Reward changed: task 2, trial 0, from 1 to 0", "The judge found this unmet");
      assertThat(server.requests).hasSize(2);
    }
  }

  @Test
  void checkListsTheReferenceWritesThatFail() {
    assertThat(shell.parley("check -d retail --data-dir " + THEIRS).exited(1).out())
        .contains(
            "Task 64: the reference write",
            "Task 105: the reference write",
            "114 tasks, 2 problems");
  }

  @Test
  void rescoreGivesTheRecordedRewardsAndOutputs() {
    assertThat(
            shell
                .parley(
                    "evaluate-trajs "
                        + THEIRS.resolve("vectors/retail.json")
                        + " --data-dir "
                        + THEIRS)
                .exited(0)
                .out())
        .contains(
            "2,083 tool calls in 296 conversations. 0 of 296 stored rewards changed, and 0 outputs.");
  }

  @Test
  void theirResultsAreNeverReplayedOnGeneratedData() {
    assertThat(
            shell
                .parley("rescore " + THEIRS.resolve("recorded/retail-gpt-4.1.json"))
                .exited(2)
                .err())
        .contains("τ²-bench's own retail data", "--data-dir");
  }

  @Test
  void theLiveLoopRepeatsRecordedConversationsWithTheirRewards() throws IOException {
    Path recorded = THEIRS.resolve("recorded/airline-whissle.json");
    Process stub;
    try {
      stub =
          new ProcessBuilder(
                  "node",
                  THEIRS.resolveSibling("tools/model-stub.mjs").toString(),
                  "--recorded",
                  recorded.toString())
              .start();
    } catch (IOException e) {
      assumeTrue(false, "Node.js is not installed.");
      return;
    }
    try {
      String arguments =
          "{\"api_base\":\"" + stub.inputReader(UTF_8).readLine() + "\",\"api_key\":\"x\"}";
      shell
          .parley(
              RUN
                  + "-d airline --agent-llm openai/agent --agent-llm-args %s --user-llm openai/customer --user-llm-args %s"
                      .formatted(arguments, arguments))
          .exited(0);
    } finally {
      stub.destroy();
    }
    assertThat(outcomes("r")).hasSize(50).isEqualTo(outcomes(recorded.toString()));
  }

  private Map<String, String> outcomes(String run) {
    Map<String, String> outcomes = new TreeMap<>();
    StoredRun.open(run, folder)
        .forEach(
            episode ->
                outcomes.put(
                    episode.taskId(), episode.isPassed() + " " + episode.counts().messages()));
    return outcomes;
  }
}
