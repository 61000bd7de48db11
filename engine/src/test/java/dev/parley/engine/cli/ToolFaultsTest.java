package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.store.Episode;
import dev.parley.engine.store.StoredRun;
import dev.parley.tool.PassingFault;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolFaultsTest {
  @TempDir Path folder;

  @Test
  void everyFirstTryFailsAtAShareOfOneAndAnAgentThatRetriesPasses() {
    Shell shell = new Shell(folder);
    shell.run("--tool-faults 1").exited(0);

    StoredRun.open("r", folder)
        .forEach(
            episode -> {
              int steps = episode.counts().toolCalls() / 2;
              assertThat(episode.isPassed()).isTrue();
              assertThat(episode.counts().toolErrors()).isZero();
              assertThat(episode.counts().faults())
                  .isEqualTo(new Episode.Counts.Faults(steps, steps));
            });
    assertThat(shell.run("--tool-faults 0.5 --auto-resume").exited(2).err())
        .contains("--tool-faults");
  }

  @Test
  void theSeedDecidesWhichShareOfCallsFailsAndAReplayMeetsTheSameOnes() {
    Shell shell = new Shell(folder);
    shell.run("--tool-faults 0.3 --num-trials 60").exited(0);
    shell.parley("run --replay r --save-to again").exited(0);

    long faults =
        shell.transcripts("r").values().stream()
            .flatMap(List::stream)
            .filter(PassingFault::is)
            .count();
    assertThat(faults).as("of 300 first tries").isBetween(65L, 115L);
    assertThat(shell.transcripts("again")).isEqualTo(shell.transcripts("r"));
  }

  @Test
  void anAgentThatCarriesOnAsIfTheCallHadWorkedFails() {
    Shell shell = new Shell(folder);
    String task = Shell.allTasks().get(1).id();
    shell.parley("run --data-dir data --save-to script --task-ids " + task).exited(0);
    try (ScriptedServer server = new ScriptedServer(shell.transcripts("script").get(task + " 0"))) {
      shell.run("--tool-faults 1 --task-ids " + task + " " + server.flags()).exited(0);
    }

    assertThat(shell.score("r").path("reward").asDouble()).isZero();
    assertThat(shell.score("r").path("end_state").asDouble()).isZero();
  }
}
