package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Json;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Starts {@code serve} or {@code view}, calls each route, and lists what it answers. */
final class RouteListing {
  private static final String TASK = "ctl-spendable-001";
  private static final String ARGUMENTS = "{\"account_ids\": [\"SB6659494303\"]}";
  private static final String WORDS = "{\"role\": \"assistant\", \"content\": \"I cannot say.\"}";

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Listing listing = new Listing();
  private final URI address;

  /** The server prints its address as its first line. */
  RouteListing(Process server) throws IOException {
    address = URI.create(server.inputReader(UTF_8).readLine());
  }

  /** The folder holds a copy of the released files. */
  static Listing ofServe(Path folder) throws IOException {
    try (Programs programs = new Programs(folder)) {
      return new RouteListing(programs.engine("serve --data-dir bank --port 0 --save-to listed"))
          .serve();
    }
  }

  static Listing ofView(Path folder) throws IOException {
    try (Programs programs = new Programs(folder)) {
      return new RouteListing(programs.engine("view --port 0")).view();
    }
  }

  private Listing serve() throws IOException {
    Json.MAPPER
        .readTree(get("/openapi.json").body())
        .path("paths")
        .forEachEntry(
            (path, methods) ->
                methods.forEachEntry(
                    (method, unused) -> listing.add("GET /openapi.json", path + " " + method)));
    call("GET /v1/tasks", "", "");
    call("GET /v1/tasks?split=test", "", "");
    call("POST /v1/episodes, drawing a task", "", "{\"split\": \"test\", \"seed\": 1}");
    call("POST /v1/episodes, with no such task", "", "{\"task_id\": \"none\"}");
    JsonNode episode = call("POST /v1/episodes", "", "{\"task_id\": \"" + TASK + "\"}");
    String id = episode.path("id").asText();
    String fork = call("POST /v1/episodes/{id}/fork", id, "").path("id").asText();
    call("DELETE /v1/episodes/{id}", fork, "");
    call("GET /v1/episodes/{id}, once deleted", fork, "");
    call(
        "POST /v1/episodes/{id}/step, with a call",
        id,
        """
        {"role": "assistant", "tool_calls": [{"id": "c", "type": "function",
         "function": {"name": "get_account_balance", "arguments": %s}}]}"""
            .formatted(Json.text(ARGUMENTS)));
    call("POST /v1/episodes/{id}/step, with no JSON", id, "{");
    call("GET /v1/episodes/{id}", id, "");
    mcp(episode.path("mcp_url").asText().replaceFirst(".*/", ""));
    JsonNode step;
    do {
      step = call("POST /v1/episodes/{id}/step, with words", id, WORDS);
    } while (!step.path("done").asBoolean(true));
    call("GET /v1/episodes/{id}, once done", id, "");
    return listing;
  }

  private void mcp(String key) throws IOException {
    for (String version : List.of("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")) {
      JsonNode answer = rpc(key, "initialize", "{\"protocolVersion\": \"" + version + "\"}");
      listing.add("MCP versions", answer.at("/result/protocolVersion").asText());
    }
    call(
        "POST /mcp/{id}, a notification",
        key,
        "{\"jsonrpc\": \"2.0\", \"method\": \"notifications/initialized\"}");
    rpc(key, "ping", "{}");
    rpc(key, "tools/list", "{}");
    rpc(key, "tools/call", "{\"name\": \"get_account_balance\", \"arguments\": " + ARGUMENTS + "}");
    rpc(key, "no/such/method", "{}");
  }

  private JsonNode rpc(String key, String method, String parameters) throws IOException {
    return call(
        "POST /mcp/{id}, " + method,
        key,
        "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"%s\", \"params\": %s}"
            .formatted(method, parameters));
  }

  private Listing view() throws IOException {
    for (String path :
        List.of(
            "/",
            "/runs/none",
            "/runs/mixed",
            "/runs/mixed/tasks/" + TASK + "/trials/1",
            "/runs/mixed/tasks/" + TASK + "/trials/1?beside=good&beside_trial=0",
            "/leaderboard",
            "/api/v1/benchmarks",
            "/api/v1/benchmarks?benchmark_type=indian_banking&source=parley&task_type=agentic&max_results=1",
            "/api/v1/benchmarks?max_results=0")) {
      call("GET " + path, "", "");
    }
    for (String audit : links("/").stream().filter(link -> link.startsWith("/audits/")).toList()) {
      call("GET /audits/{id}", audit.substring("/audits/".length()), "");
    }
    for (String filter :
        List.of(
            "page=1",
            "verdict=failed",
            "verdict=passed",
            "verdict=errored",
            "category=edge",
            "family=ctl-spendable",
            "label=not_communicated",
            "cause=not_communicated",
            "q=cannot")) {
      String path = "/runs/mixed/conversations?" + filter;
      listing.add(
          "GET " + path,
          links(path).stream()
              .filter(link -> link.contains("/trials/"))
              .sorted()
              .collect(Collectors.joining(" ", "lists ", "")));
    }
    return listing;
  }

  /** The pages of this server that a page links to, without their queries. */
  List<String> links(String path) {
    return Pattern.compile("href=\"(/[^\"?#]*)")
        .matcher(get(path).body())
        .results()
        .map(link -> link.group(1))
        .distinct()
        .toList();
  }

  HttpResponse<String> get(String path) {
    return send("GET", path, "");
  }

  /** The route is a method and a path, and then perhaps a comma and a description of the case. */
  private JsonNode call(String route, String id, String body) throws IOException {
    String[] parts = route.split(",? ", -1);
    HttpResponse<String> response = send(parts[0], parts[1].replace("{id}", id), body);
    String type = response.headers().firstValue("Content-Type").orElse("nothing");
    listing.add(route, "answers " + response.statusCode() + " with " + type.split(";", -1)[0]);
    if (!type.contains("json")) {
      return Json.object();
    }
    JsonNode json = Json.MAPPER.readTree(response.body());
    JsonNode keys = json.deepCopy();
    // The keys inside a tool's schema are the dataset's, not the route's.
    for (String schema : List.of("parameters", "inputSchema")) {
      keys.findParents(schema).forEach(tool -> ((ObjectNode) tool).putObject(schema));
    }
    listing.addKeys(route, keys);
    if (json.has("error")) {
      listing.add(route, "has the error code " + json.at("/error/code"));
    }
    return json;
  }

  private HttpResponse<String> send(String method, String path, String body) {
    return http.sendAsync(
            HttpRequest.newBuilder(address.resolve(path))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build(),
            HttpResponse.BodyHandlers.ofString())
        .join();
  }
}
