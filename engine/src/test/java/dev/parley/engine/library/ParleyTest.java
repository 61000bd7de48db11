package dev.parley.engine.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.stats.Score;
import dev.parley.engine.store.RunFolder;
import dev.parley.transcript.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParleyTest {
  @TempDir Path folder;

  @Test
  void anAgentInJavaMayBlockAndAnExceptionFailsOnlyItsConversation() throws InterruptedException {
    CountDownLatch allStarted = new CountDownLatch(4);
    Score score =
        Parley.domain("retail")
            .numTasks(4)
            .agent(
                "mine",
                turn -> {
                  allStarted.countDown();
                  allStarted.await();
                  throw new IOException("no " + turn.tools().size() + " tools today");
                })
            .run(folder);

    assertThat(score.endings()).containsExactly(Map.entry("agent_error", 4));
    assertThat(score.failures().get(0).reasons().get(0)).contains("no 16 tools today");
    assertThat(score.selfCheck()).isFalse();
  }

  @Test
  void reasoningLeftInAJavaAgentsWordsReachesNobody() throws InterruptedException {
    Parley.domain("retail")
        .numTasks(1)
        .agent("mine", turn -> Message.agent("<think>My secret.</think>I cannot help."))
        .run(folder);

    List<Message> said = new ArrayList<>();
    RunFolder.at(folder).forEachTranscript((episode, messages) -> said.addAll(messages));
    assertThat(said).contains(Message.agent("I cannot help."));
    assertThat(said.toString()).doesNotContain("My secret");
  }
}
