package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.task.Task;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Against stored runs of 40 tasks, of which "good" passes all and "bad" none. */
@Timeout(120)
class StopEarlyTest {
  @TempDir static Path folder;
  private static Shell shell;

  @BeforeAll
  static void baselines() {
    shell = new Shell(folder, 40);
    shell.parley("run --data-dir data --save-to good").exited(0);
    shell.parley("run --data-dir data --save-to bad --agent idle").exited(0);
  }

  private static int played(String run) {
    return shell.json("runs/" + run + "/run.json").path("task_ids").size();
  }

  @Test
  void theGateStopsOnceTheCandidateIsClearlyBetterWorseOrWithinTheMargin() {
    String out = shell.parley("gate bad up --stop-early --agent reference").exited(0).out();
    assertThat(out.replaceAll("\\s+", " ")).contains("PROMOTE", "allowing for the early stop");
    assertThat(played("up")).isEqualTo(10);
    assertThat(shell.parley("gate bad up").exited(0).out()).isEqualTo(out);

    assertThat(shell.parley("gate good down --stop-early --agent idle").exited(1).out())
        .contains("BLOCK");
    assertThat(played("down")).isEqualTo(10);

    String same = "gate good same --stop-early --agent reference";
    shell.parley(same + " --no-regression --margin 30").exited(0);
    assertThat(played("same")).isEqualTo(20);
    // No task changed, but 20 of them cannot rule out a loss of 5 points.
    assertThat(shell.parley("gate good same --no-regression").exited(1).out())
        .contains("UNDECIDED");
    assertThat(shell.parley(same).exited(1).out()).contains("UNDECIDED");
    assertThat(played("same")).isEqualTo(40);
  }

  @Test
  void aSuiteStopsEarlyButNeverBeforeItsMustPassTasks() {
    String test = "test --data-dir data --baseline good --stop-early ";
    assertThat(shell.parley(test + "--agent idle --retries 1 --save-to fell").exited(1).out())
        .contains("Stopped early, at 10 of 40 tasks");
    assertThat(played("fell_retry1")).isEqualTo(10);

    assertThat(shell.parley(test + "--margin 30 --save-to held").exited(0).out())
        .contains("Stopped early, at 20 of 40 tasks");
    String skipped =
        Shell.allTasks().stream()
            .map(Task::id)
            .filter(id -> !shell.read("runs/held/run.json").contains(id))
            .findFirst()
            .orElseThrow();
    assertThat(shell.parley(test + "--margin 30 --must-pass " + skipped).exited(0).out())
        .contains("Stopped early", skipped);
    assertThat(shell.parley(test + "--fail-under 90").exited(2).err()).contains("cannot go with");
  }

  @Test
  void theGatePlaysNothingThatItCouldNotDecide() {
    assertThat(shell.parley("gate good x --stop-early").exited(2).err()).contains("--agent-llm");
    assertThat(shell.parley("gate good bad --agent idle").exited(2).err())
        .contains("goes with --stop-early");
    try (ModelServer server = new ModelServer(asked -> ScriptedServer.Response.saying("Hi."))) {
      String customer = server.flags("user", "customer");
      assertThat(shell.parley("gate good x --stop-early --agent idle " + customer).exited(2).err())
          .contains("More than the agent would differ", "--user-llm");
    }
    assertThat(folder.resolve("runs/x")).doesNotExist();
  }
}
