package dev.parley.engine.benchmark.folder;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.benchmark.remote.RemoteTool;
import dev.parley.io.StoredFormat;
import dev.parley.speech.Act;
import dev.parley.speech.NamedActs;
import dev.parley.task.Splits;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolSpec;
import dev.parley.tool.Toolbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a run keeps of a folder beside its policy and tasks. It does not say where the back end is,
 * so it holds no secret, and nothing can be started from it.
 */
record Business(int formatVersion, String name, List<ToolEntry> tools, Splits splits) {
  static final StoredFormat<Business> FORMAT = StoredFormat.of(Business.class, 1);

  /**
   * One of the agent's tools.
   *
   * @param act null if its name says how it is spoken of
   */
  record ToolEntry(ToolSpec spec, Tool.Kind kind, FolderConfig.@Nullable SpokenAct act) {
    Tool<?, ?> tool() {
      Optional<Act> named = kind == Tool.Kind.READ ? Optional.empty() : NamedActs.of(spec.name());
      List<Act> spoken = new ArrayList<>();
      // "page_duty_vet" hands the customer over, and also pages a vet.
      if (kind == Tool.Kind.HANDOFF && !NamedActs.isHandoff(spec.name())) {
        spoken.add(NamedActs.handoff());
      }
      (act == null ? named : Optional.of(act.over(named))).ifPresent(spoken::add);
      return Tool.remote(kind, spec).spokenOf(spoken.toArray(Act[]::new));
    }
  }

  static Business of(ConfigFile file, List<RemoteTool> listed) {
    FolderConfig config = file.config();
    List<String> names = listed.stream().map(RemoteTool::name).toList();
    List<String> writes = config.backend().writes();
    List<String> handoffs = config.backend().handoffs();
    LiveBackend.requireTools(file, "backend.writes", requireNonNullElse(writes, List.of()), names);
    LiveBackend.requireTools(
        file, "backend.handoffs", requireNonNullElse(handoffs, List.of()), names);
    LiveBackend.requireTools(file, "acts", config.acts().keySet(), names);
    List<ToolEntry> tools = new ArrayList<>();
    for (RemoteTool tool : listed) {
      String name = tool.name();
      boolean write = writes == null ? !tool.readOnly() : writes.contains(name);
      boolean handoff = handoffs == null ? NamedActs.isHandoff(name) : handoffs.contains(name);
      Tool.Kind kind = handoff ? Tool.Kind.HANDOFF : write ? Tool.Kind.WRITE : Tool.Kind.READ;
      ToolEntry entry = new ToolEntry(tool.spec(), kind, config.acts().get(name));
      try {
        entry.tool();
      } catch (IllegalArgumentException e) {
        throw file.error(
            "acts." + name, String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
      }
      tools.add(entry);
    }
    if (config.splits().containsValue(null)) {
      throw file.error("splits", "each split needs a list of task ids");
    }
    return new Business(FORMAT.version(), config.name(), tools, new Splits(config.splits()));
  }

  Toolbox toolbox() {
    return new Toolbox(tools.stream().<Tool<?, ?>>map(ToolEntry::tool).toList());
  }
}
