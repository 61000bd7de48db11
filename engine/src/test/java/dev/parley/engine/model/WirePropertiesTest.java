package dev.parley.engine.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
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

      JsonNode body = Wire.parseOrMissing(history.body(Quirks.NONE).toString(UTF_8));
      assertThat(body.findValuesAsText("content")).contains("[" + text);
      assertThat(body.toString()).contains(Json.text(text + "["));
    }
  }

  @Property(seed = "42")
  void eventsDoNotDependOnWhereTheNetworkCuts(
      @ForAll @Size(max = 6) List<@AlphaChars @StringLength(max = 9) String> sent,
      @ForAll @IntRange(min = 1, max = 20) int chunk,
      @ForAll @IntRange(max = 2) int ending) {
    String end = List.of("\n", "\r\n", "\r").get(ending);
    byte[] bytes =
        sent.stream()
            .map(data -> ": hi" + end + "event: e" + end + "data: ₹" + data + end + end)
            .collect(Collectors.joining())
            .getBytes(UTF_8);
    List<String> received = new ArrayList<>();
    Events events = new Events(data -> received.add(new String(data, UTF_8).strip().substring(1)));
    for (int at = 0; at < bytes.length; at += chunk) {
      events.accept(Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + chunk)));
    }

    assertThat(received).isEqualTo(sent);
  }

  /** Any exception but a fault would be blamed on the engine. */
  @Property(seed = "43", tries = 1000)
  void aReplyOfAnyShapeIsReadOrRefused(@ForAll long seed) {
    Random random = new Random(seed);
    for (String name : List.of("chat", "messages", "responses")) {
      Dialect dialect = endpoint(name).dialect();
      Dialect.Assembler assembler = dialect.assembler();
      try {
        for (int i = 0; i < 3; i++) {
          assembler.accept(anything(random, 5));
        }
        JsonNode body = random.nextBoolean() ? assembler.body(true) : anything(random, 5);
        Outcome outcome =
            dialect.read(body, new Calls(0, new Secrets(List.of()))).outcome(Party.AGENT);
        assertThat(Wire.parseOrMissing(Json.text(outcome)).has("type")).isTrue();
      } catch (Fault fault) {
        assertThat(fault.detail()).isNotBlank();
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
      return Wire.parseOrMissing(Rig.quoted(VALUES.get(random.nextInt(VALUES.size()))));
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
