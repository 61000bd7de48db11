package dev.parley.engine.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** What an agent is given in a domain, for a person to read. */
public final class DomainText {
  private DomainText() {}

  /** The policy, the tools and the splits, as Markdown. */
  public static String of(Benchmark data) {
    List<Task> tasks = data.tasks();
    StringBuilder text = new StringBuilder();
    tasks.stream()
        .map(data::policy)
        .distinct()
        .forEach(policy -> text.append(policy.strip()).append("\n\n"));
    for (Party party : Party.values()) {
      Map<String, Tool<?, ?>> tools = new LinkedHashMap<>();
      tasks.stream()
          .map(task -> data.tools(task, party))
          .distinct()
          .forEach(
              toolbox -> toolbox.tools().forEach(tool -> tools.putIfAbsent(tool.name(), tool)));
      if (!tools.isEmpty()) {
        text.append(
            "# The %s's %s\n\n"
                .formatted(
                    party.name().toLowerCase(Locale.ROOT), Formats.count(tools.size(), "tool")));
        tools.values().forEach(tool -> text.append(described(tool)));
        text.append('\n');
      }
    }
    text.append("# Tasks\n\n").append(data.name().describe()).append("\n\n");
    data.splits()
        .byName()
        .forEach(
            (name, ids) ->
                text.append("- " + name + ": " + Formats.count(ids.size(), "task") + "\n"));
    return Formats.lines(text.toString()) + "\n";
  }

  private static String described(Tool<?, ?> tool) {
    ObjectNode schema = tool.spec().parameters();
    List<String> required = schema.path("required").valueStream().map(JsonNode::asText).toList();
    String arguments =
        schema
            .path("properties")
            .propertyStream()
            .map(argument -> argument.getKey() + (required.contains(argument.getKey()) ? "" : "?"))
            .collect(Collectors.joining(", "));
    return "- `%s(%s)`, %s\n  %s\n"
        .formatted(
            tool.name(),
            arguments,
            tool.kind().name().toLowerCase(Locale.ROOT),
            tool.spec().description());
  }
}
