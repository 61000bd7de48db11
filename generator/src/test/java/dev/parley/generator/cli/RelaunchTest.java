package dev.parley.generator.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RelaunchTest {
  @Test
  void theUsersMemoryAndArgumentsAreHandedOn() {
    assertThat(command(List.of("-Xmx2g"), "--out", "my data").orElseThrow())
        .containsSubsequence("-Xmx2g", GeneratorCommand.class.getName())
        .endsWith("--out", "my data");
  }

  @Test
  void aJvmThatTheUserTunesOrWatchesDoesTheWorkItself() {
    assertThat(command(List.of("-XX:+UseG1GC"))).isEmpty();
    assertThat(command(List.of("-Dhttps.proxyPassword=x"))).isEmpty();
    assertThat(command(List.of("-Xmx2g", "-javaagent:profiler.jar"))).isEmpty();
  }

  @Test
  void aPathThatTheLocaleMightSpoilIsNotHandedOn() {
    assertThat(command(List.of(), "--out", "données")).isEmpty();
  }

  @Test
  void theSecondJvmGivesTheCommandsMessageAndExitCode() throws IOException {
    Process second = start(command(List.of(), "--scale", "0").orElseThrow());
    assertThat(new String(second.getInputStream().readAllBytes(), UTF_8))
        .contains("--scale must be from 1");
    assertThat(second.onExit().join().exitValue()).isEqualTo(Cli.BAD_INPUT);
  }

  @Test
  void theSecondJvmEndsWhenTheFirstIsGone() throws IOException {
    Process second =
        start(
            command(List.of(), "--check").orElseThrow().stream()
                .map(word -> word.startsWith("-Dparley.parent=") ? "-Dparley.parent=-1" : word)
                .toList());
    assertThat(new String(second.getInputStream().readAllBytes(), UTF_8)).doesNotContain("match");
    assertThat(second.onExit().join().exitValue()).isEqualTo(Cli.BUG);
  }

  private static Process start(List<String> command) throws IOException {
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  private static Optional<List<String>> command(List<String> jvmOptions, String... args) {
    return Relaunch.command(jvmOptions, GeneratorCommand.class, List.of(args));
  }
}
