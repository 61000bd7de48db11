package dev.parley.engine.prompt;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.store.Guidance;
import dev.parley.engine.store.Role;
import dev.parley.generator.text.Templates;
import dev.parley.io.TextFiles;
import dev.parley.tool.ToolSpec;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the user gives in place of our prompts and tool descriptions, or beside them. */
public final class PromptOverrides {

  /** An entry of an OpenAI tools array, with or without the wrapper of Chat Completions. */
  private record Entry(
      @Nullable Entry function,
      @Nullable String name,
      @Nullable String description,
      @Nullable ObjectNode parameters) {}

  private final @Nullable String instruction;
  private final @Nullable String instructionSha256;
  private final @Nullable Path toolsFile;
  private final @Nullable String toolsSha256;
  private final Map<String, Entry> tools = new LinkedHashMap<>();
  private final Templates templates;
  private final @Nullable Guidance guidance;

  public static PromptOverrides ours() {
    return new PromptOverrides(null, null, new Templates(null));
  }

  private PromptOverrides(PromptOverrides other, @Nullable Guidance guidance) {
    this.instruction = other.instruction;
    this.instructionSha256 = other.instructionSha256;
    this.toolsFile = other.toolsFile;
    this.toolsSha256 = other.toolsSha256;
    this.tools.putAll(other.tools);
    this.templates = other.templates;
    this.guidance = guidance;
  }

  public PromptOverrides(
      @Nullable Path instructionFile, @Nullable Path toolsFile, Templates templates) {
    this.templates = templates;
    this.guidance = null;
    this.instruction = instructionFile == null ? null : TextFiles.read(instructionFile).strip();
    this.instructionSha256 = digest(instructionFile);
    this.toolsFile = toolsFile;
    this.toolsSha256 = digest(toolsFile);
    if (instruction != null && instruction.isEmpty()) {
      throw new BadInputException(instructionFile + " is empty.");
    }
    if (toolsFile != null) {
      byte[] json = TextFiles.bytes(toolsFile, TextFiles.MAX_BYTES);
      for (Entry listed : JsonInput.readList(toolsFile.toString(), json, Entry.class)) {
        Entry tool = requireNonNullElse(listed.function(), listed);
        String place = toolsFile + ", at [" + tools.size() + "]: ";
        if (tool.name() == null || tool.description() == null) {
          throw new BadInputException(place + "a tool needs a name and a description.");
        }
        if (tools.put(tool.name(), tool) != null) {
          throw new BadInputException(place + tool.name() + " is there twice.");
        }
      }
    }
  }

  private static @Nullable String digest(@Nullable Path file) {
    return file == null ? null : Digests.sha256(TextFiles.bytes(file, TextFiles.MAX_BYTES));
  }

  /**
   * Refuses tools that are not the benchmark's, and returns the names of the agent's tools that the
   * file leaves in our words.
   */
  public List<String> checkAgainst(Benchmark benchmark) {
    if (toolsFile == null) {
      return List.of();
    }
    Map<String, ToolSpec> agents = specs(benchmark, Party.AGENT);
    Map<String, ToolSpec> all = specs(benchmark, Party.CUSTOMER);
    all.putAll(agents);
    tools.forEach(
        (name, tool) -> {
          ToolSpec ours = all.get(name);
          if (ours == null) {
            throw new BadInputException(
                "%s describes %s, which is no tool of %s."
                    .formatted(toolsFile, name, benchmark.name().domain()));
          }
          Set<String> taken = arguments(ours.parameters());
          if (tool.parameters() != null && !arguments(tool.parameters()).equals(taken)) {
            throw new BadInputException(
                "%s gives %s the arguments %s, but it takes %s."
                    .formatted(toolsFile, name, arguments(tool.parameters()), taken));
          }
        });
    return agents.keySet().stream().filter(name -> !tools.containsKey(name)).toList();
  }

  private static Map<String, ToolSpec> specs(Benchmark benchmark, Party party) {
    Map<String, ToolSpec> specs = new LinkedHashMap<>();
    benchmark.tasks().stream()
        .map(task -> benchmark.tools(task, party))
        .distinct()
        .forEach(toolbox -> toolbox.specs().forEach(spec -> specs.put(spec.name(), spec)));
    return specs;
  }

  private static Set<String> arguments(ObjectNode schema) {
    return Json.names(schema.path("properties")).collect(Collectors.toCollection(TreeSet::new));
  }

  /** The same, with these guidelines for the agent or with none. */
  public PromptOverrides guided(@Nullable Guidance guidelines) {
    return new PromptOverrides(this, guidelines);
  }

  public Templates templates() {
    return templates;
  }

  public @Nullable Guidance guidance() {
    return guidance;
  }

  boolean hasInstruction() {
    return instruction != null;
  }

  /** The user's instruction, or else the template of this name. */
  public String instruction(String name) {
    return instruction == null
        ? templates.render("prompts/" + name + ".ftl", Map.of()).strip()
        : instruction;
  }

  public List<ToolSpec> describe(Toolbox toolbox) {
    return toolbox.specs().stream().map(this::describe).toList();
  }

  private ToolSpec describe(ToolSpec ours) {
    Entry given = tools.get(ours.name());
    return given == null
        ? ours
        : new ToolSpec(
            ours.name(),
            requireNonNull(given.description()),
            requireNonNullElse(given.parameters(), ours.parameters()));
  }

  /** A model's role, with the digests of the files that its prompts come from. */
  public Role role(String implementation, RolePrompt rolePrompt, String promptSha256) {
    return new Role(
        implementation,
        rolePrompt.endpoint().settings(),
        promptSha256,
        rolePrompt.party() == Party.AGENT ? instructionSha256 : null,
        toolsSha256,
        rolePrompt.party() == Party.AGENT ? guidance : null);
  }

  /** The role of an agent that is handed its prompt, and calls its model itself. */
  public Role handedTo(Role agent) {
    return new Role(
        agent.implementation(), agent.model(), null, instructionSha256, toolsSha256, guidance);
  }
}
