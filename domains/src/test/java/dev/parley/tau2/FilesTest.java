package dev.parley.tau2;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.domains.retail.SmallShop;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesTest {
  private static final String INFO =
      """
      "info": {"git_commit": "x", "num_trials": 1, "max_steps": 9, "max_errors": 1,
       "user_info": {"implementation": "u"}, "agent_info": {"implementation": "a"},
       "environment_info": {"domain_name": "retail", "policy": ""}}""";
  private static final String TASKS =
      """
      "tasks": [{"id": "t", "user_scenario": {"instructions": "x"}, "evaluation_criteria": {"actions": []}}]""";
  private static final String SIMULATION =
      """
      {"id": "%s", "task_id": "t", "termination_reason": "user_stop", "ticks": null, "odd": NaN, "messages": [
        {"role": "system", "content": "Be fair."},
        {"role": "assistant", "tool_calls": [
          {"id": "c", "name": "calculate", "arguments": {"expression": "1+1"}},
          {"id": "d", "name": "calculate", "arguments": {"expression": "2+2"}}]},
        {"role": "tool", "tool_messages": [{"role": "tool", "id": "d", "content": "5.0"}]},
        {"role": "user", "content": "###STOP###"}]}""";
  private static final String SIMULATIONS =
      "\"simulations\": [" + SIMULATION.formatted("a") + "," + SIMULATION.formatted("b") + "]";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Path results(String... parts) throws IOException {
    return file("results.json", "{" + String.join(",\n", parts) + "}");
  }

  private static List<Simulation> all(Path path) {
    List<Simulation> simulations = new ArrayList<>();
    ResultsFile.open(path).forEach(simulations::add);
    return simulations;
  }

  @Test
  void keysComeInAnyOrderAndAFolderStandsForItsFile() throws IOException {
    List<Simulation> usual = all(results(INFO, TASKS, SIMULATIONS));
    results(SIMULATIONS, TASKS, "\"extra\": [{}]", INFO);
    assertThat(all(folder)).hasSize(2).isEqualTo(usual);
  }

  @Test
  void theDirectoryFormatIsReadInOrderOfNameAndCheckedAgainstItsIndex() throws IOException {
    file("simulations/z.json", SIMULATION.formatted("z"));
    file("simulations/y.json", SIMULATION.formatted("y"));
    assertThat(all(results(INFO, TASKS, SIMULATIONS)))
        .map(Simulation::id)
        .containsExactly("y", "z");
    assertThat(all(file("other.json", "{" + INFO + "," + TASKS + "," + SIMULATIONS + "}")))
        .map(Simulation::id)
        .containsExactly("a", "b");
    Path indexed = results(INFO, TASKS, "\"simulation_index\": [{\"id\": \"y\"}, {\"id\": \"x\"}]");
    assertThatThrownBy(() -> all(indexed))
        .hasMessageEndingWith("lists simulations/x.json, which is missing.");
  }

  @Test
  void damageIsNamedWithItsPlace() throws IOException {
    Map<String, String> faults =
        Map.of(
            "[]",
            "holds no conversation",
            "5",
            "expected an object",
            "{" + INFO + "}",
            "it has no \"tasks\"",
            "{" + INFO + "," + TASKS + ", \"simulations\": 3}",
            "\"simulations\" must be a list",
            "{" + INFO + "," + TASKS + "," + SIMULATIONS.substring(0, 200),
            "it ends in the middle",
            "{" + INFO + "," + TASKS + "," + SIMULATIONS + "} {}",
            "more text after the end",
            "{" + INFO + "," + TASKS + "," + SIMULATIONS.replace("\"user\"", "\"cat\"") + "}",
            "at simulations[0].messages[3].role: expected one of");
    for (Map.Entry<String, String> fault : faults.entrySet()) {
      Path file = file("bad.json", fault.getKey());
      assertThatThrownBy(() -> all(file))
          .isInstanceOf(BadInputException.class)
          .hasMessageContainingAll("bad.json", fault.getValue());
    }
  }

  @Test
  void aReplayFillsInMissingOutputsAndListsChangedOnes() throws IOException {
    Path path = results(INFO, TASKS, SIMULATIONS);
    Simulation simulation = all(path).get(0);
    Replay replay =
        Replays.of(SmallShop.upstream(), simulation, ResultsFile.open(path).taskOf(simulation));
    assertThat(replay.verdict().passed()).isTrue();
    assertThat(replay.transcript().messages().subList(1, 3))
        .containsExactly(
            new Message.Result(Party.AGENT, "c", "2.0", false),
            new Message.Result(Party.AGENT, "d", "4.0", false));
    assertThat(replay.changes())
        .map(it -> it.message() + " " + it.recorded() + " " + it.replayed())
        .containsExactly("2 5.0 4.0");
  }

  @Test
  void whatIsWrittenReadsBack() throws IOException {
    ResultsFile source = ResultsFile.open(results(INFO, TASKS));
    Tau2Data shop = SmallShop.upstream();
    Task task = source.tasks().get(0);
    Transcript transcript =
        new Transcript(
            List.of(
                Transcript.GREETING,
                new Message.Calls(
                    Party.CUSTOMER, List.of(ToolCall.malformed("c", "toggle_data", "{")), "Hm"),
                new Message.Result(Party.CUSTOMER, "c", "Error", true)),
            Ending.USER_STOP);
    RewardInfo reward =
        RewardInfo.of(shop, task, shop.scorer().score(task, transcript)).orElseThrow();
    Simulation simulation =
        new Simulation(
            "s",
            "t",
            "",
            "",
            1.5,
            Ending.USER_STOP,
            null,
            null,
            reward,
            StoredMessage.of(transcript.messages()),
            0,
            7L,
            null);
    Path file = folder.resolve("export.json");
    try (OutputStream out = Files.newOutputStream(file)) {
      ResultsFile.write(out, source.info(), source.tasks(), sink -> sink.accept(simulation));
    }
    assertThat(all(file)).containsExactly(simulation);
    assertThat(all(file).get(0).transcript()).isEqualTo(transcript);
    assertThat(Files.readString(file))
        .contains(
            "\"DB\": 1.0", "\"termination_reason\": \"user_stop\"", "\"requestor\": \"user\"");
  }

  @Test
  void aCheckoutOrItsDataFolderLoadsAndListsWhatItUsed() throws IOException {
    for (Map.Entry<String, byte[]> entry : SmallShop.files().entrySet()) {
      file(
          "data/" + entry.getKey(),
          "\uFEFF" + new String(entry.getValue(), UTF_8).replace("\n", "\r\n"));
    }
    for (String place : List.of("", "data", "data/tau2")) {
      Tau2Data first = Tau2Data.load(DataFiles.at(folder.resolve(place)), "retail", false);
      assertThat(first.files()).hasSize(5).containsKey("tau2/domains/retail/db.json");
      assertThat(
              Tau2Data.load(DataFiles.of(first.files()), "retail", false)
                  .policy(Conversations.task("{}")))
          .isEqualTo("Be fair.\n");
    }
    assertThat(DataFiles.areAt(folder.resolve("data/tau2/domains"))).isFalse();
    assertThatThrownBy(() -> Tau2Data.load(DataFiles.at(folder), "airline", false))
        .hasMessageEndingWith("policy.md is missing.");
    assertThatThrownBy(() -> Tau2Data.load(DataFiles.at(folder), "retail", true))
        .hasMessageContaining("no solo mode");
    assertThatThrownBy(() -> Tau2Data.load(DataFiles.at(folder), "mock", false))
        .hasMessageContaining("airline, retail, telecom, telecom-workflow, or run it")
        .hasMessageContaining("--tau2-python");
  }
}
