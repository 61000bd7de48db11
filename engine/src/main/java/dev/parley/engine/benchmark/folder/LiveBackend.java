package dev.parley.engine.benchmark.folder;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.remote.Connector;
import dev.parley.engine.benchmark.remote.RemoteTool;
import dev.parley.engine.benchmark.remote.Turnstile;
import dev.parley.engine.model.config.Variables;
import dev.parley.generator.text.LineNumberedTree;
import dev.parley.value.BadInputException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder's back end as it was found: its tools and its hooks. A stored run has none.
 *
 * @param connector null if every result is canned
 * @param tools those that the agent is offered
 * @param limit the most conversations at once; null for any number
 */
record LiveBackend(
    @Nullable Connector connector,
    List<RemoteTool> tools,
    @Nullable RemoteTool reset,
    @Nullable RemoteTool state,
    @Nullable Integer limit,
    Turnstile turnstile) {
  private static final String RESET = "parley_reset";
  private static final String STATE = "parley_state";

  /** Blocks while the back end lists its tools, and calls none of them. */
  static LiveBackend of(ConfigFile file, Variables variables) {
    FolderConfig.BackendConfig config = file.backend();
    Connector connector = BackendAddress.connector(file, variables).orElse(null);
    Map<String, RemoteTool> all = new LinkedHashMap<>();
    for (RemoteTool tool : connector == null ? declared(file) : connector.listTools()) {
      if (all.put(tool.name(), tool) != null) {
        throw file.error("backend", "two tools are named " + tool.name());
      }
    }
    requireTools(file, "backend.reset", Stream.ofNullable(config.reset()).toList(), all.keySet());
    requireTools(file, "backend.state", Stream.ofNullable(config.state()).toList(), all.keySet());
    requireTools(file, "backend.hide", config.hide(), all.keySet());
    RemoteTool reset = all.remove(requireNonNullElse(config.reset(), RESET));
    RemoteTool state = all.remove(requireNonNullElse(config.state(), STATE));
    config.hide().forEach(all::remove);
    if (all.isEmpty()) {
      throw file.error("backend", "it has no tool for the agent");
    }
    Integer limit = config.concurrency();
    if (limit == null && connector != null && connector.isShared() && reset == null) {
      limit = 1;
    }
    return new LiveBackend(
        connector,
        List.copyOf(all.values()),
        reset,
        state,
        limit,
        new Turnstile(requireNonNullElse(limit, Integer.MAX_VALUE)));
  }

  static void requireTools(
      ConfigFile file, String setting, Collection<String> named, Collection<String> tools) {
    for (String name : named) {
      if (!tools.contains(name)) {
        throw file.error(
            setting,
            "there is no tool %s. The tools are %s".formatted(name, String.join(", ", tools)));
      }
    }
  }

  private static List<RemoteTool> declared(ConfigFile file) {
    JsonNode given = requireNonNull(file.backend().tools());
    JsonNode listed =
        given.isTextual()
            ? LineNumberedTree.read(file.folder().resolve(given.textValue())).document()
            : given;
    JsonNode list = listed.has("tools") ? listed.get("tools") : listed;
    Supplier<BadInputException> wrong =
        () -> file.error("backend.tools", "expected a list of tools, each with a name");
    if (!list.isArray()) {
      throw wrong.get();
    }
    return list.valueStream().map(tool -> RemoteTool.from(tool).orElseThrow(wrong)).toList();
  }

  boolean isShared() {
    return connector != null && connector.isShared();
  }

  Benchmark.Isolation isolation() {
    if (connector == null || reset != null) {
      return Benchmark.Isolation.OWN_DATA;
    }
    return isShared() ? Benchmark.Isolation.SHARED : Benchmark.Isolation.OWN_PROCESS;
  }
}
