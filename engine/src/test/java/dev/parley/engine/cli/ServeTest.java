package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.model.Delays;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.Variables;
import dev.parley.engine.net.Binding;
import dev.parley.engine.net.EventLoops;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Players;
import dev.parley.engine.run.Side;
import dev.parley.engine.run.TrialSeeds;
import dev.parley.engine.run.Wording;
import dev.parley.engine.serve.EnvironmentServer;
import dev.parley.engine.store.BenchmarkData;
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
import dev.parley.value.Json;
import dev.parley.world.Overlay;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.spec.McpSchema;
import io.vertx.core.Vertx;
import io.vertx.core.json.JsonObject;
import io.vertx.json.schema.Draft;
import io.vertx.json.schema.JsonSchema;
import io.vertx.json.schema.JsonSchemaOptions;
import io.vertx.json.schema.OutputUnit;
import io.vertx.json.schema.Validator;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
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

/** Every answer that a test gets here is also held against the OpenAPI document. */
@Timeout(120)
class ServeTest {
  private static final int TASKS = 20;
  private static final String TOKEN = "a-token-for-this-test";
  private static final Duration IDLE = Duration.ofMinutes(5);

  private record Answer(int status, JsonNode json) {
    String code() {
      return status + " " + json.at("/error/code").asText();
    }
  }

  @TempDir Path folder;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Delays clock = Delays.skipped();
  private Shell shell;
  private BenchmarkData data;
  private EnvironmentServer server;
  private JsonNode openApi;

  @BeforeEach
  void load() {
    shell = new Shell(folder, TASKS);
    data = BenchmarkData.load(folder.resolve("data"), "indian_banking");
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
            Side.MODEL,
            false,
            null,
            EnvironmentServer.callers("mine"),
            customer,
            null,
            Wording.ours());
    Plan plan =
        players.plan(
            data,
            data.benchmark().tasks(),
            new Plan.Settings("base", 1, 300, Rules.usual(Protocol.PARLEY)),
            note -> {});
    server =
        new EnvironmentServer(
            plan,
            players.wording(),
            new EnvironmentServer.Options(
                folder.resolve("runs/served"),
                new EnvironmentServer.Access(Binding.local(), List.of(), token),
                new EnvironmentServer.Limits(5, IDLE),
                Models.Options.defaults().withDelays(clock),
                new Budget(null, BigDecimal.ZERO)));
    openApi = send("GET", "/openapi.json", "", "Authorization", "Bearer " + TOKEN).json();
  }

  private Answer send(String method, String path, String body, String... headers) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(server.address() + path))
            .method(method, HttpRequest.BodyPublishers.ofString(body));
    HttpResponse<byte[]> response =
        http.sendAsync(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofByteArray())
            .join();
    Answer answer =
        new Answer(response.statusCode(), ChatMessages.parse("answer", response.body()));
    if (openApi != null && !answer.json().isMissingNode()) {
      assertDescribed(method, path, answer);
    }
    return answer;
  }

  private void assertDescribed(String method, String path, Answer answer) {
    String template =
        path.replaceFirst("episodes/\\w+", "episodes/{id}")
            .replaceFirst("mcp/\\w+", "mcp/{key}")
            .replaceFirst("\\?.*", "");
    JsonNode described =
        answer.status() == 200
            ? openApi
                .path("paths")
                .path(template)
                .path(method.toLowerCase(Locale.ROOT))
                .at("/responses/200")
            : openApi.at("/components/responses/Error");
    ObjectNode schema = described.at("/content/application~1json/schema").deepCopy();
    schema.set("$defs", openApi.at("/components/schemas"));
    OutputUnit result =
        Validator.create(
                JsonSchema.of(
                    new JsonObject(schema.toString().replace("#/components/schemas/", "#/$defs/"))),
                new JsonSchemaOptions().setDraft(Draft.DRAFT202012).setBaseUri("urn:parley"))
            .validate(new JsonObject(answer.json().toString()));
    assertThat(result.getValid()).as(method + " " + template + " " + answer.status()).isTrue();
  }

  private JsonNode reset(Task task) {
    return send("POST", "/v1/episodes", Json.text(Map.of("task_id", task.id()))).json();
  }

  private Answer step(JsonNode episode, Message message) {
    return send(
        "POST",
        "/v1/episodes/" + episode.path("id").asText() + "/step",
        ChatMessages.written(message).toString());
  }

  /** Plays to the end, sending calls through MCP if there is a client. */
  private JsonNode play(JsonNode episode, Task task, Player agent, McpSyncClient mcp) {
    List<Message> transcript = ModelServer.transcript(episode.path("messages"));
    while (true) {
      Message next = agent.next(task, transcript);
      transcript.add(next);
      if (mcp != null && next instanceof Message.Calls made) {
        made.calls().forEach(call -> transcript.add(McpClients.call(mcp, call)));
      } else {
        JsonNode result = step(episode, next).json();
        if (result.path("done").asBoolean()) {
          return result;
        }
        transcript.addAll(ModelServer.transcript(result.path("messages")));
      }
    }
  }

  /** By task: the rules that each trial broke, and the rows that it changed. */
  private Map<String, Set<String>> outcomes(String run) {
    Map<String, Set<String>> found = new TreeMap<>();
    Environment environment = data.benchmark().environment();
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
            .player(data.benchmark().environment(), new TrialSeeds(300).next());
    serve(null, null);
    for (Task task : data.benchmark().tasks()) {
      JsonNode overHttp = play(reset(task), task, agent, null);
      JsonNode episode = reset(task);
      try (McpSyncClient mcp = McpClients.connect(episode.path("mcp_url").asText())) {
        assertThat(mcp.listTools().tools())
            .map(McpSchema.Tool::name)
            .isEqualTo(
                episode
                    .path("tools")
                    .valueStream()
                    .map(tool -> tool.at("/function/name").asText())
                    .toList());
        assertThat(play(episode, task, agent, mcp).path("reward_parts"))
            .isEqualTo(overHttp.path("reward_parts"))
            .hasSize(6);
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
    Task task = data.benchmark().tasks().get(1);
    JsonNode parent = reset(task);
    String address = "/v1/episodes/" + parent.path("id").asText();
    JsonNode fork = send("POST", address + "/fork", "").json();
    assertThat(fork.path("mcp_url")).isNotEqualTo(parent.path("mcp_url"));
    task.solution()
        .forEach(action -> step(fork, Message.agentCalls(List.of(action.asCall("hasty")))));
    JsonNode grandchild =
        send("POST", "/v1/episodes/" + fork.path("id").asText() + "/fork", "").json();

    assertThat(send("GET", address, "").json()).isEqualTo(parent);
    assertThat(play(parent, task, ModelServer.reference(), null).path("reward").asDouble())
        .isEqualTo(1);
    assertThat(
            play(grandchild, task, ModelServer.reference(), null)
                .at("/reward_parts/approval")
                .asBoolean(true))
        .isFalse();
    assertThat(send("GET", address, "").json().path("done").asBoolean()).isTrue();
    assertThat(step(parent, Message.agent("More?")).code()).isEqualTo("409 episode_over");
    stop();
    assertThat(shell.parley("score served").exited(0).out())
        .contains("2 planned, 2 scored", "left 1 more unfinished");
    assertThat(shell.parley("rescore served --save-to again").exited(0).out())
        .contains("0 of 2 stored rewards changed");
  }

  @Test
  void neitherTheBriefNorTheSolutionIsSentAndDrawsComeFromTheTrainSplit() {
    serve(null, null);
    String listed = send("GET", "/v1/tasks", "").json().toString();
    Set<String> drawn = new HashSet<>();
    for (int i = 0; i < TASKS / 2; i++) {
      JsonNode episode = send("POST", "/v1/episodes", "").json();
      Task task =
          data.benchmark().tasks().stream()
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
      assertThat(send("DELETE", "/v1/episodes/" + episode.path("id").asText(), "").status())
          .isEqualTo(204);
    }
    assertThat(drawn)
        .containsExactlyInAnyOrderElementsOf(
            send("GET", "/v1/tasks?split=train", "").json().findValuesAsText("id"));
  }

  @Test
  void theDocumentHasExactlyTheRoutesThatAreServed() {
    serve(null, null);
    assertThat(
            openApi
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
    JsonNode episode = reset(data.benchmark().tasks().get(0));
    String step = "/v1/episodes/" + episode.path("id").asText() + "/step";
    assertThat(send("POST", step, "{\"content\": \"" + "x".repeat(1 << 20) + "\"}").code())
        .isEqualTo("413 body_too_large");
    assertThat(send("POST", step, "[".repeat(100)).json().toString()).contains("past a limit");
    for (String body :
        List.of(
            "",
            "{}",
            "{",
            "[]",
            "{\"role\": \"user\", \"content\": \"Yes\"}",
            "{\"content\": 4}")) {
      assertThat(send("POST", step, body).code()).as(body).isEqualTo("400 bad_request");
    }
    assertThat(send("POST", "/v1/episodes", "{\"taskId\": \"x\"}").json().toString())
        .contains("taskId");
    assertThat(send("POST", "/v1/episodes", "{\"task_id\": \"x\"}").code())
        .isEqualTo("404 no_such_task");
    assertThat(send("GET", "/v2", "").code()).isEqualTo("404 no_such_route");
    assertThat(send("PUT", "/v1/tasks", "").code()).isEqualTo("405 method_not_allowed");
    assertThat(send("GET", "/v1/episodes/" + episode.path("id").asText(), "").json())
        .isEqualTo(episode);
    assertThat(
            send(
                    "POST",
                    step,
                    "{\"tool_calls\": [{\"function\": {\"name\": \"get_account_balance\", \"arguments\": \"{oops\"}}]}")
                .json()
                .at("/messages/0/content")
                .asText())
        .startsWith("Error");
    assertThat(step(episode, Message.agent(" ")).json().path("ending").asText())
        .isEqualTo("empty_reply");
  }

  @Test
  void openEpisodesHaveALimitAndIdleOnesExpire() throws InterruptedException {
    serve(null, null);
    List<JsonNode> open = data.benchmark().tasks().stream().limit(5).map(this::reset).toList();
    assertThat(send("POST", "/v1/episodes", "{}").code()).isEqualTo("429 too_many_episodes");
    Vertx vertx = EventLoops.single();
    CountDownLatch passed = new CountDownLatch(1);
    clock.after(vertx, IDLE.toMillis(), passed::countDown);
    passed.await();
    vertx.close().await();
    assertThat(send("POST", "/v1/episodes", "{}").status()).isEqualTo(200);
    assertThat(step(open.get(0), Message.agent("Hello?")).code()).isEqualTo("404 no_such_episode");
  }

  @Test
  void aTokenGuardsEveryRouteAndAnMcpAddressOpensItsOwnEpisodeAlone() throws IOException {
    serve(TOKEN, null);
    String[] bearer = {"Authorization", "Bearer " + TOKEN};
    assertThat(send("GET", "/v1/tasks", "", "Authorization", "Bearer wrong").code())
        .isEqualTo("401 unauthorized");
    assertThat(
            send("GET", "/v1/tasks", "", bearer[0], bearer[1], "Origin", "http://localhost:1")
                .code())
        .isEqualTo("403 forbidden_origin");
    JsonNode episode = send("POST", "/v1/episodes", "{}", bearer).json();
    String mcp = URI.create(episode.path("mcp_url").asText()).getPath();
    String ping = "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"ping\"}";
    assertThat(send("POST", mcp, ping).status()).isEqualTo(200);
    assertThat(send("POST", "/mcp/" + episode.path("id").asText(), ping).code())
        .isEqualTo("404 no_such_episode");
    assertThat(send("GET", "/v1/episodes/" + mcp.substring("/mcp/".length()), "", bearer).code())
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
      JsonNode episode = reset(data.benchmark().tasks().get(0));
      customer.script =
          asked -> Response.error(402, "insufficient_quota", "No credit for " + ModelServer.KEY);
      Answer refused = step(episode, Message.agent("Which account?"));
      assertThat(refused.code()).isEqualTo("503 model_unavailable");
      assertThat(refused.json().toString()).doesNotContain(ModelServer.KEY);
      customer.script = asked -> Response.saying("###STOP###");
      assertThat(step(episode, Message.agent("Which account?")).json().path("reward").asDouble(-1))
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
