package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.model.Models;
import dev.parley.engine.net.Binding;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.Participant;
import dev.parley.engine.run.Players;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.run.Selection;
import dev.parley.engine.serve.EnvironmentServer;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import io.modelcontextprotocol.client.McpSyncClient;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What {@code serve} offers a training loop. Retail is the quickest domain to generate. */
@Timeout(120)
class TrainingTest {
  private static final Benchmark RETAIL = DataSource.generate("retail", 42);
  private static final int MOST_OPEN = 6;

  @TempDir Path folder;
  private final List<String> notices = new CopyOnWriteArrayList<>();
  private EnvironmentServer server;
  private ServeClient client;

  /** It has memory for one seed beside its own. */
  @BeforeEach
  void serve() {
    Players players =
        new Players(
            Participant.MODEL,
            false,
            null,
            EnvironmentServer.callers("mine"),
            null,
            null,
            PromptOverrides.ours());
    RunSpec spec = RunSpec.of(RETAIL, new Selection("lite", List.of(), null), players);
    server =
        new EnvironmentServer(
            new EnvironmentServer.Offer(spec, spec.plan(note -> {}), true, true),
            new EnvironmentServer.Options(
                folder.resolve("served"),
                new EnvironmentServer.Access(Binding.local(), List.of(), null),
                new EnvironmentServer.Limits(MOST_OPEN, Duration.ofHours(1), 1),
                Models.Options.defaults().withNotices(notices::add),
                new Budget(null, BigDecimal.ZERO)));
    client = new ServeClient(server.address(), "none");
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.close();
      server = null;
    }
  }

  private ServeClient.Answer post(String path, String body) {
    return client.send("POST", path, body.replace('\'', '"'));
  }

  private JsonNode played(JsonNode episode, Benchmark data) {
    Task task = data.task(episode.path("task_id").asText()).orElseThrow();
    return client.play(episode, task, data.agent(BuiltInAgent.REFERENCE, 0), null);
  }

  private void delete(JsonNode episode) {
    client.send("DELETE", "/v1/episodes/" + episode.path("id").asText(), "");
  }

  @Test
  void anotherSeedsTaskIsPlayedOnItsOwnDataAndItsRunGoesOnAfterItWasDropped() {
    Benchmark seven = DataSource.generate("retail", 7);
    String id = seven.tasksOf("test").get(0).id();
    String wanted = "{'data_seed': 7, 'task_id': '" + id + "'}";
    JsonNode episode = post("/v1/episodes", wanted).json();
    assertThat(post("/v1/episodes", "{'data_seed': 8}").code()).isEqualTo("429 too_many_seeds");
    JsonNode result = played(episode, seven);
    assertThat(result.path("progress").asDouble()).isOne();
    assertThat(result.path("task_key").asText()).isEqualTo("retail/7/" + id);

    delete(post("/v1/episodes", "{'data_seed': 8}").json());
    delete(post("/v1/episodes", wanted).json());
    assertThat(played(post("/v1/episodes", wanted).json(), seven).path("trial").asInt()).isOne();
    stop();

    assertThat(folder.resolve("served/seeds").toFile().list()).containsExactly("7");
    RunFolder run = RunFolder.at(folder.resolve("served/seeds/7"));
    List<Episode> stored = new ArrayList<>();
    run.forEach(stored::add);
    assertThat(stored).hasSize(2).allMatch(Episode::isPassed);
    assertThat(run.manifest().served()).isEqualTo(new Manifest.Served(2, 1));
    assertThat(run.data().name().seed()).isEqualTo(7);
  }

  @Test
  void heldOutFamiliesAreInNoTrainingTaskAndAFamilyCanBeDrawn() {
    Set<String> heldOut = families("test_families");
    assertThat(heldOut).hasSize(families("base").size() / 5);
    assertThat(families("train_families"))
        .doesNotContainAnyElementsOf(heldOut)
        .hasSize(families("base").size() - heldOut.size());
    assertThat(RETAIL.tasksOf("train_families"))
        .doesNotContainAnyElementsOf(RETAIL.tasksOf("test"));

    String family = heldOut.iterator().next();
    assertThat(post("/v1/episodes", "{'family': '" + family + "'}").json().path("family").asText())
        .isEqualTo(family);
    assertThat(
            post("/v1/episodes", "{'split': 'train_families', 'family': '" + family + "'}").code())
        .isEqualTo("404 no_such_family");
  }

  private Set<String> families(String split) {
    return Set.copyOf(
        client.send("GET", "/v1/tasks?split=" + split, "").json().findValuesAsText("family"));
  }

  @Test
  void aGroupSharesItsOpeningAndNothingAfterAndOpensWholeOrNotAtAll() {
    JsonNode group = post("/v1/groups", "{'size': 4}").json().path("episodes");
    assertThat(group.valueStream().map(one -> one.path("id"))).hasSize(4).doesNotHaveDuplicates();
    for (String field : List.of("task_key", "seed", "messages")) {
      assertThat(group.valueStream().map(one -> one.get(field)).collect(Collectors.toSet()))
          .hasSize(1);
    }
    assertThat(post("/v1/groups", "{'size': 3}").code()).isEqualTo("429 too_many_episodes");
    assertThat(post("/v1/groups", "{'size': 2}").status()).isEqualTo(200);
    assertThat(post("/v1/groups", "{}").code()).isEqualTo("400 bad_request");

    Task task = RETAIL.task(group.at("/0/task_id").asText()).orElseThrow();
    JsonNode stalled = client.play(group.get(0), task, (any, said) -> Message.agent("Hm."), null);
    assertThat(stalled.path("progress").asDouble(-1)).isZero();
    assertThat(stalled.at("/progress_parts/lookups_required").asInt()).isPositive();
    assertThat(played(group.get(3), RETAIL).path("reward").asDouble()).isOne();
  }

  @Test
  void aStepThatFailsLeavesTheOthersOfItsRequestAlone() {
    String id = post("/v1/episodes", "{}").json().path("id").asText();
    String steps =
        "{'steps': [{'id': 'gone', 'message': {'content': 'Hm.'}}, {'id': '%s'}, {'id': '%s', 'message': {'content': 'Hm.'}}]}";
    JsonNode answers = post("/v1/steps", steps.formatted(id, id)).json().path("steps");
    assertThat(answers.findValuesAsText("code")).containsExactly("no_such_episode", "bad_request");
    assertThat(answers.at("/2/messages/0/role").asText()).isEqualTo("user");
  }

  @Test
  void aLoopThatOnlyCallsMcpToolsPlaysAWholeEpisode() {
    JsonNode episode = post("/v1/episodes", "{'speech_tool': true}").json();
    String id = episode.path("task_id").asText();
    JsonNode prompt = client.send("GET", "/v1/prompt?speech_tool=true&task_id=" + id, "").json();
    assertThat(prompt.path("system_prompt")).isEqualTo(episode.path("system_prompt"));
    assertThat(prompt.path("tools")).isEqualTo(episode.path("tools"));

    Task task = RETAIL.task(id).orElseThrow();
    Player agent = RETAIL.agent(BuiltInAgent.REFERENCE, 0);
    List<Message> transcript = ModelServer.transcript(episode.path("messages"));
    try (McpSyncClient mcp = McpClients.connect(episode.path("mcp_url").asText())) {
      assertThat(mcp.listTools().tools()).anyMatch(tool -> tool.name().equals("say_to_customer"));
      assertThat(McpClients.call(mcp, saying(" ")).error()).isTrue();
      String reply = "";
      while (!reply.endsWith("[The conversation is over.]")) {
        Message next = agent.next(task, transcript);
        transcript.add(next);
        if (next instanceof Message.Text said) {
          reply = McpClients.call(mcp, saying(said.text())).content();
          transcript.add(Message.customer(reply));
        } else {
          ((Message.Calls) next)
              .calls()
              .forEach(call -> transcript.add(McpClients.call(mcp, call)));
        }
      }
    }
    JsonNode result = client.send("GET", "/v1/episodes/" + episode.path("id").asText(), "").json();
    assertThat(result.path("reward").asDouble()).isOne();
  }

  @Test
  void everyCallOfAStepWithSpeechInItGetsItsResultEvenPastTheEnd() {
    JsonNode episode = post("/v1/episodes", "{'speech_tool': true}").json();
    List<ToolCall> calls = new ArrayList<>();
    for (int i = 0; i < 120; i++) {
      calls.add(ToolCall.of("c" + i, "say_to_customer", saying("Hm.").arguments()));
    }
    JsonNode step = client.step(episode, Message.agentCalls(calls)).json();
    assertThat(step.findValuesAsText("tool_call_id"))
        .isEqualTo(calls.stream().map(ToolCall::id).toList());
    assertThat(step.at("/messages/119/content").asText()).isEqualTo("[The conversation is over.]");
    assertThat(step.path("progress").asDouble(-1)).isZero();
  }

  private static ToolCall saying(String words) {
    return ToolCall.of("say", "say_to_customer", Json.object().put("message", words));
  }

  @Test
  void aMalformedQueryIsTheCallersError() throws IOException {
    URI address = URI.create(server.address());
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      String request =
          "GET /v1/tasks?split=%zz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
      socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
          .startsWith("HTTP/1.1 400")
          .contains("bad_request");
    }
    assertThat(post("/v1/episodes", "{'data_seed': 'seven'}").code()).isEqualTo("400 bad_request");
  }

  @Test
  void theOperatorIsToldOnceWhenEpisodesCannotBeStored() throws IOException {
    Files.writeString(folder.resolve("served"), "in the way");
    for (int i = 0; i < 2; i++) {
      assertThat(client.step(post("/v1/episodes", "{}").json(), Message.agent("")).code())
          .isEqualTo("500 not_stored");
    }
    assertThat(notices).singleElement().asString().contains("served cannot be written");
    assertThat(server.hasStorageFailed()).isTrue();
  }
}
