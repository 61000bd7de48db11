package dev.parley.engine.model;

import static dev.parley.engine.model.Rig.await;
import static dev.parley.engine.model.Rig.quoted;
import static dev.parley.engine.model.Rig.says;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.parley.transcript.Message;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.HttpServerResponse;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FailureTest {
  private static final String SLOW_DOWN =
      "{'error':{'code':'rate_limit_exceeded','message':'too fast'}}";

  private final Rig rig = new Rig().model("openai/small");

  @AfterEach
  void close() {
    rig.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'error':{'code':503,'message':'no upstream'}}",
        "{'choices':[{'message':{'content':'It is in'},'finish_reason':'error','error':{'code':502,'message':'lost'}}]}",
        "{'choices':[{'message':{'content':'It is in'},'finish_reason':'insufficient_system_resource'}]}",
        "{'choices':[{'message':{'content':'It is in",
        "{'choices':[]}"
      })
  void aFailureInsideA200IsRetriedAndNoFragmentDelivered(String body) {
    assertThat(rig.then(body).then(says("In the van.")).send().text()).contains("In the van.");
  }

  @Test
  void aDroppedConnectionIsRetried() {
    rig.then(HttpServerResponse::reset);
    rig.then(
        response ->
            response
                .putHeader("content-length", "99")
                .write("{")
                .onComplete(done -> response.reset()));

    assertThat(rig.then(says("Hi")).send().retries()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "retry-after|3",
        "retry-after|3.0",
        "retry-after-ms|3000",
        "retry-after|Mon, 06 Jul 2026 10:00:03 GMT"
      })
  void theWaitAskedForIsKeptAndTheSameBytesResent(String header, String value) {
    rig.then(429, SLOW_DOWN, header, value, "date", "Mon, 06 Jul 2026 10:00:00 GMT")
        .then(says("Hi"))
        .send();

    assertThat(rig.waits).singleElement().matches(wait -> wait >= 3000 && wait <= 3750);
    assertThat(rig.requests.get(1).text()).isEqualTo(rig.requests.get(0).text());
  }

  private static String geminiQuota(String id) {
    return "[{'error':{'code':429,'message':'You exceeded your current quota','details':[{'violations':[{'quotaId':'"
        + id
        + "'}]},{'retryDelay':'2.5s'}]}}]";
  }

  @Test
  void geminisMinuteQuotaIsWaitedOutButItsDayQuotaStopsTheRun() {
    rig.then(429, geminiQuota("TokensPerMinute")).then(429, geminiQuota("RequestsPerDayPerModel"));

    assertThat(rig.failure().kind()).isEqualTo(ModelFailure.Kind.STOP_RUN);
    assertThat(rig.waits).singleElement().matches(wait -> wait >= 2500 && wait <= 3125);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "429|{'error':{'code':'insufficient_quota','message':'top up'}}",
        "402|{'error':{'message':'top up'}}",
        "400|{'error':{'message':'Your credit balance is too low, top up'}}",
        "429|{'error':{'message':'top up','details':{'error_code':'enforced_spend_limit_reached'}}}"
      })
  void aSpentQuotaStopsTheRunAfterOneRequest(int status, String body) {
    ModelFailure failure = rig.then(status, body).failure();

    assertThat(failure.kind()).isEqualTo(ModelFailure.Kind.STOP_RUN);
    assertThat(failure).hasMessageContaining("top up");
    assertThat(rig.requests).hasSize(1);
  }

  @Test
  void aWaitOfHoursStopsTheRun() {
    assertThat(rig.then(429, SLOW_DOWN, "retry-after", "7200").failure())
        .hasMessageContaining("120 minutes");
  }

  @Test
  void theServerMayOverruleItsStatus() {
    rig.then(400, "odd", "x-should-retry", "true").then(500, "final", "x-should-retry", "false");

    assertThat(rig.failure()).hasMessageContaining("HTTP 500: final");
  }

  @Test
  void aRefusedDefaultIsLeftOutFromThenOnAndRecorded() {
    rig.then(
        400,
        "{'error':{'code':'unsupported_value','param':'temperature','message':'only 1 will do'}}");
    rig.then(400, "[{'error':{'code':400,'message':'Unknown name `seed`'}}]")
        .then(says("Hi"))
        .send();
    rig.history = rig.conversation();
    rig.then(says("Hi")).send();

    assertThat(rig.requests)
        .extracting(request -> request.body().has("temperature"))
        .containsExactly(true, false, false, false);
    assertThat(rig.last().has("seed")).isFalse();
    assertThat(rig.notices).hasSize(2).first().asString().contains("temperature");
  }

  @Test
  void aRefusedChoiceOfTheUsersIsAConfigurationError() {
    rig.model("openai/small", "{'temperature':0.2}");
    ModelFailure failure =
        rig.then(400, "{'error':{'param':'temperature','message':'only 1 will do'}}")
            .probeFailure();

    assertThat(failure.kind()).isEqualTo(ModelFailure.Kind.CONFIGURATION);
    assertThat(failure).hasMessageContainingAll("temperature", "--agent-llm-args");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'object':'error','code':400,'message':'the maximum context length is 4096 tokens'}",
        "{'error':{'code':'context_length_exceeded','message':'no'}}",
        "{'error':{'type':'exceed_context_size_error','message':'no'}}",
        "{'error':{'message':'prompt is too long: 210000 tokens'}}",
        "[{'error':{'message':'The input token count (1200000) exceeds the maximum'}}]"
      })
  void anOverflowIsAnOutcomeAndNotRetried(String body) {
    assertThat(rig.then(400, body).send().outcome()).isInstanceOf(Outcome.Overflow.class);
  }

  @Test
  void aServerThatWantsAlternatingRolesGetsThemOnce() {
    String objection = "{'error':{'message':'Conversation roles must alternate user/assistant'}}";
    rig.history.add(Message.customer("It is late."));
    rig.then(400, objection).then(says("Hi")).send();

    assertThat(rig.last().findValuesAsText("role"))
        .containsExactly("system", "user", "assistant", "user");
    assertThat(rig.last().at("/messages/3/content").asText())
        .isEqualTo("Where is my parcel?\n\nIt is late.");
    assertThat(rig.notices).singleElement().asString().contains("alternate");
    assertThat(rig.then(400, objection).failure().kind()).isEqualTo(ModelFailure.Kind.CONVERSATION);
    assertThat(rig.requests).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "401|wrong key|Check the key in api_key",
        "404|no such thing|Check the model's name in --agent-llm",
        "400|tiny is not a valid model ID|Check the model's name in --agent-llm",
        "400|auto tool choice requires --enable-auto-tool-choice|--tool-call-parser",
        "500|tools param requires --jinja flag|Start llama-server with --jinja",
        "400|tiny does not support tools|can call tools",
        "400|prompt is too long|longer context",
        "307|moved|Redirects are not followed"
      })
  void theProbeSaysHowToMendTheSettings(int status, String said, String advice) {
    ModelFailure failure =
        rig.then(status, "{'error':{'message':'" + said + "'}}", "location", rig.base())
            .probeFailure();

    assertThat(failure.kind()).isEqualTo(ModelFailure.Kind.CONFIGURATION);
    assertThat(failure).hasMessageContainingAll("openai/small (agent)", said, advice);
    assertThat(rig.requests).hasSize(1);
  }

  @Test
  void theProbeOffersTheToolsAndPassesOnPlainText() {
    rig.then(500, "hiccup").then(says("OK"));

    assertThat(await(rig.client.probe(rig.prompt)).text()).contains("OK");
    assertThat(rig.last().path("tools")).hasSize(1);
  }

  @Test
  void theProbeGivesUpSoonOnAnAddressThatIsNoModelServer() {
    rig.otherwise = (request, response) -> response.end("<html>Welcome</html>");

    assertThat(rig.probeFailure()).hasMessageContaining("api_base may be wrong");
    assertThat(rig.options.delays().now()).isLessThan(5_000);
  }

  @ParameterizedTest
  @ValueSource(ints = {429, 502})
  void aBadMinuteIsRiddenOut(int status) {
    rig.otherwise =
        (request, response) ->
            response
                .setStatusCode(rig.options.delays().now() < 60_000 ? status : 200)
                .end(quoted(says("Back")));

    assertThat(rig.send().text()).contains("Back");
    assertThat(rig.waits).allMatch(wait -> wait <= 15_000).hasSizeLessThan(25);
  }

  @ParameterizedTest
  @ValueSource(ints = {429, 502})
  void aServerThatStaysDownStopsTheRunForEveryCall(int status) {
    rig.otherwise = (request, response) -> response.setStatusCode(status).end();
    List<Future<Reply>> calls =
        Stream.generate(() -> rig.client.send(rig.conversation())).limit(20).toList();

    for (Future<Reply> call : calls) {
      assertThat(catchThrowableOfType(ModelFailure.class, () -> await(call)).kind())
          .isEqualTo(ModelFailure.Kind.STOP_RUN);
    }
    assertThat(rig.models.reports().get(0).inFlight()).isZero();
  }

  @Test
  void aRequestThatAloneBreaksTheServerEndsOnlyItsConversation() {
    rig.otherwise =
        (request, response) ->
            response
                .setStatusCode(request.text().contains("my parcel") ? 500 : 200)
                .end(quoted(says("OK")));

    assertThat(rig.failure().kind()).isEqualTo(ModelFailure.Kind.CONVERSATION);
  }

  @Test
  void aSlowServerThatRefusesMoreWorkIsNotTakenForDead() {
    Promise<Void> working = Promise.promise();
    rig.then(response -> working.complete());
    rig.client.send(rig.conversation());
    await(working.future());
    for (int i = 0; i < 6; i++) {
      rig.then(429, SLOW_DOWN, "retry-after", "30");
    }

    assertThat(rig.then(says("At last")).send().text()).contains("At last");
    assertThat(rig.notices).isEmpty();
  }

  @Test
  void theUserMayCapRetries() {
    rig.model("openai/small", "{'num_retries':1}").then(500, "").then(500, "").then(says("OK"));

    assertThat(rig.failure()).hasMessageContaining("after 2 attempts");
  }

  @Test
  void aReplyThatNeverEndsMeetsTheDeadline() {
    rig.model("openai/small", "{'timeout':0.05,'num_retries':0}");
    rig.otherwise = (request, response) -> response.setChunked(true).write("\n");

    assertThat(rig.failure()).hasMessageContaining("no whole reply came within 0.05 s");
  }

  private static void pour(HttpServerResponse response, String piece) {
    response.write(piece).onSuccess(written -> pour(response, piece));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "application/json|%s",
        "text/event-stream|data: %s",
        "text/event-stream|data: {'choices':[{'delta':{'content':'%s'}}]}%n%n"
      })
  void anEndlessReplyFailsOnlyItsCall(String type, String format) {
    String piece = quoted(format.formatted("a".repeat(60_000)));
    rig.then(response -> pour(response.setChunked(true).putHeader("content-type", type), piece));
    ModelFailure failure = rig.failure();

    assertThat(failure.kind()).isEqualTo(ModelFailure.Kind.CONVERSATION);
    assertThat(failure).hasMessageContaining("larger than 8 MiB");
    assertThat(rig.then(says("Fine")).send().text()).contains("Fine");
  }

  @Test
  void aDeepReplyFailsItsCallAndDeepArgumentsAreMalformed() {
    String deep = "[".repeat(50_000);
    rig.then("{'choices':" + deep);
    rig.then(
        Rig.chat("{'tool_calls':[{'function':{'name':'find','arguments':'{`a`:" + deep + "'}}]}"));

    assertThat(rig.failure()).hasMessageContaining("nests deeper than 64");
    assertThat(Rig.calls(rig.send()).get(0).unparsed()).isNotNull();
  }

  @Test
  void aServersWordsCannotDriveTheTerminal() {
    assertThat(rig.then(400, "{'error':'\\u001b[2Jbad\\nrequest'}").failure().getMessage())
        .endsWith("[2Jbad request.")
        .doesNotContain("\u001b");
  }

  @Test
  void cancellingDropsTheConnectionAndFreesThePlace() {
    rig.options = rig.options.withCeiling(1);
    Promise<Void> arrived = Promise.promise();
    Promise<Void> dropped = Promise.promise();
    rig.model("openai/small")
        .then(
            response -> {
              response.closeHandler(closed -> dropped.tryComplete());
              arrived.complete();
            });
    Future<Reply> inFlight = rig.client.send(rig.history);
    Future<Reply> waiting = rig.client.send(rig.conversation());
    await(arrived.future());

    rig.client.cancelAll();
    assertThat(catchThrowableOfType(ModelFailure.class, () -> await(waiting)).kind())
        .isEqualTo(ModelFailure.Kind.CANCELLED);
    assertThat(catchThrowableOfType(ModelFailure.class, () -> await(inFlight)).kind())
        .isEqualTo(ModelFailure.Kind.CANCELLED);
    await(dropped.future());
    assertThat(rig.then(says("Next")).send().text()).contains("Next");
    assertThat(rig.requests).hasSize(2);
  }
}
