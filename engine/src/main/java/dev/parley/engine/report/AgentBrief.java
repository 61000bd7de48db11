package dev.parley.engine.report;

import dev.parley.domain.Benchmark;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.run.AgentPrompt;
import dev.parley.engine.run.Wording;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.task.Task;
import dev.parley.tau2.Tau2Domain;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The system prompt and tools of a stored run's agent, built again from the run. */
final class AgentBrief {
  private final StoredRun run;
  private final @Nullable Benchmark benchmark;
  private final List<ToolSpec> tau2Tools;
  private final AgentPrompt prompt;

  AgentBrief(StoredRun run) {
    if (run.manifest().rules().protocol() == Protocol.TAU2_SOLO) {
      throw new BadInputException(
          run.path() + " is in solo mode, which has no chat. Use --format tau2 or csv.");
    }
    this.run = run;
    Manifest manifest = run.manifest();
    String instruction =
        Wording.ours()
            .instruction(
                manifest.data().origin() == DataLabel.Origin.TAU2 ? "tau2/agent" : "agent");
    prompt = new AgentPrompt(instruction, run::policy, manifest.agent().guidelines());
    benchmark = run instanceof RunFolder folder ? folder.data().benchmark() : null;
    tau2Tools = benchmark == null ? tau2Tools(run) : List.of();
  }

  String system(Task task) {
    return prompt.shared(task)
        + (benchmark == null
            ? ""
            : AgentPrompt.signedIn(benchmark, benchmark.environment().start(task)));
  }

  List<ToolSpec> tools(Task task) {
    return benchmark == null ? tau2Tools : benchmark.environment().tools(task, Party.AGENT).specs();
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
  private static List<ToolSpec> tau2Tools(StoredRun run) {
    String name = run.manifest().data().domain();
    return ServiceLoader.load(Tau2Domain.class).stream()
        .map(ServiceLoader.Provider::get)
        .filter(domain -> domain.names().contains(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "%s is on %s, whose tools Parley does not know.".formatted(run.path(), name)))
        .tools(Party.AGENT)
        .stream()
        .map(Tool::spec)
        .toList();
  }
}
