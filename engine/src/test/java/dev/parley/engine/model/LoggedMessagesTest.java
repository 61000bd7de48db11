package dev.parley.engine.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.transcript.CallWithResult;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class LoggedMessagesTest {
  private static List<Message> read(String json) {
    return new LoggedMessages(Json.treeOrMissing(json.replace('\'', '"'))).messages();
  }

  @Test
  void everyShapeGivesTheSameTranscript() {
    List<Message> chat =
        read(
            """
        [{'role':'system','content':'Be kind.'}, {'role':'user','content':'Hi'},
         {'role':'assistant','tool_calls':[{'id':'c','function':{'name':'f','arguments':'{}'}}]},
         {'role':'tool','tool_call_id':'c','content':'Error: no'}, {'role':'assistant','content':'Sorry'}]""");
    assertThat(chat).hasSize(4).contains(new Message.Result(Party.AGENT, "c", "Error: no", true));
    assertThat(
            read(
                """
        [{'role':'User','content':[{'type':'text','text':'Hi'}]},
         {'role':'assistant','content':[{'type':'thinking','thinking':'Hm'},{'type':'tool_use','id':'c','name':'f','input':{}}]},
         {'role':'user','content':[{'type':'tool_result','tool_use_id':'c','content':[{'type':'text','text':'Error: no'}]}]},
         {'role':'assistant','content':[{'type':'text','text':null},{'type':'text','text':'Sorry'}]}]"""))
        .isEqualTo(chat);
    assertThat(
            read(
                """
        [{'type':'message','role':'user','content':[{'type':'input_text','text':'Hi'}]}, {'type':'reasoning'},
         {'type':'function_call','id':'fc','call_id':'c','name':'f','arguments':''},
         {'type':'function_call_output','call_id':'c','output':'Error: no'},
         {'type':'message','role':'assistant','content':[{'type':'output_text','text':'Sorry'}]}]"""))
        .isEqualTo(chat);
  }

  /**
   * Logs may interleave calls, results and words in any order in which a result follows its call.
   */
  @Property(seed = "17")
  void eachResultIsPlacedWithItsCall(
      @ForAll @Size(max = 30) List<@IntRange(min = 0, max = 5) Integer> moves) {
    List<JsonNode> log = new ArrayList<>();
    List<String> open = new ArrayList<>();
    for (int move : moves) {
      if (move < 2) {
        open.add("c" + log.size());
        log.add(
            Json.tree(Map.of("type", "function_call", "name", "f", "call_id", "c" + log.size())));
      } else if (move < 5 && !open.isEmpty()) {
        String id = open.remove(move % open.size());
        log.add(Json.tree(Map.of("role", "tool", "tool_call_id", id, "content", id)));
      } else {
        log.add(Json.tree(Map.of("role", "user", "content", "Well?")));
      }
    }
    List<Message> messages = new LoggedMessages(log).messages();
    assertThat(messages).hasSameSizeAs(log);
    IntStream.range(0, messages.size())
        .mapToObj(index -> CallWithResult.at(messages, index))
        .flatMap(List::stream)
        .forEach(
            pair ->
                assertThat(pair.result() == null ? null : pair.result().content())
                    .isEqualTo(open.contains(pair.call().id()) ? null : pair.call().id()));
  }
}
