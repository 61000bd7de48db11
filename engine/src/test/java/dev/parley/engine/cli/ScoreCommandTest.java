package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoreCommandTest {
  @TempDir Path folder;

  @Test
  void itFitsOneScreenAndKeepsDetailBehindFlags() {
    Shell shell = new Shell(folder);
    shell.run("--agent careless --num-trials 20 --tool-faults 0.3").exited(0);
    String screen = shell.parley("score r").exited(0).out();
    assertThat(screen.lines()).hasSizeLessThan(32).allMatch(line -> line.length() <= 100);
    assertThat(screen)
        .contains("Main cause of", "pass@k", "injected faults retried", "no model's score")
        .doesNotContain("Flaky task");
    assertThat(shell.parley("score r --all").exited(0).out())
        .contains("Flaky task", "Family", ", message ");

    JsonNode score = shell.score("r");
    assertThat(
            score
                .at("/diagnosis/causes")
                .valueStream()
                .mapToInt(cause -> cause.path("headline").asInt())
                .sum())
        .isPositive()
        .isEqualTo(40 - score.path("passed").asInt());
    assertThat(score.at("/recovery/retried").asInt()).isPositive();
  }
}
