package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs of one task over HTTP, in which the server misbehaves in one way or another. */
@Timeout(60)
class ModelRunTest {
  private static final Task TASK = Shell.allTasks().get(1);
  private static final Response NO_CREDIT =
      Response.error(429, "insufficient_quota", "Key " + ScriptedServer.KEY + " has no credit");

  @TempDir Path folder;
  private Shell shell;
  private ScriptedServer server;
  private List<Message> script;
  private long turns;

  @BeforeEach
  void scriptTheServer() {
    shell = new Shell(folder);
    shell.parley("run --data-dir data --save-to script --task-ids " + TASK.id()).exited(0);
    script = shell.transcripts("script").get(TASK.id() + " 0");
    turns = script.stream().skip(1).filter(message -> !(message instanceof Message.Result)).count();
    server = new ScriptedServer(script);
  }

  @AfterEach
  void closeServer() {
    server.close();
  }

  private Shell.Result run(String options) {
    return shell.run("--task-ids " + TASK.id() + " " + server.flags() + " " + options);
  }

  private void answerOnce(Party party, int spoken, Response response) {
    AtomicBoolean used = new AtomicBoolean();
    server.instead =
        request ->
            request.party() == party && request.spoken() == spoken && !used.getAndSet(true)
                ? response
                : null;
  }

  private void assertFinishedAsScripted() {
    assertThat(shell.transcripts("r").values()).containsExactly(script);
    assertThat(shell.score("r").path("reward").asDouble()).isEqualTo(1);
  }

  private List<String> sent(Party party) {
    return server.requests.stream()
        .filter(request -> request.party() == party)
        .map(request -> request.body().toString())
        .toList();
  }

  @Test
  void eachModelSeesOnlyItsOwnSide() {
    assertThat(run("").exited(0).out()).doesNotContain("self-check").contains("unknown");
    assertFinishedAsScripted();
    String brief = Json.text(TASK.userScenario().text()).substring(1, 120);
    assertThat(sent(Party.AGENT))
        .allSatisfy(
            body ->
                assertThat(body)
                    .contains("<policy>", "\"tools\"")
                    .doesNotContain(brief, "###STOP###"));
    assertThat(sent(Party.CUSTOMER))
        .allSatisfy(
            body ->
                assertThat(body)
                    .contains("<scenario>", brief)
                    .doesNotContain("<policy>", "tool_calls", "Private thoughts"));
    assertThat(server.requests).allMatch(request -> request.seed() == 626729);
    assertThat(shell.score("r").at("/usage/0/cost").isNull()).isTrue();
  }

  @Test
  void aSpentQuotaStopsTheRunWhichResumesInMidConversationWithTheSameRequest() throws IOException {
    answerOnce(Party.AGENT, 2, NO_CREDIT);
    Shell.Result stopped = run("").exited(3);
    assertThat(stopped.err()).contains("quota", "--auto-resume");
    int refused = server.requests.size() - 1;
    for (String name : List.of("journal.jsonl", "transcripts.jsonl", "episodes.jsonl")) {
      Files.writeString(shell.file(name), "{\"task_id\":\"torn", StandardOpenOption.APPEND);
    }
    run("--auto-resume").exited(0);
    assertFinishedAsScripted();
    assertThat(server.requests).hasSize((int) turns + 1);
    assertThat(server.requests.get(refused + 1)).isEqualTo(server.requests.get(refused));
  }

  @Test
  void aServerThatGoesDownStopsTheRunInsteadOfFailingItsTasks() {
    Response down = new Response(502, "<html>Bad Gateway</html>");
    server.instead =
        request -> {
          server.probeAnswer = down;
          return down;
        };
    run("--num-trials 3").exited(3);
    assertThat(shell.score("r").path("unfinished").asInt()).isEqualTo(3);
  }

  @Test
  void anAgentThatHangsIsCutOffAtTheTimeoutAndScoresZeroInAReplayToo() throws InterruptedException {
    server.instead = request -> request.party() == Party.AGENT ? Response.NONE : null;
    assertThat(run("--timeout 2").exited(0).out()).contains("0 of 1 passed", "timeout 1");
    server.abandoned.acquire();
    assertThat(sent(Party.AGENT)).hasSize(1);
    shell.parley("run --replay r --save-to again").exited(0);
    assertThat(shell.score("again")).isEqualTo(shell.score("r"));
  }

  @Test
  void attemptsThatKeepTimingOutAreTheAgentsFailureUnderATimeout() {
    server.instead = request -> request.party() == Party.AGENT ? Response.NONE : null;
    String flags = server.flags().replaceFirst("\\{", "{\"timeout\":1.5,");
    assertThat(shell.run("--timeout 600 --task-ids " + TASK.id() + " " + flags).exited(0).out())
        .contains("timeout 1");
  }

  @Test
  void aCustomerThatHangsLeavesTheAgentUnscoredAndIsAskedAgain() {
    answerOnce(Party.CUSTOMER, 1, Response.NONE);
    assertThat(run("--timeout 3").exited(3).out()).contains("1 errored (customer 1)", "hung");
    run("--timeout 3 --auto-resume").exited(0);
    assertFinishedAsScripted();
  }

  @Test
  void aHangOnADeadServerStopsTheRunAndScoresNothing() {
    server.instead =
        request -> {
          server.probeAnswer = new Response(502, "<html>Bad Gateway</html>");
          return request.party() == Party.AGENT ? Response.NONE : null;
        };
    assertThat(run("--timeout 2").exited(3).err()).contains("not answering");
    assertThat(shell.score("r").path("unfinished").asInt()).isEqualTo(1);
  }

  @Test
  void waitingBetweenRetriesDoesNotCountTowardTheTimeout() {
    AtomicInteger refusals = new AtomicInteger(12);
    server.instead =
        request ->
            request.party() == Party.AGENT && refusals.getAndDecrement() % 3 > 0
                ? Response.error(429, "rate_limit", "Slow down.")
                : null;
    run("--timeout 5").exited(0);
    assertFinishedAsScripted();
  }

  @Test
  void aWrongKeyIsFoundBeforeAnythingIsSpentOrWritten() {
    server.probeAnswer =
        Response.error(401, "invalid_api_key", "Incorrect key " + ScriptedServer.KEY);
    assertThat(run("").exited(2).err()).contains("401").doesNotContain(ScriptedServer.KEY);
    server.probeAnswer = NO_CREDIT;
    run("").exited(3);
    assertThat(server.requests).isEmpty();
    assertThat(shell.file("")).doesNotExist();
  }

  @Test
  void theAgentsFailureIsScored() {
    answerOnce(Party.AGENT, 1, Response.of(Json.object().put("content", "Let me"), "length"));
    assertThat(run("").exited(0).out()).contains("0 of 1 passed", "truncated_reply 1");
  }

  @Test
  void theCustomersFailureIsUnscoredAndOnlyThatTurnIsAskedAgain() {
    answerOnce(Party.CUSTOMER, 1, Response.saying("###OUT-OF-SCOPE###"));
    assertThat(run("").exited(3).out()).contains("1 errored (customer 1)", "0.0% to 100.0%");
    assertThat(shell.score("r").path("reward").isNull()).isTrue();
    run("--auto-resume").exited(0);
    assertFinishedAsScripted();
    assertThat(shell.score("r").path("errored").asInt(-1)).isZero();
    assertThat(server.requests).hasSize((int) turns + 1);
  }

  @Test
  void aKeyThatTheServerEchoesReachesNoFileExportOrMessage() throws IOException {
    answerOnce(
        Party.AGENT, 1, Response.error(400, "bad", "Bad request from " + ScriptedServer.KEY));
    Shell.Result result = run("").exited(3);
    assertThat(result.out()).contains("1 errored (provider 1)", "Bad request from");
    assertThat(result.out() + result.err() + run("--dry-run").out())
        .doesNotContain(ScriptedServer.KEY);
    shell.parley("export r --out runs/r/results.json").exited(0);
    try (Stream<Path> files = Files.list(shell.file(""))) {
      for (Path file : files.toList()) {
        assertThat(new String(Files.readAllBytes(file), UTF_8)).doesNotContain(ScriptedServer.KEY);
      }
    }
  }

  @Test
  void aReplayGivesTheSameTranscriptsAndEndingsWithNoRequest() {
    answerOnce(Party.AGENT, 1, Response.error(400, "bad", "No."));
    run("--num-trials 2").exited(3);
    server.requests.clear();
    shell.parley("run --replay r --save-to again").exited(3);
    assertThat(shell.transcripts("again")).hasSize(2).isEqualTo(shell.transcripts("r"));
    assertThat(shell.score("again")).isEqualTo(shell.score("r"));
    assertThat(server.requests).isEmpty();
    assertThat(shell.parley("run --replay r --num-trials 5").exited(2).err())
        .contains("--num-trials");
  }

  @Test
  void aBudgetNeedsPricesAndStopsTheRunResumably() throws IOException {
    assertThat(run("--budget 1").exited(2).err()).contains("--prices");
    Files.writeString(
        folder.resolve("p.csv"), "model,input,output\nagent,1000,0\ncustomer,1000,0\n");
    assertThat(run("--prices p.csv --budget 3").exited(3).err()).contains("budget of $3 is spent");
    run("--prices p.csv --budget 3 --auto-resume").exited(3);
    assertThat(server.requests).hasSize(3);
    run("--prices p.csv --budget " + turns + ".5 --auto-resume").exited(0);
    assertThat(server.requests).hasSize((int) turns);
    assertThat(
            shell
                .score("r")
                .path("usage")
                .valueStream()
                .mapToDouble(use -> use.path("cost").asDouble())
                .sum())
        .isEqualTo((double) turns);
  }

  @Test
  void resumingTakesANewKeyButNoOtherModelSetting() {
    answerOnce(Party.AGENT, 1, NO_CREDIT);
    run("").exited(3);
    String same = "--auto-resume --task-ids " + TASK.id() + " ";
    assertThat(shell.run(same + server.flags().replace("{", "{\"temperature\":1,")).exited(2).err())
        .contains("temperature was 0");
    shell.run(same + server.flags().replace(ScriptedServer.KEY, "sk-another-key-123456")).exited(0);
  }

  @Test
  void aDryRunSendsAndWritesNothing() throws IOException {
    Files.writeString(folder.resolve("p.csv"), "model,input,output\nagent,2,8\n");
    server.probeAnswer = NO_CREDIT;
    assertThat(run("--dry-run --prices p.csv").exited(0).out())
        .contains(
            "\"max_steps\": 200",
            "POST http://127.0.0.1",
            "<policy>",
            "$0.",
            "unknown (give --prices)");
    assertThat(server.requests).isEmpty();
    assertThat(shell.file("")).doesNotExist();
  }

  @Test
  void theAddressAndKeyCanComeFromDotEnv() throws IOException {
    String base = server.flags().replaceFirst(".*?(http://[^\"]+).*", "$1");
    Files.writeString(
        folder.resolve(".env"),
        "OPENAI_BASE_URL=" + base + "\nOPENAI_API_KEY=" + ScriptedServer.KEY);
    shell.run("--task-ids " + TASK.id() + " --agent-llm openai/agent").exited(0);
    assertFinishedAsScripted();
  }
}
