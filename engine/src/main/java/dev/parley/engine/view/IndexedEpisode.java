package dev.parley.engine.view;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.label.Finding;
import dev.parley.engine.label.Label;
import dev.parley.engine.label.Labels;
import dev.parley.engine.store.Episode;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the viewer keeps in memory of one episode: the fields that filters use, and its number in
 * the log.
 */
final class IndexedEpisode {
  /** Its labels, without their evidence. */
  record Tags(Set<Label> labels, @Nullable Label headline, boolean suspected) {
    static Tags of(Labels labels) {
      Finding headline = labels.headline();
      return new Tags(
          labels.findings().stream().map(Finding::label).collect(Collectors.toUnmodifiableSet()),
          headline == null ? null : headline.label(),
          headline != null && headline.suspected());
    }
  }

  final String task;
  final int trial;
  final String family;
  final String category;
  final EpisodeStatus result;

  /** Its number in the run's {@code EpisodeLog}. */
  final long at;

  /** Null until it has been labelled. */
  volatile @Nullable Tags tags;

  /** {@code shared} gives one copy of each name for the whole run. */
  IndexedEpisode(Episode episode, long at, UnaryOperator<String> shared) {
    this.task = shared.apply(episode.taskId());
    this.trial = episode.trial();
    this.family = shared.apply(requireNonNullElse(episode.family(), ""));
    this.category = shared.apply(requireNonNullElse(episode.category(), ""));
    this.result = EpisodeStatus.of(episode);
    this.at = at;
  }
}
