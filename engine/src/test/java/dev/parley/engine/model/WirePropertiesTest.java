package dev.parley.engine.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.config.ServerQuirks;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.dialect.ApiDialect;
import dev.parley.engine.model.dialect.ToolCallCollector;
import dev.parley.engine.model.dialect.ToolChoice;
import dev.parley.engine.model.http.KeyRedactor;
import dev.parley.engine.model.http.RequestError;
import dev.parley.engine.model.http.StreamAssembler;
import dev.parley.engine.model.http.WireJson;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;

class WirePropertiesTest {
  private static Endpoint endpoint(String dialect) {
    return Endpoint.offline(
        "agent", "openai/m", "{\"dialect\":\"" + dialect + "\"}", Variables.of(Map.of()));
  }

  @Property(seed = "41")
  void anyTextSurvivesEncodingInEveryDialect(
      @ForAll @StringLength(max = 30) String system,
      @ForAll @StringLength(max = 30) String suffix,
      @ForAll @StringLength(max = 30) String text) {
    for (String dialect : List.of("chat", "messages", "responses")) {
      History history =
          endpoint(dialect)
              .prompt(system, Rig.TOOLS, ToolChoice.AUTO)
              .open(Party.AGENT, suffix, 1L);
      history.add(Message.customer("[" + text));
      history.add(
          Message.agentCalls(List.of(ToolCall.of("c", "find", Json.object().put("a", text)))));
      history.add(new Message.Result(Party.AGENT, "c", text + "[", true));

      JsonNode body = WireJson.parseOrMissing(history.body(ServerQuirks.NONE).toString(UTF_8));
      assertThat(body.findValuesAsText("content")).contains("[" + text);
      assertThat(body.toString()).contains(Json.text(text + "["));
    }
  }

  /** Any exception but a fault would be blamed on the engine. */
  @Property(seed = "43", tries = 1000)
  void aReplyOfAnyShapeIsReadOrRefused(@ForAll long seed) {
    Random random = new Random(seed);
    for (String name : List.of("chat", "messages", "responses")) {
      ApiDialect dialect = endpoint(name).dialect();
      StreamAssembler assembler = dialect.assembler();
      try {
        for (int i = 0; i < 3; i++) {
          assembler.accept(anything(random, 5));
        }
        JsonNode body = random.nextBoolean() ? assembler.body(true) : anything(random, 5);
        Outcome outcome =
            ReplyReader.outcome(
                dialect.read(body, new ToolCallCollector(0, new KeyRedactor(List.of()))),
                Party.AGENT);
        assertThat(WireJson.parseOrMissing(Json.text(outcome)).has("type")).isTrue();
      } catch (RequestError error) {
        assertThat(error.detail()).isNotBlank();
      }
    }
  }

  private static final List<String> FIELDS =
      List.of(
          "choices",
          "message",
          "delta",
          "content",
          "tool_calls",
          "function",
          "arguments",
          "type",
          "text",
          "output",
          "usage",
          "index",
          "reasoning_details",
          "content_block",
          "item",
          "response",
          "finish_reason");
  private static final List<String> VALUES =
      List.of(
          "null",
          "0",
          "''",
          "'text'",
          "'tool_use'",
          "'function_call'",
          "'message'",
          "'content_block_start'",
          "'content_block_delta'",
          "'message_stop'",
          "'response.completed'",
          "'response.output_item.done'");

  private static JsonNode anything(Random random, int depth) {
    int kind = depth == 0 ? 0 : random.nextInt(4);
    if (kind == 0) {
      return WireJson.parseOrMissing(Rig.quoted(VALUES.get(random.nextInt(VALUES.size()))));
    }
    if (kind == 1) {
      return Json.MAPPER.createArrayNode().add(anything(random, depth - 1));
    }
    ObjectNode object = Json.object();
    for (int i = 0; i < depth + 1; i++) {
      object.set(FIELDS.get(random.nextInt(FIELDS.size())), anything(random, depth - 1));
    }
    return object;
  }
}
