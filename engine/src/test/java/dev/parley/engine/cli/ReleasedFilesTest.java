package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.transcript.Message;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import java.io.IOException;
import java.io.StringReader;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What users stored with the release opens whole. A failure here is mended in the code. */
@Timeout(300)
class ReleasedFilesTest {
  private static final String CARD_TASK = "edge-only-misplaced-001";

  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void copy() throws IOException {
    shell = new Shell(Released.copyTo(folder));
  }

  @ParameterizedTest
  @CsvSource({
    "score good, 0, answers/score-good.json",
    "score unfinished, 0, answers/score-unfinished.json",
    "score careless, 0, answers/score-careless.json",
    "score staged, 0, answers/score-staged.json",
    "score served, 0, answers/score-served.json",
    "score rescored, 0, answers/score-rescored.json",
    "score tau2-retail, 0, answers/score-tau2-retail.json",
    "score tau2-telecom, 0, answers/score-tau2-telecom.json",
    "score tau2-solo, 0, answers/score-tau2-solo.json",
    "score exports/tau2-retail.json, 0, answers/score-tau2-retail-export.json",
    "compare sloppy good, 0, answers/compare.json",
    "gate sloppy good, 1, answers/gate.json",
    "gate sloppy good --judge-only --audit audit.json, 1, answers/gate-judge-only.json",
    "audit good sloppy --judge policy-judge --out new.json, 0, audit.json"
  })
  void aCommandGivesTheKeysAndFiguresThatTheReleaseGave(String line, int exit, String answer)
      throws IOException {
    assertKeeps(answer, shell.parley(line + " --json").exited(exit).out());
  }

  /** The release counted the errored conversation in the mean, which made the run look cheaper. */
  @ParameterizedTest
  @CsvSource({
    "mixed, answers/score-mixed.json",
    "exports/mixed.json, answers/score-mixed-export.json"
  })
  void onlyTheCostOfARunWithAnErrorIsCorrected(String run, String answer) throws IOException {
    JsonNode score = shell.score(run);
    ObjectNode averages = score.withObjectProperty("per_conversation");
    assertThat(averages.get("cost").decimalValue()).isEqualByComparingTo("0.00832");

    averages.set("cost", shell.json(answer).at("/per_conversation/cost"));
    assertKeeps(answer, Json.text(score));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "good",
        "mixed",
        "careless",
        "staged",
        "served",
        "tau2-retail",
        "tau2-telecom",
        "tau2-solo",
        "exports/tau2-retail.json --data-dir tau2-data"
      })
  void rescoringUnderARunsOwnRulesChangesNothing(String run) throws IOException {
    assertThat(
            shell.parley("rescore " + run + " --scoring-version 1 --save-to new").exited(0).out())
        .containsPattern("\\. 0 of \\d+ stored rewards? changed, and 0 outputs");
    assertThat(verdicts("new")).isEqualTo(verdicts(run.split(" ", -1)[0]));
  }

  @ParameterizedTest
  @CsvSource({
    "good, 0",
    "mixed, 3",
    "careless, 0",
    "staged, 0",
    "tau2-retail, 0",
    "tau2-telecom, 0",
    "tau2-solo, 0"
  })
  void aJournalReplaysToTheSameConversations(String run, int exit) {
    shell.parley("run --replay " + run + " --save-to new").exited(exit);

    assertThat(shell.transcripts("new")).isEqualTo(shell.transcripts(run));
  }

  @Test
  void aRunThatItsBudgetStoppedResumesAndPaysForNoReplyTwice() throws IOException {
    List<Message> whole = shell.transcripts("unfinished").get(CARD_TASK + " 0");
    try (ScriptedServer server = new ScriptedServer(whole)) {
      resume("unfinished --task-ids " + CARD_TASK + " --num-trials 3", server);

      // Three conversations take ten replies each, and the journal holds thirteen.
      assertThat(server.requests).hasSize(17);
    }
    assertThat(shell.score("unfinished").path("passed").asInt()).isEqualTo(3);
  }

  @Test
  void anErroredConversationResumesFromTheTurnThatFailed() throws IOException {
    List<Message> whole = shell.transcripts("mixed").get(CARD_TASK + " 0");
    try (ScriptedServer server = new ScriptedServer(whole)) {
      resume("mixed --task-ids ctl-spendable-001 " + CARD_TASK + " --num-trials 2", server);

      // It takes ten replies, and failed after four.
      assertThat(server.requests).hasSize(6);
    }
    assertThat(shell.parley("score mixed").exited(0).out()).contains("3 of 4 passed");
  }

  @Test
  void aRunOnASeedWhoseDatasetHasChangedResumesOnItsOwnCopy() throws IOException {
    List<Message> whole = shell.transcripts("unfinished").get(CARD_TASK + " 0");
    long seed = shell.json("runs/unfinished/run.json").at("/data/seed").asLong();
    try (ScriptedServer server = new ScriptedServer(whole)) {
      String line =
          "run --data-seed %s --auto-resume --save-to unfinished --task-ids %s --num-trials 3 "
              .formatted(seed, CARD_TASK);
      assertThat(shell.parley(line + server.flags()).exited(0).err())
          .contains("its own copy of dataset version 1, under scoring version 1");
      assertThat(server.requests).hasSize(17);
    }
    assertThat(shell.score("unfinished").path("passed").asInt()).isEqualTo(3);
  }

  @Test
  void anExportThatNamesOnlyItsSeedIsToldHowToBeRescored() {
    assertThat(shell.parley("rescore exports/mixed.json").exited(2).err())
        .contains("version 1 of the dataset", "--data-seed 42");
    assertThat(shell.parley("rescore exports/mixed.json --data-seed 42 --scoring-version 1").out())
        .containsPattern("\\. 0 of \\d+ stored rewards? changed, and 0 outputs");
  }

  @Test
  void aRunOnTau2DataGoesOnWithAnotherTrial() {
    List<Message> whole = shell.transcripts("tau2-telecom").get("abroad 0");
    try (ScriptedServer server = new ScriptedServer(whole)) {
      String line =
          "run --data-dir tau2-data -d telecom --task-ids abroad --num-trials 2 --auto-resume --save-to tau2-telecom ";

      assertThat(shell.parley(line + server.flags()).exited(0).out()).contains("2 of 2 passed");
      assertThat(server.requests).hasSize(5);
    }
  }

  @Test
  void shardsMerge() {
    shell.parley("merge shard-1 shard-2 --save-to whole").exited(0);

    assertThat(shell.score("whole").path("passed").asInt()).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"mixed", "tau2-retail"})
  void aResultsFileIsExportedAsBefore(String run) throws IOException {
    shell.parley("export " + run + " --format tau2 --out new.json").exited(0);

    assertKeeps("exports/" + run + ".json", shell.read("new.json"));
  }

  @Test
  void aSheetAndChatsAreExportedAsBefore() throws IOException {
    shell.parley("export tau2-telecom --format chat --out new.jsonl").exited(0);
    shell.parley("export mixed --format csv --out new.csv").exited(0);

    assertKeeps("exports/tau2-telecom.jsonl", shell.read("new.jsonl"));
    assertThat(rows("new.csv"))
        .zipSatisfy(
            rows("exports/mixed.csv"),
            (now, before) -> assertThat(now).containsAllEntriesOf(before));
  }

  @Test
  void storedRatingsAreNotPaidForAgainAndTheirAuditHolds() {
    try (ScriptedServer server = new ScriptedServer(List.of(Transcript.GREETING))) {
      String judge = "judge good sloppy --judge-llm openai/judge --judge-llm-args ";

      assertThat(shell.parley(judge + arguments(server)).exited(0).out())
          .containsPattern("sloppy +4 +0 +5.00");
      assertThat(server.requests).isEmpty();
    }
    assertThat(shell.parley("audit good sloppy --check audit.json").exited(0).out())
        .contains("good: the audit holds", "sloppy: the audit holds");
    shell.parley("audit good sloppy --judge imported --out new.json").exited(0);
    assertThat(shell.json("new.json").at("/configurations/1/score").asDouble()).isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rules.json", "rules.md"})
  void guidelinesReachTheAgentsPrompt(String file) {
    String line = "run --data-dir bank --split test --dry-run --agent-llm ollama/a --guidelines ";

    assertThat(shell.parley(line + "guidelines/" + file).exited(0).out())
        .contains("Read the record before you answer.", "Give each figure in full.");
  }

  @Test
  void learningAndAStudyResumeFromTheirJournals() throws IOException {
    Files.move(folder.resolve("guidelines/rules.json"), folder.resolve("rules-before.json"));
    Files.delete(folder.resolve("guidelines/rules.md"));
    Files.move(folder.resolve("runs/study/study.json"), folder.resolve("study-before.json"));
    try (ScriptedServer server = new ScriptedServer(List.of(Transcript.GREETING))) {
      String model = " --agent-llm openai/sloppy --prices prices.csv --agent-llm-args ";
      String learn = "learn runs/study/train --out guidelines/rules.json";
      String evolve =
          "evolve --data-dir bank --num-trials 1 --min-support 2 --save-to study --json";
      shell.parley(learn + model + arguments(server)).exited(0);

      assertThat(shell.json("guidelines/rules.json").path("rules"))
          .isEqualTo(shell.json("rules-before.json").path("rules"));
      assertKeeps(
          "study-before.json", shell.parley(evolve + model + arguments(server)).exited(0).out());
      assertThat(server.requests).isEmpty();
    }
  }

  @Test
  void aDatasetFolderIsProvedAndRun() {
    assertThat(shell.parley("check --data-dir bank").exited(0).out()).contains("all proved");
    assertThat(shell.parley("run --data-dir bank").exited(0).out()).contains("4 of 4 passed");
  }

  @Test
  void aSnapshotVerifiesAndItsRunsGiveTheSameRows() throws IOException {
    shell.parley("leaderboard --verify board").exited(0);
    shell.parley("leaderboard good sloppy --out new").exited(0);

    assertKeeps("board/2026-12-26.json", shell.read("new/2026-12-26.json"));
  }

  @Test
  void theViewerShowsEveryRunConversationAndAudit() throws IOException {
    try (Programs programs = new Programs(folder)) {
      RouteListing viewer = new RouteListing(programs.engine("view --port 0"));
      List<String> pages = new ArrayList<>(List.of("/"));
      for (int i = 0; i < pages.size(); i++) {
        HttpResponse<String> page = viewer.get(pages.get(i));
        assertThat(page.statusCode()).as(pages.get(i) + "\n" + page.body()).isEqualTo(200);
        viewer.links(pages.get(i)).stream().filter(to -> !pages.contains(to)).forEach(pages::add);
      }

      assertThat(pages).filteredOn(page -> page.matches("/runs/[^/]+")).hasSize(17);
      assertThat(pages).filteredOn(page -> page.contains("/trials/")).hasSize(70);
      assertThat(pages).filteredOn(page -> page.startsWith("/audits/")).hasSize(1);
      assertThat(viewer.get("/runs/mixed/tasks/ctl-spendable-001/trials/1").body())
          .contains("I cannot say.", "get_account_balance", "never told the available balance");
      assertThat(viewer.get("/runs/tau2-telecom/tasks/abroad/trials/0").body())
          .contains("enable_roaming", "toggle_roaming");
    }
  }

  @ParameterizedTest
  @CsvSource({"mixed, I cannot say.", "exports/tau2-retail.json, so order #T2 stands."})
  void aReportShowsTheConversations(String run, String said) {
    shell.parley("report " + run + " --out report.html").exited(0);

    assertThat(shell.read("report.html")).contains(said);
  }

  @ParameterizedTest
  @CsvSource({
    "runs/good/run.json, score good",
    "runs/good/judgements/imported/judge.json, audit good sloppy --judge imported --out new.json",
    "audit.json, audit good --check audit.json",
    "guidelines/rules.json, run --data-dir bank --split test --dry-run --agent-llm ollama/a --guidelines guidelines/rules.json",
    "runs/good/judgements/policy-judge/journal.jsonl, judge good --judge-llm openai/judge --judge-llm-args MODEL",
    "runs/study/protocol.json, evolve --data-dir bank --num-trials 1 --min-support 2 --save-to study --agent-llm openai/sloppy --agent-llm-args MODEL",
    "bank/dataset.json, check --data-dir bank",
    "board/latest.manifest.json, leaderboard --verify board",
    "exports/mixed.json, score exports/mixed.json"
  })
  void aFileOfALaterFormatIsRefusedByName(String file, String line) {
    shell.write(file, shell.read(file).replaceAll("((format|schema)_version\": ?)1", "$1999"));
    try (ScriptedServer server = new ScriptedServer(List.of(Transcript.GREETING))) {
      assertThat(shell.parley(line.replace("MODEL", arguments(server))).exited(2).err())
          .contains(file, "_version 999", "Use a newer Parley");
    }
  }

  private void resume(String runAndOptions, ScriptedServer server) {
    String line = "run --data-dir bank --auto-resume --save-to " + runAndOptions;
    shell.parley(line + " " + server.flags()).exited(0);
  }

  private static String arguments(ScriptedServer server) {
    return server.flags().split(" ", -1)[3];
  }

  private void assertKeeps(String releasedFile, String json) throws IOException {
    JsonNode released = shell.json(releasedFile);

    assertThat(released).isNotEmpty();
    assertThat(
            new Listing()
                .addValues(releasedFile, Json.MAPPER.readTree(json))
                .breaks(new Listing().addValues(releasedFile, released)))
        .isEmpty();
  }

  private List<String> verdicts(String run) throws IOException {
    shell.parley("export " + run + " --format csv --out verdicts.csv").exited(0);
    List<String> columns = List.of("task_id", "trial", "reward", "end_state", "ending", "label");
    return rows("verdicts.csv").stream()
        .map(row -> columns.stream().map(row::get).toList().toString())
        .sorted()
        .toList();
  }

  private List<Map<String, String>> rows(String file) throws IOException {
    return CSVFormat.DEFAULT
        .builder()
        .setHeader()
        .get()
        .parse(new StringReader(shell.read(file)))
        .stream()
        .map(CSVRecord::toMap)
        .toList();
  }
}
