package dev.parley.engine.serve;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.command.Version;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The routes of {@code serve}, which {@code openapi.json} describes. */
final class EnvironmentRoutes {
  private static final List<String> RESET_FIELDS = List.of("task_id", "split", "seed");

  private record Reset(@Nullable String taskId, @Nullable String split, @Nullable Long seed) {}

  private record Start(
      String id,
      String taskId,
      long seed,
      String systemPrompt,
      List<ObjectNode> tools,
      String mcpUrl) {}

  private record Tasks(List<TaskSampler.Listed> tasks) {}

  private final OpenEpisodes episodes;
  private final TaskSampler sampler;
  private final JsonNode description;

  EnvironmentRoutes(OpenEpisodes episodes, TaskSampler sampler) {
    this.episodes = episodes;
    this.sampler = sampler;
    try (InputStream in =
        requireNonNull(EnvironmentRoutes.class.getResourceAsStream("openapi.json"))) {
      this.description = Json.MAPPER.readTree(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    description.withObjectProperty("info").put("version", Version.number());
  }

  void mount(JsonApi api) {
    api.route(HttpMethod.POST, "/v1/episodes", this::reset);
    api.route(
        HttpMethod.GET,
        "/v1/episodes/{id}",
        (request, body) -> Future.succeededFuture(state(request)));
    api.route(
        HttpMethod.DELETE,
        "/v1/episodes/{id}",
        (request, body) ->
            episodes.ended(request.pathParam("id")).isPresent()
                ? Future.succeededFuture()
                : episode(request).delete());
    api.route(
        HttpMethod.POST,
        "/v1/episodes/{id}/step",
        (request, body) ->
            episode(request).step(assistantMessage(body)).map(step -> with(Json.object(), step)));
    api.route(
        HttpMethod.POST,
        "/v1/episodes/{id}/fork",
        (request, body) -> episode(request).fork().map(fork -> asItStands(request, fork)));
    api.route(
        HttpMethod.GET,
        "/v1/tasks",
        (request, body) ->
            Future.succeededFuture(new Tasks(sampler.list(request.queryParams().get("split")))));
    api.route(
        HttpMethod.GET, "/openapi.json", (request, body) -> Future.succeededFuture(description));
    Mcp.mount(api, episodes::session);
  }

  private Future<ObjectNode> reset(RoutingContext request, byte[] body) {
    JsonNode json = ChatMessages.parse("The body", body);
    // A misspelt task_id would otherwise draw some other task without a word.
    json.fieldNames()
        .forEachRemaining(
            field -> {
              if (!RESET_FIELDS.contains(field)) {
                throw ApiError.badRequest(
                    "The body has a field "
                        + field
                        + ". It takes "
                        + String.join(", ", RESET_FIELDS)
                        + ".");
              }
            });
    Reset wanted =
        JsonInput.convert("The body", json.isMissingNode() ? Json.object() : json, Reset.class);
    return episodes
        .open(sampler.job(wanted.taskId(), wanted.split(), wanted.seed()))
        .map(opened -> with(start(request, opened.episode()), opened.step()));
  }

  private OpenEpisodes.Open episode(RoutingContext request) {
    return episodes.find(request.pathParam("id"));
  }

  private ObjectNode state(RoutingContext request) {
    String id = request.pathParam("id");
    return episodes
        .ended(id)
        .map(
            ended ->
                with(
                    Json.object().put("id", id).put("task_id", ended.taskId()),
                    new OpenEpisodes.Step(List.of(), ended.result())))
        .orElseGet(() -> asItStands(request, episode(request)));
  }

  private static ObjectNode asItStands(RoutingContext request, OpenEpisodes.Open episode) {
    return with(
        start(request, episode),
        new OpenEpisodes.Step(AgentContext.shown(episode.messages()), null));
  }

  private static ObjectNode start(RoutingContext request, OpenEpisodes.Open episode) {
    AgentContext agentContext = episode.agentContext();
    String scheme =
        "https".equals(request.request().getHeader("X-Forwarded-Proto")) ? "https://" : "http://";
    return (ObjectNode)
        Json.tree(
            new Start(
                episode.id,
                episode.job().task().id(),
                episode.job().seed(),
                agentContext.systemPrompt(),
                agentContext.tools().stream().map(ChatMessages::written).toList(),
                Mcp.address(scheme + request.request().getHeader("Host"), episode.mcpKey)));
  }

  private static ObjectNode with(ObjectNode answer, OpenEpisodes.Step step) {
    answer
        .putArray("messages")
        .addAll(step.messages().stream().map(ChatMessages::written).toList());
    EpisodeResult result = step.result();
    answer.put("done", result != null);
    return result == null
        ? answer
        : answer.put("reward", result.reward()).setAll((ObjectNode) Json.tree(result));
  }

  /**
   * A body that is not a message is the caller's error. A malformed message counts against the
   * agent.
   */
  private static JsonNode assistantMessage(byte[] body) {
    JsonNode json = ChatMessages.parse("The body", body);
    JsonNode message = json.path("message").isObject() ? json.get("message") : json;
    JsonNode content = message.path("content");
    boolean shaped =
        (message.has("content") || message.has("tool_calls") || message.has("role"))
            && message.path("role").asText("assistant").equals("assistant")
            && (!message.hasNonNull("content") || content.isTextual() || content.isArray())
            && (!message.hasNonNull("tool_calls") || message.get("tool_calls").isArray());
    if (!shaped) {
      throw ApiError.badRequest(
          "The body must be an assistant message: {\"role\": \"assistant\", \"content\": \"...\"}, or one with a list of tool_calls.");
    }
    return message;
  }
}
