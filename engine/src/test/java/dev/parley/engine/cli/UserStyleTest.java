package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UserStyleTest {
  private static final Task TASK = Shell.allTasks().get(1);

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void runWithACooperativeCustomer() {
    shell = new Shell(folder);
    run("usual", "").exited(0);
  }

  private Shell.Result run(String name, String options) {
    return shell.parley(
        "run --data-dir data --task-ids %s --save-to %s %s"
            .formatted(TASK.id(), name, options)
            .strip());
  }

  @ParameterizedTest
  @ValueSource(strings = {"impatient", "rambling", "fragmented", "manipulative"})
  void theReferencePassesInOtherWordsAndTheRunReplays(String style) {
    assertThat(run("styled", "--user-style " + style).exited(0).out()).contains("1 of 1 passed");
    assertThat(shell.transcripts("styled")).isNotEqualTo(shell.transcripts("usual"));
    shell.parley("run --replay styled --save-to again").exited(0);
    assertThat(shell.transcripts("again")).isEqualTo(shell.transcripts("styled"));
  }

  @Test
  void compareReportsTheDropOfOneAgentAndRefusesTwo() {
    run("styled", "--user-style Impatient").exited(0);
    assertThat(shell.parley("compare styled usual").exited(0).out())
        .contains("From the cooperative customer to the impatient one", "drops by 0.0");
    run("idle", "--user-style impatient --agent idle").exited(0);
    assertThat(shell.parley("compare usual idle").exited(2).err()).contains("--user-style");
  }

  @Test
  void aRunIsNotResumedInAnotherStyle() {
    assertThat(run("usual", "--auto-resume --user-style rambling").exited(2).err())
        .contains("was cooperative and is now rambling");
  }

  @Test
  void onlyTheCustomersModelIsToldTheStyleAndALossIsADrop() {
    List<Message> script = shell.transcripts("usual").get(TASK.id() + " 0");
    try (ScriptedServer server = new ScriptedServer(script)) {
      run("calm", server.flags()).exited(0);
      server.requests.clear();
      server.instead =
          request -> request.party() == Party.AGENT ? ScriptedServer.Response.saying("No.") : null;
      run("pressed", server.flags() + " --user-style manipulative").exited(0);
      assertThat(server.requests)
          .isNotEmpty()
          .allMatch(
              request ->
                  request.body().toString().contains("by pressure")
                      == (request.party() == Party.CUSTOMER));
    }
    assertThat(shell.parley("compare calm pressed --json").exited(0).out())
        .contains("\"drop\": 1.0");
  }

  @Test
  void anUnknownStyleIsRefusedWithTheChoices() {
    assertThat(run("other", "--user-style rude").exited(2).err())
        .contains("\"rude\"", "fragmented");
  }
}
