package dev.parley.engine.model;

import static dev.parley.engine.model.Rig.json;
import static dev.parley.engine.model.Rig.says;
import static org.assertj.core.api.Assertions.assertThat;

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
}
