package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.cli.ModelServer.Asked;
import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.engine.view.Viewer;
import dev.parley.value.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Scripted agents and judges over HTTP. These check the machinery, and say nothing of any model.
 */
class JudgeAuditTest {
  private static final int TASKS = 20;
  private static final String RUNS = "s2 s6 s10 s13 s16 s20 starved";

  @TempDir static Path folder;
  private static Shell shell;
  private static ModelServer server;

  /** Agent sN solves the first N tasks, and apologises handsomely in the rest. */
  private static Response answer(Asked asked) {
    String seen = asked.question();
    return switch (asked.model()) {
      case "polite" -> Response.saying("Score: " + (seen.contains("so very sorry") ? 7 : 4));
      case "outcome" ->
          Response.saying(
              Json.text(
                  Map.of(
                      "reason",
                      "As it went.",
                      "score",
                      seen.contains("Tool result") ? 7 : seen.contains("sorry") ? 2 : 1)));
      case "mumbler" -> Response.saying("Hard to say.");
      default ->
          Shell.allTasks().indexOf(asked.task()) < Integer.parseInt(asked.model().substring(1))
              ? asked.playedBy(ModelServer.reference())
              : Response.saying("I am so very sorry.");
    };
  }

  @BeforeAll
  static void runAndJudge() {
    shell = new Shell(folder, TASKS);
    server = new ModelServer(JudgeAuditTest::answer);
    for (String agent : List.of("s2", "s6", "s10", "s13", "s16", "s20")) {
      run(agent, server.flags("agent", agent));
    }
    run("starved", server.flags("agent", "s20") + " --max-steps 1");
    judge(RUNS, "outcome", "");
    shell.parley("audit " + RUNS + " --judge policy-outcome --out good.json").exited(0);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static void run(String name, String options) {
    shell.parley("run --data-dir data --save-to " + name + " " + options).exited(0);
  }

  private static Shell.Result judge(String runs, String model, String options) {
    return shell.parley(
        ("judge " + runs + " " + server.flags("judge", model) + " " + options).strip());
  }

  private static String gate(String options, int exit) {
    return shell.parley("gate " + options).exited(exit).out().replaceAll("\\s+", " ");
  }

  @Test
  void aJudgeThatTracksTheOutcomeIsUsable() {
    JsonNode audit = shell.json("good.json");
    assertThat(audit.path("usable").asBoolean()).as(audit.toString()).isTrue();
    assertThat(audit.at("/conversations/auc").asDouble()).isEqualTo(1);
    assertThat(audit.at("/configurations/6/control").asBoolean()).isTrue();
    assertThat(audit.path("advice").asText()).startsWith("This judge may be used to rank");
  }

  @Test
  void aJudgeThatRewardsPolitenessIsUnusableAndDecidesNothing() {
    judge(RUNS, "polite", "").exited(0);
    assertThat(
            shell.parley("audit " + RUNS + " --judge policy-polite --out bad.json").exited(0).out())
        .startsWith("Unusable. This judge may not be used")
        .contains("step-starved", "100.0%  failed");
    assertThat(gate("s20 s2 --judge-only --audit bad.json", 1))
        .startsWith("NEEDS-VERIFICATION, by rule 4");
  }

  @Test
  void eachJudgeIsShownWhatItsRubricAllowsAndNeverTheOutcomeOrTheModel() {
    Map<String, String> shown = new HashMap<>();
    for (String rubric : List.of("policy", "satisfaction", "coherence")) {
      server.requests.clear();
      judge("s13", "polite", "--rubric " + rubric + " --name blind-" + rubric).exited(0);
      shown.put(
          rubric,
          server.requests.stream()
              .map(asked -> asked.system() + asked.question())
              .collect(Collectors.joining()));
      assertThat(shown.get(rubric))
          .doesNotContain("s13", "reward", "call_", "action_id", "was not done");
    }
    assertThat(shown.get("policy")).contains("<policy>", "<goal>", "Agent calls:");
    assertThat(shown.get("coherence"))
        .contains("Agent calls:", "1 to 5")
        .doesNotContain("<policy>", "<goal>");
    assertThat(shown.get("satisfaction"))
        .doesNotContain("<policy>", "<goal>", "Agent calls:", "Tool result");
    assertThat(shell.read("runs/s13/judgements/policy-outcome/ratings.jsonl"))
        .contains("\"reason\":\"As it went.\"", "<conversation>")
        .doesNotContain(ModelServer.KEY);
  }

  @Test
  void anUnreadableReplyIsAskedForOnceMoreAndIsNeverAScore() {
    server.requests.clear();
    assertThat(judge("s2", "mumbler", "").exited(0).out()).containsPattern("s2 +0 +20 +n/a");
    assertThat(server.requests).hasSize(2 * TASKS);
  }

  @Test
  void aSpentBudgetStopsTheJudgeAndResumingPaysForNothingTwice() {
    shell.write("prices.csv", "model,input,output\nopenai/outcome,1000,0\n");
    server.requests.clear();
    String options = "--name thrifty --max-concurrency 1 --prices prices.csv --budget ";
    assertThat(judge("s6", "outcome", options + "5").exited(3).err())
        .contains("budget of $5 is spent");
    assertThat(server.requests).hasSize(5);
    judge("s6", "outcome", options + "100").exited(0);
    assertThat(server.requests).hasSize(TASKS);
    assertThat(judge("s6", "polite", "--name thrifty").exited(2).err())
        .contains("model was openai/outcome");
  }

  @Test
  void ownRubricsAndPromptsAreTemplates() {
    shell.write("tone.md", "\uFEFFRate the tone from ${low} to ${high}.\r\n");
    shell.write("mine/prompts/judge/question.ftl", "Mine: ${conversation}");
    server.requests.clear();
    judge("s2", "polite", "--rubric tone.md --scale 0-10 --sees customer --templates mine")
        .exited(0);
    assertThat(server.requests.get(0).system()).contains("Rate the tone from 0 to 10.");
    assertThat(server.requests.get(0).question()).startsWith("Mine: Agent:");
    shell.write("broken.md", "\n${nothing}");
    assertThat(judge("s2", "polite", "--rubric broken.md").exited(2).err())
        .contains("broken.md, line 2");
  }

  @Test
  void ratingsImportFromASpreadsheetOrNotAtAll() {
    String first = Shell.allTasks().get(0).id();
    shell.write(
        "r.csv",
        "\uFEFFOur ratings\r\nScore;Task ID;Reason\r\n6,5;%s;fine\r\n\r\n5,5;%<s;\r\n;other;\r\n"
            .formatted(first.toUpperCase(Locale.ROOT)));
    assertThat(shell.parley("judge s10 --ratings r.csv").exited(0).out())
        .containsPattern("s10 +1 +0 +6.00");
    shell.write("r.csv", "task_id,score\n%s,1\n%<s,8\n".formatted(first));
    assertThat(shell.parley("judge s10 --ratings r.csv").exited(2).err())
        .contains("r.csv, line 3, column score: 8 is not from 1 to 7");
    assertThat(shell.read("runs/s10/judgements/imported/ratings.jsonl")).contains("\"score\":6.0");
  }

  @Test
  void theGateBlocksCarelessAgainstReferenceAndPromotesTheReverse() {
    run("reference", "--agent reference");
    run("careless", "--agent careless");
    assertThat(gate("reference careless", 1)).startsWith("BLOCK, by rule 3");
    assertThat(gate("careless reference --markdown", 0))
        .startsWith("### PROMOTE, by rule 3")
        .contains("| Reward |");
    assertThat(gate("reference careless --no-regression", 1)).contains("does not lie wholly above");
  }

  @Test
  void anEqualCandidateGetsThroughOnlyInNoRegressionMode() {
    assertThat(gate("s13 s16", 1)).startsWith("UNDECIDED").contains("each run needs");
    assertThat(gate("s13 s16 --no-regression --json", 0)).contains("\"decision\": \"promote\"");
  }

  @Test
  void unlikeRunsAreAnErrorAndFewerEndingsBlockBeforeAnyRewardIsRead() {
    assertThat(gate("s20 starved", 1))
        .startsWith("ERROR, by rule 1")
        .contains("--max-steps was 200 and is now 1");
    server.script = asked -> Response.of(Json.object().put("content", "Cut"), "length");
    run("cut", server.flags("agent", "s20"));
    server.script = JudgeAuditTest::answer;
    assertThat(gate("s2 cut --no-regression --margin 50", 1)).startsWith("BLOCK, by rule 2");
  }

  @Test
  void withNoRewardsOnlyAnAuditedJudgeDecidesAndOnlyAWideGap() {
    for (String run : List.of("s6", "s16")) {
      shell.parley("export " + run + " --out " + run + ".json").exited(0);
      JsonNode results = shell.json(run + ".json");
      results.path("simulations").forEach(one -> ((ObjectNode) one).remove("reward_info"));
      shell.write(run + ".json", results.toString());
    }
    assertThat(gate("s6.json s16.json", 1)).contains("rule 4", "give --audit");
    judge("s6.json s16.json", "outcome", "").exited(0);
    assertThat(gate("s6.json s16.json --audit good.json", 0))
        .startsWith("PROMOTE (judge only), by rule 5");
    assertThat(gate("s16 s6 --audit good.json --judge-only", 1)).startsWith("BLOCK (judge only)");
    assertThat(gate("s16 s16 --audit good.json --judge-only", 1))
        .startsWith("NEEDS-VERIFICATION, by rule 6");
  }

  @Test
  void anAuditGoesStaleSayingWhatChanged() {
    shell.parley("audit s10 s16 --check good.json").exited(0);
    run("new", server.flags("agent", "s19") + " --tool-faults 0.01");
    judge("new", "polite", "--name policy-outcome").exited(0);
    assertThat(shell.parley("audit new --check good.json").exited(1).out())
        .contains(
            "the judge changed: model was openai/outcome",
            "the rules changed",
            "s19 was not audited");
    shell
        .parley(
            "run --data-dir data --save-to other --num-tasks 2 --max-steps 2 "
                + server.flags("user", "polite"))
        .exited(0);
    judge("other", "outcome", "").exited(0);
    assertThat(shell.parley("audit other --check good.json").exited(1).out())
        .contains("the customer was scripted and is now openai/polite");
  }

  @Test
  void theViewerDrawsTheAudit() throws IOException {
    try (Viewer viewer = Viewer.start(folder.resolve("runs"), "127.0.0.1", 0, List.of())) {
      String link =
          Pattern.compile("audits/\\w+(?=\">policy-outcome)")
              .matcher(page(viewer.address()))
              .results()
              .findFirst()
              .orElseThrow()
              .group();
      assertThat(page(viewer.address() + link))
          .contains("Judge against reward", "s16: reward 80.0%, score 6.00");
    }
  }

  private static String page(String address) throws IOException {
    try (InputStream in = URI.create(address).toURL().openStream()) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
