package dev.parley.engine.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.io.StoredFormat;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolSpec;
import dev.parley.value.Json;
import java.util.List;
import java.util.Map;

/**
 * What a run of logged chats keeps in place of a dataset.
 *
 * @param tools those that the logs declare or call; empty if they hold no tool result
 * @param prompts each different system prompt, once
 * @param chats the index of each chat's prompt, by the chat's id
 */
public record LoggedData(
    int formatVersion, List<LoggedTool> tools, List<String> prompts, Map<String, Integer> chats) {
  private static final StoredFormat<LoggedData> FORMAT = StoredFormat.of(LoggedData.class, 1);
  private static final String FILE = "logs.json";

  /** One of the agent's tools. */
  public record LoggedTool(ToolSpec spec, Tool.Kind kind) {}

  public LoggedData(List<LoggedTool> tools, List<String> prompts, Map<String, Integer> chats) {
    this(FORMAT.version(), tools, prompts, chats);
  }

  public static LoggedData read(String source, Map<String, byte[]> files) {
    return FORMAT.read(
        source + ", " + FILE, new String(files.getOrDefault(FILE, new byte[0]), UTF_8));
  }

  public Map<String, byte[]> files() {
    return Map.of(FILE, Json.text(this).getBytes(UTF_8));
  }
}
