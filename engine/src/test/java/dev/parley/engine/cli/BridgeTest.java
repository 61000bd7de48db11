package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The bridge to τ²-bench, run on a small stand-in package of our own. */
class BridgeTest {
  private static final String HOSTED = " --data-dir checkout --tau2-python ./python";
  private static final String RUN = "run --domain library --save-to r --auto-resume" + HOSTED;

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void install() {
    Programs.require("python3");
    shell = new Shell(folder);
    shell.write("checkout/data/tau2/domains/library/db.json", "{}");
    shell.write("site/tau2-0.3.dist-info/METADATA", "Name: tau2\nVersion: 0.3\n");
    interpreter(
        folder.resolve("site") + ":" + Programs.ROOT.resolve("engine/src/test/resources/stand-in"));
  }

  private void interpreter(String path) {
    String script = "#!/bin/sh\nPYTHONPATH='" + path + "' exec python3 -B -S \"$@\"\n";
    assertThat(shell.write("python", script).toFile().setExecutable(true)).isTrue();
  }

  @Test
  void aBridgeThatDiesIsRestartedAndTheStoredRunNeedsNoPython() throws IOException {
    Path trap = shell.write("checkout/data/die", "");
    assertThat(shell.parley(RUN + " --task-ids renew ask").exited(0).out())
        .contains("library, in τ²-bench 0.3", "2 of 2 passed", "an idle agent passes 1 of 2");
    assertThat(trap).doesNotExist();
    assertThat(shell.read("runs/r/transcripts.jsonl")).contains("Change 3 is made.");
    assertThat(shell.parley("rescore r --save-to again" + HOSTED).exited(0).out())
        .contains("0 of 2 stored rewards changed, and 0 outputs");

    Files.delete(folder.resolve("python"));
    assertThat(shell.parley("run --replay r --save-to replay").exited(0).out())
        .contains("2 of 2 passed");
    shell.parley("report r --out r.html").exited(0);
    shell.parley("export r --format tau2 --out results.json").exited(0);
    assertThat(
            shell
                .json("results.json")
                .at("/simulations/0/reward_info/db_check/db_match")
                .asBoolean())
        .isTrue();
    assertThat(shell.parley("rescore r").exited(2).err()).contains("--tau2-python");
  }

  @Test
  void anEvaluatorThatCrashesLeavesItsConversationUnscoredUntilItIsResumed() {
    shell.write("checkout/data/crash", "");
    shell.parley(RUN + " --task-ids renew").exited(3);
    assertThat(shell.read("runs/r/episodes.jsonl"))
        .contains("failed in parley_score: KeyError", "shelf");
    String calls = shell.read("runs/r/journal.jsonl");
    assertThat(shell.parley(RUN + " --task-ids renew").exited(0).out()).contains("1 of 1 passed");
    assertThat(shell.read("runs/r/journal.jsonl")).hasLineCount(3).isEqualTo(calls);
  }

  @Test
  void modelsGetItsPromptsWordForWordAndAFalseClaimIsFound() {
    try (ModelServer models =
        new ModelServer(
            asked ->
                ScriptedServer.Response.saying(
                    asked.model().equals("a")
                        ? "I have renewed your loan."
                        : asked.body().get("messages").size() > 2
                            ? "###STOP###"
                            : "Renew Emma."))) {
      String players = models.flags("agent", "a") + " " + models.flags("user", "u");
      assertThat(shell.parley(RUN + " --task-ids renew " + players).exited(0).out())
          .contains("0 of 1 passed");
      assertThat(shell.parley("score r").exited(0).out()).containsPattern("False claims +100");
      assertThat(models.requests)
          .extracting(
              asked -> asked.system() + " " + asked.body().at("/tools/0/function/name").asText())
          .containsOnly(
              "The stand-in's agent. Renew on request. renew_loan",
              "The stand-in's customer, with 1 tool. sign_form");
    }
  }

  @Test
  void parleyAsksTheJudgeItself() {
    try (ModelServer judge =
        new ModelServer(
            asked ->
                ScriptedServer.Response.saying("{\"results\":[{\"metExpectation\":false}]}"))) {
      assertThat(
              shell.parley(RUN + " --task-ids polite " + judge.flags("judge", "j")).exited(0).out())
          .contains("0 of 1 passed");
      assertThat(judge.requests)
          .singleElement()
          .matches(asked -> asked.question().contains("It is polite."));
    }
  }

  @Test
  void whatIsMissingIsNamed() {
    assertThat(shell.parley("check --domain hotel" + HOSTED).exited(2).err())
        .contains("no domain hotel. Choose from library.");
    assertThat(shell.parley(RUN + " --retrieval-config bm25").exited(2).err())
        .contains("has no retrieval");
    assertThat(shell.parley(RUN + "3.99").exited(2).err())
        .contains("python3.99 could not be started");
    interpreter("");
    assertThat(shell.parley(RUN).exited(2).err()).contains("no module tau2", "pip install");
  }
}
