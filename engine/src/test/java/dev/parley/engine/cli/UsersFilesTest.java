package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.value.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Files that people wrote, copied or keep beside ours are read as meant, and never damaged. */
@Timeout(120)
class UsersFilesTest {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void start() {
    shell = new Shell(folder);
  }

  @Test
  void resumingWritesACutDatasetAgain() throws IOException {
    shell.run("").exited(0);
    byte[] whole = Files.readAllBytes(shell.file("dataset.zip"));
    Files.write(shell.file("dataset.zip"), Arrays.copyOf(whole, whole.length / 2));
    assertThat(shell.parley("rescore r").exited(2).err()).contains("damaged or cut short");
    shell.run("--auto-resume").exited(0);
    shell.parley("rescore r").exited(0);
  }

  @Test
  void aDatasetThatUnpacksToFarMoreThanItsSizeIsRefused() throws IOException {
    shell.run("").exited(0);
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(shell.file("dataset.zip")))) {
      zip.setLevel(Deflater.BEST_SPEED);
      zip.putNextEntry(new ZipEntry("db.json"));
      byte[] zeros = new byte[1 << 20];
      for (int i = 0; i < 101; i++) {
        zip.write(zeros);
      }
    }
    assertThat(shell.parley("rescore r").exited(2).err())
        .contains("unpacks to 101 MiB, which is over the limit of 50 times its own size");
  }

  @Test
  void aRunWhoseLogsWereSavedOnWindowsIsReadAndResumed() {
    shell.run("").exited(0);
    var written = shell.transcripts("r");
    for (String log : List.of("journal", "transcripts", "episodes")) {
      String name = "runs/r/" + log + ".jsonl";
      String text = shell.read(name);
      shell.write(name, (text.isEmpty() ? "" : "\uFEFF") + text.replace("\n", "\r\n"));
    }
    assertThat(shell.transcripts("r")).isEqualTo(written);
    shell.run("--auto-resume --num-trials 2").exited(0);
    assertThat(shell.transcripts("r")).hasSize(4).containsAllEntriesOf(written);
  }

  @Test
  void aRunWhoseTranscriptsWereEditedIsNotResumed() {
    shell.run("").exited(0);
    String name = "runs/r/transcripts.jsonl";
    shell.write(name, shell.read(name).replaceFirst("How can I help", "How may I best help"));
    assertThat(shell.run("--auto-resume").exited(2).err()).contains("transcripts.jsonl");
  }

  @Test
  void aMergeThatFailsLeavesNothingAndCanBeTriedAgain() {
    shell.parley("run --data-dir data --shard 1/2 --save-to a").exited(0);
    shell.parley("run --data-dir data --shard 2/2 --save-to b").exited(0);
    String transcripts = shell.read("runs/b/transcripts.jsonl");
    shell.write("runs/b/transcripts.jsonl", "");
    shell.parley("merge a b --save-to whole").exited(2);
    assertThat(folder.resolve("runs").toFile().list()).containsExactlyInAnyOrder("a", "b");
    shell.write("runs/b/transcripts.jsonl", transcripts);
    assertThat(shell.parley("merge a b --save-to whole").exited(0).out()).contains("2 of 2 passed");
  }

  @Test
  void aLeaderboardReplacesOnlyItsOwnPage() {
    shell.write("board.csv", "model,accuracy_pct\nOne,80\n");
    Path page = shell.write("site/index.html", "Mine.");
    assertThat(shell.parley("leaderboard board.csv --out site").exited(2).err())
        .contains("index.html is not a leaderboard's", "--force");
    assertThat(page).hasContent("Mine.");
    assertThat(folder.resolve("site").toFile().list()).hasSize(1);
    shell.parley("leaderboard board.csv --out site --force").exited(0);
    shell.parley("leaderboard board.csv --out site").exited(0);
  }

  @Test
  void anExportNeverReplacesAFileOfARun() throws IOException {
    shell.run("").exited(0);
    shell.parley("export r --out ours.json").exited(0);
    shell.parley("export r --out ours.json").exited(0);
    shell.parley("export r --format csv --out runs/r/mine.csv").exited(0);
    shell.parley("export r --format csv --out runs/r/mine.csv").exited(0);
    JsonNode theirs = shell.json("ours.json");
    theirs.withObject("/info").remove("parley");
    shell.write("theirs/results.json", Json.text(theirs));
    shell.write("theirs/simulations/a.json", theirs.at("/simulations/0").toString());
    shell.write("runs/r/judgements/j/ratings.jsonl", "{}");
    Files.createSymbolicLink(folder.resolve("link"), shell.file("episodes.jsonl"));
    for (String file :
        List.of(
            "link",
            "runs/r/judgements/j/ratings.jsonl",
            "theirs/results.json",
            "theirs/simulations/a.json")) {
      String before = shell.read(file);
      for (String command : List.of("export r --format csv --out ", "report r --out ")) {
        assertThat(shell.parley(command + file).exited(2).err()).contains("is part of a run");
      }
      assertThat(shell.read(file)).isEqualTo(before);
    }
  }

  @Test
  void anExportHoldsNoHalfOfACharacter() {
    shell.run("").exited(0);
    String log = "runs/r/transcripts.jsonl";
    // It has as many bytes as what it replaces, so that no line moves.
    shell.write(log, shell.read(log).replace("How can I help", "\\uD83D and😀"));
    for (String format : List.of("tau2", "chat")) {
      shell.parley("export r --out out --format " + format).exited(0);
      assertThat(shell.read("out"))
          .containsPattern("\uFFFD and(😀|\\\\uD83D\\\\uDE00)")
          .doesNotContainIgnoringCase("\\uD83D ");
    }
  }

  @Test
  void rupeesAreNotTakenForDollars() {
    for (String table : List.of("input,output\nm,₹200,1", "Input (₹),output\nm,200,1")) {
      shell.write("prices.csv", "model," + table);
      assertThat(shell.run("--prices prices.csv").exited(2).err())
          .contains("prices.csv, line 2, column input:", "200 is in rupees");
    }
    shell.write("board.csv", "model,accuracy_pct,cost_usd_per_task\nOne,80,$2\nTwo,70,Rs. 200\n");
    assertThat(shell.parley("leaderboard board.csv").exited(2).err())
        .contains("line 3, column cost_usd_per_task: Rs. 200 is in rupees");
  }

  @Test
  void textThatIsLeftOutOfGuidelinesIsNamed() {
    shell.write("rules.md", "# Ours\n\nNever hurry anyone.\n\n- Be polite.\n");
    assertThat(
            shell
                .run(
                    "--guidelines rules.md --agent-llm m --agent-llm-args "
                        + "{\"api_base\":\"http://127.0.0.1:1\"} --dry-run")
                .exited(0)
                .err())
        .contains("\"Never hurry anyone.\" is left out");
  }

  @Test
  void theFirstTauBenchsResultsAreScoredAndShownButNotReplayed() {
    shell.write(
        "old.json",
        """
        [{"task_id": 3, "trial": 0, "reward": 1.0, "info": {"task": {"instruction": "Be Ann."}},
          "traj": [{"role": "system", "content": "Rules."}, {"role": "user", "content": "Hi."},
            {"role": "assistant", "content": null, "tool_calls": [
              {"id": "c", "type": "function", "function": {"name": "find", "arguments": "{\\"a\\": 1}"}}]},
            {"role": "tool", "tool_call_id": "c", "name": "find", "content": "Found."},
            {"role": "assistant", "content": "Here.", "tool_calls": null},
            {"role": "user", "content": "###STOP###"}]},
         {"task_id": 3, "trial": 1, "reward": 0.0, "info": {"error": "Broke."}, "traj": []}]
        """);
    JsonNode score = shell.score("old.json");
    assertThat(score.path("scored").asInt()).isEqualTo(2);
    assertThat(score.path("reward").asDouble()).isEqualTo(0.5);
    assertThat(score.hasNonNull("floor")).isFalse();
    shell.parley("report old.json --out old.html").exited(0);
    assertThat(shell.read("old.html")).contains("Be Ann.", "Found.");
    assertThat(shell.parley("rescore old.json").exited(2).err()).contains("not replayed");
  }

  @Test
  void simulationsOnTheirOwnScoreAsTheirWholeFileDoes() {
    shell.run("--agent careless --num-trials 4").exited(0);
    shell.parley("export r --out whole.json").exited(0);
    shell.write("bare.json", "\uFEFF" + Json.pretty(shell.json("whole.json").path("simulations")));
    for (String figure : List.of("scored", "reward", "pass_hat_k")) {
      assertThat(shell.score("bare.json").get(figure)).isEqualTo(shell.score("r").get(figure));
    }
    shell.write("bare.json", "[\n{\"id\": 1}]");
    assertThat(shell.parley("score bare.json").exited(2).err()).contains("line 2: expected a");
  }

  @Test
  void rescoringAFileOfVersionTwoSaysThatTheRulesDiffer() {
    shell.run("").exited(0);
    shell.parley("export r --out results.json").exited(0);
    String rescore = "rescore results.json --data-dir data";
    assertThat(shell.parley(rescore).exited(0).err()).doesNotContain("2.0");
    JsonNode results = shell.json("results.json");
    results.withObject("/info/communicate_scoring").put("scorer", "semantic");
    shell.write("results.json", Json.text(results));
    assertThat(shell.score("results.json").path("scored").asInt()).isEqualTo(2);
    assertThat(shell.parley(rescore).exited(0).err()).contains("τ²-bench 2.0, whose rules differ");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void withoutALocaleTheJarSaysWhyItCannotGoOnAndTheLauncherSetsOne() throws IOException {
    Files.copy(Programs.ROOT.resolve("parley"), folder.resolve("parley"));
    for (String built : List.of("engine.jar", "generator.jar")) {
      shell.write(built, "");
    }
    shell.write("jdk/bin/java", "#!/bin/sh\nlocale charmap\n").toFile().setExecutable(true);
    shell.write("board.csv", "model,accuracy_pct\nOne,80\n");
    // The shell makes the names, so that this test needs no locale of its own.
    shell.write(
        "try.sh",
        """
        JAVA_HOME=jdk sh parley 2>/dev/null
        "$@" --attribution Café
        mkdir é && cd é && "$@" ../board.csv --out site
        cd .. && rmdir é && ls
        """);
    try (Programs programs = new Programs(folder)) {
      List<String> command = new ArrayList<>(List.of("sh", "try.sh"));
      command.addAll(Programs.command(EngineCommand.class));
      assertThat(Programs.output(programs.start(command, "leaderboard")))
          .contains(
              "UTF-8\n",
              "Argument 3 has characters that Java cannot read",
              "The name of the working folder has characters",
              "LC_ALL=C.UTF-8",
              "try.sh")
          .doesNotContain("??");
    }
  }
}
