package dev.parley.engine.store;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AppenderTest {
  @Test
  void aRefusedWriteFailsThatAppendAndAllAfterIt(@TempDir Path folder) throws IOException {
    Path full = Path.of("/dev/full");
    Path other = Files.createFile(folder.resolve("other"));
    Move move = new Move("t", 0, 1, Party.AGENT, null, "No reply.", true, false);
    assumeTrue(Files.isWritable(full), "This system has no /dev/full.");
    Appender appender = new Appender(full, other, other);
    assertThatThrownBy(() -> appender.append(move).join())
        .hasCauseInstanceOf(BadInputException.class)
        .hasMessageContaining("cannot be written");
    assertThatThrownBy(() -> appender.append(move).join())
        .hasCauseInstanceOf(BadInputException.class);
    appender.close();
  }
}
