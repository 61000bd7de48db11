package dev.parley.engine.model;

import static dev.parley.engine.model.Rig.calls;
import static dev.parley.engine.model.Rig.chat;
import static dev.parley.engine.model.Rig.json;
import static dev.parley.engine.model.Rig.says;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChatReplyTest {
  private final Rig rig = new Rig().model("openai/small");

  @AfterEach
  void close() {
    rig.close();
  }

  private static String call(String id, String name, String arguments) {
    return "{'id':'" + id + "','function':{'name':'" + name + "','arguments':" + arguments + "}}";
  }

  private Reply replyCalling(String... calls) {
    return rig.then(chat("{'content':null,'tool_calls':[" + String.join(",", calls) + "]}")).send();
  }

  @Test
  void blankLinesBeforeAReplyAreSkippedAndAloneAreRetried() {
    Reply reply =
        rig.then("\n\n\n").then("\n\n\n" + chat("{'content':'Morning','tool_calls':[]}")).send();

    assertThat(reply.text()).contains("Morning");
    assertThat(reply.retries()).isEqualTo(1);
    assertThat(reply.usage()).isNull();
    assertThat(reply.cost()).isNull();
  }

  @Test
  void textBesideCallsIsKeptWhateverTheFinishReason() {
    Reply reply =
        rig.then(
                "{'choices':[{'finish_reason':'stop','message':{'content':'One moment','tool_calls':["
                    + call("p", "find", "'{}'")
                    + ","
                    + call("q", "weigh", "'{}'")
                    + "]}}]}")
            .send();

    assertThat(calls(reply)).extracting(ToolCall::name).containsExactly("find", "weigh");
    JsonNode messages = rig.requestAfter(reply).path("messages");
    assertThat(messages.at("/3/content").asText()).isEqualTo("One moment");
    assertThat(messages.path(4))
        .isEqualTo(json("{'role':'tool','tool_call_id':'p','content':'ran find'}"));
    assertThat(messages.path(5))
        .isEqualTo(json("{'role':'tool','tool_call_id':'q','content':'ran weigh'}"));
  }

  @Test
  void missingIdsAreMadeUpAndArgumentsGoBackAsText() {
    Reply reply =
        replyCalling(call("", "find", "''"), "{'function':{'name':'weigh','arguments':{'kg':3}}}");

    assertThat(calls(reply))
        .extracting(ToolCall::id)
        .doesNotHaveDuplicates()
        .allMatch(id -> id.matches("[a-z0-9]{9}"));
    assertThat(rig.requestAfter(reply).at("/messages/3/tool_calls").findValuesAsText("arguments"))
        .containsExactly("{}", "{\"kg\":3}");
  }

  @Test
  void aRepeatedIdIsReplacedInTheCallAndItsResult() {
    Reply reply = replyCalling(call("p", "find", "'{}'"), call("p", "find", "'{}'"));

    String second = calls(reply).get(1).id();
    JsonNode messages = rig.requestAfter(reply).path("messages");
    assertThat(second).isNotEqualTo("p");
    assertThat(messages.findValuesAsText("id")).containsExactly("p", second);
    assertThat(messages.findValuesAsText("tool_call_id")).containsExactly("p", second);
  }

  @Test
  void argumentsEncodedTwiceAreUnwrappedAndNumbersKeptAsWritten() {
    String arguments = "{\"kg\":3.0,\"n\":2}";
    Reply reply = replyCalling(call("p", "weigh", Json.text(Json.text(arguments))));

    assertThat(Json.text(calls(reply).get(0).arguments())).isEqualTo(arguments);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{`kg`:", "[3]", "{} {}", "three"})
  void malformedArgumentsAreRecordedButNeverSentBack(String arguments) {
    Reply reply = replyCalling(call("p", "weigh", "'" + arguments + "'"));

    assertThat(calls(reply).get(0).unparsed()).isEqualTo(arguments.replace('`', '"'));
    assertThat(reply.retries()).isZero();
    assertThat(rig.requestAfter(reply).findValuesAsText("arguments")).containsExactly("{}");
  }

  @Test
  void textPartsAreJoinedAndThinkingPartsLeftOut() {
    rig.then(
        chat(
            """
        {'content':[{'type':'thinking','thinking':[{'type':'text','text':'well'}]},
                    {'type':'text','text':'Tues'},{'type':'text','text':'day'}]}
        """));

    assertThat(rig.send().text()).contains("Tuesday");
  }

  @ParameterizedTest
  @ValueSource(strings = {"<think>", ""})
  void inlineThinkingIsHiddenButSentBack(String opening) {
    String content = opening + "too soon for ###STOP###</think>\\nGo on.";
    Reply reply = rig.then(says(content)).send();

    assertThat(reply.text()).contains("Go on.");
    assertThat(rig.requestAfter(reply).at("/messages/3/content"))
        .isEqualTo(json("'" + content + "'"));
  }

  @Test
  void thinkingThatNeverEndsLeavesAnEmptyReply() {
    assertThat(rig.then(says("<think>on and on")).send().outcome())
        .isInstanceOf(Outcome.Empty.class);
  }

  @Test
  void aReplyThatIsCutInsideACallShowsTheCall() {
    Reply reply =
        rig.then(
                """
        {'choices':[{'finish_reason':'length','message':{'content':'','tool_calls':
          [{'id':'a','function':{'name':'find','arguments':'{`id`: `1234'}}]}}]}
        """)
            .send();

    assertThat(reply.outcome())
        .isEqualTo(
            new Outcome.Truncated(
                "The reply reached its token limit in a tool call: find {\"id\": \"1234"));
  }

  @Test
  void aTruncatedReplyIsCountedAndNotRetried() {
    Reply reply =
        rig.then(
                """
        {'choices':[{'message':{'content':'','reasoning':'at length'},'finish_reason':'length'}],
         'usage':{'prompt_tokens':12,'completion_tokens':256}}
        """)
            .send();

    Outcome.Unusable outcome = (Outcome.Unusable) reply.outcome();
    assertThat(outcome.ending(Party.AGENT)).isEqualTo(Ending.TRUNCATED_REPLY);
    assertThat(outcome.ending(Party.CUSTOMER)).isEqualTo(Ending.USER_ERROR);
    assertThat(reply.usage()).isEqualTo(new Usage(12, 0, 0, 256, 0));
    assertThat(Json.MAPPER.convertValue(Json.tree(reply), Reply.class)).isEqualTo(reply);
  }

  @Test
  void nothingGeneratedIsRetriedButGeneratedSilenceIsTheModels() {
    String silence =
        "{'choices':[{'message':{'content':null},'finish_reason':'stop'}],'usage':{'prompt_tokens':12,'completion_tokens':";
    Reply reply = rig.then(silence + "0}}").then(silence + "6}}").send();

    assertThat(reply.retries()).isEqualTo(1);
    assertThat(reply.outcome()).isInstanceOf(Outcome.Empty.class);
  }

  @Test
  void uncountedSilenceIsTheModelsOnceItRepeats() {
    assertThat(rig.then(says(" ")).then(says("")).then(says("")).send().outcome())
        .isInstanceOf(Outcome.Empty.class);
  }

  @Test
  void aFilterIsItsOwnOutcomeAndARefusalIsText() {
    rig.then("{'choices':[{'message':{},'finish_reason':'content_filter'}]}");
    rig.then(400, "{'error':{'code':'content_filter','message':'blocked by policy'}}");
    rig.then(chat("{'content':null,'refusal':'I will not.'}"));

    assertThat(rig.send().outcome()).isInstanceOf(Outcome.Filtered.class);
    assertThat(rig.send().outcome()).isInstanceOf(Outcome.Filtered.class);
    assertThat(rig.send().text()).contains("I will not.");
  }

  @Test
  void aCallThatTheServerCouldNotReadIsTheModelsFault() {
    rig.then("{'choices':[{'finish_reason':'function_call_filter: MALFORMED_FUNCTION_CALL'}]}");

    assertThat(rig.send().outcome()).isInstanceOf(Outcome.Empty.class);
  }

  @Test
  void emptyReasoningStillGoesBack() {
    rig.then(chat("{'reasoning_content':'','tool_calls':[" + call("p", "find", "'{}'") + "]}"));

    assertThat(rig.requestAfter(rig.send()).at("/messages/3/reasoning_content"))
        .isEqualTo(json("''"));
  }

  @Test
  void reasoningDetailsGoBackUnchangedAndTheReportedCostIsUsed() {
    String details = "[{'type':'reasoning.encrypted','data':'QUJD','id':null}]";
    Reply reply =
        rig.then(
                "{'provider':'Groq','choices':[{'message':{'content':'Fine','reasoning_details':"
                    + details
                    + "}}],'usage':{'prompt_tokens':300,'completion_tokens':4,'prompt_tokens_details':{'cached_tokens':256},'cost':0.0015}}")
            .send();

    assertThat(reply.usage()).isEqualTo(new Usage(300, 256, 0, 4, 0));
    assertThat(reply.cost()).isEqualByComparingTo("0.0015");
    assertThat(reply.servedBy()).isEqualTo("Groq");
    assertThat(rig.requestAfter(reply).at("/messages/3/reasoning_details"))
        .isEqualTo(json(details));
  }

  @Test
  void aThoughtSignatureGoesBackOnItsCallAndHiddenTokensAreBilled() {
    String signature = "{'google':{'thought_signature':'c2ln'}}";
    Reply reply =
        rig.then(
                "{'choices':[{'message':{'tool_calls':[{'id':'p','extra_content':"
                    + signature
                    + ",'function':{'name':'find','arguments':'{}'}}]}}],'usage':{'prompt_tokens':20,'completion_tokens':8,'total_tokens':70}}")
            .send();

    assertThat(reply.usage()).isEqualTo(new Usage(20, 0, 0, 50, 42));
    assertThat(rig.requestAfter(reply).at("/messages/3/tool_calls/0/extra_content"))
        .isEqualTo(json(signature));
  }

  @ParameterizedTest
  @ValueSource(strings = {"'index':0,", ""})
  void aStreamedCallIsJoinedAndACutStreamRetried(String index) {
    String first =
        "{'choices':[{'delta':{'tool_calls':[{"
            + index
            + "'id':'p','function':{'name':'weigh','arguments':'{`kg`'}}]}}]}";
    String second =
        "{'choices':[{'delta':{'tool_calls':[{"
            + index
            + "'function':{'arguments':':3}'}}]},'finish_reason':'tool_calls'}]}";
    Reply reply =
        rig.model("openai/small", "{'stream':true}")
            .thenStream(first)
            .thenStream(first, second)
            .send();

    assertThat(calls(reply))
        .containsExactly(ToolCall.of("p", "weigh", (ObjectNode) json("{'kg':3}")));
    assertThat(reply.retries()).isEqualTo(1);
    assertThat(rig.last().path("stream").asBoolean()).isTrue();
    assertThat(rig.last().at("/stream_options/include_usage").asBoolean()).isTrue();
  }

  @Test
  void aStreamKeepsItsTextReasoningAndLateUsage() {
    rig.model("openai/small", "{'stream':true}");
    rig.thenStream(
        "{'choices':[{'delta':{'content':'lost'}}]}", "{'error':{'code':500,'message':'died'}}");
    Reply reply =
        rig.thenStream(
                "{'choices':[{'delta':{'reasoning_details':[{'type':'reasoning.text','index':0,'text':'a'}]}}]}",
                "{'choices':[{'delta':{'reasoning_details':[{'type':'reasoning.text','index':0,'text':'b','signature':'s'}]}}]}",
                "{'choices':[{'delta':{'content':'₹40 '}}]}",
                "{'choices':[{'delta':{'content':'है'},'finish_reason':'stop'}]}",
                "{'choices':[],'usage':{'prompt_tokens':9,'completion_tokens':3}}",
                " [DONE]")
            .send();

    assertThat(reply.text()).contains("₹40 है");
    assertThat(reply.usage()).isEqualTo(new Usage(9, 0, 0, 3, 0));
    assertThat(rig.requestAfter(reply).at("/messages/3/reasoning_details"))
        .isEqualTo(json("[{'type':'reasoning.text','index':0,'text':'ab','signature':'s'}]"));
  }

  @Test
  void withoutIndexesANameStartsACallAndASignatureJoinsTheLast() {
    Reply reply =
        rig.thenStream(
                "{'choices':[{'delta':{'tool_calls':["
                    + call("", "find", "'{}'")
                    + ","
                    + call("", "weigh", "'{}'")
                    + "]}}]}",
                "{'choices':[{'delta':{'tool_calls':[{'extra_content':{'google':'s'}}]},'finish_reason':'stop'}]}")
            .send();

    assertThat(calls(reply)).extracting(ToolCall::name).containsExactly("find", "weigh");
    assertThat(rig.requestAfter(reply).at("/messages/3/tool_calls/1/extra_content/google").asText())
        .isEqualTo("s");
  }
}
