package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import io.modelcontextprotocol.client.McpSyncClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class DeployedAgentTest {
  @TempDir Path folder;
  private final List<JsonNode> posts = new CopyOnWriteArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private volatile Function<JsonNode, Response> agent = DeployedAgentTest::solve;
  private volatile String authorization;
  private Shell shell;
  private HttpServer server;

  @BeforeEach
  void deploy() throws IOException {
    shell = new Shell(folder);
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 10);
    server.createContext("/", this::answer);
    server.setExecutor(threads);
    server.start();
  }

  @AfterEach
  void stop() {
    server.stop(0);
    threads.shutdownNow();
  }

  /** A response of null is none at all. */
  private void answer(HttpExchange exchange) throws IOException {
    JsonNode post = Json.MAPPER.readTree(exchange.getRequestBody());
    posts.add(post);
    authorization = exchange.getRequestHeaders().getFirst("Authorization");
    Response response = agent.apply(post);
    if (response != null) {
      try (exchange) {
        exchange.sendResponseHeaders(response.status(), 0);
        exchange.getResponseBody().write(response.body().getBytes(UTF_8));
      }
    }
  }

  private static Response solve(JsonNode post) {
    List<Message> transcript = ModelServer.transcript(post.path("messages"));
    Task task =
        Shell.allTasks().stream()
            .limit(Shell.TASKS)
            .filter(one -> transcript.contains(Message.customer(one.customerScript().firstLine())))
            .findFirst()
            .orElseThrow();
    try (McpSyncClient mcp = McpClients.connect(post.path("mcp_url").asText())) {
      Message next = ModelServer.reference().next(task, transcript);
      while (next instanceof Message.Calls made) {
        transcript.add(made);
        made.calls().forEach(call -> transcript.add(McpClients.call(mcp, call)));
        next = ModelServer.reference().next(task, transcript);
      }
      return new Response(200, Json.text(Map.of("text", ((Message.Text) next).text())));
    }
  }

  private Shell.Result run(String options) {
    return shell.run(
        "--agent-url http://127.0.0.1:" + server.getAddress().getPort() + "/chat " + options);
  }

  @Test
  void anAgentWithItsOwnToolLoopIsRecordedScoredAndReplayedLikeAnyOther() {
    assertThat(run("").exited(0).out())
        .contains("Agent: 127.0.0.1/chat.", "2 of 2 passed")
        .doesNotContain("self-check");
    assertThat(posts.get(0).path("policy").asText())
        .isEqualTo(Shell.BANK.policy(Shell.allTasks().get(0)));
    assertThat(posts.stream().map(post -> post.path("conversation_id")).distinct()).hasSize(2);
    assertThat(posts.toString())
        .doesNotContain(
            Shell.allTasks().get(0).id(), Shell.allTasks().get(0).userScenario().persona());
    shell.parley("run --replay r --save-to again").exited(0);
    assertThat(shell.transcripts("again")).isEqualTo(shell.transcripts("r"));
  }

  @Test
  void silenceNonsenseAndLatenessAreTheAgentsOwnFailures() {
    Map<String, Response> answers =
        new HashMap<>(
            Map.of(
                "empty_reply",
                new Response(200, "{\"text\": \"\"}"),
                "agent_error",
                new Response(200, "{\"ok\": true}")));
    answers.put("timeout", null);
    answers.forEach(
        (ending, response) -> {
          agent = post -> response;
          String printed =
              shell
                  .parley(
                      "run --data-dir data --agent-timeout "
                          + (response == null ? "0.05" : "60")
                          + " --agent-url http://127.0.0.1:"
                          + server.getAddress().getPort())
                  .exited(0)
                  .out();
          assertThat(printed).contains("0 of 2 passed", ending + " 2");
        });
  }

  @Test
  void theRunsTimeoutCutsOffATurnThatHangs() {
    agent = post -> null;
    assertThat(run("--timeout 0.2").exited(0).out()).contains("0 of 2 passed", "timeout 2");
  }

  @Test
  void aRefusedPostIsSentAgainAndAFailedOneIsNot() {
    agent = post -> posts.size() < 3 ? new Response(429, "Busy") : solve(post);
    assertThat(run("--max-concurrency 1").exited(0).out()).contains("2 of 2 passed");
    assertThat(posts.get(2)).isEqualTo(posts.get(0));
  }

  @Test
  void aServerErrorIsUnscoredAndResumingStartsTheConversationAgainUnderANewId() {
    shell.environment.put("PARLEY_AGENT_KEY", ModelServer.KEY);
    agent =
        post ->
            post.path("turn").asInt() == 2
                ? new Response(500, "Down. " + authorization)
                : new Response(200, "Could you say more?");
    Shell.Result failed = run("").exited(3);
    assertThat(authorization).isEqualTo("Bearer " + ModelServer.KEY);
    assertThat(failed.out() + failed.err() + shell.read("runs/r/journal.jsonl"))
        .contains("2 errored (provider 2)", "HTTP 500")
        .doesNotContain(ModelServer.KEY);
    assertThat(posts).hasSize(4);

    Set<JsonNode> before =
        posts.stream().map(post -> post.path("conversation_id")).collect(Collectors.toSet());
    posts.clear();
    agent = DeployedAgentTest::solve;
    assertThat(run("--auto-resume").exited(0).out()).contains("2 of 2 passed");
    assertThat(posts).noneMatch(post -> before.contains(post.path("conversation_id")));
    assertThat(posts.get(0).path("messages")).hasSize(2);
  }

  @Test
  void anAgentThatCallsWithoutEndMeetsTheStepLimit() {
    agent =
        post -> {
          try (McpSyncClient mcp = McpClients.connect(post.path("mcp_url").asText())) {
            while (true) {
              McpClients.call(mcp, ToolCall.of("c", "get_gold_rate", Json.object()));
            }
          }
        };
    assertThat(run("--max-steps 9").exited(0).out()).contains("max_steps 2");
  }

  @Test
  void anAgentThatIsDownStopsTheRunResumably() {
    server.stop(0);
    assertThat(run("").exited(3).err()).contains("Check that it is running", "--auto-resume");
  }

  @Test
  void theExampleAgentPasses() throws IOException {
    try (Programs programs = new Programs(folder);
        ModelServer model = new ModelServer(asked -> asked.playedBy(ModelServer.reference()))) {
      String url =
          programs
              .example(
                  "deployed-agent/agent.py", "--port 0 --model m --model-url " + model.baseUrl())
              .inputReader(UTF_8)
              .readLine();
      assertThat(shell.run("--agent-url " + url).exited(0).out()).contains("2 of 2 passed");
    }
  }
}
