package dev.parley.engine.model;

import static dev.parley.engine.model.Rig.calls;
import static dev.parley.engine.model.Rig.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessagesTest {
  private static final String HELLO =
      "{'content':[{'type':'text','text':'Hello'}],'stop_reason':'end_turn'}";

  private final Rig rig = new Rig().model("anthropic/claude-opus-5");

  @AfterEach
  void close() {
    rig.close();
  }

  @Test
  void aRequestMarksTheSharedPromptForCaching() {
    rig.then(HELLO).send();

    Rig.Request request = rig.requests.get(0);
    assertThat(request.uri()).isEqualTo("/v1/messages");
    assertThat(request.headers().get("x-api-key")).isEqualTo(Rig.KEY);
    assertThat(request.headers().get("anthropic-version")).isEqualTo("2023-06-01");
    assertThat(request.body())
        .isEqualTo(
            json(
                """
        {'model':'claude-opus-5',
         'tools':[{'name':'find','description':'Finds a parcel.','input_schema':{'type':'object'}}],
         'system':[{'type':'text','text':'Be kind.','cache_control':{'type':'ephemeral'}},
                   {'type':'text','text':' It is Monday.'}],
         'messages':[{'role':'assistant','content':[{'type':'text','text':'Welcome.'}]},
                     {'role':'user','content':'Where is my parcel?'}],
         'max_tokens':64000,'cache_control':{'type':'ephemeral'},'tool_choice':{'type':'auto'}}
        """));
  }

  @Test
  void thinkingAndCallsGoBackWithoutEmptyTextAndResultsShareOneTurn() {
    String thinking = "{'type':'thinking','thinking':'','signature':'c2ln'}";
    String uses =
        "{'type':'tool_use','id':'u','name':'find','input':{}},{'type':'tool_use','id':'v','name':'weigh','input':{'kg':3}}";
    Reply reply =
        rig.then(
                "{'content':["
                    + thinking
                    + ",{'type':'text','text':''},"
                    + uses
                    + "],'stop_reason':'tool_use',"
                    + "'usage':{'input_tokens':5,'cache_read_input_tokens':180,'cache_creation_input_tokens':15,'output_tokens':6}}")
            .send();

    assertThat(reply.usage()).isEqualTo(new Usage(200, 180, 15, 6, 0));
    JsonNode messages = rig.requestAfter(reply).path("messages");
    assertThat(messages.at("/2/content")).isEqualTo(json("[" + thinking + "," + uses + "]"));
    assertThat(messages.path(3))
        .isEqualTo(
            json(
                """
        {'role':'user','content':[{'type':'tool_result','tool_use_id':'u','content':'ran find'},
                                  {'type':'tool_result','tool_use_id':'v','content':'ran weigh'}]}
        """));
  }

  @Test
  void noContentAfterSomeTokensIsAnEmptyReply() {
    rig.then(
        "{'content':[],'stop_reason':'end_turn','usage':{'input_tokens':30,'output_tokens':3}}");

    assertThat(rig.send().outcome()).isInstanceOf(Outcome.Empty.class);
  }

  @Test
  void anOverloadedServerIsRetried() {
    rig.then(529, "{'type':'error','error':{'type':'overloaded_error','message':'try later'}}");

    assertThat(rig.then(HELLO).send().retries()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "max_tokens,TRUNCATED_REPLY",
    "refusal,CONTENT_FILTERED",
    "model_context_window_exceeded,CONTEXT_WINDOW_EXCEEDED"
  })
  void eachStopReasonHasItsEnding(String reason, Ending ending) {
    rig.model("claude-opus-5", "{'max_tokens':9}");
    Outcome outcome = rig.then(HELLO.replace("end_turn", reason)).send().outcome();

    assertThat(((Outcome.Unusable) outcome).ending(Party.AGENT)).isEqualTo(ending);
  }

  @Test
  void aHistoryAlwaysEndsOnAUserTurnThatIsNotBlank() {
    rig.history = rig.endpoint.prompt("").open(Party.AGENT, "", null);
    rig.history.add(rig.then(HELLO).send());
    rig.history.add(rig.then(HELLO).send());
    rig.history.add(Message.customer(" "));
    rig.then(HELLO).send();

    assertThat(rig.last().has("system")).isFalse();
    assertThat(rig.last().findValuesAsText("role"))
        .containsExactly("user", "assistant", "user", "assistant", "user");
    assertThat(rig.last().at("/messages/4/content").asText()).isNotBlank();
  }

  @Test
  void aHistoryRebuiltFromItsRepliesIsTheOneThatWasSent() {
    History rebuilt = rig.prompt.open(Party.AGENT, "", null);
    rig.history = rig.prompt.open(Party.AGENT, "", null);
    for (int turn = 0; turn < 2; turn++) {
      Reply reply = rig.then(HELLO).send();
      rig.history.add(reply);
      rebuilt.add(reply);
    }
    rig.then(HELLO).send();
    rig.history = rebuilt;
    rig.then(HELLO).send();

    assertThat(rig.requests.get(3).text()).isEqualTo(rig.requests.get(2).text());
  }

  @Test
  void aServerThatRefusesCachingGetsNoMarks() {
    rig.then(400, "{'error':{'message':'cache_control: Extra inputs are not permitted'}}")
        .then(HELLO)
        .send();

    assertThat(rig.last().findValues("cache_control")).isEmpty();
  }

  @Test
  void effortBecomesWhatEachGenerationOfModelTakes() {
    String arguments = "{'reasoning_effort':'medium','stop':'END'}";

    JsonNode newer = rig.model("claude-opus-4-7", arguments).endpoint.settings().parameters();
    assertThat(newer.path("thinking")).isEqualTo(json("{'type':'adaptive'}"));
    assertThat(newer.path("output_config")).isEqualTo(json("{'effort':'medium'}"));
    assertThat(newer.path("stop_sequences")).isEqualTo(json("['END']"));
    JsonNode older =
        rig.model("claude-haiku-4-5-20251001", arguments).endpoint.settings().parameters();
    assertThat(older.path("thinking")).isEqualTo(json("{'type':'enabled','budget_tokens':2048}"));
    assertThat(older.path("max_tokens").asInt()).isEqualTo(64_000);
  }

  @Test
  void aStreamIsBuiltByIndexAndNeedsItsLastEvent() {
    String[] events = {
      "{'type':'message_start','message':{'usage':{'input_tokens':4,'cache_read_input_tokens':6,'output_tokens':1}}}",
      "{'type':'content_block_start','index':0,'content_block':{'type':'thinking','thinking':'','signature':''}}",
      "{'type':'content_block_delta','index':0,'delta':{'type':'thinking_delta','thinking':'so'}}",
      "{'type':'content_block_delta','index':0,'delta':{'type':'signature_delta','signature':'c2ln'}}",
      "{'type':'ping'}",
      "{'type':'content_block_start','index':1,'content_block':{'type':'tool_use','id':'u','name':'weigh','input':{}}}",
      "{'type':'content_block_delta','index':1,'delta':{'type':'input_json_delta','partial_json':'{`kg`'}}",
      "{'type':'content_block_delta','index':1,'delta':{'type':'input_json_delta','partial_json':':3}'}}",
      "{'type':'message_delta','delta':{'stop_reason':'tool_use'},'usage':{'input_tokens':null,'output_tokens':20}}",
      "{'type':'message_stop'}"
    };
    rig.model("anthropic/claude-opus-5", "{'stream':true}");
    Reply reply =
        rig.thenStream(Arrays.copyOf(events, events.length - 1)).thenStream(events).send();

    assertThat(reply.retries()).isEqualTo(1);
    assertThat(calls(reply).get(0).arguments()).isEqualTo(json("{'kg':3}"));
    assertThat(reply.usage()).isEqualTo(new Usage(10, 6, 0, 20, 0));
    assertThat(rig.requestAfter(reply).at("/messages/2/content/0"))
        .isEqualTo(json("{'type':'thinking','thinking':'so','signature':'c2ln'}"));
  }
}
