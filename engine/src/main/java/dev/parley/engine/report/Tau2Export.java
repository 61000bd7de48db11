package dev.parley.engine.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.ModelSettings;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Provenance;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.Spend;
import dev.parley.engine.store.StoredRun;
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
import java.util.UUID;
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
    RunInfo info =
        new RunInfo(
            "parley-" + manifest.parleyVersion(),
            manifest.trials(),
            manifest.rules().maxSteps(),
            manifest.rules().maxErrors(),
            participant(manifest.customer()),
            participant(manifest.agent()),
            new RunInfo.EnvironmentInfo(
                manifest.data().domain(), tasks.isEmpty() ? "" : run.policy(tasks.get(0))),
            manifest.seed(),
            (ObjectNode) Json.tree(Provenance.of(manifest)));
    ResultsFile.write(
        out,
        info,
        tasks,
        sink ->
            run.forEachTranscript(
                (episode, messages) -> sink.accept(simulation(episode, messages))));
  }

  private static RunInfo.Participant participant(Role role) {
    ModelSettings model = role.model();
    return new RunInfo.Participant(
        role.implementation(),
        model == null ? null : model.model(),
        model == null ? null : model.parameters());
  }

  private static Simulation simulation(Episode episode, List<Message> messages) {
    Verdict verdict = episode.verdict();
    String identity = episode.started() + " " + episode.trial() + " " + episode.taskId();
    return new Simulation(
        UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString(),
        episode.taskId(),
        TIME.format(episode.started()),
        TIME.format(episode.started().plusMillis(episode.millis())),
        episode.millis() / 1000.0,
        // It is the one ending that τ²-bench leaves out of its figures.
        verdict == null ? Ending.INFRASTRUCTURE_ERROR : episode.ending(),
        cost(episode.agent()),
        cost(episode.customer()),
        verdict == null ? null : RewardInfo.of(verdict),
        StoredMessage.of(messages),
        episode.trial(),
        episode.seed(),
        "half_duplex");
  }

  private static @Nullable Double cost(@Nullable Spend spend) {
    return spend == null ? null : spend.knownCost().map(BigDecimal::doubleValue).orElse(null);
  }
}
