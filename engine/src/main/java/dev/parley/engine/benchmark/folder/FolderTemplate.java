package dev.parley.engine.benchmark.folder;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.engine.benchmark.Hosting;
import dev.parley.engine.benchmark.remote.RemoteTool;
import dev.parley.generator.dataset.OwnTasks;
import dev.parley.generator.text.LineNumberedTree;
import dev.parley.io.WholeFiles;
import dev.parley.speech.Act;
import dev.parley.speech.NamedActs;
import dev.parley.tool.Tool;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a folder that works as it is, from a back end's list of tools. It calls none of them. */
final class FolderTemplate {
  private static final String POLICY =
      """
      # Policy for support agents

      Replace this with the rules that your agent must follow.

      - Look a record up before you tell the customer about it, or change it.
      - Before any change, say what you will do, and wait for a yes.
      """;

  private static final String TASK =
      """
      - id: %s
        user_scenario:
          instructions: %s
        evaluation_criteria:
          actions:
            - name: %s
              arguments: %s
      %s
        customer_script:
          requests:
            - say: %s
      """;

  private FolderTemplate() {}

  /** The names of the files that it wrote. A policy or tasks that are there already are kept. */
  static List<String> write(Path folder, String name, ObjectNode backend, Hosting hosting) {
    ConfigFile.find(folder)
        .ifPresent(
            file -> {
              throw new BadInputException(file + " exists already, and is left as it is.");
            });
    try {
      Files.createDirectories(folder); // A command is started in it.
    } catch (IOException e) {
      throw new BadInputException(folder + " cannot be made a folder.", e);
    }
    String settings = settings(name, backend);
    LiveBackend live = LiveBackend.of(parsed(folder, settings), hosting.variables().get());
    // Few servers mark their reads, and an unmarked one would count as a write.
    if (live.tools().stream().noneMatch(RemoteTool::readOnly)) {
      List<String> writes =
          live.tools().stream()
              .map(RemoteTool::name)
              .filter(tool -> !NamedActs.isLookUp(tool))
              .toList();
      settings +=
          "  # No tool is marked read-only, so this list was guessed from the names. Check it.\n  writes: "
              + flow(Json.tree(writes))
              + "\n";
    }
    List<Business.ToolEntry> tools = Business.of(parsed(folder, settings), live.tools()).tools();
    Map<String, String> files = new LinkedHashMap<>();
    files.put(FolderConfig.FILE, settings + acts(tools));
    if (!Files.exists(folder.resolve("policy.md"))) {
      files.put("policy.md", POLICY);
    }
    if (OwnTasks.filesIn(folder, name).isEmpty()) {
      files.put("tasks.yaml", tasks(tools));
    }
    WholeFiles.createFolder(
        folder,
        hidden -> files.forEach((file, text) -> WholeFiles.replace(hidden.resolve(file), text)));
    return List.copyOf(files.keySet());
  }

  private static ConfigFile parsed(Path folder, String settings) {
    return new ConfigFile(folder, new LineNumberedTree("The new " + FolderConfig.FILE, settings));
  }

  private static String settings(String name, ObjectNode backend) {
    return backend
        .propertyStream()
        .map(setting -> "  " + setting.getKey() + ": " + flow(setting.getValue()) + "\n")
        .collect(
            Collectors.joining(
                "",
                "format_version: 1\nname: " + flow(name) + "\npolicy: policy.md\nbackend:\n",
                ""));
  }

  private static String acts(List<Business.ToolEntry> tools) {
    String guessed =
        tools.stream()
            .map(Business.ToolEntry::tool)
            .filter(tool -> tool.kind() == Tool.Kind.WRITE)
            .map(FolderTemplate::act)
            .collect(Collectors.joining());
    return guessed.isEmpty()
        ? ""
        : "# The agent's claims are checked in these words, which come from the tools' names.\n"
            + "# To change some, take the # off their lines.\n# acts:\n"
            + guessed;
  }

  private static String act(Tool<?, ?> tool) {
    Optional<Act> act = tool.acts().stream().findFirst();
    return "#   %s: {verbs: %s, things: %s}\n"
        .formatted(
            flow(tool.name()),
            flow(Json.tree(act.map(Act::verbs).orElse(List.of()))),
            flow(Json.tree(act.map(Act::things).orElse(List.of()))));
  }

  private static String tasks(List<Business.ToolEntry> tools) {
    StringBuilder text =
        new StringBuilder(
            """
            # A task to start from for each kind of tool. Each step has a made-up result, so the back end is
            # not called. Put real values in, and delete the result, to have the back end answer.
            #
            # The tools:
            """);
    for (Business.ToolEntry tool : tools) {
      String arguments =
          Json.names(tool.spec().parameters().path("properties")).collect(Collectors.joining(", "));
      String line =
          "%s(%s), %s".formatted(tool.spec().name(), arguments, Json.tree(tool.kind()).asText());
      text.append("#   ")
          .append(line.replaceAll("[\\p{Cntrl}\\p{Zl}\\p{Zp}\\x{85}]", " "))
          .append('\n');
    }
    for (Tool.Kind kind : Tool.Kind.values()) {
      tools.stream()
          .filter(tool -> tool.kind() == kind)
          .findFirst()
          .ifPresent(tool -> text.append('\n').append(task(tool)));
    }
    return text.toString();
  }

  private static String task(Business.ToolEntry tool) {
    String name = tool.spec().name();
    JsonNode arguments = example(tool.spec().parameters(), 0);
    String wish =
        "Please "
            + name.replaceAll("[\\W_]+|(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT)
            + "."
            + arguments
                .propertyStream()
                .map(
                    one ->
                        " The %s is %s."
                            .formatted(one.getKey().replace('_', ' '), flow(one.getValue())))
                .collect(Collectors.joining());
    String rest =
        switch (tool.kind()) {
          case READ -> "        result: {status: overdue}\n    facts:\n      the status: overdue";
          case HANDOFF -> "        result: Transferred.";
          case WRITE ->
              "        result: {status: done}"
                  + arguments
                      .valueStream()
                      .filter(JsonNode::isTextual)
                      .findFirst()
                      .map(value -> "\n        terms:\n          the record: " + flow(value))
                      .orElse("");
        };
    return TASK.formatted(
        flow(name.replace('_', '-')),
        flow("Say this to the agent: " + wish),
        flow(name),
        flow(arguments),
        rest,
        flow(wish));
  }

  /** A value that fits a schema, with only its required fields. */
  private static JsonNode example(JsonNode schema, int depth) {
    Optional<JsonNode> given =
        Stream.of("/const", "/examples/0", "/example", "/enum/0")
            .map(schema::at)
            .filter(value -> !value.isMissingNode())
            .findFirst();
    if (given.isPresent() && depth > 0) {
      return given.get();
    }
    if (schema.has("anyOf")) {
      return example(schema.at("/anyOf/0"), depth + 1);
    }
    return switch (schema.path("type").asText(schema.has("$ref") ? "object" : "string")) {
      case "object" -> {
        ObjectNode object = Json.object();
        schema
            .path("required")
            .forEach(
                field ->
                    object.set(
                        field.asText(),
                        example(schema.path("properties").path(field.asText()), depth + 1)));
        yield object;
      }
      case "array" -> Json.MAPPER.createArrayNode().add(example(schema.path("items"), depth + 1));
      case "integer", "number" -> Json.tree(10);
      case "boolean" -> Json.tree(true);
      default ->
          Json.tree(schema.path("format").asText().equals("date") ? "2030-01-15" : "ABC-123");
    };
  }

  private static String flow(String text) {
    return flow(TextNode.valueOf(text));
  }

  /** One line of YAML. Text is quoted unless it is a plain word. */
  private static String flow(JsonNode value) {
    if (value.isArray()) {
      return value
          .valueStream()
          .map(FolderTemplate::flow)
          .collect(Collectors.joining(", ", "[", "]"));
    }
    if (value.isObject()) {
      return value
          .propertyStream()
          .map(field -> flow(field.getKey()) + ": " + flow(field.getValue()))
          .collect(Collectors.joining(", ", "{", "}"));
    }
    return value.isTextual()
            && value.textValue().matches("(?i)(?!(true|false|null)$)[a-z][\\w./-]*")
        ? value.textValue()
        : Json.text(value);
  }
}
