package dev.parley.engine.view;

import dev.parley.engine.label.Finding;
import dev.parley.engine.report.Formats;
import dev.parley.engine.store.Episode;
import java.time.Duration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One line of a list of conversations. */
record EpisodeRow(
    String href,
    EpisodeStatus result,
    String task,
    int trial,
    @Nullable String cause,
    @Nullable String reason,
    int messages,
    int calls,
    String time) {
  private static final int REASON_LENGTH = 200;

  static EpisodeRow of(EpisodeIndex.Loaded loaded, String href) {
    Episode episode = loaded.episode();
    Finding shown = loaded.labels().headline();
    if (shown == null && !loaded.labels().findings().isEmpty()) {
      shown = loaded.labels().findings().get(0);
    }
    return new EpisodeRow(
        href,
        EpisodeStatus.of(episode),
        episode.taskId(),
        episode.trial(),
        shown == null || episode.isPassed() ? null : DisplayText.of(shown),
        Stream.concat(episode.reasons().stream(), Stream.ofNullable(shown).map(DisplayText::of))
            .findFirst()
            .map(reason -> Formats.shortened(reason, REASON_LENGTH))
            .orElse(null),
        episode.counts().messages(),
        episode.counts().toolCalls(),
        Formats.time(Duration.ofMillis(episode.millis())));
  }
}
