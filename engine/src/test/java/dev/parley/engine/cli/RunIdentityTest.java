package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every command that sets two runs side by side sees the same differences. */
class RunIdentityTest {
  private static final String RUN = "run --data-dir data --save-to ";

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void twoRuns() {
    shell = new Shell(folder, 6);
    shell.parley(RUN + "old --agent idle").exited(0);
    shell.parley(RUN + "new").exited(0);
  }

  private ObjectNode manifest(String run) throws IOException {
    return (ObjectNode) Json.MAPPER.readTree(folder.resolve("runs/" + run + "/run.json").toFile());
  }

  private void edit(String run, Consumer<ObjectNode> change) throws IOException {
    ObjectNode manifest = manifest(run);
    change.accept(manifest);
    Files.writeString(folder.resolve("runs/" + run + "/run.json"), Json.pretty(manifest));
  }

  private void judgedBy(String run, String model, int temperature) throws IOException {
    edit(
        run,
        manifest ->
            manifest
                .putObject("judge")
                .put("implementation", "judge")
                .putObject("model")
                .put("model", model)
                .put("dialect", "chat")
                .put("url", "")
                .putObject("parameters")
                .put("temperature", temperature));
  }

  @Test
  void anotherJudgeStopsTheGateAndTheComparisonAndSplitsTheBoard() throws IOException {
    judgedBy("old", "strict", 0);
    judgedBy("new", "lenient", 0);
    String change = "(--judge-llm) was strict and is now lenient";

    assertThat(shell.parley("gate old new").exited(1).out().replaceAll("\\s+", " "))
        .contains("ERROR", change);
    assertThat(shell.parley("compare old new").exited(2).err()).contains(change);
    assertThat(shell.parley("leaderboard old new").exited(0).out().replaceAll("\\s+", " "))
        .contains("What differs: judge.", "strict", "lenient");

    judgedBy("new", "strict", 1);
    assertThat(shell.parley("compare old new").exited(2).err())
        .contains("temperature was 0 and is now 1");
    judgedBy("new", "strict", 0);
    assertThat(shell.parley("gate old new").exited(0).out()).doesNotContain("Note");
  }

  @Test
  void aJudgeThatOnlyOneRunRecordsIsMentioned() throws IOException {
    judgedBy("new", "lenient", 0);

    assertThat(shell.parley("compare old new").exited(0).err())
        .contains("was unset and is now lenient");
    assertThat(shell.parley("leaderboard old new").exited(0).out()).doesNotContain("What differs");
    assertThat(shell.parley(RUN + "new --auto-resume").exited(2).err())
        .contains("was lenient and is now unset");
  }

  @Test
  void anotherReleaseIsMentionedAndResumes() throws IOException {
    edit("old", manifest -> manifest.put("parley_version", "0.0.9").remove("scoring_version"));
    shell.parley("rescore new --scoring-version 1 --save-to first").exited(0);

    assertThat(shell.parley("gate old first --json").exited(0).out())
        .contains("Parley's version was 0.0.9");
    assertThat(shell.parley("compare old first").exited(0).err())
        .contains("Parley's version was 0.0.9");
    assertThat(shell.parley("compare old new").exited(2).err())
        .contains("the scoring version was 1 and is now 2")
        .containsPattern("rescore \\S+old --save-to");
    assertThat(shell.parley("gate new old").exited(1).out()).contains("rescore");
    shell.parley(RUN + "old --agent idle --auto-resume --num-trials 2").exited(0);
    assertThat(manifest("old").path("scoring_version").asInt()).isEqualTo(1);
  }

  @Test
  void anUnknownScoringVersionIsShownAndRescoredButNotResumedOrCompared() throws IOException {
    edit("new", manifest -> manifest.put("scoring_version", 99));

    assertThat(shell.parley("score new").exited(0).out()).contains("6 of 6");
    assertThat(shell.parley(RUN + "new --auto-resume").exited(2).err())
        .contains("scoring_version 99");
    assertThat(shell.parley("run --replay new").exited(2).err()).contains("scoring_version 99");
    shell.parley("gate old new").exited(1);
    shell.parley("export new --format tau2 --out new.json").exited(0);
    assertThat(shell.parley("compare old new.json").exited(2).err())
        .contains("the scoring version was 2 and is now 99");
    assertThat(shell.parley("rescore new --scoring-version 99").exited(2).err())
        .contains("There is no --scoring-version 99");

    shell.parley("rescore new --save-to again").exited(0);
    shell.parley("gate old again").exited(0);
  }
}
