package dev.parley.engine.report;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.BenchmarkKinds;
import dev.parley.engine.prompt.AgentPrompt;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The system prompt and tools of a stored run's agent, built again from the run. */
final class AgentBrief {
  private final StoredRun run;
  private final @Nullable Benchmark benchmark;
  private final List<ToolSpec> knownTools;
  private final AgentPrompt prompt;

  AgentBrief(StoredRun run) {
    if (run.manifest().rules().protocol().isSolo()) {
      throw new BadInputException(
          run.path() + " is in solo mode, which has no chat. Choose another --format.");
    }
    this.run = run;
    Manifest manifest = run.manifest();
    String instruction =
        PromptOverrides.ours()
            .instruction(BenchmarkKinds.of(manifest.data().origin()).agentInstruction());
    Benchmark data = run instanceof RunFolder folder ? folder.data() : null;
    benchmark = data;
    prompt =
        new AgentPrompt(
            instruction,
            run::policy,
            task -> data == null ? Optional.empty() : data.wholePrompt(task, Party.AGENT),
            manifest.agent().guidelines());
    knownTools = benchmark == null ? knownTools(run) : List.of();
  }

  String system(Task task) {
    return prompt.shared(task)
        + (benchmark == null ? "" : benchmark.agentMode(false).suffix().apply(task));
  }

  List<ToolSpec> tools(Task task) {
    return benchmark == null ? knownTools : benchmark.tools(task, Party.AGENT).specs();
  }

  /** Whether they have the digest that the run recorded. */
  boolean isAsRecorded() {
    String digests =
        run.tasks().stream()
            .map(task -> Map.entry(prompt.shared(task), tools(task)))
            .distinct()
            .map(brief -> Digests.sha256(brief.getKey() + Json.text(brief.getValue())))
            .distinct()
            .collect(Collectors.joining());
    return Digests.sha256(digests).equals(run.manifest().agent().promptSha256());
  }

  /** A results file names its domain, but does not hold its tools. */
  private static List<ToolSpec> knownTools(StoredRun run) {
    String name = run.manifest().data().domain();
    List<Tool<?, ?>> tools = BenchmarkKinds.knownTools(name, Party.AGENT);
    if (tools.isEmpty()) {
      throw new BadInputException(
          "%s is on %s, whose tools Parley does not know.".formatted(run.path(), name));
    }
    return tools.stream().map(Tool::spec).toList();
  }
}
