package dev.parley.engine.benchmark.tau2;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.model.ModelSettings;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.Spend;
import dev.parley.engine.store.StoredRun;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.tau2.ResultsFile;
import dev.parley.tau2.RewardInfo;
import dev.parley.tau2.RunInfo;
import dev.parley.tau2.Simulation;
import dev.parley.tau2.StoredMessage;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.value.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a run as a τ²-bench results file, one conversation at a time. */
public final class Tau2Export {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSSSS", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  private Tau2Export() {}

  public static void write(StoredRun run, OutputStream out) throws IOException {
    Manifest manifest = run.manifest();
    List<Task> tasks = run.tasks();
    DataLabel.Bridged bridged = manifest.data().bridged();
    RunInfo info =
        new RunInfo(
            "parley-" + manifest.parleyVersion(),
            manifest.trials(),
            manifest.rules().maxSteps(),
            manifest.rules().maxErrors(),
            participant(manifest.customer().implementation(), manifest.customer()),
            // τ²-bench chooses solo scoring by this name.
            participant(
                manifest.rules().protocol() == Protocol.TAU2_SOLO
                    ? "llm_agent_solo"
                    : manifest.agent().implementation(),
                manifest.agent()),
            new RunInfo.EnvironmentInfo(
                manifest.data().domain(), tasks.isEmpty() ? "" : run.policy(tasks.get(0))),
            manifest.seed(),
            (ObjectNode) Json.tree(Provenance.of(manifest)),
            run instanceof Tau2Results file ? file.communicateScoring() : null,
            bridged == null ? null : bridged.retrievalConfig(),
            bridged == null ? null : bridged.retrievalKwargs());
    ResultsFile.write(out, info, tasks, sink -> simulations(run, sink));
  }

  private static void simulations(StoredRun run, Consumer<Simulation> sink) {
    if (run instanceof Tau2Results file) {
      file.forEachSimulation(sink);
      return;
    }
    Benchmark data = run instanceof RunFolder own ? own.data() : null;
    Map<String, Task> tasks =
        run.tasks().stream().collect(Collectors.toMap(Task::id, task -> task));
    run.forEachTranscript(
        (episode, messages) -> {
          Verdict verdict = episode.verdict();
          RewardInfo reward = verdict == null ? null : RewardInfo.of(verdict);
          if (data instanceof Upstream upstream && verdict instanceof Tau2Verdict checked) {
            reward =
                upstream
                    .rewardInfo(requireNonNull(tasks.get(episode.taskId())), checked)
                    .orElse(null);
          }
          sink.accept(simulation(episode, messages, reward));
        });
  }

  private static RunInfo.Participant participant(String implementation, Role role) {
    ModelSettings model = role.model();
    return new RunInfo.Participant(
        implementation,
        model == null ? null : model.model(),
        model == null ? null : model.parameters());
  }

  private static Simulation simulation(
      Episode episode, List<Message> messages, @Nullable RewardInfo reward) {
    String identity = episode.started() + " " + episode.trial() + " " + episode.taskId();
    return new Simulation(
        UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString(),
        episode.taskId(),
        TIME.format(episode.started()),
        TIME.format(episode.started().plusMillis(episode.millis())),
        episode.millis() / 1000.0,
        // It is the one ending that τ²-bench leaves out of its figures.
        reward == null ? Ending.INFRASTRUCTURE_ERROR : episode.ending(),
        cost(episode.agent()),
        cost(episode.customer()),
        reward,
        StoredMessage.of(messages),
        episode.trial(),
        episode.seed(),
        "half_duplex");
  }

  private static @Nullable Double cost(@Nullable Spend spend) {
    return spend == null ? null : spend.knownCost().map(BigDecimal::doubleValue).orElse(null);
  }
}
