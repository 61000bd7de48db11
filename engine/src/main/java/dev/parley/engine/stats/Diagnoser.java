package dev.parley.engine.stats;

import dev.parley.engine.label.Finding;
import dev.parley.engine.label.Label;
import dev.parley.engine.label.Labeller;
import dev.parley.engine.label.Labels;
import dev.parley.engine.label.ToolCallErrors;
import dev.parley.engine.stats.Diagnosis.Cause;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.transcript.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks episodes as they are read, then labels their transcripts into a {@link Diagnosis}. */
final class Diagnoser {
  /** A run of up to this many conversations is read whole. */
  private static final int WHOLE = 5_000;

  /** The sample for a larger run. It gives a cause's share to within five points. */
  private static final int SAMPLE = 400;

  private static final int EXAMPLES = 3;

  private record Key(String taskId, int trial) {
    static Key of(Episode episode) {
      return new Key(episode.taskId(), episode.trial());
    }
  }

  private record Seen(Key key, Finding finding, boolean headline) {}

  private final StoredRun run;
  private final Manifest manifest;
  private final EpisodeSample failures;
  private final EpisodeSample all;
  private final List<Seen> onFailures = new ArrayList<>();
  private final List<Seen> onPasses = new ArrayList<>();
  private ToolCallErrors errors = ToolCallErrors.NONE;
  private long turns;
  private @Nullable Integer falseClaims;

  Diagnoser(StoredRun run) {
    this.run = run;
    this.manifest = run.manifest();
    int size = manifest.planned() <= WHOLE ? WHOLE : SAMPLE;
    failures = new EpisodeSample(size);
    all = new EpisodeSample(size);
  }

  void offer(Episode episode) {
    all.offer(episode);
    if (!episode.isPassed() && TaskOutcomes.isScored(manifest, episode)) {
      failures.offer(episode);
    }
  }

  Diagnosis diagnosis(Labeller labeller) {
    Set<Key> failed = failures.episodes().stream().map(Key::of).collect(Collectors.toSet());
    Set<Key> sampled = all.episodes().stream().map(Key::of).collect(Collectors.toSet());
    read(
        (episode, messages) -> {
          Key key = Key.of(episode);
          if (sampled.contains(key)) {
            count(labeller.toolCallErrors(episode.taskId(), messages), messages);
            labeller.hasFalseClaim(episode.taskId(), messages).ifPresent(this::countClaim);
          }
          if (failed.contains(key) || (sampled.contains(key) && episode.isPassed())) {
            keep(episode, labeller.label(episode, messages));
          }
        });
    return new Diagnosis(
        failures.offered(),
        failed.size(),
        causes(onFailures),
        sampled.size(),
        causes(onPasses),
        errors,
        errors.rate(),
        sampled.isEmpty() ? null : (double) turns / sampled.size(),
        falseClaims,
        falseClaims == null ? null : (double) falseClaims / sampled.size());
  }

  private synchronized void countClaim(boolean untrue) {
    falseClaims = (falseClaims == null ? 0 : falseClaims) + (untrue ? 1 : 0);
  }

  private synchronized void count(ToolCallErrors found, List<Message> messages) {
    errors = errors.plus(found);
    turns += Diagnosis.agentTurnsIn(messages);
  }

  private synchronized void keep(Episode episode, Labels labels) {
    for (Finding finding : labels.findings()) {
      (episode.isPassed() ? onPasses : onFailures)
          .add(new Seen(Key.of(episode), finding, finding.equals(labels.headline())));
    }
  }

  /** In no order, and on several threads. */
  private void read(BiConsumer<Episode, List<Message>> action) {
    if (run instanceof RunFolder folder) {
      Stream.concat(failures.episodes().stream(), all.episodes().stream())
          .distinct()
          .toList()
          .parallelStream()
          .forEach(episode -> action.accept(episode, folder.transcript(episode)));
    } else {
      run.forEachTranscript(action);
    }
  }

  private List<Cause> causes(List<Seen> seen) {
    Map<String, Integer> places = new HashMap<>();
    manifest.taskIds().forEach(id -> places.put(id, places.size()));
    Map<Label, List<Seen>> byLabel = new EnumMap<>(Label.class);
    seen.stream()
        .sorted(
            Comparator.comparing((Seen one) -> !one.headline)
                .thenComparing(one -> one.key.trial)
                .thenComparing(one -> places.getOrDefault(one.key.taskId, 0)))
        .forEach(
            one ->
                byLabel.computeIfAbsent(one.finding.label(), label -> new ArrayList<>()).add(one));
    return byLabel.values().stream()
        .map(Diagnoser::cause)
        .sorted(
            Comparator.comparingInt(Cause::headline)
                .thenComparingInt(Cause::conversations)
                .reversed())
        .toList();
  }

  private static Cause cause(List<Seen> alike) {
    return new Cause(
        alike.get(0).finding.label(),
        (int) alike.stream().filter(Seen::headline).count(),
        alike.size(),
        alike.stream().allMatch(one -> one.finding.suspected()),
        alike.stream()
            .limit(EXAMPLES)
            .map(
                one ->
                    new Diagnosis.Example(
                        one.key.taskId,
                        one.key.trial,
                        one.finding.messages(),
                        one.finding.detail()))
            .toList());
  }
}
