package dev.parley.engine.model;

import static dev.parley.engine.model.Rig.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ResponsesTest {
  private static final String REASONING =
      "{'type':'reasoning','id':'rs_7','summary':[],'encrypted_content':'QUJD'}";
  private static final String CALL =
      "{'type':'function_call','id':'fc_7','call_id':'k','name':'find','arguments':'{}'}";

  private final Rig rig =
      new Rig().model("gpt-5.4", "{'reasoning_effort':'high','max_tokens':900}");

  @AfterEach
  void close() {
    rig.close();
  }

  private static String message(String phase, String text) {
    return "{'type':'message','role':'assistant','phase':'"
        + phase
        + "','content':[{'type':'output_text','text':'"
        + text
        + "'}]}";
  }

  @Test
  void everyItemGoesBackInOrderBeforeTheCallsOutput() {
    Reply reply =
        rig.then("{'status':'completed','error':null,'output':[" + REASONING + "," + CALL + "]}")
            .send();

    assertThat(rig.requests.get(0).uri()).isEqualTo("/v1/responses");
    assertThat(rig.requestAfter(reply))
        .isEqualTo(
            json(
                """
        {'model':'gpt-5.4',
         'tools':[{'type':'function','name':'find','description':'Finds a parcel.','strict':false,
                   'parameters':{'type':'object'}}],
         'input':[{'role':'system','content':'Be kind. It is Monday.'},
                  {'type':'message','role':'assistant','content':'Welcome.'},
                  {'role':'user','content':'Where is my parcel?'}, %s, %s,
                  {'type':'function_call_output','call_id':'k','output':'ran find'}],
         'temperature':0,'store':false,'include':['reasoning.encrypted_content'],
         'tool_choice':'auto','reasoning':{'effort':'high'},'max_output_tokens':900}
        """
                    .formatted(REASONING, CALL)));
  }

  @Test
  void aTruncatedReplysLoneReasoningIsNeverSentBack() {
    Reply reply =
        rig.then(
                "{'status':'incomplete','incomplete_details':{'reason':'max_output_tokens'},'output':["
                    + REASONING
                    + "]}")
            .send();
    rig.history.add(reply);
    rig.then("{'output':[" + CALL + "]}").send();

    assertThat(reply.outcome()).isInstanceOf(Outcome.Truncated.class);
    assertThat(rig.requests.get(1).text()).doesNotContain("rs_7");
  }

  @Test
  void aReplyThatUsedAllOfItsTokensIsTruncatedWhateverItsStatus() {
    String completed =
        "{'status':'completed','output':[%s],'usage':{'input_tokens':20,'output_tokens':%d}}";
    String words = message("final_answer", "Once upon a");

    assertThat(rig.then(completed.formatted(words, 899)).send().text()).contains("Once upon a");
    assertThat(rig.then(completed.formatted(words, 900)).send().outcome())
        .isInstanceOf(Outcome.Truncated.class);
  }

  @Test
  void theFinalAnswerIsDeliveredAndPhasesGoBack() {
    Reply reply =
        rig.then(
                "{'output':["
                    + message("commentary", "Let me see")
                    + ","
                    + message("final_answer", "Friday")
                    + ","
                    + REASONING
                    + "]}")
            .send();

    assertThat(reply.text()).contains("Friday");
    JsonNode next = rig.requestAfter(reply);
    assertThat(next.findValuesAsText("phase")).containsExactly("commentary", "final_answer");
    assertThat(next.findValues("encrypted_content")).isEmpty();
  }

  @Test
  void aModelThatDoesNotReasonIsNotAskedForItsReasoning() {
    rig.then(
        400,
        "{'error':{'message':'Encrypted content is not supported with this model.','param':'include'}}");
    rig.then("{'output':[" + CALL + "]}").send();

    assertThat(rig.last().has("include")).isFalse();
  }

  @Test
  void aStreamGivesItsFinishedItemsAndAFailedOneIsRetried() {
    rig.thenStream(
        "{'type':'response.failed','response':{'status':'failed','error':{'code':'server_error','message':'oops'}}}");
    Reply reply =
        rig.thenStream(
                "{'type':'response.output_text.delta','delta':'Fri'}",
                "{'type':'response.output_item.done','item':"
                    + message("final_answer", "Friday")
                    + "}",
                """
        {'type':'response.completed','response':{'status':'completed','output':[],'usage':\
        {'input_tokens':50,'input_tokens_details':{'cached_tokens':32},\
        'output_tokens':9,'output_tokens_details':{'reasoning_tokens':7}}}}""")
            .send();

    assertThat(reply.text()).contains("Friday");
    assertThat(reply.retries()).isEqualTo(1);
    assertThat(reply.usage()).isEqualTo(new Usage(50, 32, 0, 9, 7));
  }
}
