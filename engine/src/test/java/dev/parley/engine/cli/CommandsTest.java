package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.task.Task;
import dev.parley.tau2.ResultsFile;
import dev.parley.transcript.Message;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands, with built-in players. */
class CommandsTest {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void openShell() {
    shell = new Shell(folder);
  }

  @Test
  void theLiteSplitPassesItsSelfCheckAndSaysThatItIsOne() {
    assertThat(shell.parley("run --split lite").exited(0).out())
        .contains("200 of 200 passed", "no model's score", "--agent-llm", "sequence");
  }

  @Test
  void theIdleAgentFailsWithReasons() {
    assertThat(shell.run("--agent idle --num-trials 2").exited(0).out())
        .contains("0 of 4 passed", "was not done", "k=2 0.0%");
    JsonNode score = shell.score("r");
    assertThat(score.path("reward").asDouble(-1)).isZero();
    assertThat(score.path("procedure_gap").asDouble()).isEqualTo(0.5);
    assertThat(score.path("interval")).hasSize(2);
    assertThat(score.path("pass_hat_k").has("2")).isTrue();
  }

  @Test
  void drawsABarOnlyOnATerminal() {
    assertThat(shell.parley("run --data-dir data", true).exited(0).err())
        .contains("░ 0/2 done", "in flight");
    assertThat(shell.run("").exited(0).err()).doesNotContain("\033", "░");
  }

  @Test
  void aRunStandsAloneAndExportsAsATau2ResultsFile() throws IOException {
    shell.run("--num-trials 2").exited(0);
    Files.move(folder.resolve("data"), folder.resolve("gone"));
    shell.parley("export r --format tau2 --out results.json").exited(0);
    ResultsFile results = ResultsFile.open(folder.resolve("results.json"));
    Map<String, List<Message>> exported = new TreeMap<>();
    results.forEach(
        one -> {
          assertThat(one.rewardInfo().reward()).isEqualTo(1);
          exported.put(one.taskId() + " " + one.trial(), one.transcript().messages());
        });
    assertThat(results.tasks()).hasSize(Shell.TASKS);
    assertThat(exported).hasSize(4).isEqualTo(shell.transcripts("r"));
    assertThat(shell.parley("export r --out runs/r/run.json").exited(2).err())
        .contains("part of a run");
  }

  @Test
  void checkSaysNoToATaskWhoseSolutionFails() throws IOException {
    assertThat(shell.parley("check --data-dir data").exited(0).out()).contains("all proved");
    Path tasks = folder.resolve("data/tasks.json");
    Task first = Shell.allTasks().get(0);
    Files.writeString(
        tasks, Files.readString(tasks).replace(first.solution().get(0).name(), "no_such_tool"));
    assertThat(shell.parley("check --data-dir data").exited(1).out()).contains(first.id());
  }

  @Test
  void domainShowsThePolicyAndTheTools() {
    assertThat(shell.parley("domain indian_banking --data-dir data").exited(0).out())
        .contains("`get_account_balance(", "- base: 2 tasks");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "run ", "score ", "export ", "check ", "domain "})
  void everyCommandHasHelpAndAVersion(String command) {
    assertThat(shell.parley(command + "--help").exited(0).out())
        .startsWith("Usage: parley " + command);
    assertThat(shell.parley(command + "--version").exited(0).out()).startsWith("Parley ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --split nope                      | Choose from base
          --task-ids nope                   | there is no task nope
          --num-trials 0                    | --num-trials
          --budget -1                       | --budget
          --agent nope                      | Choose from
          --agent idle --agent-llm openai/x | not both
          --agent-llm-args {}               | needs --agent-llm
          --agent-llm openai/gpt-4.1        | OPENAI_API_KEY
          --data-seed 7                     | not both
          --prices nope.csv                 | does not exist
          --agent-llm-arg {"api_key":"hush"}| Unknown option: '--agent-llm-arg'
          """)
  void badUsageIsExplainedAndLeavesNothingBehind(String options, String explanation) {
    assertThat(shell.run(options).exited(2).err()).contains(explanation).doesNotContain("hush");
    assertThat(folder.resolve("runs")).doesNotExist();
  }

  @Test
  void aRunOfANewerFormatIsRefused() throws IOException {
    shell.run("").exited(0);
    Files.writeString(shell.file("run.json"), "{\"format_version\": 2}");
    assertThat(shell.parley("score r").exited(2).err()).contains("Use a newer Parley");
    assertThat(shell.parley("score nope").exited(2).err()).contains("There is no run");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--max-steps 9",
        "--max-errors 3",
        "--seed 1",
        "--num-tasks 1",
        "--agent idle",
        "--timeout 5"
      })
  void resumingRefusesAChangedSettingByName(String option) {
    shell.run("").exited(0);
    assertThat(shell.run(option + " --auto-resume").exited(2).err())
        .contains(option.substring(0, option.indexOf(' ')));
  }

  @Test
  void aRunIsNeverOverwrittenButMayGainTrials() throws IOException {
    shell.run("").exited(0);
    String before = Files.readString(shell.file("episodes.jsonl"));
    assertThat(shell.run("").exited(2).err()).contains("--auto-resume");
    shell.run("--auto-resume --num-trials 3 --max-concurrency 1").exited(0);
    assertThat(Files.readString(shell.file("episodes.jsonl"))).startsWith(before).hasLineCount(6);
    assertThat(shell.run("--auto-resume").exited(2).err()).contains("--num-trials was 3");
    Files.writeString(folder.resolve("data/policy.md"), "Another policy.");
    assertThat(shell.run("--auto-resume --num-trials 3").exited(2).err()).contains("dataset");
  }

  @Test
  void aSecondWriterIsRefused() throws IOException {
    shell.run("").exited(0);
    try (FileChannel lock = FileChannel.open(shell.file(".lock"), StandardOpenOption.WRITE)) {
      lock.lock();
      assertThat(shell.run("--auto-resume").exited(2).err()).contains("in use by another process");
    }
  }

  @Test
  @Timeout(120)
  void aRunThatAnotherProcessIsWritingCannotBeResumed() {
    try (ModelServer model = new ModelServer(asked -> asked.playedBy(ModelServer.reference()));
        Programs programs = new Programs(folder)) {
      Semaphore gate = model.holdAnswers();
      String options = "--auto-resume " + model.flags("agent", "agent");
      Process other = programs.engine("run --data-dir data --save-to r " + options);
      assertThat(other.inputReader(UTF_8).lines().anyMatch(line -> line.contains("runs/r")))
          .isTrue();

      assertThat(shell.run(options).exited(2).err()).contains("in use by another process");
      gate.release(1_000);
      assertThat(Programs.output(other)).contains("2 of 2 passed");
    }
  }

  @Test
  void anEpisodeWhoseTranscriptWasLostIsRunAgain() throws IOException {
    shell.run("").exited(0);
    Map<String, List<Message>> whole = shell.transcripts("r");
    byte[] transcripts = Files.readAllBytes(shell.file("transcripts.jsonl"));
    Files.write(
        shell.file("transcripts.jsonl"), Arrays.copyOf(transcripts, transcripts.length - 9));
    shell.run("--auto-resume").exited(0);
    assertThat(shell.transcripts("r")).isEqualTo(whole);
  }

  @Test
  void damageInTheMiddleIsNamedAndNothingIsCut() throws IOException {
    shell.run("").exited(0);
    String damaged = "{\"task\n" + Files.readString(shell.file("episodes.jsonl"));
    Files.writeString(shell.file("episodes.jsonl"), damaged);
    assertThat(shell.run("--auto-resume").exited(2).err())
        .contains("episodes.jsonl is damaged at line 1");
    assertThat(Files.readString(shell.file("episodes.jsonl"))).isEqualTo(damaged);
  }
}
