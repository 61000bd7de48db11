package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.parley.engine.choose.Choice;
import dev.parley.engine.choose.Choice.Candidate;
import dev.parley.engine.choose.Choice.Outcome;
import dev.parley.engine.choose.Choice.Verdict;
import dev.parley.engine.choose.ChoiceText;
import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.script.BuiltInAgent;
import dev.parley.value.Json;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The scripted model "idle" refuses everything, "broken" errors, and any other is always right. */
@Timeout(120)
class ChooseTest {
  @TempDir Path folder;
  private Shell shell;
  private ModelServer server;

  @BeforeEach
  void start() {
    shell = new Shell(folder, 40);
    shell.write("p.csv", "model,input,output\ndear,1000,0\ncheap,10,0\nidle,10,0\n");
    server =
        new ModelServer(
            asked ->
                switch (asked.model()) {
                  case "broken" -> Response.error(400, "bad", "No.");
                  case "idle" ->
                      asked.playedBy(BuiltInAgent.IDLE.player(Shell.BANK.environment(), 0));
                  default -> asked.playedBy(ModelServer.reference());
                });
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private Shell.Result choose(String options) {
    return shell.parley(
        "choose --data-dir data --save-to c --prices p.csv %s --agent-llm-args %s"
            .formatted(options, server.arguments()));
  }

  private Choice stored() {
    return Choice.read(folder.resolve("runs/c"));
  }

  @Test
  void theReferenceAgentWinsWithinTwoHundredConversationsAndEachRunSaysWhyItStopped()
      throws Exception {
    String out =
        shell
            .parley("choose --agent careless --agent reference --agent idle --save-to c --json")
            .exited(0)
            .out();
    assertThat(Json.MAPPER.readTree(out)).isEqualTo(shell.json("runs/c/choice.json"));
    Choice choice = stored();
    assertThat(choice.winner()).isEqualTo("reference");
    assertThat(choice.conversations()).isLessThanOrEqualTo(200);
    assertThat(choice.candidates().get(2))
        .extracting(Candidate::name, Candidate::tasks, Candidate::beatenBy)
        .containsExactly("idle", 10, "reference");
    assertThat(shell.parley("score c/idle").exited(0).out())
        .contains("0 of 10 passed", "stopped early, at 10 of 1,000 tasks", "beaten by");
  }

  @Test
  void equalModelsStopWithinTheMarginAndTheCheaperIsNamed() {
    String models = "--agent-llm openai/dear --agent-llm openai/cheap --agent-llm openai/idle";
    String out = choose(models + " --margin 30").exited(0).out();
    Choice choice = stored();
    assertThat(choice.outcome()).isEqualTo(Outcome.WITHIN_MARGIN);
    assertThat(choice.winner()).isNull();
    assertThat(choice.cheapest()).isEqualTo("openai/cheap");
    assertThat(choice.candidates())
        .extracting(Candidate::verdict, Candidate::tasks)
        .containsExactly(
            tuple(Verdict.WITHIN_MARGIN, 20),
            tuple(Verdict.WITHIN_MARGIN, 20),
            tuple(Verdict.BEATEN, 10));
    long dear = server.requests.stream().filter(asked -> asked.model().equals("dear")).count();
    assertThat(choice.cost())
        .isEqualByComparingTo(dear * 100 + server.requests.size() - dear + "e-2");
    assertThat(out).contains("Played 50 of 120 conversations", "saved 58.3% of them, or about $");

    int paid = server.requests.size();
    assertThat(choose(models).exited(2).err()).contains("--auto-resume");
    assertThat(choose(models + " --margin 30 --auto-resume").exited(0).out()).isEqualTo(out);
    assertThat(server.requests).hasSize(paid);
  }

  @Test
  void aBudgetStopsItAndResumingPaysForNothingTwice() {
    String models = "--agent-llm openai/dear --agent-llm openai/idle --auto-resume";
    Shell.Result stopped = choose(models + " --budget 20").exited(3);
    assertThat(stopped.err()).contains("Raise --budget").doesNotContain(ModelServer.KEY);
    assertThat(stored().outcome()).isEqualTo(Outcome.BUDGET);
    assertThat(stored().cost().doubleValue()).isBetween(18.0, 21.0);
    assertThat(stored().candidates()).allMatch(one -> one.tasks() > 0 && one.tasks() < 10);

    choose(models + " --budget 1000").exited(0);
    assertThat(stored().winner()).isEqualTo("openai/dear");
    assertThat(server.requests).extracting(ModelServer.Asked::body).doesNotHaveDuplicates();
  }

  @Test
  void noCandidateIsTheCheapestIfNonePassesATask() {
    assertThat(
            shell
                .parley("choose --data-dir data --save-to c --agent idle --agent idle --margin 50")
                .exited(0)
                .out())
        .contains("idle #2", "No candidate has passed a task");
    assertThat(stored().outcome()).isEqualTo(Outcome.WITHIN_MARGIN);
    assertThat(stored().cheapest()).isNull();
  }

  @Test
  void aCandidateThatCannotBeScoredStopsThePlay() {
    assertThat(choose("--agent reference --agent-llm openai/broken").exited(3).err())
        .contains("openai/broken");
    assertThat(stored().outcome()).isEqualTo(Outcome.UNFINISHED);
    assertThat(stored().conversations()).isLessThanOrEqualTo(20);
  }

  @Test
  void aConfigFileServesChooseAndRunWhichGrowsACandidatesRun() {
    shell.write("setup/terse.md", "Be terse.");
    shell.write(
        "setup/models.yaml",
        """
        format_version: 1
        data_dir: ../data
        Num-Tasks: 4
        margin: 10
        agent-llm: openai/cheap
        agent-llm-args: %s
        candidates:
          - name: terse
            agent-instruction: terse.md
          - agent: idle
        """
            .formatted(server.arguments()));
    shell.parley("choose --config setup/models.yaml --save-to c").exited(0);
    assertThat(stored().outcome()).isEqualTo(Outcome.OUT_OF_TASKS);
    assertThat(stored().margin()).isEqualTo(0.1);
    assertThat(server.requests).allMatch(asked -> asked.system().contains("Be terse."));

    String run = "run --config setup/models.yaml --save-to runs/c/terse --auto-resume";
    assertThat(shell.parley(run).exited(2).err()).contains("--candidate", "terse, idle");
    assertThat(shell.parley(run + " --candidate terse --num-tasks 6").exited(0).out())
        .contains("6 of 6 passed");
    assertThat(server.requests).extracting(ModelServer.Asked::body).doesNotHaveDuplicates();
  }

  @Test
  void aBadConfigFileIsRefusedWithItsLine() {
    for (List<String> bad :
        List.of(
            List.of("split: base\nbudgett: 5", "line 2: choose has no option --budgett"),
            List.of("\nbudget: lots", "line 2: Invalid value for option '--budget'"),
            List.of("split: a\ntask_split_name: b", "line 2: task_split_name is given twice"),
            List.of("candidates: [a, b]", "line 1: candidates is a list, with entries"),
            List.of("candidates:\n- agent: idle\n  seed: 3", "line 3: seed is the same for every"),
            List.of("format_version: 2", "Use a newer Parley"))) {
      shell.write("c.yaml", bad.get(0));
      assertThat(shell.parley("choose --config c.yaml").exited(2).err())
          .contains("c.yaml", bad.get(1));
    }
  }

  @Test
  void theFirstFormatOfAChoiceStillOpens() {
    Choice choice = Choice.read(Path.of("src/test/resources/choice-format-1"));
    assertThat(ChoiceText.of(choice)).contains("Winner: reference.", "careless", "beaten");
  }
}
