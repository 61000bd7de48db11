package dev.parley.engine.serve;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.command.Version;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.task.Task;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The routes of {@code serve}, which {@code openapi.json} describes. */
final class EnvironmentRoutes {
  private static final List<String> RESET_FIELDS =
      List.of("task_id", "split", "family", "data_seed", "seed", "speech_tool");
  private static final List<String> GROUP_FIELDS =
      Stream.concat(Stream.of("size"), RESET_FIELDS.stream()).toList();

  /** Each episode of a group repeats the prompt and the tools, some 50 KB. */
  private static final int LARGEST_GROUP = 1_024;

  private record Reset(
      @Nullable String taskId,
      @Nullable String split,
      @Nullable String family,
      @Nullable Long dataSeed,
      @Nullable Long seed,
      @Nullable Boolean speechTool,
      @Nullable Integer size) {}

  private record Tasks(@Nullable Long dataSeed, List<TaskSampler.Listed> tasks) {}

  private record Steps(List<JsonNode> steps) {}

  private record Group(List<ObjectNode> episodes) {}

  private final Context context;
  private final OpenEpisodes episodes;
  private final TaskSampler sampler;
  private final DataSeeds seeds;
  private final JsonNode description;

  EnvironmentRoutes(Context context, OpenEpisodes episodes, TaskSampler sampler, DataSeeds seeds) {
    this.context = context;
    this.episodes = episodes;
    this.sampler = sampler;
    this.seeds = seeds;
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
        (request, body) -> step(episode(request), ChatMessages.parse("The body", body)));
    api.route(HttpMethod.POST, "/v1/steps", this::steps);
    api.route(
        HttpMethod.POST,
        "/v1/episodes/{id}/fork",
        (request, body) -> episode(request).fork().map(fork -> asItStands(request, fork)));
    api.route(HttpMethod.POST, "/v1/groups", this::group);
    api.route(HttpMethod.GET, "/v1/tasks", this::tasks);
    api.route(HttpMethod.GET, "/v1/prompt", this::prompt);
    api.route(
        HttpMethod.GET, "/openapi.json", (request, body) -> Future.succeededFuture(description));
    Mcp.mount(api, episodes::session);
  }

  private Future<ObjectNode> reset(RoutingContext request, byte[] body) {
    return open(request, wanted(body, RESET_FIELDS), 1).map(opened -> opened.get(0));
  }

  private Future<Group> group(RoutingContext request, byte[] body) {
    Reset wanted = wanted(body, GROUP_FIELDS);
    int size = requireNonNullElse(wanted.size(), 0);
    if (size < 1 || size > LARGEST_GROUP) {
      throw ApiError.badRequest("A group needs a size, from 1 to " + LARGEST_GROUP + ".");
    }
    return open(request, wanted, size).map(Group::new);
  }

  private static Reset wanted(byte[] body, List<String> fields) {
    JsonNode json = ChatMessages.parse("The body", body);
    // A misspelt task_id would otherwise draw some other task without a word.
    json.fieldNames()
        .forEachRemaining(
            field -> {
              if (!fields.contains(field)) {
                throw ApiError.badRequest(
                    "The body has a field %s. It takes %s."
                        .formatted(field, String.join(", ", fields)));
              }
            });
    return JsonInput.convert("The body", json.isMissingNode() ? Json.object() : json, Reset.class);
  }

  private Future<List<ObjectNode>> open(RoutingContext request, Reset wanted, int size) {
    TaskSampler.Filter filter = new TaskSampler.Filter(wanted.split(), wanted.family());
    sampler.check(wanted.taskId(), filter);
    long seed = requireNonNullElseGet(wanted.seed(), sampler::nextTrialSeed);
    boolean speechTool = Boolean.TRUE.equals(wanted.speechTool());
    return seeds
        .with(
            wanted.dataSeed(),
            data ->
                data.task(
                        requireNonNullElseGet(
                            wanted.taskId(), () -> sampler.draw(filter, data.decks)),
                        context)
                    .compose(task -> episodes.open(data, data.job(task, seed), speechTool, size)))
        .map(
            group ->
                group.stream()
                    .map(opened -> with(start(request, opened.episode()), opened.step()))
                    .toList());
  }

  private static Future<JsonNode> step(OpenEpisodes.Open episode, JsonNode message) {
    return episode.step(assistantMessage(message)).map(step -> with(Json.object(), step));
  }

  /** Each step succeeds or fails alone, so its error is in its place in the answer. */
  private Future<Steps> steps(RoutingContext request, byte[] body) {
    JsonNode wanted = ChatMessages.parse("The body", body).path("steps");
    if (!wanted.isArray() || !wanted.valueStream().allMatch(one -> one.path("id").isTextual())) {
      throw ApiError.badRequest("The body needs a list of steps, each with an id and a message.");
    }
    List<Future<JsonNode>> answers =
        wanted
            .valueStream()
            .map(
                one ->
                    Future.succeededFuture(one.path("id").textValue())
                        .compose(id -> step(episodes.find(id), one.path("message")))
                        .otherwise(cause -> ApiError.of(cause).body()))
            .toList();
    return Future.all(answers).map(all -> new Steps(all.list()));
  }

  private Future<Tasks> tasks(RoutingContext request, byte[] body) {
    MultiMap query = request.queryParams();
    TaskSampler.Filter filter = new TaskSampler.Filter(query.get("split"), query.get("family"));
    return Future.succeededFuture(new Tasks(seeds.ownSeed(), sampler.list(filter)));
  }

  private Future<ObjectNode> prompt(RoutingContext request, byte[] body) {
    MultiMap query = request.queryParams();
    String taskId = query.get("task_id");
    String speechTool = requireNonNullElse(query.get("speech_tool"), "false");
    if (taskId == null || !speechTool.matches("true|false")) {
      throw ApiError.badRequest("The query needs a task_id, and any speech_tool is true or false.");
    }
    sampler.check(taskId, new TaskSampler.Filter(null, null));
    return seeds.with(
        dataSeed(query.get("data_seed")),
        data ->
            data.task(taskId, context)
                .map(task -> told(data, task, data.agentContext(task, speechTool.equals("true")))));
  }

  private static @Nullable Long dataSeed(@Nullable String text) {
    try {
      return text == null ? null : Long.valueOf(text);
    } catch (NumberFormatException e) {
      throw ApiError.badRequest("data_seed must be a whole number that fits in 64 bits.");
    }
  }

  private OpenEpisodes.Open episode(RoutingContext request) {
    return episodes.find(request.pathParam("id"));
  }

  private ObjectNode state(RoutingContext request) {
    String id = request.pathParam("id");
    return episodes
        .ended(id)
        .map(ended -> with(Json.object().put("id", id), new OpenEpisodes.Step(List.of(), ended)))
        .orElseGet(() -> asItStands(request, episode(request)));
  }

  private static ObjectNode asItStands(RoutingContext request, OpenEpisodes.Open episode) {
    return with(
        start(request, episode),
        new OpenEpisodes.Step(AgentContext.shown(episode.messages()), null));
  }

  private static ObjectNode start(RoutingContext request, OpenEpisodes.Open episode) {
    String scheme =
        "https".equals(request.request().getHeader("X-Forwarded-Proto")) ? "https://" : "http://";
    ObjectNode answer = Json.object().put("id", episode.id).put("seed", episode.job().seed());
    answer.setAll(told(episode.data, episode.job().task(), episode.agentContext()));
    return answer.put(
        "mcp_url", Mcp.address(scheme + request.request().getHeader("Host"), episode.mcpKey));
  }

  private static ObjectNode told(ServedData data, Task task, AgentContext agent) {
    ObjectNode answer =
        ((ObjectNode) Json.tree(data.nameOf(task))).put("system_prompt", agent.systemPrompt());
    ArrayNode tools = answer.putArray("tools");
    agent.tools().forEach(tool -> tools.addRawValue(data.encoded(tool)));
    return answer;
  }

  private static ObjectNode with(ObjectNode answer, OpenEpisodes.Step step) {
    answer
        .putArray("messages")
        .addAll(step.messages().stream().map(ChatMessages::written).toList());
    OpenEpisodes.Ended ended = step.ended();
    answer.put("done", ended != null);
    if (ended != null) {
      EpisodeResult result = ended.result();
      answer.put("reward", result.reward()).put("progress", result.progress());
      answer.setAll((ObjectNode) Json.tree(result));
      answer.setAll((ObjectNode) Json.tree(ended.task()));
    }
    return answer;
  }

  /**
   * A body that is not a message is the caller's error. A malformed message counts against the
   * agent.
   */
  private static JsonNode assistantMessage(JsonNode json) {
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
