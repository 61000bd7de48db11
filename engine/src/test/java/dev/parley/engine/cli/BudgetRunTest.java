package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.engine.report.Formats;
import dev.parley.task.Task;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs in which every call costs a dollar. */
@Timeout(120)
class BudgetRunTest {
  @TempDir Path folder;

  @Test
  void erroredConversationsChangeTheCostPerConversationNowhere() {
    Shell shell = new Shell(folder);
    shell.write("p.csv", "model,input,output\nagent,1000,0\n");
    Task failing = Shell.allTasks().get(1);
    try (ModelServer server =
        new ModelServer(
            asked ->
                asked.task().equals(failing) && asked.body().path("messages").size() > 3
                    ? Response.error(400, "bad", "No.")
                    : asked.playedBy(ModelServer.reference()))) {
      shell.run(server.flags("agent", "agent") + " --prices p.csv").exited(3);
      long calls = server.requests.stream().filter(asked -> !asked.task().equals(failing)).count();
      String cost = Formats.dollars(BigDecimal.valueOf(calls));
      assertThat(shell.score("r").at("/per_conversation/cost").asDouble())
          .isEqualTo((double) calls);
      assertThat(shell.parley("score r").out()).contains(cost + " if scored");
      shell.parley("report r --out r.html").exited(0);
      assertThat(shell.read("r.html"))
          .containsPattern(Pattern.quote(cost) + "<[^$]*agent, per conversation");
      assertThat(shell.parley("leaderboard r --min-tasks 1").exited(0).out()).contains(cost);
    }
  }

  @Test
  void aBudgetBuysFinishedConversationsAndAStoppedRunSaysThatTheyAreNoFairSample() {
    Shell shell = new Shell(folder, 40);
    shell.write("p.csv", "model,input,output\nagent,1000,0\n");
    try (ModelServer server = new ModelServer(asked -> asked.playedBy(ModelServer.reference()))) {
      String flags =
          server.flags("agent", "agent") + " --prices p.csv --max-concurrency 40 --auto-resume";
      Shell.Result stopped = shell.run(flags + " --budget 80").exited(3);
      assertThat(server.requests).hasSizeBetween(76, 84);
      JsonNode score = shell.score("r");
      assertThat(score.at("/usage/0/cost").asDouble()).isGreaterThan(0.85 * server.requests.size());
      String warning = "cover only " + score.path("scored").asInt() + " of its 40 families";
      assertThat(score.path("warnings").toString()).contains("not a fair sample", warning);
      assertThat(stopped.out()).contains("not a fair sample");
      assertThat(shell.parley("score r").out()).contains("not a fair sample");
      shell.parley("report r --out r.html").exited(0);
      assertThat(shell.read("r.html")).contains(warning);

      shell.run(flags + " --budget 160").exited(3);
      assertThat(server.requests).hasSizeBetween(152, 168);
      shell.run(flags + " --budget 10000").exited(0);
      assertThat(shell.score("r").path("warnings")).isEmpty();
      int whole = server.requests.size();
      shell.parley("run --data-dir data --save-to just " + flags + " --budget " + whole).exited(0);
    }
  }
}
