package dev.parley.engine.benchmark.tau2;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.io.StoredFormat;
import dev.parley.speech.Act;
import dev.parley.speech.NamedActs;
import dev.parley.task.Criteria;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolSpec;
import dev.parley.tool.Toolbox;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A domain as the user's own τ²-bench describes it. A run keeps this, and so is read with no
 * Python.
 *
 * @param sha256 of that τ²-bench's code and of the domain's data, as forks share a version
 * @param texts the policies and prompts, to which tasks refer by place; so they do to toolboxes
 */
@RecordBuilder
record BridgedDomain(
    int formatVersion,
    String version,
    String sha256,
    Splits splits,
    List<Entry> tasks,
    List<String> texts,
    List<Tools> toolboxes)
    implements BridgedDomainBuilder.With {
  static final StoredFormat<BridgedDomain> FORMAT = StoredFormat.of(BridgedDomain.class, 1);

  private static final String WRITE = "write";

  /**
   * One task, and what its players are given.
   *
   * @param task with every field that a fork adds, as it goes back to the bridge
   */
  @RecordBuilder
  record Entry(
      ObjectNode task,
      int policy,
      int agentPrompt,
      int agentTools,
      int customerPrompt,
      int customerTools)
      implements BridgedDomainEntryBuilder.With {
    Task parsed() {
      ObjectNode known = task.deepCopy();
      if (known.at("/evaluation_criteria/reward_basis") instanceof ArrayNode basis) {
        basis.removeIf(part -> !isKnownBasis(part.asText()));
      }
      return JsonInput.convert("τ²-bench's task " + task.path("id").asText(), known, Task.class);
    }

    Entry with(Task other) {
      return withTask((ObjectNode) Json.tree(other));
    }
  }

  /** A fork may add a part to the reward. It counts, but Parley cannot show it. */
  static boolean isKnownBasis(String name) {
    return Stream.of(Criteria.Basis.values()).anyMatch(part -> part.name().equals(name));
  }

  /**
   * One tool.
   *
   * @param type read, write, think or generic
   * @param mutates whether τ²-bench's evaluator runs its calls again
   */
  record Listed(ToolSpec spec, String type, boolean mutates) {}

  /**
   * One party's tools.
   *
   * @param discoverable the types of those that are called through another tool, by name
   */
  record Tools(List<Listed> tools, Map<String, String> discoverable) {
    Optional<Listed> find(String name) {
      return tools.stream().filter(tool -> tool.spec().name().equals(name)).findFirst();
    }

    /**
     * {@code ported} are the tools of Parley's own port of the domain, which declare their acts.
     */
    Toolbox toolbox(List<Tool<?, ?>> ported) {
      return new Toolbox(tools.stream().<Tool<?, ?>>map(tool -> spoken(tool, ported)).toList());
    }

    private Tool<?, ?> spoken(Listed tool, List<Tool<?, ?>> ported) {
      String name = tool.spec().name();
      Tool.Kind kind = tool.type().equals(WRITE) ? Tool.Kind.WRITE : Tool.Kind.READ;
      Stream<Act> acts = Stream.empty();
      if (NamedActs.isHandoff(name)) {
        kind = Tool.Kind.HANDOFF;
        acts = Stream.of(NamedActs.handoff());
      } else if (kind == Tool.Kind.WRITE) {
        acts = name.contains("discoverable") ? discoveredActs() : NamedActs.of(name).stream();
      }
      List<Act> declared =
          ported.stream()
              .filter(ours -> ours.name().equals(name))
              .flatMap(ours -> ours.acts().stream())
              .toList();
      return Tool.remote(kind, tool.spec())
          .spokenOf((declared.isEmpty() ? acts : declared.stream()).toArray(Act[]::new));
    }

    /** A look-up gets an act too, because no claim is judged after a write that has none. */
    private Stream<Act> discoveredActs() {
      return discoverable.entrySet().stream()
          .flatMap(
              tool ->
                  (tool.getValue().equals("read")
                          ? Optional.of(Act.of("looked up", "record"))
                          : NamedActs.of(tool.getKey()))
                      .map(act -> act.when(tool.getKey())).stream());
    }
  }
}
