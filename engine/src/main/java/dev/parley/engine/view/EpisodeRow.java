package dev.parley.engine.view;

import dev.parley.engine.label.Finding;
import dev.parley.engine.report.Formats;
import dev.parley.engine.store.Episode;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One line of a list of conversations. */
record EpisodeRow(
    String id,
    String href,
    EpisodeStatus result,
    String task,
    int trial,
    String family,
    @Nullable String cause,
    @Nullable String reason,
    int messages,
    int calls,
    String time) {
  private static final int REASON_LENGTH = 200;

  /** The anchor of an episode's line, by which a reader comes back to the same place. */
  static String idOf(IndexedEpisode entry) {
    return "r" + entry.at;
  }

  static EpisodeRow of(EpisodeIndex.Loaded loaded, String href) {
    Episode episode = loaded.episode();
    Finding shown = loaded.labels().headline();
    if (shown == null && !loaded.labels().findings().isEmpty()) {
      shown = loaded.labels().findings().get(0);
    }
    return new EpisodeRow(
        idOf(loaded.entry()),
        href,
        EpisodeStatus.of(episode),
        episode.taskId(),
        episode.trial(),
        loaded.entry().family,
        shown == null || episode.isPassed() ? null : DisplayText.of(shown),
        Stream.concat(
                new FailureDetails(loaded)
                    .reasons().stream()
                        .filter(unused -> !episode.isPassed())
                        .map(FailureDetails.Reason::text),
                Stream.ofNullable(shown).map(DisplayText::of))
            .findFirst()
            .map(reason -> Formats.shortened(reason, REASON_LENGTH))
            .orElse(null),
        episode.counts().messages(),
        loaded.calls(),
        EpisodeStatus.of(episode).isLogged() ? "" : Formats.millis(episode.millis()));
  }
}
