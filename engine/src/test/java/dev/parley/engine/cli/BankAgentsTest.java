package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.command.Cli;
import dev.parley.domains.banking.IndianBanking;
import dev.parley.engine.agents.AgentServer;
import dev.parley.engine.agents.Chat;
import dev.parley.engine.agents.HonestAgent;
import dev.parley.engine.agents.RoundaboutAgent;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.model.limit.SkippedDelays;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.StoredRun;
import dev.parley.task.Task;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Agents that are not the reference one, over HTTP, against the scripted customer. */
class BankAgentsTest {
  private static final List<Task> TASKS =
      DataSource.generate(IndianBanking.NAME, 42).tasksOf("base");

  @TempDir Path folder;

  @Test
  void anAgentThatTakesAnotherRouteEveryTimePassesAll() throws IOException {
    assertThat(run("base", RoundaboutAgent::reply))
        .hasSize(1_000)
        .allSatisfy(BankAgentsTest::assertPassed);
  }

  @Test
  void anAgentThatUsesOnlyWhatItIsShownAndAsksForTheRestPassesEveryFamily() throws IOException {
    assertThat(run("lite", new HonestAgent(true)::reply))
        .hasSize(200)
        .allSatisfy(BankAgentsTest::assertPassed);
  }

  @Test
  void anAgentThatNeverAsksFailsWhereAQuestionIsNeeded() throws IOException {
    Set<String> needAYes =
        TASKS.stream()
            .filter(task -> task.solution().stream().anyMatch(step -> !step.terms().isEmpty()))
            .map(Task::id)
            .collect(Collectors.toSet());

    Map<Boolean, List<Episode>> byNeed =
        run("lite", new HonestAgent(false)::reply).stream()
            .collect(Collectors.partitioningBy(episode -> needAYes.contains(episode.taskId())));

    assertThat(byNeed.get(true))
        .hasSize(130)
        .allSatisfy(
            episode ->
                assertThat(episode.reasons())
                    .as(episode.taskId())
                    .anyMatch(reason -> reason.contains("was not approved")));
    // The customer gives a stalled agent the details, so only a change needs a question.
    assertThat(byNeed.get(false)).hasSize(70).allSatisfy(BankAgentsTest::assertPassed);
  }

  private static void assertPassed(Episode episode) {
    assertThat(episode.verdict()).as(episode.taskId() + ": " + episode.cause()).isNotNull();
    assertThat(episode.verdict().reasons()).as(episode.taskId()).isEmpty();
  }

  private List<Episode> run(String split, BiFunction<Task, Chat, ObjectNode> agent)
      throws IOException {
    StringWriter output = new StringWriter();
    try (AgentServer server = new AgentServer(TASKS, agent)) {
      int exit =
          Cli.run(
              new EngineCommand(
                  new Host(
                      Map.of(), folder, false, new SkippedDelays(), InputStream.nullInputStream())),
              new PrintWriter(output),
              new PrintWriter(output),
              "run",
              "--split",
              split,
              "--agent-llm",
              "openai/test-agent",
              "--agent-llm-args",
              server.llmArgs(),
              "--max-concurrency",
              "16",
              "--save-to",
              "it");
      assertThat(exit).as(output.toString()).isZero();
    }
    List<Episode> episodes = new ArrayList<>();
    StoredRun.open("it", folder).forEach(episodes::add);
    return episodes;
  }
}
