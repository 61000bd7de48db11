package dev.parley.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.model.Outcome;
import dev.parley.engine.stats.Score;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A run as format version 1 stores it, less its dataset. It must stay readable for ever. */
class FormatOneTest {
  private final RunFolder run = RunFolder.at(Path.of("src/test/resources/run-format-1"));

  @Test
  void itsFiguresCanBeDrawn() {
    Score score = Score.of(run);
    assertThat(List.of(score.planned(), score.scored(), score.passed(), score.errored()))
        .containsExactly(3, 2, 1, 1);
    assertThat(score.reward()).isEqualTo(0.5);
    assertThat(score.bounds()).containsExactly(1 / 3.0, 2 / 3.0);
    assertThat(score.usage().get(0).cost()).isPositive();
  }

  @Test
  void itsTranscriptsAndJournalAgree() {
    try (Journal journal = run.journal(slot -> true)) {
      run.forEachTranscript(
          (episode, messages) -> {
            assertThat(messages)
                .hasSize(episode.counts().messages())
                .isEqualTo(run.transcript(episode));
            Move first = journal.moves(episode.trial()).get(0);
            assertThat(first.reply().outcome())
                .isEqualTo(new Outcome.Answer(messages.get(first.at())));
          });
    }
  }
}
