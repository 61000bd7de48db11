package dev.parley.engine.model;

import static dev.parley.engine.model.Rig.await;
import static dev.parley.engine.model.Rig.json;
import static dev.parley.engine.model.Rig.quoted;
import static dev.parley.engine.model.Rig.says;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.dialect.ToolChoice;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What particular servers are known to do, and whose fault each thing is. */
class ServerQuirksTest {
  private static final String CLAUDE_SAYS = "{'content':[{'type':'text','text':'Hi'}]}";

  private final Rig rig = new Rig().model("openai/small");

  @AfterEach
  void close() {
    rig.close();
  }

  private static String error(String message) {
    return "{'error':{'message':'" + message + "'}}";
  }

  private static Ending ending(Reply reply, Party party) {
    return ((Outcome.Unusable) reply.outcome()).ending(party);
  }

  private static String counted(long promptTokens) {
    return "{'choices':[{'message':{'content':'Hi'}}],'usage':{'prompt_tokens':"
        + promptTokens
        + ",'completion_tokens':1}}";
  }

  private static String piece(String name, String arguments) {
    return "{'choices':[{'delta':{'tool_calls':[{'index':0,'id':'','function':{'name':'%s','arguments':'%s'}}]}}]}"
        .formatted(name, arguments);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "400|{'error':{'code':'tool_use_failed','message':'no','failed_generation':'your credit balance is'}}",
        "500|{'error':'error parsing tool call: raw=x'}",
        "500|{'error':{'message':'XML syntax error on line 3: unexpected EOF'}}",
        "500|{'error':{'code':500,'message':'Failed to parse input at pos 12: x'}}",
        "200|{'error':{'code':500,'message':'The model produced output that does not match the expected peg-native format'}}"
      })
  void aMalformedCallReportedAsAnErrorIsTheModelsAndIsNotRetried(int status, String body) {
    Reply reply = rig.then(status, body).send();

    assertThat(ending(reply, Party.AGENT)).isEqualTo(Ending.EMPTY_REPLY);
    assertThat(ending(reply, Party.CUSTOMER)).isEqualTo(Ending.USER_ERROR);
    assertThat(rig.requests).hasSize(1);
    assertThat(await(rig.then(status, body).client.probe(rig.prompt)).isUnpriced()).isFalse();
    assertThat(rig.notices).singleElement().asString().contains("could not read");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The maximum prompt length is 900 but the request contains 950 tokens",
        "However, the context length is only 900 tokens",
        "the model is loaded with context length of only 900 tokens",
        "tokens to keep from the initial prompt is greater than the context length"
      })
  void eachServersOverflowIsRecognised(String message) {
    assertThat(rig.then(400, error(message)).send().outcome()).isInstanceOf(Outcome.Overflow.class);
  }

  @Test
  void aFullBudgetForRequestsInFlightIsWaitedOut() {
    rig.then(
        402,
        "{'error':{'message':'wait','metadata':{'reason':'in_flight_budget_exhausted'}}}",
        "retry-after",
        "20");

    assertThat(rig.then(says("Hi")).send().text()).contains("Hi");
    assertThat(rig.waits).singleElement().matches(wait -> wait >= 20_000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "You have reached your specified workspace API usage limits.",
        "contract_spend_limit_reached"
      })
  void aSpendingLimitStopsTheRun(String message) {
    assertThat(rig.then(400, error(message)).failure().kind())
        .isEqualTo(ModelFailure.Kind.STOP_RUN);
  }

  @Test
  void aServerThatRejectsEverythingStopsTheRunButOneThatRejectsSomeRequestsDoesNot() {
    rig.otherwise =
        (request, response) ->
            response
                .setStatusCode(request.text().contains("my parcel") ? 400 : 200)
                .end(quoted(says("OK")));
    assertThat(Stream.generate(() -> rig.failure().kind()).limit(10))
        .containsOnly(ModelFailure.Kind.CONVERSATION);

    rig.otherwise = (request, response) -> response.setStatusCode(400).end("Account on hold");
    assertThat(Stream.generate(() -> rig.failure().kind()).limit(5))
        .endsWith(ModelFailure.Kind.CONVERSATION, ModelFailure.Kind.STOP_RUN);
  }

  @Test
  void aRequestOverTheLimitForAMinuteIsNotRetried() {
    String body =
        error("Request too large for small on tokens per min (TPM): Limit 900, Requested 950.");

    assertThat(rig.then(429, body).failure()).hasMessageContaining("waiting cannot help");
    assertThat(rig.then(429, body).probeFailure().kind())
        .isEqualTo(ModelFailure.Kind.CONFIGURATION);
    assertThat(rig.waits).isEmpty();
  }

  @Test
  void aFilterThatRejectsTheProbeStopsBeforeTheRun() {
    rig.then(400, "{'error':{'code':'content_filter','message':'no'}}")
        .then("{'choices':[{'finish_reason':'content_filter'}]}");

    assertThat(rig.probeFailure().kind()).isEqualTo(ModelFailure.Kind.CONFIGURATION);
    assertThat(rig.probeFailure()).hasMessageContaining("content filter");
  }

  @Test
  void ollamaStopsTheRunWhenItReadsPartOfAPrompt() {
    rig.model("ollama/tiny").prompt = rig.endpoint.prompt("word ".repeat(6_400));
    assertThat(rig.then(counted(4096)).probeFailure())
        .hasMessageContaining("OLLAMA_CONTEXT_LENGTH");

    rig.history = rig.conversation();
    rig.history.add(rig.then(counted(8000)).send());
    rig.history.add(Message.customer("And?"));
    rig.history.add(rig.then(counted(8010)).send());
    rig.history.add(Message.customer("And?"));
    assertThat(rig.then(counted(8005)).failure().kind()).isEqualTo(ModelFailure.Kind.STOP_RUN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'num_ctx':32768}", "{'extra_body':{'options':{'num_ctx':32768}}}"})
  void aContextSizeThatOllamaWouldIgnoreIsRefused(String arguments) {
    assertThatThrownBy(() -> rig.model("ollama_chat/tiny", arguments))
        .hasMessageContainingAll("num_ctx", "OLLAMA_CONTEXT_LENGTH");
  }

  @Test
  void onlyTheUsersOwnTokenLimitFailsAnAgent() {
    String cut =
        "{'content':[{'type':'thinking','thinking':'hm'}],'stop_reason':'max_tokens','usage':{'output_tokens':%s}}";

    Reply capped =
        rig.model("anthropic/claude-x", "{'reasoning_effort':'max'}")
            .then(cut.formatted(64_000))
            .send();
    assertThat(rig.last().path("max_tokens").asInt()).isEqualTo(64_000);
    assertThat(ending(capped, Party.AGENT)).isEqualTo(Ending.INFRASTRUCTURE_ERROR);
    assertThat(capped.usage().output()).isEqualTo(64_000);
    assertThat(
            ending(
                rig.model("anthropic/claude-x", "{'max_tokens':50}").then(cut.formatted(50)).send(),
                Party.AGENT))
        .isEqualTo(Ending.TRUNCATED_REPLY);
    assertThat(ending(rig.model("anthropic/local").then(cut.formatted(900)).send(), Party.AGENT))
        .isEqualTo(Ending.TRUNCATED_REPLY);
  }

  @Test
  void ourTokenLimitIsLoweredToFitAndRecorded() {
    rig.model("anthropic/old")
        .then(400, error("max_tokens: 64000 > 8192, which is the maximum allowed"));
    rig.then(400, error("input length and max_tokens exceed context limit"))
        .then(CLAUDE_SAYS)
        .send();

    assertThat(rig.requests)
        .extracting(request -> request.body().path("max_tokens").asInt())
        .containsExactly(64_000, 8192, 4096);
    ModelSettings sent = rig.models.sent("agent").orElseThrow();
    assertThat(sent.parameters().path("max_tokens").asInt()).isEqualTo(4096);
    assertThat(rig.endpoint.settings().changesFrom(sent)).isEmpty();

    rig.model("anthropic/old").models.resume("agent", sent);
    rig.then(CLAUDE_SAYS).send();
    assertThat(rig.last().path("max_tokens").asInt()).isEqualTo(4096);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "anthropic/m|{}|messages|{'max_tokens':16000,'cache_control':{'type':'ephemeral'}}",
        "openai/m|{'max_tokens':9}|chat|{'temperature':0,'max_completion_tokens':9}"
      })
  void theFirstReleasesSettingsAreStillTheSameRun(
      String model, String arguments, String dialect, String stored) {
    ModelSettings earlier =
        new ModelSettings(model, dialect, "", null, List.of(), false, (ObjectNode) json(stored));

    assertThat(rig.model(model, arguments).endpoint.settings().changesFrom(earlier)).isEmpty();
    assertThat(rig.endpoint.journalKey()).isEqualTo(model + quoted(stored));
    assertThat(rig.model(model, "{'max_tokens':10}").endpoint.settings().changesFrom(earlier))
        .hasSize(1);
  }

  @Test
  void asInLitellmAnyArgumentsReplaceTheDefaultTemperature() {
    Variables none = Variables.of(Map.of());

    assertThat(
            Endpoint.offline("agent", "claude-x", null, none)
                .asInLitellm()
                .settings()
                .parameters()
                .path("temperature")
                .asInt(9))
        .isZero();
    assertThat(
            Endpoint.offline("agent", "gpt-4.1", "{\"top_p\":1}", none)
                .asInLitellm()
                .settings()
                .parameters())
        .isEqualTo(json("{'top_p':1}"));
  }

  @Test
  void dropParamsDropsWhatIsUnsupportedButNotWhatIsMisused() {
    rig.model("openai/small", "{'drop_params':true,'top_p':0.5,'temperature':9}");
    rig.then(400, error("Unsupported parameter: top_p"))
        .then(400, error("temperature must be between 0 and 2"));

    assertThat(rig.failure()).hasMessageContaining("between 0 and 2");
    assertThat(rig.last().has("top_p")).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "gpt-4.1, https://api.openai.com/v1, max_completion_tokens",
    "azure/d, https://a.test, max_completion_tokens",
    "openai/d, https://r.openai.azure.com/openai/v1, max_completion_tokens",
    "openai/m, https://gate.test/v1, max_tokens"
  })
  void theTokenLimitIsRenamedOnlyForOpenAiAndAzure(String model, String base, String field) {
    Endpoint endpoint =
        Endpoint.offline(
            "agent",
            model,
            quoted("{'max_tokens':9,'api_base':'" + base + "'}"),
            Variables.of(Map.of()));

    assertThat(endpoint.settings().parameters().path(field).asInt()).isEqualTo(9);
  }

  @ParameterizedTest
  @CsvSource({
    "groq/meta/small, meta/small",
    "litellm_proxy/alias, alias",
    "lm_studio/small, small",
    "fireworks_ai/small, accounts/fireworks/models/small",
    "bedrock/small, bedrock/small"
  })
  void theServerGetsItsOwnNameForTheModel(String model, String sent) {
    rig.model(model).then(says("Hi")).send();

    assertThat(rig.last().path("model").asText()).isEqualTo(sent);
  }

  @ParameterizedTest
  @ValueSource(strings = {"vertex_ai/m", "bedrock/m", "azure_ai/m"})
  void aCloudThatNeedsAGatewaySaysHowToReachIt(String model) {
    assertThatThrownBy(() -> Endpoint.offline("agent", model, null, Variables.of(Map.of())))
        .hasMessageContaining("litellm_proxy/ALIAS");
  }

  @Test
  void geminiIsToldOfANumericEnumInWords() {
    JsonNode schema =
        json("{'properties':{'n':{'type':'integer','enum':[3,6]},'s':{'enum':['a']}}}");
    List<ToolSpec> tools = List.of(new ToolSpec("f", "F.", (ObjectNode) schema.deepCopy()));
    rig.history = rig.model("gemini-3-pro").endpoint.prompt("", tools, ToolChoice.AUTO).ask("?");
    rig.then(says("Hi")).send();

    assertThat(rig.last().at("/tools/0/function/parameters/properties"))
        .isEqualTo(
            json("{'n':{'type':'integer','description':'One of [3,6].'},'s':{'enum':['a']}}"));
    assertThat(tools.get(0).parameters()).isEqualTo(schema);
  }

  @Test
  void claudeBehindAGatewayKeepsItsThinkingAndCost() {
    rig.model("litellm_proxy/claude-x")
        .then(
            200,
            "{'choices':[{'message':{'content':'Hi'}}],'usage':{'prompt_tokens':90,'prompt_tokens_details':{'cache_creation_tokens':70}}}",
            "x-litellm-response-cost",
            "2.5e-05");
    Reply whole = rig.send();
    String thinking = "{'choices':[{'delta':{'thinking_blocks':[{'type':'thinking',%s}]}}]}";
    rig.thenStream(
        thinking.formatted("'thinking':'a','signature':''"),
        thinking.formatted("'thinking':'b'"),
        thinking.formatted("'thinking':'','signature':'S'"),
        piece("find", "{}"),
        "[DONE]");

    assertThat(whole.cost()).isEqualByComparingTo(new BigDecimal("0.000025"));
    assertThat(whole.usage().cacheWrite()).isEqualTo(70);
    assertThat(rig.requestAfter(rig.send()).at("/messages/3/thinking_blocks"))
        .isEqualTo(json("[{'type':'thinking','thinking':'ab','signature':'S'}]"));
    assertThat(rig.notices).singleElement().asString().contains("anthropic/claude-x");
  }

  @ParameterizedTest
  @CsvSource({
    "400, No user query found in messages.",
    "500, Cannot put tools in the first user message when there is no first user message!"
  })
  void aTemplateThatNeedsAUsersTurnGetsOne(int status, String objection) {
    rig.history = rig.prompt.open(Party.AGENT, "", null);
    rig.then(status, error(objection)).then(says("Hi")).send();

    assertThat(rig.last().findValuesAsText("role")).containsExactly("system", "user");
  }

  @Test
  void aStreamWithoutAFinishReasonIsWholeUnlessItStopsInsideACall() {
    rig.thenStream(piece("find", "{`n`:"), "[DONE]").thenStream(piece("find", "{`n`:1}"), "[DONE]");

    assertThat(rig.send().retries()).isEqualTo(1);
  }

  @Test
  void aStreamThatNeverEndsProperlySaysToTurnStreamOff() {
    for (int i = 0; i < 4; i++) {
      rig.thenStream("{'choices':[{'delta':{'content':'OK'}}]}");
    }

    assertThat(rig.probeFailure()).hasMessageContaining("Turn stream off");
  }

  @Test
  void streamedCallsThatShareAnIndexAndHaveNoIdStayApart() {
    rig.thenStream(
        piece("find", "{`n`:"),
        piece("find", "{}}"),
        piece("find", "{`n`:2}"),
        piece("list", ""),
        piece("", "{}"),
        "[DONE]");

    assertThat(Rig.calls(rig.send()))
        .extracting((ToolCall call) -> call.name() + call.arguments())
        .containsExactly(quoted("find{'n':{}}"), quoted("find{'n':2}"), "list{}");
  }
}
