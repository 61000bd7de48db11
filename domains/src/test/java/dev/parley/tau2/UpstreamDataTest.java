package dev.parley.tau2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Tau2Verdict.Check;
import dev.parley.script.Player;
import dev.parley.task.Task;
import dev.parley.transcript.ChangedOutput;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Against τ²-bench's own data and recordings, which the project does not ship. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class UpstreamDataTest {
  private static final Path MATERIAL =
      Path.of(System.getProperty("parley.root", ".."), "../shared/tau2");

  private final Map<String, Tau2Data> loaded = new HashMap<>();

  @BeforeEach
  void needsTheMaterial() {
    assumeTrue(Files.isDirectory(MATERIAL), "Needs ../shared, for τ²-bench's data.");
  }

  private Tau2Data benchmark(String domain, boolean solo) {
    return loaded.computeIfAbsent(
        domain + solo, key -> Tau2Data.load(DataFiles.at(MATERIAL), domain, solo));
  }

  @ParameterizedTest
  @CsvSource({"airline, 200, 1189", "retail, 296, 2083", "telecom, 228, 1577"})
  void vectorsGiveTheRecordedOutputsAndRewards(String domain, int conversations, int calls) {
    Tau2Data benchmark = benchmark(domain, false);
    ResultsFile file = ResultsFile.open(MATERIAL.resolve("vectors/" + domain + ".json"));
    List<Simulation> simulations = new ArrayList<>();
    file.forEach(simulations::add);
    int compared = 0;
    for (Simulation simulation : simulations) {
      Task task = file.taskOf(simulation);
      Replay replay = Replays.of(benchmark, simulation, task);
      List<Message> recorded = simulation.transcript().messages();
      assertThat(replay.transcript().messages()).hasSameSizeAs(recorded);
      for (int i = 0; i < recorded.size(); i++) {
        if (recorded.get(i) instanceof Message.Result theirs) {
          Message.Result ours = (Message.Result) replay.transcript().messages().get(i);
          String place = simulation.id() + ", message " + i;
          assertThat(ours.error()).as(place).isEqualTo(theirs.error());
          if (simulation.messages().get(i).content() != null) {
            assertThat(ours.content()).as(place).isEqualTo(theirs.content());
          }
          compared++;
        }
      }
      assertThat(replay.changes()).isEmpty();
      assertThat(RewardInfo.of(benchmark, task, replay.verdict()))
          .as(simulation.id())
          .contains(simulation.rewardInfo());
    }
    assertThat(simulations).hasSize(conversations);
    assertThat(compared).isEqualTo(calls);
  }

  @ParameterizedTest
  @CsvSource({
    "airline-whissle, 50", "airline-gpt-5.4, 50", "airline-ollama-qwen2.5-7b, 50",
    "retail-gpt-4.1, 40", "telecom-gpt-4.1, 40", "telecom-solo-gpt-4.1, 40"
  })
  void realConversationsGiveTheRecordedRewards(String name, int conversations) {
    ResultsFile file = ResultsFile.open(MATERIAL.resolve("recorded/" + name + ".json"));
    Tau2Data benchmark = benchmark(file.info().environmentInfo().domainName(), file.info().solo());
    List<String> seen = new ArrayList<>();
    file.forEach(
        simulation -> {
          Replay replay = Replays.of(benchmark, simulation, file.taskOf(simulation));
          Tau2Verdict stored = simulation.rewardInfo().verdict();
          assertThat(replay.verdict().reward()).as(simulation.id()).isEqualTo(stored.reward());
          assertThat(replay.verdict().failed()).as(simulation.id()).isEqualTo(stored.failed());
          assertThat(replay.changes()).as(simulation.id()).noneMatch(ChangedOutput::matters);
          seen.add(simulation.id());
        });
    assertThat(seen).hasSize(conversations);
  }

  @ParameterizedTest
  @ValueSource(strings = {"airline", "retail", "telecom"})
  void schemasAreUpstreamsButForDescriptions(String domain) throws IOException {
    JsonNode signatures =
        Json.MAPPER.readTree(MATERIAL.resolve("signatures/" + domain + ".json").toFile());
    Tau2Data benchmark = benchmark(domain, false);
    for (Party side : Party.values()) {
      JsonNode ours =
          Json.tree(benchmark.environment().tools(benchmark.tasks().get(0), side).specs());
      for (List<JsonNode> described = ours.findParents("description");
          !described.isEmpty();
          described = ours.findParents("description")) {
        described.forEach(node -> ((ObjectNode) node).remove("description"));
      }
      assertThat(ours.valueStream().toList())
          .isEqualTo(
              signatures.path(side == Party.AGENT ? "agent" : "customer").valueStream().toList());
    }
  }

  @ParameterizedTest
  @CsvSource({"airline, false, 23", "retail, false, 6", "telecom, false, 0", "telecom, true, 0"})
  void doingNothingScoresTheFloor(String domain, boolean solo, int floor) {
    Tau2Data benchmark = benchmark(domain, solo);
    List<Task> tasks = benchmark.splits().select("base", benchmark.tasks());
    List<Task> passed =
        tasks.stream()
            .filter(task -> played(benchmark, task, Tau2Players.idle(solo)).passed())
            .toList();
    assertThat(passed).hasSize(floor);
    assertThat(tasks.stream().filter(benchmark.scorer()::idlePasses))
        .containsExactlyElementsOf(passed);
  }

  @ParameterizedTest
  @CsvSource({
    "airline, false, 50, 0",
    "retail, false, 114, 40",
    "telecom, false, 2285, 0",
    "telecom-workflow, true, 2285, 0"
  })
  void theReferencePassesAllThatAJudgeLetsPass(String domain, boolean solo, int tasks, int judged) {
    Tau2Data benchmark = benchmark(domain, solo);
    List<Tau2Verdict> verdicts =
        benchmark.tasks().stream()
            .map(task -> played(benchmark, task, Tau2Players.reference(solo)))
            .toList();
    assertThat(verdicts)
        .hasSize(tasks)
        .filteredOn(Tau2Verdict::awaitsJudge)
        .hasSize(judged)
        .noneMatch(Tau2Verdict::passed);
    assertThat(verdicts)
        .map(
            it -> it.judged(it.unjudged().stream().map(text -> new Check(text, true, "")).toList()))
        .allMatch(it -> it.passed() && it.caveats().isEmpty());
  }

  @Test
  void referenceActionsThatFailAreListed() {
    Tau2Data retail = benchmark("retail", false);
    assertThat(
            retail.tasks().stream().flatMap(task -> retail.scorer().failedActions(task).stream()))
        .hasSize(18);
    assertThat(retail.tasks())
        .filteredOn(
            task ->
                retail.scorer().failedActions(task).stream()
                    .anyMatch(Tau2Scorer.FailedAction::write))
        .map(Task::id)
        .containsExactly("64", "105");
  }

  private static Tau2Verdict played(Tau2Data benchmark, Task task, Player agent) {
    return benchmark.scorer().score(task, Conversations.play(benchmark, task, agent));
  }
}
