package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs of one task over HTTP, in which the customer's model leaves its part. */
@Timeout(60)
class CustomerSlipsTest {
  private static final Task TASK = Shell.allTasks().get(1);

  @TempDir Path folder;
  private Shell shell;
  private ScriptedServer server;
  private List<Message> script;

  @BeforeEach
  void scriptTheServer() {
    shell = new Shell(folder);
    shell.parley("run --data-dir data --save-to script --task-ids " + TASK.id()).exited(0);
    script = shell.transcripts("script").get(TASK.id() + " 0");
    server = new ScriptedServer(script);
  }

  @AfterEach
  void closeServer() {
    server.close();
  }

  private Shell.Result run(String options) {
    return shell.run(("--task-ids " + TASK.id() + " " + server.flags() + " " + options).strip());
  }

  private long turnsOf(Party party) {
    return script.stream()
        .filter(message -> message.party() == party && !(message instanceof Message.Result))
        .count();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Good. [STOP]", "Many thanks, and goodbye!"})
  void anAgentThatDidTheWorkPassesWithinAFewTurnsAndTheRunReplays(String leaving) {
    server.instead =
        request ->
            request.spoken() < turnsOf(request.party()) - 1
                ? null
                : Response.saying(request.party() == Party.CUSTOMER ? leaving : "Goodbye.");
    assertThat(run("").exited(0).out()).contains("1 of 1 passed");
    assertThat(server.requests).hasSizeLessThan(script.size() + 6);
    shell.parley("run --replay r --save-to again").exited(0);
    assertThat(shell.transcripts("again")).isEqualTo(shell.transcripts("r"));
  }

  @Test
  void anAgentThatSaysGoodbyeFirstScoresZero() {
    server.instead =
        request ->
            request.party() == Party.AGENT
                ? Response.saying("Goodbye.")
                : request.spoken() == 0 ? null : Response.saying("How else can I help you today?");
    assertThat(run("").exited(0).out()).contains("0 of 1 passed");
    assertThat(server.requests).hasSize(8);
  }

  @Test
  void aSwapIsUnscoredAndResumingAsksAgain() {
    server.instead = request -> Response.saying("Welcome! How may I assist you?");
    assertThat(run("").exited(3).out()).contains("(customer 1)", "spoke as the agent: Welcome!");
    server.instead = request -> null;
    assertThat(run("--auto-resume").exited(0).out()).contains("1 of 1 passed");
  }

  @Test
  void aJournalThatHoldsAMisspeltTokenReplaysAsItRan() throws IOException {
    run("").exited(0);
    Path journal = shell.file("journal.jsonl");
    Files.writeString(
        journal, Files.readString(journal).replaceFirst("\"text\":\"", "$0### stop ### "));
    assertThat(shell.parley("run --replay r --save-to again").exited(0).out())
        .contains("1 of 1 passed");
    assertThat(shell.transcripts("again").get(TASK.id() + " 0").get(1).toString())
        .contains("### stop ###");
  }
}
