package com.example.gym;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.parley.engine.library.Parley;
import dev.parley.engine.stats.Score;
import dev.parley.transcript.Message;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GymTest {
  @TempDir Path folder;

  @Test
  void theReferenceAgentPassesEveryTask() throws InterruptedException {
    assertEquals(40, Parley.domain("gym").run(folder).passed());
  }

  @Test
  void anAgentThatOnlyApologisesPassesNone() throws InterruptedException {
    Score score =
        Parley.domain("gym")
            .split("lite")
            .agent("apologist", turn -> Message.agent("Sorry, I cannot do that."))
            .run(folder);

    assertEquals(8, score.scored());
    assertEquals(0, score.passed());
  }
}
