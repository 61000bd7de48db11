package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How a server's quirks show in a run's score and record. */
class ServerQuirksRunTest {
  private static final String CALL = "<tool_call>{\"name\": \"get_cards\"}</tool_call>";

  private final ScriptedServer server =
      new ScriptedServer(
          List.of(Transcript.GREETING, Message.customer("Hello."), Message.agent("No.")));
  private Shell shell;

  @BeforeEach
  void open(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  @AfterEach
  void close() {
    server.close();
  }

  private void agentAnswers(Response response) {
    server.instead = request -> request.party() == Party.AGENT ? response : null;
  }

  private void assertDiagnosed(String out) {
    assertThat(out)
        .containsSubsequence("Warning: In 2 of 2", "--tool-call-parser", "0 of 2 passed");
    assertThat(shell.parley("score r").exited(0).out()).contains("Warning: In 2 of 2");
    JsonNode score = shell.score("r");
    assertThat(score.path("warnings")).hasSize(1);
    assertThat(score.at("/diagnosis/causes/0/label").asText()).isEqualTo("unparsed_call");
    assertThat(score.at("/diagnosis/causes/0/headline").asInt()).isEqualTo(2);
  }

  @Test
  void callsLeftAsTextAreNamedAboveTheScore() {
    agentAnswers(Response.saying(CALL));

    assertDiagnosed(shell.run(server.flags()).exited(0).out());
    assertThat(shell.score("r").at("/failures/0/reasons/0").asText()).contains("came as text");
  }

  @Test
  void aRunWithNoCallAtAllPointsAtTheChatTemplate() {
    assertThat(shell.run("--num-trials 3 " + server.flags()).exited(0).out())
        .contains("Warning: The agent made no tool call");
  }

  @Test
  void callsLeftInTheReasoningAreToo() {
    agentAnswers(Response.of(Json.object().put("reasoning_content", CALL), "stop"));

    assertDiagnosed(shell.run(server.flags()).exited(0).out());
  }

  @Test
  void aMalformedCallThatComesAsAnErrorFailsEvenAnAgentInTwoStages() {
    server.probeAnswer = Response.error(400, "tool_use_failed", "No good.");
    agentAnswers(server.probeAnswer);

    assertThat(shell.run("--agent two_stage " + server.flags()).exited(0).out())
        .contains("0 of 2 passed")
        .doesNotContain("Warning");
    assertThat(shell.score("r").at("/endings/empty_reply").asInt()).isEqualTo(2);
    assertThat(server.requests).filteredOn(request -> request.party() == Party.AGENT).hasSize(2);
  }

  @Test
  void aRefusedDefaultIsNotRecordedAsSentAndTheRunResumesWithoutIt() {
    server.instead =
        request ->
            request.party() == Party.AGENT && request.body().has("temperature")
                ? Response.error(400, "unsupported_value", "No temperature here.")
                : null;
    shell.run(server.flags()).exited(0);
    server.requests.clear();
    shell.run("--auto-resume --num-trials 2 " + server.flags()).exited(0);

    JsonNode run = shell.json("runs/r/run.json");
    assertThat(run.at("/agent/model/parameters")).isEmpty();
    assertThat(run.at("/agent/model/refused").toString()).isEqualTo("{\"temperature\":0}");
    assertThat(run.at("/customer/model/parameters").has("temperature")).isTrue();
    assertThat(server.requests)
        .isNotEmpty()
        .allMatch(
            request -> request.body().has("temperature") == (request.party() == Party.CUSTOMER));
  }

  @Test
  void onTau2sDataArgumentsReplaceTheTemperatureUnlessTheRunBeganWithIt() {
    assumeTrue(Files.isDirectory(Tau2RunTest.THEIRS), "Needs ../shared, for τ²-bench's data.");
    String line =
        "run --save-to r -d airline --task-ids 0 --data-dir "
            + Tau2RunTest.THEIRS
            + " "
            + server.flags();
    shell.parley(line).exited(0);
    assertThat(server.requests)
        .isNotEmpty()
        .noneMatch(request -> request.body().has("temperature"));

    JsonNode run = shell.json("runs/r/run.json");
    ((ObjectNode) run.at("/agent/model/parameters")).put("temperature", 0);
    shell.write("runs/r/run.json", run.toString());
    server.requests.clear();
    shell.parley(line + " --auto-resume --num-trials 2").exited(0);
    assertThat(server.requests)
        .isNotEmpty()
        .allMatch(request -> request.body().has("temperature") == (request.party() == Party.AGENT));
  }
}
