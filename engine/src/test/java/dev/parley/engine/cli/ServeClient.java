package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.ChatMessages;
import dev.parley.script.Player;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.value.Json;
import io.modelcontextprotocol.client.McpSyncClient;
import io.vertx.core.json.JsonObject;
import io.vertx.json.schema.Draft;
import io.vertx.json.schema.JsonSchema;
import io.vertx.json.schema.JsonSchemaOptions;
import io.vertx.json.schema.OutputUnit;
import io.vertx.json.schema.Validator;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Calls a served environment, and holds every answer against its OpenAPI document. */
final class ServeClient {
  record Answer(int status, JsonNode json) {
    String code() {
      return status + " " + json.at("/error/code").asText();
    }
  }

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final String address;
  private final JsonNode openApi;

  ServeClient(String address, String token) {
    this.address = address;
    this.openApi = send("GET", "/openapi.json", "", "Authorization", "Bearer " + token).json();
  }

  JsonNode openApi() {
    return openApi;
  }

  Answer send(String method, String path, String body, String... headers) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(address + path))
            .method(method, HttpRequest.BodyPublishers.ofString(body));
    HttpResponse<byte[]> response =
        http.sendAsync(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofByteArray())
            .join();
    Answer answer =
        new Answer(response.statusCode(), ChatMessages.parse("answer", response.body()));
    if (openApi != null && !answer.json().isMissingNode()) {
      assertDescribed(method, path, answer);
    }
    return answer;
  }

  private void assertDescribed(String method, String path, Answer answer) {
    String template =
        path.replaceFirst("episodes/\\w+", "episodes/{id}")
            .replaceFirst("mcp/\\w+", "mcp/{key}")
            .replaceFirst("\\?.*", "");
    JsonNode described =
        answer.status() == 200
            ? openApi
                .path("paths")
                .path(template)
                .path(method.toLowerCase(Locale.ROOT))
                .at("/responses/200")
            : openApi.at("/components/responses/Error");
    ObjectNode schema = described.at("/content/application~1json/schema").deepCopy();
    schema.set("$defs", openApi.at("/components/schemas"));
    OutputUnit result =
        Validator.create(
                JsonSchema.of(
                    new JsonObject(schema.toString().replace("#/components/schemas/", "#/$defs/"))),
                new JsonSchemaOptions().setDraft(Draft.DRAFT202012).setBaseUri("urn:parley"))
            .validate(new JsonObject(answer.json().toString()));
    assertThat(result.getValid()).as(method + " " + template + " " + answer.status()).isTrue();
  }

  JsonNode reset(Task task) {
    return send("POST", "/v1/episodes", Json.text(Map.of("task_id", task.id()))).json();
  }

  Answer step(JsonNode episode, Message message) {
    return send(
        "POST",
        "/v1/episodes/" + episode.path("id").asText() + "/step",
        ChatMessages.written(message).toString());
  }

  /** Plays to the end, sending calls through MCP if there is a client. */
  JsonNode play(JsonNode episode, Task task, Player agent, McpSyncClient mcp) {
    List<Message> transcript = ModelServer.transcript(episode.path("messages"));
    while (true) {
      Message next = agent.next(task, transcript);
      transcript.add(next);
      if (mcp != null && next instanceof Message.Calls made) {
        made.calls().forEach(call -> transcript.add(McpClients.call(mcp, call)));
      } else {
        JsonNode result = step(episode, next).json();
        if (result.path("done").asBoolean()) {
          return result;
        }
        transcript.addAll(ModelServer.transcript(result.path("messages")));
      }
    }
  }
}
