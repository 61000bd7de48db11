package dev.parley.engine.model;

import static dev.parley.engine.model.Rig.await;
import static dev.parley.engine.model.Rig.chat;
import static dev.parley.engine.model.Rig.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.model.dialect.InlineReasoning;
import dev.parley.transcript.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnparsedCallsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "One moment. <tool_call>\n{'name': 'find'}\n</tool_call>",
        "<seed:tool_call>find",
        "<TOOLCALL>[]</TOOLCALL>",
        "<|tool_calls_section_begin|>",
        "<|tool_call>call:find{}",
        "<｜tool▁calls▁begin｜>",
        "<｜DSML｜invoke name='find'>",
        "<function=find>{}</function>",
        "<invoke name='find'>",
        "[TOOL_CALLS]find[ARGS]{}",
        "find_parcel{'id': 4}",
        "<|python_tag|>find()",
        "<|channel|>analysis<|message|>hm<|end|><|start|>assistant<|channel|>commentary to=functions.find<|message|>{}",
        "analysisLook.assistantcommentary to=functions.find json{}",
        "[find(id=4)]",
        "[list_parcels()]",
        "Looking.\nfind_parcel(id='4')",
        "```json\n{\n 'name': 'find',\n 'parameters': {}\n}\n```",
        "{'arguments': {'id': {'n': 4}}, 'name': 'find'}"
      })
  void aCallInAnyModelsFormatIsRecognised(String written) {
    assertThat(UnparsedCalls.isIn(Message.agent(InlineReasoning.removeFrom(Rig.quoted(written)))))
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I used the find_parcel tool (twice).",
        "See [your parcel(s)] at [this page](x).",
        "{'name': 'Asha', 'balance': 4}",
        "user_id (the one on your card)",
        "A tool call failed, as 3 < 4."
      })
  void ordinaryWordsAreNot(String written) {
    assertThat(UnparsedCalls.isIn(Message.agent(Rig.quoted(written)))).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "openai/m|{'choices':[{'message':{'content':'','reasoning':'so {`name`: `find`, `arguments`: {}}'}}]}",
        "openai/m|{'choices':[{'message':{'content':'<think>so <tool_call>find</tool_call>'}}]}",
        "anthropic/m|{'content':[{'type':'thinking','thinking':'so <function=find>'}]}",
        "openai/responses/m|{'output':[{'type':'reasoning','content':[{'text':'so <tool_call>'}]}]}"
      })
  void anEmptyReplySaysThatItsReasoningHoldsACall(String model, String body) {
    try (Rig rig = new Rig().model(model).then(body)) {
      assertThat(rig.send().outcome()).isEqualTo(new Outcome.Empty(UnparsedCalls.IN_REASONING));
    }
  }

  @Test
  void aCallAtTheEndOfAReplyThatRepeatsItselfIsFound() {
    String written = "<think" + " a=\"b\"".repeat(100_000) + " <tool_call>";

    assertThat(UnparsedCalls.isIn(InlineReasoning.removeFrom(written))).isTrue();
  }

  @Test
  void theProbeAsksForACallAndFailsIfItComesAsText() {
    try (Rig rig = new Rig().model("hosted_vllm/m")) {
      rig.then(chat("{'tool_calls':[{'function':{'name':'find'}}]}"))
          .then(says("<tool_call>find</tool_call>"));

      assertThat(Rig.calls(await(rig.client.probe(rig.prompt)))).hasSize(1);
      assertThat(rig.last().at("/messages/2/content").asText()).contains("Call the tool find");
      ModelFailure failure = rig.probeFailure();
      assertThat(failure.kind()).isEqualTo(ModelFailure.Kind.CONFIGURATION);
      assertThat(failure)
          .hasMessageContainingAll("<tool_call>find", "--tool-call-parser", "--jinja");
    }
  }
}
