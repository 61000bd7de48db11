package dev.parley.engine.model;

import static dev.parley.engine.model.Rig.json;
import static dev.parley.engine.model.Rig.says;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.model.dialect.ToolChoice;
import dev.parley.engine.model.http.WireJson;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ChatRequestTest {
  private final Rig rig = new Rig().model("openai/small");

  @AfterEach
  void close() {
    rig.close();
  }

  @Test
  void aRequestHoldsThePromptToolsHistoryAndSeed() {
    assertThat(rig.then(says("On its way.")).send().text()).contains("On its way.");

    assertThat(rig.requests.get(0).uri()).isEqualTo("/v1/chat/completions");
    assertThat(rig.requests.get(0).headers().get("authorization")).isEqualTo("Bearer " + Rig.KEY);
    assertThat(rig.last())
        .isEqualTo(
            json(
                """
                {'model':'small',
                 'tools':[{'type':'function','function':
                   {'name':'find','description':'Finds a parcel.','parameters':{'type':'object'}}}],
                 'messages':[{'role':'system','content':'Be kind. It is Monday.'},
                   {'role':'assistant','content':'Welcome.'},
                   {'role':'user','content':'Where is my parcel?'}],
                 'temperature':0,'tool_choice':'auto','seed':7}
                """));
  }

  @Test
  void eachRequestStartsWithTheBytesOfTheOneBefore() {
    rig.requestAfter(rig.then(says("Which one?")).send());

    String first = rig.requests.get(0).text();
    assertThat(rig.requests.get(1).text()).startsWith(first.substring(0, first.lastIndexOf(']')));
  }

  @Test
  void aPlainQuestionCarriesNoToolFields() {
    rig.model("openai/small", "{'tool_choice':'auto','parallel_tool_calls':false}");
    rig.history = rig.endpoint.prompt("").ask("Is 7 prime?");
    rig.then(says("Yes.")).send();

    assertThat(rig.last())
        .isEqualTo(
            json(
                "{'model':'small','messages':[{'role':'user','content':'Is 7 prime?'}],'temperature':0}"));
  }

  @Test
  void aToolCanBeRequired() {
    rig.history =
        rig.endpoint
            .prompt("Work alone.", Rig.TOOLS, ToolChoice.REQUIRED)
            .open(Party.AGENT, "", null);
    rig.then(says("No.")).send();

    assertThat(rig.last().path("tool_choice").asText()).isEqualTo("required");
  }

  @Test
  void theCustomerSeesNeitherTheAgentsReasoningNorItsCalls() {
    Reply calls =
        rig.then(
                Rig.chat(
                    "{'content':'aside','reasoning':'private','tool_calls':[{'id':'c','function':{'name':'find'}}]}"))
            .send();
    Reply words =
        rig.then(Rig.chat("{'content':'<think>private</think>Tomorrow.','reasoning':'private'}"))
            .send();
    rig.history = rig.endpoint.prompt("").open(Party.CUSTOMER, "You await a parcel.", null);
    rig.history.add(Message.customer("When?"));
    rig.history.add(calls);
    rig.history.add(new Message.Result(Party.AGENT, "c", "in the van", false));
    rig.history.add(words);
    rig.then(says("Thanks.")).send();

    assertThat(rig.last().path("messages"))
        .isEqualTo(
            json(
                """
        [{'role':'system','content':'You await a parcel.'},
         {'role':'assistant','content':'When?'},{'role':'user','content':'Tomorrow.'}]
        """));
  }

  @Test
  void deepSeekGetsAReasoningKeyOnEveryTurn() {
    JsonNode messages =
        rig.requestAfter(rig.model("deepseek/d").then(says("Soon.")).send()).path("messages");

    assertThat(messages.path(1).path("reasoning_content")).isEqualTo(json("''"));
    assertThat(messages.path(3).path("reasoning_content")).isEqualTo(json("''"));
  }

  @Test
  void callsThatGeminiDidNotMakeAreMarkedSo() {
    rig.model("gemini/gemini-3-pro");
    rig.history.add(Message.agentCalls(List.of(ToolCall.of("c", "find", Json.object()))));
    rig.history.add(new Message.Result(Party.AGENT, "c", "", false));
    rig.then(says("Soon.")).send();

    assertThat(
            rig.last()
                .at("/messages/3/tool_calls/0/extra_content/google/thought_signature")
                .asText())
        .isEqualTo("skip_thought_signature_validator");
  }

  @Test
  void openRouterIsPinnedCachesClaudeAndNamesWhoServed() {
    rig.model("openrouter/anthropic/claude-x", "{'extra_body':{'provider':{'only':['bedrock']}}}");
    Reply reply =
        rig.then(
                """
        {'choices':[{'message':{'content':'Hi'}}],
         'usage':{'prompt_tokens':4,'cost':0.01,'is_byok':true,'cost_details':{'upstream_inference_cost':0.2}},
         'openrouter_metadata':{'endpoints':{'available':
           [{'provider':'Bedrock','selected':true},{'provider':'Vertex','selected':false}]}}}
        """)
            .send();

    assertThat(rig.last().path("model").asText()).isEqualTo("anthropic/claude-x");
    assertThat(rig.last().path("provider")).isEqualTo(json("{'only':['bedrock']}"));
    assertThat(rig.last().path("cache_control")).isEqualTo(json("{'type':'ephemeral'}"));
    assertThat(rig.requests.get(0).headers().get("x-openrouter-metadata")).isEqualTo("enabled");
    assertThat(reply.servedBy()).isEqualTo("Bedrock");
    assertThat(reply.cost()).isEqualByComparingTo("0.21");
  }

  @Test
  void thePreviewIsTheRequestThatIsSent() {
    String preview = rig.history.preview();
    rig.then(says("Hi")).send();

    assertThat(preview)
        .startsWith("POST " + rig.base() + "/chat/completions\n")
        .contains("authorization: [redacted]");
    assertThat(WireJson.parseOrMissing(preview.substring(preview.indexOf('{'))))
        .isEqualTo(rig.last());
  }
}
