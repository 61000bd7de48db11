package dev.parley.engine.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.net.Binding;
import dev.parley.engine.net.EventLoops;
import dev.parley.transcript.Message;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A Chat Completions server on loopback that plays both sides from scripts. It is a program of its
 * own, so that its work is not counted as the engine's.
 */
public final class ScriptedModel {
  static final String CUSTOMER = "customer";

  private static final Pattern OPENING =
      Pattern.compile(Pattern.quote(TaskScript.opening(0).replace("0", "")) + "(\\d+)");

  /** Counts since they were last read. */
  record Figures(long requests, int peakInFlight) {}

  private final Vertx vertx = EventLoops.single();
  private final List<TaskScript> scripts;
  private final long latencyMillis;
  private final Map<String, Integer> byPrompt = new HashMap<>();

  /** The first body at each place of each script, which the bare client sends again. */
  private final Map<Integer, NavigableMap<Integer, String>> recorded = new TreeMap<>();

  private long requests;
  private int inFlight;
  private int peak;

  private ScriptedModel(List<TaskScript> scripts, long latencyMillis) {
    this.scripts = scripts;
    this.latencyMillis = latencyMillis;
  }

  /**
   * Takes the file of scripts and the latency, prints its address, and ends when its input does.
   */
  public static void main(String[] args) throws IOException {
    ScriptedModel model =
        new ScriptedModel(
            JsonInput.readList(args[0], Files.readAllBytes(Path.of(args[0])), TaskScript.class),
            Long.parseLong(args[1]));
    System.out.println(Binding.local().listen(model.vertx, 0, model::serve));
    System.in.readAllBytes();
  }

  private void serve(HttpServerRequest request) {
    HttpServerResponse response = request.response().putHeader("Content-Type", "application/json");
    if (request.path().equals("/figures")) {
      response.end(Json.text(new Figures(requests, peak)));
      requests = 0;
      peak = 0;
    } else if (request.path().equals("/recorded")) {
      response.end(Json.text(recorded.values().stream().map(NavigableMap::values).toList()));
    } else {
      request
          .body()
          .map(this::completion)
          .onComplete(
              reply -> delay(() -> response.end(reply)),
              cause -> response.setStatusCode(400).end(cause.toString()));
    }
  }

  private void delay(Runnable answer) {
    requests++;
    peak = Math.max(peak, ++inFlight);
    Runnable finish =
        () -> {
          inFlight--;
          answer.run();
        };
    if (latencyMillis == 0) {
      finish.run();
    } else {
      vertx.setTimer(latencyMillis, timer -> finish.run());
    }
  }

  private String completion(Buffer body) {
    Message line = line(JsonInput.read("The request", body.getBytes(), JsonNode.class), body);
    ObjectNode reply = Json.object().put("object", "chat.completion");
    reply
        .putArray("choices")
        .addObject()
        .put("index", 0)
        .put("finish_reason", line instanceof Message.Calls ? "tool_calls" : "stop")
        .set("message", ChatMessages.written(line));
    reply.putObject("usage").put("prompt_tokens", body.length() / 4).put("completion_tokens", 20);
    return reply.toString();
  }

  private Message line(JsonNode request, Buffer body) {
    boolean customer = request.path("model").asText().equals(CUSTOMER);
    JsonNode messages = request.path("messages");
    int number = -1;
    int spoken = 0;
    for (JsonNode message : messages) {
      Matcher opening = OPENING.matcher(message.path("content").asText());
      number = number < 0 && opening.matches() ? Integer.parseInt(opening.group(1)) : number;
      spoken += number >= 0 && message.path("role").asText().equals("assistant") ? 1 : 0;
    }
    if (number < 0 && customer) {
      number = byPrompt.computeIfAbsent(messages.path(0).path("content").asText(), this::scriptFor);
    }
    if (number < 0) {
      return Message.agent("OK"); // A probe.
    }
    // The customer speaks first, and then after every other line of the agent.
    int place = customer ? 4 * Math.max(0, 2 * spoken - 1) - 1 : 2 * (2 * spoken + 1);
    recorded
        .computeIfAbsent(number, unused -> new TreeMap<>())
        .computeIfAbsent(place, unused -> body.toString());
    List<Message> lines = customer ? scripts.get(number).customer() : scripts.get(number).agent();
    return spoken < lines.size() ? lines.get(spoken) : Message.agent("Goodbye.");
  }

  private int scriptFor(String prompt) {
    return IntStream.range(0, scripts.size())
        .filter(number -> prompt.contains(scripts.get(number).brief() + "\n</scenario>"))
        .findFirst()
        .orElse(-1);
  }
}
