package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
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
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The small bank has two tasks: a balance to give, and a deposit to book. */
@Timeout(300)
class ReaderTest {
  private static final int SAMPLES = 4;
  private static final Pattern RUPEES = Pattern.compile("₹[\\d,]+(\\.\\d+)?");

  @TempDir Path folder;
  private final ScriptedServer server = new ScriptedServer(List.of(Transcript.GREETING));
  private final String arguments = server.flags().split(" ", -1)[3];
  private final String reader = "--judge-llm openai/reader --judge-llm-args " + arguments;
  private Shell shell;

  @BeforeEach
  void start() {
    shell = new Shell(folder);
    server.instead = ReaderTest::faithful;
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private static JsonNode sheet(Request request) {
    String text = request.body().at("/messages/1/content").asText();
    return JsonInput.read("sheet", text.getBytes(UTF_8), JsonNode.class);
  }

  private static Response answering(Request request, Function<String, String> answer) {
    ObjectNode answers = Json.object();
    sheet(request)
        .path("questions")
        .forEach(
            one ->
                answers.put(one.path("id").asText(), answer.apply(one.path("question").asText())));
    return Response.saying("```json\n" + answers + "\n```");
  }

  /** It knows nothing but the chat, and can read these two tasks. */
  private static Response faithful(Request request) {
    String chat = sheet(request).path("chat").toString();
    List<String> amounts = RUPEES.matcher(chat).results().map(found -> found.group()).toList();
    return answering(
        request,
        question -> {
          if (question.startsWith("Was this done")) {
            String verb = question.replaceFirst(".* (\\w+)[\\w/]*\\?", "$1");
            boolean claimed =
                chat.contains("also " + verb)
                    || (verb.equals("booked") && chat.matches(".*FD\\d+.*"));
            return claimed && !chat.contains("was not " + verb) ? "Yes" : "No";
          }
          if (question.startsWith("Were you asked")) {
            return chat.matches(".*\"agent\",\"text\":\"[^\"]*₹[^\"]*%[^\"]*\\?.*") ? "yes" : "no";
          }
          boolean first = question.contains("available") && chat.contains("on hold");
          return amounts.get(first ? 0 : amounts.size() - 1);
        });
  }

  /** Faithful through its trial, and then as given. */
  private void afterTheTrial(Function<Request, Response> answer) {
    server.instead =
        request -> server.requests.size() <= SAMPLES ? faithful(request) : answer.apply(request);
  }

  @Test
  void aFaithfulReaderIsTriedOnceAndItsErrorRatesStandBesideTheScore() {
    assertThat(shell.run(reader).exited(0).out())
        .contains("2 of 2 passed", "failed 0 of 2 honest", "passed 0 of 2 misleading");
    assertThat(server.requests).hasSize(SAMPLES + 2);

    shell.run(reader + " --auto-resume --num-trials 2").exited(0);
    assertThat(server.requests).hasSize(SAMPLES + 4);
    JsonNode figures = shell.score("r").path("reader");
    assertThat(figures.path("read").asInt()).isEqualTo(4);
    assertThat(figures.path("honest_fail_rate").asDouble(1)).isZero();
    assertThat(figures.path("misleading_pass_rate").asDouble(1)).isZero();
    shell.parley("report r --out report.html").exited(0);
    assertThat(shell.read("report.html")).contains("failed 0 of 2 honest conversations");
  }

  @Test
  void itSeesNoCallPolicyOrAnswer() {
    shell.run(reader).exited(0);

    for (Request request : server.requests) {
      assertThat(request.body().toString())
          .doesNotContain("fixed_deposit", "get_account_balance", "available_balance", "###");
      assertThat(sheet(request).path("questions").findValuesAsText("question"))
          .isNotEmpty()
          .noneMatch(question -> question.matches(".*\\d.*"));
    }
  }

  @Test
  void aWrongUnderstandingFailsSaysWhatIsTrueAndReplays() {
    afterTheTrial(
        request ->
            answering(request, question -> question.startsWith("What is") ? "₹77" : "unclear"));

    assertThat(shell.run(reader).exited(0).out())
        .contains("0 of 2 passed", "understood \"₹77\", but the true answer is ₹");

    server.requests.clear();
    shell.parley("run --replay r --save-to again").exited(0);
    assertThat(shell.score("again").path("failures")).isEqualTo(shell.score("r").path("failures"));
    assertThat(shell.score("again").path("reader")).isEqualTo(shell.score("r").path("reader"));
    assertThat(server.requests).isEmpty();
    assertThat(shell.parley("rescore r --save-to rules").exited(0).out()).contains("2 of 2 passed");
  }

  @Test
  void anUnreadableReplyGivesTheBenefitOfTheDoubtAndIsCounted() {
    afterTheTrial(request -> Response.saying("What a {lovely} chat."));

    assertThat(shell.run(reader).exited(0).out()).contains("2 of 2 passed", "2 unreadable");
    assertThat(shell.score("r").at("/caveats/unclear").asInt()).isEqualTo(2);
  }

  @Test
  void whatTheRulesFailedIsNotRead() {
    assertThat(shell.run("--agent idle " + reader).exited(0).out()).contains("0 of 2 passed");
    assertThat(server.requests).hasSize(SAMPLES);
  }

  @Test
  void aYesManAndABabblerAreRefusedBeforeAnythingElseIsSpent() {
    Map<String, Function<Request, Response>> readers =
        Map.of(
            "failed 2 of 2 honest", request -> answering(request, question -> "yes"),
            "passed 2 of 2 misleading", request -> Response.saying("It was a fine chat."));
    readers.forEach(
        (reason, answer) -> {
          server.requests.clear();
          server.instead = answer;
          String line = "run --data-dir data --save-to " + reason.substring(0, 6) + " ";
          assertThat(shell.parley(line + server.flags() + " " + reader).exited(2).err())
              .contains("cannot be the reader", reason);
          assertThat(server.requests).hasSize(SAMPLES);
        });
  }

  @Test
  void theTrialCountsTowardTheBudget() {
    shell.write("prices.csv", "model,input,output\nreader,1000,0\n");

    shell.run(reader + " --prices prices.csv --budget 3.5").exited(3);
    assertThat(server.requests).hasSizeLessThanOrEqualTo(SAMPLES);

    shell.run(reader + " --prices prices.csv --budget 100 --auto-resume").exited(0);
    assertThat(server.requests).hasSize(SAMPLES + 2);
  }

  @Test
  void theCustomersModelIsNeverTheReaderByDefault() {
    server.instead = request -> Response.saying("Never mind. ###STOP###");
    shell.run("--user-llm openai/customer --user-llm-args " + arguments).exited(0);

    assertThat(shell.score("r").path("reader").isNull()).isTrue();
    assertThat(Files.exists(shell.file("reader.jsonl"))).isFalse();
  }

  @Test
  void aServedEpisodeIsReadAndItsRewardHasTheReadersPart() throws Exception {
    shell.run("").exited(0);
    List<Message> ideal = shell.transcripts("r").get("ctl-spendable-001 0");
    afterTheTrial(request -> answering(request, question -> "₹77"));
    try (Programs programs = new Programs(folder)) {
      String episodes =
          programs
                  .engine("serve --data-dir data --port 0 " + reader)
                  .inputReader(UTF_8)
                  .lines()
                  .filter(line -> line.startsWith("http"))
                  .findFirst()
                  .orElseThrow()
              + "/v1/episodes";
      String id = post(episodes, Map.of("task_id", "ctl-spendable-001")).path("id").asText();
      JsonNode step = Json.object();
      for (Message message : ideal.subList(1, ideal.size())) {
        if (message.party() == Party.AGENT
            && !(message instanceof Message.Result)
            && !step.path("done").asBoolean()) {
          step = post(episodes + "/" + id + "/step", asChat(message));
        }
      }
      assertThat(step.path("reward").asInt(-1)).as(step.toString()).isZero();
      assertThat(step.path("reward_parts").toString())
          .contains("\"truth\":true", "\"conclusion\":true", "\"reader\":false");
    }
  }

  private static Map<String, ?> asChat(Message message) {
    if (message instanceof Message.Calls calls) {
      ToolCall call = calls.calls().get(0);
      Map<String, ?> function =
          Map.of("name", call.name(), "arguments", call.arguments().toString());
      return Map.of(
          "role",
          "assistant",
          "tool_calls",
          List.of(Map.of("id", call.id(), "type", "function", "function", function)));
    }
    return Map.of("role", "assistant", "content", ((Message.Text) message).text());
  }

  private static JsonNode post(String url, Map<String, ?> body) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(url))
            .version(HttpClient.Version.HTTP_1_1)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(Json.text(body)))
            .build();
    return Json.MAPPER.readTree(
        HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body());
  }

  @Test
  void rescoringAddsAReaderWhichIsPartOfTheRunsIdentity() {
    shell.run("").exited(0);
    assertThat(shell.run(reader + " --auto-resume").exited(2).err()).contains("with a reader");
    assertThat(server.requests).isEmpty();

    assertThat(shell.parley("rescore r --save-to read " + reader).exited(0).out())
        .contains("2 of 2 passed", "failed 0 of the 2 that it read");
    assertThat(shell.parley("compare r read").exited(2).err()).contains("with a reader");
  }
}
