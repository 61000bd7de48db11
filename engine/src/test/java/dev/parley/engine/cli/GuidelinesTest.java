package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.cli.ModelServer.Asked;
import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.engine.learn.LeakGuard;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.task.Task;
import dev.parley.value.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A scripted agent that slips unless it is told not to. It says nothing of any model. */
class GuidelinesTest {
  private static final int TASKS = 30;
  private static final String LESSON = "Look things up and get a yes before you act.";
  private static final Player CARELESS = BuiltInAgent.CARELESS.player(Shell.BANK.environment(), 1);

  @TempDir Path folder;
  private Shell shell;
  private final ModelServer server = new ModelServer(GuidelinesTest::answer);

  private static Response answer(Asked asked) {
    if (asked.system().contains("looking back")) {
      String customer =
          Pattern.compile("CUST\\d+")
              .matcher(asked.question())
              .results()
              .findFirst()
              .orElseThrow()
              .group();
      List<String> rules =
          asked.question().contains("conversation failed")
              ? List.of(LESSON, "Be kind to " + customer + ".")
              : List.of(
                  "Keep calm, "
                      + customer
                          .substring(4)
                          .chars()
                          .mapToObj(digit -> Character.toString('k' + digit - '0'))
                          .collect(Collectors.joining())
                      + ".");
      return Response.saying(Json.text(Map.of("rules", rules)));
    }
    if (asked.system().contains("tidying")) {
      return Response.saying("{\"rules\": []}");
    }
    return asked.playedBy(asked.system().contains(LESSON) ? ModelServer.reference() : CARELESS);
  }

  @BeforeEach
  void openShell() {
    shell = new Shell(folder, TASKS);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private Shell.Result run(String options) {
    return shell.parley("run --data-dir data " + server.flags("agent", "pupil") + " " + options);
  }

  private Shell.Result evolve(String options) {
    return shell.parley(
        "evolve --data-dir data --save-to study " + server.flags("agent", "pupil") + " " + options);
  }

  @Test
  void anAgentThatSlipsImprovesOnHeldOutTasksAndTheStudyResumesWithoutPayingTwice() {
    shell.write("prices.csv", "model,input,output\nopenai/pupil,1,0\n");
    String options = "--num-trials 2 --train-trials 1 --prices prices.csv --budget ";
    assertThat(evolve(options + "0.2").exited(3).err()).contains("budget of $0.2 is spent");
    assertThat(evolve(options + "10").exited(0).out())
        .containsPattern("Verdict +better +better")
        .containsPattern("pass\\^2 .* 100.0% +100.0%")
        .contains("Matched trials", "fixed beforehand");
    JsonNode study = shell.json("runs/study/study.json");
    assertThat(study.at("/arms/1/rules").asInt()).isEqualTo(1);
    assertThat(study.at("/arms/2/rules").asInt()).isGreaterThan(1);
    assertThat(server.requests.stream().map(asked -> asked.body().toString()))
        .doesNotHaveDuplicates();

    server.requests.clear();
    evolve(options + "10").exited(0);
    assertThat(evolve(options + "10 --min-support 2").exited(2).err()).contains("would be leakage");
    assertThat(server.requests).isEmpty();
  }

  @Test
  void theSupportIsPickedOnTrainingTasksAndAFreshSeedIsHeldOut() {
    assertThat(evolve("--num-trials 1 --min-support 2,40 --test-split base").exited(2).err())
        .contains("holds training tasks");
    assertThat(evolve("--num-trials 1 --min-support 2,40").exited(0).out())
        .contains("Learned from    12 tasks", "A support of 2 was picked on a validation part");
    server.script =
        asked -> asked.system().contains("<instructions>") ? Response.saying("No.") : answer(asked);
    assertThat(
            shell
                .parley(
                    "evolve --data-dir data --num-tasks 2 --num-trials 1 --test-seed 7 --test-split base "
                        + server.flags("agent", "pupil"))
                .exited(0)
                .out())
        .contains(
            "2 held-out tasks of indian_banking, generated from seed 7",
            "sup-3 has no rule, so it equals the baseline");
  }

  @Test
  void learningShowsNoExpectedValueKeepsNoIdAndIsNotTestedOnWhatItSaw() {
    run("--split train --save-to train").exited(0);
    server.requests.clear();
    assertThat(shell.parley("learn train --out g.json").exited(0).out())
        .containsPattern("[1-9]\\d* rejected");
    assertThat(server.requests)
        .allMatch(asked -> asked.model().equals("pupil"))
        .noneMatch(asked -> asked.question().contains("was not done"));
    assertThat(shell.read("g.json")).doesNotContain("CUST");
    assertThat(shell.read("g.md")).contains("- " + LESSON, "/runs/train/tasks/");
    assertThat(shell.parley("learn train --out g.json").exited(2).err()).contains("would be lost");

    for (String file : List.of("g.json", "g.md")) {
      assertThat(run("--guidelines " + file).exited(2).err())
          .contains("was learned from 15 of these 30 tasks");
    }
    assertThat(run("--guidelines g.md --min-support 3 --allow-seen-tasks").exited(0).out())
        .containsPattern("Seen tasks +100.0% .* on 15 tasks")
        .containsPattern("Held-out tasks +100.0%");
  }

  @Test
  void nothingIsLearnedFromTheTestSplit() {
    shell.run("--split base").exited(0);
    assertThat(
            shell.parley("learn r --out g.json " + server.flags("agent", "pupil")).exited(2).err())
        .contains("15 tasks of the test split");
    assertThat(server.requests).isEmpty();
  }

  @Test
  void aPlainListFollowsThePolicyAndAnEmptyOneChangesNoByte() {
    shell.write("mine.md", "# Ours\n\n- " + LESSON + "\n");
    assertThat(run("--num-tasks 1 --guidelines mine.md --save-to mine").exited(0).out())
        .contains("1 of 1 passed");
    assertThat(server.requests.get(0).system())
        .containsSubsequence("</policy>", "the policy wins", LESSON);
    assertThat(run("--num-tasks 1 --save-to mine --auto-resume").exited(2).err())
        .contains("--guidelines");

    shell.write("none.md", "\n");
    assertThat(run("--num-tasks 1 --guidelines none.md --save-to none").exited(0).err())
        .contains("equals the baseline");
    run("--num-tasks 1 --save-to plain").exited(0);
    assertThat(shell.json("runs/none/run.json").path("agent"))
        .isEqualTo(shell.json("runs/plain/run.json").path("agent"));
  }

  @Test
  void anAnswerOrANameInARuleIsRefusedHoweverItIsSpelled() {
    Benchmark data = new DataSource(folder.resolve("data"), null).load("indian_banking", false);
    List<Task> tasks = data.tasks();
    String amount =
        tasks.stream()
            .flatMap(task -> task.criteria().communicateInfo().stream())
            .filter(one -> one.matches("₹[\\d,]{6,}\\.\\d[1-9]"))
            .findFirst()
            .orElseThrow();
    String name = data.databases().get(0).path("customers").elements().next().path("name").asText();
    LeakGuard guard = new LeakGuard(data, tasks, true);
    for (String leak :
        List.of(
            amount,
            "Rs" + amount.replaceAll("[₹,]", ""),
            name.toUpperCase(Locale.ROOT),
            tasks.get(3).id())) {
      assertThat(guard.leakIn("Remember " + leak + ".")).as(leak).isPresent();
    }
    assertThat(
            guard.leakIn(
                "State the rate and the payout, and wait for a clear yes, before closing any deposit."))
        .isEmpty();
    shell.write("cheat.md", "- The payout is " + amount);
    assertThat(run("--guidelines cheat.md").exited(2).err())
        .contains("cheat.md", "holds an answer");
  }
}
