package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.cli.AgentEndpoint.Answer;
import dev.parley.engine.cli.AgentEndpoint.Request;
import dev.parley.value.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Agents with their own prompt and tools, on a small shop whose results are canned. */
@Timeout(120)
class AgentProtocolsTest {
  private static final List<String> ORDERS = List.of("ORD-11111", "ORD-22222", "ORD-33333");
  private static final String CHAT = "/v1/chat/completions";

  private static final HttpClient HTTP = HttpClient.newHttpClient();

  @TempDir Path folder;
  private Shell shell;
  private AgentEndpoint endpoint;
  private volatile Function<Request, Answer> agent;
  private int port;

  @BeforeEach
  void deploy() throws IOException {
    shell = new Shell(folder);
    shell.write("shop/policy.md", "Look an order up before you answer.");
    shell.write(
        "shop/parley.yaml",
        """
        name: shop
        backend:
          tools:
            - {name: get_order, description: Gives an order., parameters: {type: object}}
            - {name: cancel_order, description: Cancels an order., parameters: {type: object}}
          writes: [cancel_order]
        """);
    shell.write(
        "shop/tasks.yaml",
        ORDERS.stream()
            .map(
                order ->
                    """
        - id: ID
          user_scenario: {instructions: Ask about ID.}
          evaluation_criteria:
            actions: [{name: get_order, arguments: {id: ID}, result: ID is in Leeds.}]
            facts: {the town: Leeds}
          customer_script: {requests: [{say: 'Where is "ID" {{turn}}?'}]}
        """
                        .replace("ID", order))
            .collect(Collectors.joining()));
    endpoint = new AgentEndpoint(request -> agent.apply(request));
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
  }

  @AfterEach
  void stop() {
    endpoint.close();
  }

  private Shell.Result run(String path, String options) {
    return shell.parley(
        ("run --data-dir shop --save-to r --agent-url " + endpoint.url(path) + " " + options)
            .strip());
  }

  /** The order that the request asks about, or null once the agent has answered. */
  private static String order(JsonNode said) {
    return ORDERS.stream()
        .filter(order -> said.toString().contains(order) && !said.toString().contains("Leeds"))
        .findFirst()
        .orElse(null);
  }

  private static Answer completion(Map<String, ?> message) {
    return Answer.json(Map.of("choices", List.of(Map.of("message", message))));
  }

  private String fixed() {
    return "http://127.0.0.1:" + port + "/mcp";
  }

  /** The result's text, or else the whole response. */
  private static String lookUp(String url, String order, String... headers) {
    String call =
        Json.text(
            Map.of(
                "jsonrpc",
                "2.0",
                "id",
                1,
                "method",
                "tools/call",
                "params",
                Map.of("name", "get_order", "arguments", Map.of("id", order))));
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(url)).POST(HttpRequest.BodyPublishers.ofString(call));
    String body =
        HTTP.sendAsync(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofString())
            .join()
            .body();
    return Json.treeOrMissing(body).at("/result/content/0/text").asText(body);
  }

  private void answerInChat(BiFunction<Request, String, String> words) {
    agent =
        request -> {
          String order = order(request.body().path("messages"));
          return completion(
              Map.of(
                  "role",
                  "assistant",
                  "content",
                  order == null ? "Goodbye." : words.apply(request, order)));
        };
  }

  private static void meet(CyclicBarrier barrier) {
    try {
      barrier.await(60, TimeUnit.SECONDS);
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  @Test
  void callsThatNameNoConversationAreSeenOneMessageAtATime() {
    AtomicInteger open = new AtomicInteger();
    AtomicInteger most = new AtomicInteger();
    answerInChat(
        (request, order) -> {
          most.accumulateAndGet(open.incrementAndGet(), Math::max);
          String found = lookUp(fixed(), order);
          open.decrementAndGet();
          return found;
        });
    Shell.Result result =
        run(CHAT, "--mcp-port " + port + " --agent-body {\"model\":\"support\"}").exited(0);
    assertThat(result.out()).contains("3 of 3 passed");
    assertThat(result.err())
        .contains("Probe: by the openai protocol", "called get_order", "one message at a time");
    assertThat(most).hasValue(1);
    JsonNode first = endpoint.requests.get(0).body();
    assertThat(first.path("model").asText()).isEqualTo("support");
    assertThat(first.findValuesAsText("role")).containsExactly("user");
    assertThat(endpoint.requests.toString()).doesNotContain("Look an order up", "tool_calls");
  }

  @ParameterizedTest
  @ValueSource(strings = {"X-Parley-Conversation", "traceparent"})
  void callsThatPassAHeaderOnAreSeenSeveralAtOnce(String header) {
    CyclicBarrier afterTheProbe = new CyclicBarrier(2);
    answerInChat(
        (request, order) -> {
          if (!request.equals(endpoint.requests.get(0))) {
            meet(afterTheProbe);
          }
          return lookUp(fixed(), order, header, request.headers().getFirst(header));
        });
    assertThat(run(CHAT, "--mcp-port " + port).exited(0).out()).contains("3 of 3 passed");
  }

  @Test
  void aCallThatCouldBelongToEitherOfTwoConversationsIsNotMadeAndNeitherIsScored() {
    CyclicBarrier both = new CyclicBarrier(2);
    answerInChat(
        (request, order) -> {
          if (request.equals(endpoint.requests.get(0))) {
            return lookUp(
                fixed(), order, "X-Parley-Conversation", request.body().path("user").asText());
          }
          meet(both);
          String found = lookUp(fixed(), order);
          meet(both);
          return found;
        });
    // With two at once, the third starts only when the first has ended.
    assertThat(run(CHAT, "--max-concurrency 2 --mcp-port " + port).exited(3).out())
        .contains("1 of 1 passed", "2 errored", "named no conversation");
    assertThat(
            shell.transcripts("r").values().stream()
                .filter(messages -> messages.toString().contains("get_order")))
        .hasSize(1);
  }

  @Test
  void anAgentThatGoesOnCallingAfterItsConversationEndedIsNotTakenForTheNextOne() {
    answerInChat(
        (request, order) -> {
          for (int call = 0; request.equals(endpoint.requests.get(0)) && call < 12; call++) {
            lookUp(fixed(), order);
          }
          return lookUp(fixed(), order);
        });
    assertThat(run(CHAT, "--max-steps 8 --mcp-port " + port).exited(0).out())
        .contains("2 of 3 passed");
    shell
        .transcripts("r")
        .forEach(
            (task, messages) ->
                assertThat(ORDERS.stream().filter(messages.toString()::contains)).hasSize(1));
  }

  @Test
  void theFixedAddressAsksForItsKey() {
    shell.environment.put("PARLEY_MCP_KEY", ModelServer.KEY);
    List<String> refusals = new CopyOnWriteArrayList<>();
    answerInChat(
        (request, order) -> {
          refusals.add(lookUp(fixed(), order));
          return lookUp(fixed(), order, "Authorization", "Bearer " + ModelServer.KEY);
        });
    assertThat(run(CHAT, "--num-tasks 1 --mcp-port " + port).exited(0).out())
        .contains("1 of 1 passed");
    assertThat(refusals).singleElement().asString().contains("unauthorized");
  }

  @ParameterizedTest
  @ValueSource(strings = {CHAT, "/chat"})
  void theToolCallsInAChatCompletionAreMadeAndAnswered(String path) {
    agent =
        request -> {
          JsonNode messages = request.body().path("messages");
          String order = order(messages);
          return order == null
              ? completion(
                  Map.of(
                      "content",
                      messages.findValuesAsText("role").contains("tool") ? "It is in Leeds." : "?"))
              : completion(
                  Map.of(
                      "tool_calls",
                      List.of(
                          Map.of(
                              "id",
                              "c",
                              "function",
                              Map.of(
                                  "name",
                                  "get_order",
                                  "arguments",
                                  Json.text(Map.of("id", order)))))));
        };
    assertThat(run(path, "").exited(0).out()).contains("3 of 3 passed");
  }

  @Test
  void aStreamedCompletionIsReadAndARunWithNoCallSaysSo() {
    String piece = "data: {\"choices\":[{\"delta\":{\"content\":\"%s\"}}]}\n\n";
    agent =
        request ->
            new Answer(
                200,
                "text/event-stream",
                piece.formatted("In Le") + piece.formatted("eds.") + "data: [DONE]\n\n");
    assertThat(run(CHAT, "--num-tasks 1").exited(0).err())
        .contains("It said: \"In Leeds.\"", "saw no tool call");
  }

  @Test
  void aTemplateCarriesTheCustomersWordsAsTextAndListedCallsAreNotMadeAgain() {
    shell.environment.put("SHOP_KEY", ModelServer.KEY);
    shell.write(
        "body.yaml",
        "input: {text: 'Q: {{message}}', n: '{{turn}}'}\nsession: '{{reply.session}}'\n");
    agent =
        request -> {
          String order = order(request.body().path("input"));
          return Answer.json(
              Map.of(
                  "session",
                  "s1",
                  "out",
                  List.of(
                      Map.of("text", "Let me see."),
                      Map.of(
                          "text",
                          order == null
                              ? "It is in Leeds."
                              : "Wait for " + request.headers().getFirst("X-Api-Key"))),
                  "steps",
                  order == null
                      ? List.of()
                      : List.of(
                          Map.of(
                              "tool",
                              "get_order",
                              "args",
                              Map.of("id", order),
                              "result",
                              Map.of("town", "Leeds, by its own books")))));
        };
    Shell.Result result =
        run(
                "/s/{{conversation_id}}",
                "--num-tasks 1 --agent-body body.yaml --agent-reply $.out[*].text --agent-calls steps --agent-header X-Api-Key:{{env.SHOP_KEY}}")
            .exited(0);
    assertThat(result.out()).contains("1 of 1 passed");
    Request first = endpoint.requests.get(0);
    assertThat(first.body().toString())
        .isEqualTo(
            "{\"input\":{\"text\":\"Q: Where is \\\"ORD-11111\\\" {{turn}}?\",\"n\":1},\"session\":null}");
    assertThat(first.path()).isEqualTo("/s/" + first.headers().getFirst("X-Parley-Conversation"));
    assertThat(first.headers().getFirst("X-Api-Key")).isEqualTo(ModelServer.KEY);
    assertThat(endpoint.requests.get(1).body().path("session").asText()).isEqualTo("s1");
    assertThat(result.err() + shell.read("runs/r/transcripts.jsonl"))
        .contains("by its own books")
        .doesNotContain(ModelServer.KEY, "is in Leeds.\",\"error");
    shell.parley("run --replay r --save-to again").exited(0);
    assertThat(shell.transcripts("again")).isEqualTo(shell.transcripts("r"));
  }

  @Test
  void neitherARetryNorAResumeRepeatsWhatAnAgentWroteOnItsOwnBackEnd() {
    agent =
        request ->
            request.body().path("turn").asInt() > 1
                ? new Answer(500, "text/plain", "Down")
                : Answer.json(
                    Map.of(
                        "text",
                        "Anything else?",
                        "calls",
                        List.of(Map.of("name", "cancel_order", "result", "ok"))));
    String test =
        "test shop --num-tasks 1 --save-to r --retries 2 --agent-calls calls --agent-url "
            + endpoint.url("/chat");
    assertThat(shell.parley(test).exited(3).err()).contains("not retried: ORD-11111");
    assertThat(shell.parley(test + " --auto-resume").exited(3).out()).contains("might");
    assertThat(endpoint.requests).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.0", "0.3"})
  void anA2aAgentIsFoundByItsCardAndItsTaskIsContinued(String version) {
    boolean old = version.equals("0.3");
    agent =
        request -> {
          if (request.method().equals("GET")) {
            // The host must not be used.
            Map<String, String> offered =
                Map.of("url", "http://127.0.0.1:" + port + "/rpc", "protocolVersion", version);
            return Answer.json(old ? offered : Map.of("supportedInterfaces", List.of(offered)));
          }
          JsonNode message = request.body().at("/params/message");
          String order = order(message.path("parts"));
          if (order != null) {
            lookUp(message.at("/metadata/parley~1mcp_url").asText(), order);
          }
          Map<String, Object> task =
              Map.of(
                  "id",
                  "t",
                  "contextId",
                  "c",
                  "artifacts",
                  List.of(Map.of("parts", List.of(Map.of("text", "One moment.")))),
                  "status",
                  Map.of(
                      "state",
                      old ? "input-required" : "TASK_STATE_INPUT_REQUIRED",
                      "message",
                      Map.of(
                          "parts",
                          List.of(
                              Map.of(
                                  "text", order == null ? "It is in Leeds." : "Are you there?")))));
          return Answer.json(Map.of("result", old ? task : Map.of("task", task)));
        };
    assertThat(run("", "--num-tasks 1 --agent-protocol a2a").exited(0).out())
        .contains("1 of 1 passed");
    Request second = endpoint.requests.get(2);
    assertThat(second.path()).isEqualTo("/rpc");
    assertThat(second.body().path("method").asText())
        .isEqualTo(old ? "message/send" : "SendMessage");
    assertThat(second.body().toString()).contains("\"contextId\":\"c\"", "\"taskId\":\"t\"");
    assertThat(shell.read("runs/r/transcripts.jsonl")).containsOnlyOnce("One moment.");
  }

  @Test
  void aFirstAnswerThatCannotBeReadStopsTheRunAndIsShown() {
    agent = request -> Answer.json(Map.of("answer", "Hello"));
    assertThat(
            run("/chat", "--agent-body {\"q\":\"{{messages}}\"} --agent-reply output")
                .exited(3)
                .err())
        .contains("The probe failed", "no text at output", "{\"answer\":\"Hello\"}");
    assertThat(endpoint.requests).hasSize(1);
  }

  @Test
  void wrongSettingsAreRefusedBeforeAnythingIsSent() {
    Map.of(
            "--agent-body {\"q\":\"{{mesage}}\"}", "has {{mesage}}",
            "--agent-body {\"q\":1}", "needs {{message}}",
            "--agent-body {\"q\":{{message}}}", "not valid JSON",
            "--agent-protocol http", "needs --agent-body",
            "--agent-protocol grpc", "parley, openai, a2a or http",
            "--agent-header X-Api-Key:hunter22", "{{env.NAME}}",
            "--agent-header X-Tenant:{{env.UNSET}}", "UNSET, which is not set",
            "--agent-header X-Said:{{message}}", "may hold only")
        .forEach(
            (options, advice) ->
                assertThat(run("/chat", options).exited(2).err())
                    .contains(advice)
                    .doesNotContain("hunter22"));
    assertThat(endpoint.requests).isEmpty();
  }
}
