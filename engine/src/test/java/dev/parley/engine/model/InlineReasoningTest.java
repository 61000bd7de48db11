package dev.parley.engine.model;

import static dev.parley.engine.model.Rig.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.model.dialect.InlineReasoning;
import dev.parley.transcript.Message;
import dev.parley.value.Json;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InlineReasoningTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "<think>pin 77</think>\nIn the van.",
        "pin 77</think>In the van.",
        "<THOUGHT>pin 77</THOUGHT> In the van.",
        "<thinking mode=\"deep\">pin 77</thinking>In the van.",
        "<reasoning>pin</reasoning><Think>77</Think>In the van.",
        "<think>pin <reflection>7</reflection> 7, then <answer> tags 7</think>In the van.",
        "In the van.<thought>pin 77</thought>",
        "In the van.\n<think>pin 77",
        "<seed:think>pin 77</seed:think>In the van.",
        "</mm:think>In the van.",
        "<longcat_think>pin 77</longcat_think>In the van.",
        "[THINK]pin 77[/THINK]In the van.",
        "[unused16]pin 77[unused17]In the van.",
        "◁think▷pin 77◁/think▷In the van.",
        "pin 77<|close|>think<|sep|><|open|>response<|sep|>In the van.<|close|>response<|sep|>",
        "<|channel>thought\npin 77<channel|>In the van.",
        "<|start|>assistant<|channel|>analysis<|message|>pin 77<|end|><|start|>assistant<|channel|>final<|message|>In the van.<|return|>",
        "pin 77<|end|><|start|>assistant<|channel|>final <|constrain|>text<|message|>In the van.",
        "<|channel|>analysis<|message|>pin 77<|end|><|start|>assistant<|channel|>commentary<|message|>In the van.",
        "analysisWe know pin 77.assistantfinalIn the van.",
        "analysis pin 77. assistant final In the van.",
        "finalIn the van.",
        " to=self<|message|>pin 77<|eom|><|start|>assistant to=user<|message|>In the van.<|eot|>",
        "pin 77<|END_THINKING|><|START_RESPONSE|>In the van.<|END_RESPONSE|>",
        "<|inner_prefix|>pin 77<|inner_suffix|>In the van.",
        "<|message_model|><|content_thinking|>pin 77<|end_message|><|message_model|><|content_text|>In the van.<|end_message|>",
        "Here's my thought process:\npin 77\nHere is my response: In the van.",
        "<think>\npin 77\n</think>\n<answer>\nIn the van.\n</answer>",
        "<think>pin 77<response>In the van.</response>"
      })
  void onlyTheAnswerIsLeft(String written) {
    assertThat(InlineReasoning.removeFrom(written)).isEqualTo("In the van.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<thought>pin 77",
        "[think]pin 77",
        "<|channel>thought\npin 77",
        "analysisWe know pin 77",
        "<|channel|>analysis<|message|>pin 77"
      })
  void anUnclosedBlockLeavesNothing(String written) {
    assertThat(InlineReasoning.removeFrom(written)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "analysis of your account shows a final charge. Your assistant, finally.",
        "Analysis: the fee is 40. ",
        "ANALYSIS OF CHARGES\n\nfinal amount: 40",
        "Finally, I think so. My reasoning: 3 < 4 > 2.",
        "Here is my thought process: the fee is 40.",
        "Here is my response: no.",
        "<b>40</b> <reason>lost</reason> [thinking aloud]"
      })
  void ordinaryProseIsUntouched(String written) {
    assertThat(InlineReasoning.removeFrom(written)).isSameAs(written);
  }

  @Test
  void figuresOnEitherSideOfABlockStayApart() {
    assertThat(InlineReasoning.removeFrom("12<think>hm</think>34")).isEqualTo("12\n34");
  }

  @Property(tries = 200, seed = "13")
  void whateverABlockHoldsIsRemoved(
      @ForAll @AlphaChars @Chars({' ', '\n', '<', '>', '/', '|', '['}) String secret) {
    assertThat(InlineReasoning.removeFrom("<thought>" + secret + "</thought>Yes."))
        .isEqualTo("Yes.");
  }

  @Test
  void everyDialectAndStreamRemovesIt() {
    String written = "[THINK]pin 77[/THINK]Hi";
    try (Rig rig = new Rig()) {
      rig.model("anthropic/m").then("{'content':[{'type':'text','text':'" + written + "'}]}");
      assertThat(rig.send().text()).contains("Hi");
      rig.model("openai/responses/m")
          .then("{'output':[{'type':'message','content':[{'text':'" + written + "'}]}]}");
      assertThat(rig.send().text()).contains("Hi");
      rig.model("openai/m")
          .thenStream(
              "{'choices':[{'delta':{'content':'[THINK]pin 77[/TH'}}]}",
              "{'choices':[{'delta':{'content':'INK]Hi'},'finish_reason':'stop'}]}");
      assertThat(rig.send().text()).contains("Hi");
    }
    assertThat(ChatMessages.read(Json.object().put("content", written), 1))
        .isEqualTo(Message.agent("Hi"));
  }

  @Test
  void harmonysMarkersAreNotSentBack() {
    try (Rig rig = new Rig().model("hosted_vllm/m")) {
      Reply reply =
          rig.then(says("<|channel|>analysis<|message|>hm<|end|><|channel|>final<|message|>Hi"))
              .send();
      assertThat(rig.requestAfter(reply).at("/messages/3/content").asText()).isEqualTo("Hi");
    }
  }
}
