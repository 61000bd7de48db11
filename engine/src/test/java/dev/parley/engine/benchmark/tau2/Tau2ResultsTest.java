package dev.parley.engine.benchmark.tau2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.engine.model.Usage;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Spend;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Tau2ResultsTest {
  private static final String HEAD =
      """
      "info": {"git_commit": "x", "num_trials": 1, "max_steps": 200, "max_errors": 10,
        "user_info": {"implementation": "user_simulator", "llm": "gpt-4.1"},
        "agent_info": {"implementation": "llm_agent", "llm": "openai/m", "llm_args": {
          "temperature": 0.5, "api_key": "sk-one", "extra_headers": {"X-Team": "sk-two"},
          "extra_body": {"reasoning": {"effort": "high", "login": "sk-three"}}}},
        "environment_info": {"domain_name": "retail", "policy": "Be kind."}},
      "tasks": [{"id": "t", "user_scenario": {"instructions": "x"}}]
      """;

  @TempDir Path folder;

  private static String simulation(String ending, String reward) {
    return """
        {"id": "s", "task_id": "t", "trial": 0, "start_time": "", "duration": 1.5, "agent_cost": 0.25,
         "termination_reason": "%s", "reward_info": %s, "messages": [
          {"role": "assistant", "content": "Hi! How can I help you today?"},
          {"role": "user", "content": "Hello"},
          {"role": "assistant", "content": "No", "usage": {"prompt_tokens": 7, "completion_tokens": 2}}]}
        """
        .formatted(ending, reward);
  }

  private StoredRun file(String... simulations) throws IOException {
    Files.writeString(
        folder.resolve("r.json"),
        "{" + HEAD + ", \"simulations\": [" + String.join(",", simulations) + "]}");
    return StoredRun.open("r.json", folder);
  }

  private static List<Episode> episodes(StoredRun run) {
    List<Episode> episodes = new ArrayList<>();
    run.forEach(episodes::add);
    return episodes;
  }

  @Test
  void rewardsAreAsStoredAndRepeatedTrialsAreNumberedOn() throws IOException {
    StoredRun run =
        file(
            simulation("user_stop", "{\"reward\": 1}"),
            simulation("user_error", "{\"reward\": 0}"),
            simulation("infrastructure_error", "{\"reward\": 0}"),
            simulation("user_stop", "null"));

    assertThat(run.manifest().trials()).isEqualTo(4);
    assertThat(episodes(run)).extracting(Episode::trial).containsExactly(0, 1, 2, 3);
    assertThat(episodes(run))
        .extracting(Episode::isScored)
        .containsExactly(true, true, false, false);
    assertThat(episodes(run))
        .extracting(Episode::isPassed)
        .containsExactly(true, false, false, false);
    assertThat(episodes(run).get(0).agent())
        .isEqualTo(
            new Spend(
                new Usage(7, 0, 0, 2, 0), new BigDecimal("0.25"), 0, 0, List.of(0L), List.of()));
  }

  @Test
  void keysInTheArgumentsAreLeftBehind() throws IOException {
    assertThat(Json.text(file().manifest()))
        .contains("\"temperature\":0.5", "\"reasoning\":{\"effort\":\"high\"}")
        .doesNotContain("sk-");
  }

  @Test
  void aFolderOfSimulationsOpensByItsNameUnderRuns() throws IOException {
    Path parts = Files.createDirectories(folder.resolve("runs/theirs/simulations"));
    Files.writeString(parts.resolveSibling("results.json"), "{" + HEAD + "}");
    Files.writeString(parts.resolve("s.json"), simulation("user_stop", "{\"reward\": 1}"));

    assertThat(episodes(StoredRun.open("theirs", folder)))
        .extracting(Episode::isPassed)
        .containsExactly(true);
  }

  @Test
  void aConversationOfAnUnknownTaskIsRefusedByName() {
    assertThatThrownBy(() -> file(simulation("user_stop", "null").replace("\"t\"", "\"u\"")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("r.json: simulation s is of task u");
  }
}
