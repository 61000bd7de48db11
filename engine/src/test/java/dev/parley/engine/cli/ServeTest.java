package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.limit.Delays;
import dev.parley.engine.model.limit.SkippedDelays;
import dev.parley.engine.net.Binding;
import dev.parley.engine.net.EventLoops;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.Participant;
import dev.parley.engine.run.Players;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.run.Selection;
import dev.parley.engine.run.TrialSeeds;
import dev.parley.engine.serve.EnvironmentServer;
import dev.parley.engine.store.StoredRun;
import dev.parley.score.Environment;
import dev.parley.score.Failure;
import dev.parley.score.StrictVerdict;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.task.Task;
import dev.parley.task.UserScenario;
import dev.parley.tau2.Rerun;
import dev.parley.transcript.Message;
import dev.parley.transcript.Transcript;
import dev.parley.world.Overlay;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.spec.McpSchema;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ServeTest {
  private static final int TASKS = 20;
  private static final String TOKEN = "a-token-for-this-test";
  private static final Duration IDLE = Duration.ofMinutes(5);

  @TempDir Path folder;
  private final Delays clock = new SkippedDelays();
  private Shell shell;
  private Benchmark data;
  private EnvironmentServer server;
  private ServeClient client;

  @BeforeEach
  void load() {
    shell = new Shell(folder, TASKS);
    data = new DataSource(folder.resolve("data"), null).load("indian_banking", false);
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.close();
      server = null;
    }
  }

  private void serve(String token, Endpoint customer) {
    Players players =
        new Players(
            Participant.MODEL,
            false,
            null,
            EnvironmentServer.callers("mine"),
            customer,
            null,
            PromptOverrides.ours());
    RunSpec spec = RunSpec.of(data, new Selection("base", List.of(), null), players);
    server =
        new EnvironmentServer(
            new EnvironmentServer.Offer(spec, spec.plan(note -> {}), false, false),
            new EnvironmentServer.Options(
                folder.resolve("runs/served"),
                new EnvironmentServer.Access(Binding.local(), List.of(), token),
                new EnvironmentServer.Limits(5, IDLE),
                Models.Options.defaults().withDelays(clock),
                new Budget(null, BigDecimal.ZERO)));
    client = new ServeClient(server.address(), TOKEN);
  }

  /** By task: the rules that each trial broke, and the rows that it changed. */
  private Map<String, Set<String>> outcomes(String run) {
    Map<String, Set<String>> found = new TreeMap<>();
    Environment environment = data.environment().orElseThrow();
    StoredRun stored = StoredRun.open(run, folder);
    Map<String, Task> tasks =
        stored.tasks().stream().collect(Collectors.toMap(Task::id, task -> task));
    stored.forEachTranscript(
        (episode, messages) -> {
          Task task = tasks.get(episode.taskId());
          Overlay start = environment.start(task);
          Overlay end =
              Rerun.of(environment, task, start, new Transcript(messages, episode.ending()))
                  .world();
          found
              .computeIfAbsent(task.id(), id -> new HashSet<>())
              .add(
                  ((StrictVerdict) episode.verdict())
                          .failures().stream().map(Failure::rule).toList()
                      + " "
                      + end.changesSince(start));
        });
    return found;
  }

  @ParameterizedTest
  @ValueSource(strings = {"reference", "careless"})
  void httpMcpAndRunGiveTheSameVerdictAndTheSameChanges(String name) {
    shell.run("--agent " + name).exited(0);
    Player agent =
        BuiltInAgent.valueOf(name.toUpperCase(Locale.ROOT))
            .player(data.environment().orElseThrow(), new TrialSeeds(300).next());
    serve(null, null);
    for (Task task : data.tasks()) {
      JsonNode overHttp = client.play(client.reset(task), task, agent, null);
      JsonNode episode = client.reset(task);
      try (McpSyncClient mcp = McpClients.connect(episode.path("mcp_url").asText())) {
        assertThat(mcp.listTools().tools())
            .map(McpSchema.Tool::name)
            .isEqualTo(
                episode
                    .path("tools")
                    .valueStream()
                    .map(tool -> tool.at("/function/name").asText())
                    .toList());
        assertThat(client.play(episode, task, agent, mcp).path("reward_parts"))
            .isEqualTo(overHttp.path("reward_parts"))
            .hasSize(8);
      }
    }
    assertThat(outcomes("served")).isEqualTo(outcomes("r"));
    JsonNode score = shell.score("served");
    assertThat(List.of(score.path("planned").asInt(), score.path("scored").asInt()))
        .containsOnly(2 * TASKS);
    assertThat(score.path("reward")).isEqualTo(shell.score("r").path("reward"));
  }

  @Test
  void aForkDoesNotAffectItsParent() {
    serve(null, null);
    Task task = data.tasks().get(1);
    JsonNode parent = client.reset(task);
    String address = "/v1/episodes/" + parent.path("id").asText();
    JsonNode fork = client.send("POST", address + "/fork", "").json();
    assertThat(fork.path("mcp_url")).isNotEqualTo(parent.path("mcp_url"));
    task.solution()
        .forEach(action -> client.step(fork, Message.agentCalls(List.of(action.asCall("hasty")))));
    JsonNode grandchild =
        client.send("POST", "/v1/episodes/" + fork.path("id").asText() + "/fork", "").json();

    assertThat(client.send("GET", address, "").json()).isEqualTo(parent);
    assertThat(client.play(parent, task, ModelServer.reference(), null).path("reward").asDouble())
        .isEqualTo(1);
    assertThat(
            client
                .play(grandchild, task, ModelServer.reference(), null)
                .at("/reward_parts/approval")
                .asBoolean(true))
        .isFalse();
    assertThat(client.send("GET", address, "").json().path("done").asBoolean()).isTrue();
    assertThat(client.step(parent, Message.agent("More?")).code()).isEqualTo("409 episode_over");
    stop();
    assertThat(shell.parley("score served").exited(0).out())
        .contains("2 planned, 2 scored", "left 1 more unfinished");
    assertThat(shell.parley("rescore served --save-to again").exited(0).out())
        .contains("0 of 2 stored rewards changed");
  }

  @Test
  void neitherTheBriefNorTheSolutionIsSentAndDrawsComeFromTheTrainSplit() {
    serve(null, null);
    String listed = client.send("GET", "/v1/tasks", "").json().toString();
    Set<String> drawn = new HashSet<>();
    for (int i = 0; i < TASKS / 2; i++) {
      JsonNode episode = client.send("POST", "/v1/episodes", "").json();
      Task task =
          data.tasks().stream()
              .filter(one -> one.id().equals(episode.path("task_id").asText()))
              .findFirst()
              .orElseThrow();
      String instructions =
          ((UserScenario.Structured) task.userScenario().instructions()).reasonForCall();
      assertThat(episode + listed)
          .doesNotContain(
              instructions,
              task.userScenario().persona(),
              task.description().purpose(),
              "\"action_id");
      drawn.add(task.id());
      assertThat(client.send("DELETE", "/v1/episodes/" + episode.path("id").asText(), "").status())
          .isEqualTo(204);
    }
    assertThat(drawn)
        .containsExactlyInAnyOrderElementsOf(
            client.send("GET", "/v1/tasks?split=train", "").json().findValuesAsText("id"));
  }

  @Test
  void theDocumentHasExactlyTheRoutesThatAreServed() {
    serve(null, null);
    assertThat(
            client
                .openApi()
                .path("paths")
                .propertyStream()
                .flatMap(
                    path ->
                        path.getValue()
                            .propertyStream()
                            .filter(one -> !one.getKey().equals("parameters"))
                            .map(
                                method ->
                                    method.getKey().toUpperCase(Locale.ROOT)
                                        + " "
                                        + path.getKey())))
        .containsExactlyInAnyOrderElementsOf(server.routes());
  }

  @Test
  void badRequestsGetJsonThatNamesTheCauseAndLeaveTheEpisodeAsItWas() {
    serve(null, null);
    JsonNode episode = client.reset(data.tasks().get(0));
    String step = "/v1/episodes/" + episode.path("id").asText() + "/step";
    assertThat(client.send("POST", step, "{\"content\": \"" + "x".repeat(1 << 20) + "\"}").code())
        .isEqualTo("413 body_too_large");
    assertThat(client.send("POST", step, "[".repeat(100)).json().toString())
        .contains("past a limit");
    for (String body :
        List.of(
            "",
            "{}",
            "{",
            "[]",
            "{\"role\": \"user\", \"content\": \"Yes\"}",
            "{\"content\": 4}")) {
      assertThat(client.send("POST", step, body).code()).as(body).isEqualTo("400 bad_request");
    }
    assertThat(client.send("POST", "/v1/episodes", "{\"taskId\": \"x\"}").json().toString())
        .contains("taskId");
    assertThat(client.send("POST", "/v1/episodes", "{\"task_id\": \"x\"}").code())
        .isEqualTo("404 no_such_task");
    assertThat(client.send("GET", "/v2", "").code()).isEqualTo("404 no_such_route");
    assertThat(client.send("PUT", "/v1/tasks", "").code()).isEqualTo("405 method_not_allowed");
    assertThat(client.send("GET", "/v1/episodes/" + episode.path("id").asText(), "").json())
        .isEqualTo(episode);
    assertThat(
            client
                .send(
                    "POST",
                    step,
                    "{\"tool_calls\": [{\"function\": {\"name\": \"get_account_balance\", \"arguments\": \"{oops\"}}]}")
                .json()
                .at("/messages/0/content")
                .asText())
        .startsWith("Error");
    assertThat(client.step(episode, Message.agent(" ")).json().path("ending").asText())
        .isEqualTo("empty_reply");
  }

  @Test
  void openEpisodesHaveALimitAndIdleOnesExpire() throws InterruptedException {
    serve(null, null);
    List<JsonNode> open = data.tasks().stream().limit(5).map(client::reset).toList();
    assertThat(client.send("POST", "/v1/episodes", "{}").code()).isEqualTo("429 too_many_episodes");
    Vertx vertx = EventLoops.single();
    CountDownLatch passed = new CountDownLatch(1);
    clock.after(vertx, IDLE.toMillis(), passed::countDown);
    passed.await();
    vertx.close().await();
    assertThat(client.send("POST", "/v1/episodes", "{}").status()).isEqualTo(200);
    assertThat(client.step(open.get(0), Message.agent("Hello?")).code())
        .isEqualTo("404 no_such_episode");
  }

  @Test
  void aTokenGuardsEveryRouteAndAnMcpAddressOpensItsOwnEpisodeAlone() throws IOException {
    serve(TOKEN, null);
    String[] bearer = {"Authorization", "Bearer " + TOKEN};
    assertThat(client.send("GET", "/v1/tasks", "", "Authorization", "Bearer wrong").code())
        .isEqualTo("401 unauthorized");
    assertThat(
            client
                .send("GET", "/v1/tasks", "", bearer[0], bearer[1], "Origin", "http://localhost:1")
                .code())
        .isEqualTo("403 forbidden_origin");
    JsonNode episode = client.send("POST", "/v1/episodes", "{}", bearer).json();
    String mcp = URI.create(episode.path("mcp_url").asText()).getPath();
    String ping = "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"ping\"}";
    assertThat(client.send("POST", mcp, ping).status()).isEqualTo(200);
    assertThat(client.send("POST", "/mcp/" + episode.path("id").asText(), ping).code())
        .isEqualTo("404 no_such_episode");
    assertThat(
            client
                .send("GET", "/v1/episodes/" + mcp.substring("/mcp/".length()), "", bearer)
                .code())
        .isEqualTo("404 no_such_episode");
    try (Socket socket =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(server.address()).getPort())) {
      socket
          .getOutputStream()
          .write(
              "GET /v1/tasks HTTP/1.1\r\nHost: other.example\r\nConnection: close\r\n\r\n"
                  .getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .contains("403", "forbidden_host");
    }
    assertThat(shell.parley("serve --data-dir data --host 0.0.0.0").exited(2).err())
        .contains("needs a token");
  }

  @Test
  void aStepThatTheCustomersServerFailsCanBeSentAgain() {
    try (ModelServer customer = new ModelServer(asked -> Response.saying("My balance, please."))) {
      serve(
          null,
          Endpoint.resolve(
              "user", "openai/customer", customer.arguments(), Variables.of(Map.of())));
      JsonNode episode = client.reset(data.tasks().get(0));
      customer.script =
          asked -> Response.error(402, "insufficient_quota", "No credit for " + ModelServer.KEY);
      ServeClient.Answer refused = client.step(episode, Message.agent("Which account?"));
      assertThat(refused.code()).isEqualTo("503 model_unavailable");
      assertThat(refused.json().toString()).doesNotContain(ModelServer.KEY);
      customer.script = asked -> Response.saying("###STOP###");
      assertThat(
              client
                  .step(episode, Message.agent("Which account?"))
                  .json()
                  .path("reward")
                  .asDouble(-1))
          .isZero();
      assertThat(shell.transcripts("served").values())
          .singleElement()
          .matches(messages -> messages.size() == 4);
    }
  }

  @Test
  void theRolloutExampleTrainsAgainstTheServeCommand() throws Exception {
    try (Programs programs = new Programs(folder);
        ModelServer model = new ModelServer(asked -> asked.playedBy(ModelServer.reference()))) {
      Process serving = programs.engine("serve --data-dir data --port 0 --save-to served");
      String address = serving.inputReader(UTF_8).readLine();
      String printed =
          Programs.output(
              programs.example(
                  "rollout/rollout.py",
                  address + " --model-url " + model.baseUrl() + " --model m --tasks 3 --group 2"));
      assertThat(printed.lines())
          .hasSize(3)
          .allMatch(line -> line.contains("\"rewards\": [1.0, 1.0]"));
      serving.toHandle().destroy();
      assertThat(serving.waitFor()).isZero();
      assertThat(shell.score("served").path("passed").asInt()).isEqualTo(6);
    }
  }
}
