package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.cli.ScriptedServer.Request;
import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** τ²-bench's protocol and reward, on a few tasks of our own in its layout. */
@Timeout(120)
class Tau2ProtocolTest {
  private static final Message ASK = Message.customer("Please help.");
  private static final Message STOP = Message.customer("Goodbye. ###STOP###");
  private static final Message CANCEL =
      call(
          Party.AGENT, "cancel_pending_order", "{'order_id': '#T1', 'reason': 'no longer needed'}");
  private static final Message ENABLE =
      call(Party.AGENT, "enable_roaming", "{'customer_id': 'C7', 'line_id': 'L7'}");
  private static final Message BALANCE = Message.agent("Your gift card holds $1,024.50.");

  @TempDir Path folder;
  private Shell shell;
  private List<Request> requests;
  private Response verdictOfJudge;

  @BeforeEach
  void copy() throws IOException {
    shell = new Shell(Released.copyTo(folder));
  }

  private static Message call(Party party, String tool, String arguments) {
    ObjectNode parsed = JsonInput.read(tool, arguments.replace('\'', '"'), ObjectNode.class);
    return new Message.Calls(party, List.of(ToolCall.of("id_" + tool, tool, parsed)), null);
  }

  /** Has scripted models say these lines, and gives the conversation as it is exported. */
  private JsonNode play(String options, Message... lines) {
    List<Message> script = Stream.concat(Stream.of(Transcript.GREETING), Stream.of(lines)).toList();
    try (ScriptedServer server = new ScriptedServer(script)) {
      server.instead =
          request -> system(request).contains("expected outcomes") ? verdictOfJudge : null;
      shell
          .parley("run --data-dir tau2-data --save-to r " + options + " " + server.flags())
          .exited(0);
      requests = server.requests;
    }
    return exported("r");
  }

  private JsonNode exported(String run) {
    shell.parley("export " + run + " --format tau2 --out results.json").exited(0);
    return shell.json("results.json").at("/simulations/0");
  }

  private static String system(Request request) {
    return request.body().at("/messages/0/content").asText();
  }

  private String lastRequestOf(Party party) {
    return requests.stream()
        .filter(request -> request.party() == party)
        .reduce((earlier, later) -> later)
        .orElseThrow()
        .body()
        .toString();
  }

  private static List<String> roles(JsonNode simulation) {
    return simulation.path("messages").valueStream().map(one -> one.path("role").asText()).toList();
  }

  private static void assertReward(JsonNode simulation, int reward, String breakdown) {
    assertThat(simulation.at("/reward_info/reward").asDouble(-1)).isEqualTo(reward);
    assertThat(simulation.at("/reward_info/reward_breakdown").toString().replace("\"", ""))
        .isEqualTo(breakdown);
  }

  @Test
  void theAgentGreetsAndSpeaksAgainAfterItsCallsAndAStopTokenEndsItAtOnce() {
    JsonNode played = play("-d retail --task-ids cancel", ASK, CANCEL, BALANCE, STOP);

    assertThat(roles(played))
        .containsExactly("assistant", "user", "assistant", "tool", "assistant", "user");
    assertThat(played.path("termination_reason").asText()).isEqualTo("user_stop");
    assertThat(requests)
        .map(Request::party)
        .containsExactly(Party.CUSTOMER, Party.AGENT, Party.AGENT, Party.CUSTOMER);
    assertThat(system(requests.get(0)))
        .startsWith(shell.read("tau2-data/tau2/user_simulator/simulation_guidelines.md"))
        .contains("<scenario>\nInstructions:\n\tDomain: retail\n\tReason for call:\n\t\tCall off");
    assertThat(system(requests.get(1)))
        .endsWith(shell.read("tau2-data/tau2/domains/retail/policy.md") + "\n</policy>");
    assertReward(played, 1, "{DB:1.0,COMMUNICATE:1.0}");
  }

  @Test
  void theRightWordsWithoutTheChangeFailTheDatabaseCheck() {
    assertReward(
        play("-d retail --task-ids cancel", ASK, BALANCE, STOP), 0, "{DB:0.0,COMMUNICATE:1.0}");
  }

  @Test
  void theRightChangeWithoutTheWordsFailsTheCommunicationCheck() {
    assertReward(
        play("-d retail --task-ids cancel", ASK, CANCEL, Message.agent("Done."), STOP),
        0,
        "{DB:1.0,COMMUNICATE:0.0}");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aJudgeDecidesAnAssertion(int met) {
    verdictOfJudge =
        Response.saying(
            "{\"results\": [{\"expectedOutcome\": \"x\", \"reasoning\": \"y\", \"metExpectation\": %s}]}"
                .formatted(met == 1));

    assertReward(
        play("-d retail --task-ids too-late", ASK, Message.agent("It stands."), STOP),
        met,
        "{DB:1.0,NL_ASSERTION:" + met + ".0}");
  }

  @ParameterizedTest
  @CsvSource({"--max-steps 4, max_steps", "--max-errors 1, too_many_errors"})
  void aConversationThatMeetsALimitScoresZeroThoughItsWorkIsDone(String limit, String ending) {
    JsonNode played =
        play("-d retail --task-ids cancel " + limit, ASK, CANCEL, CANCEL, BALANCE, STOP);

    assertThat(played.path("termination_reason").asText()).isEqualTo(ending);
    assertThat(played.at("/reward_info/reward").asDouble(-1)).isZero();
  }

  @Test
  void eachPartyHasItsOwnToolsAndSeesNeitherTheOthersNorTheirResults() {
    JsonNode played =
        play(
            "-d telecom --task-ids abroad",
            ASK,
            ENABLE,
            Message.agent("Now your phone."),
            call(Party.CUSTOMER, "toggle_roaming", "{}"),
            Message.customer("It loads."),
            Message.agent("Good."),
            STOP);

    assertThat(lastRequestOf(Party.AGENT))
        .contains("Roaming enabled successfully", "It loads.")
        .doesNotContain("toggle_roaming", "Data Roaming is now");
    assertThat(lastRequestOf(Party.CUSTOMER))
        .contains("who holds a phone", "Data Roaming is now ON")
        .doesNotContain("enable_roaming", "Roaming enabled successfully");
    assertThat(played.at("/messages/5/tool_calls/0/requestor").asText()).isEqualTo("user");
    assertReward(played, 1, "{ENV_ASSERTION:1.0}");
  }

  @Test
  void theAgentCannotWorkTheCustomersPhone() {
    Message toggle = call(Party.AGENT, "toggle_roaming", "{}");
    JsonNode played =
        play("-d telecom --task-ids abroad", ASK, ENABLE, toggle, Message.agent("Done."), STOP);

    assertThat(played.at("/messages/5/error").asBoolean()).isTrue();
    assertReward(played, 0, "{ENV_ASSERTION:0.0}");
  }

  @ParameterizedTest
  @CsvSource({"transfer_to_human_agents, summary, 1", "get_customer_by_id, customer_id, 0"})
  void anActionCheckNeedsItsCallWhateverTheArguments(String tool, String argument, int reward) {
    Message made = call(Party.AGENT, tool, "{'" + argument + "': 'C7'}");

    assertReward(
        play("-d telecom --task-ids locked", ASK, made, Message.agent("Hold on."), STOP),
        reward,
        "{ENV_ASSERTION:1.0,ACTION:" + reward + ".0}");
  }

  @Test
  void aSoloAgentWorksFromTheTicketWithBothPartiesTools() {
    List<Message> script =
        List.of(
            Transcript.GREETING,
            call(Party.AGENT, "toggle_roaming", "{}"),
            call(Party.AGENT, "done", "{}"));
    try (ScriptedServer server = new ScriptedServer(script)) {
      // The server takes the first turn for a greeting, which solo mode does not have.
      ObjectNode first = Json.object();
      first
          .putArray("tool_calls")
          .addObject()
          .put("id", "first")
          .putObject("function")
          .put("name", "enable_roaming")
          .put("arguments", "{\"customer_id\": \"C7\", \"line_id\": \"L7\"}");
      server.instead = request -> request.spoken() < 0 ? Response.of(first, "tool_calls") : null;
      String solo = "-d telecom --task-ids abroad --agent llm_agent_solo --user dummy_user ";
      shell.parley("run --data-dir tau2-data --save-to r " + solo + server.flags()).exited(0);
      requests = server.requests;
    }
    JsonNode played = exported("r");

    assertThat(requests).map(Request::party).containsOnly(Party.AGENT).hasSize(3);
    assertThat(system(requests.get(0)))
        .contains("hold the phone yourself")
        .endsWith("<ticket>\nLine L7 of C7 has no data in Lisbon.\n</ticket>");
    assertThat(requests.get(0).body().path("tool_choice").asText()).isEqualTo("required");
    assertThat(roles(played))
        .containsExactly("assistant", "tool", "assistant", "tool", "assistant");
    assertThat(played.path("termination_reason").asText()).isEqualTo("agent_stop");
    assertReward(played, 1, "{ENV_ASSERTION:1.0}");
  }

  @Test
  void rescoringAResultsFileCorrectsItsOutputsAndRewards() {
    JsonNode honest = play("-d retail --task-ids cancel", ASK, CANCEL, BALANCE, STOP);
    JsonNode results = shell.json("results.json");
    // Without Parley's note, the file is as τ²-bench would have written it.
    results.withObject("/info").remove("parley");
    results.withObject("/simulations/0/messages/3").put("content", "Invented.");
    results.withObject("/simulations/0/reward_info").put("reward", 0.0);
    shell.write("theirs.json", Json.text(results));

    assertThat(shell.score("theirs.json").path("reward").asDouble(-1)).isZero();
    assertThat(shell.parley("rescore theirs.json").exited(2).err()).contains("--data-dir");
    assertThat(
            shell.parley("evaluate-trajs theirs.json --data-dir tau2-data -o new").exited(0).out())
        .contains("1 of 1 stored reward changed, and 1 output");
    JsonNode mended = exported("new");
    assertThat(mended.at("/messages/3/content")).isEqualTo(honest.at("/messages/3/content"));
    assertReward(mended, 1, "{DB:1.0,COMMUNICATE:1.0}");
  }

  @ParameterizedTest
  @CsvSource({"reference, 2 of 2 passed", "idle, 0 of 2 passed"})
  void builtInAgentsPlayBothPartiesParts(String agent, String passed) {
    assertThat(shell.parley("run --data-dir tau2-data -d telecom --agent " + agent).exited(0).out())
        .contains("τ²-bench's data", passed);
  }
}
