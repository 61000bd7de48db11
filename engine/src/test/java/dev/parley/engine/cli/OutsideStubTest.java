package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.value.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The whole loop against a server that shares no code with it, in processes of their own. */
@Timeout(120)
class OutsideStubTest {
  private static final int TRIALS = 40;
  private static final int AT_ONCE = 8;
  private static final Path STUB =
      Path.of(System.getProperty("parley.root"), "../shared/tools/model-stub.mjs");

  @TempDir Path folder;
  private Shell shell;
  private Programs programs;
  private String url;

  @BeforeEach
  void openShell() {
    assumeTrue(Files.exists(STUB), "Needs ../shared, for its scripted model server.");
    shell = new Shell(folder);
    programs = new Programs(folder);
  }

  @AfterEach
  void stopStub() {
    if (programs != null) {
      programs.close();
    }
  }

  /** Returns the options of a run against it. */
  private String startStub(String options) throws IOException {
    Process stub =
        programs.start(
            List.of("node", STUB.toAbsolutePath().toString()),
            "--tasks data/tasks.json " + options);
    url = stub.inputReader(UTF_8).readLine();
    String arguments = "{\"api_base\":\"" + url + "\",\"api_key\":\"x\"}";
    return "--num-trials %s --max-concurrency %s --agent-llm openai/agent --agent-llm-args %s --user-llm openai/customer --user-llm-args %s"
        .formatted(TRIALS, AT_ONCE, arguments, arguments);
  }

  private JsonNode stats() throws IOException {
    try (InputStream in = URI.create(url).resolve("/stats").toURL().openStream()) {
      return Json.MAPPER.readTree(in);
    }
  }

  /** Starts a run, and returns once it has made some more requests. */
  private Process underWay(String options) throws IOException {
    int before = stats().path("requests").asInt();
    Process engine = programs.engine("run --data-dir data --save-to r --auto-resume " + options);
    assertThat(engine.inputReader(UTF_8).lines().anyMatch(line -> line.contains("runs/r")))
        .isTrue();
    while (stats().path("requests").asInt() < before + 50) {
      assertThat(engine.isAlive()).isTrue();
    }
    return engine;
  }

  @Test
  void everyConversationPassesThroughAStormOfFaults() throws IOException {
    assertThat(shell.run(startStub("--faults 0.2")).exited(0).out()).contains("80 of 80 passed");
    assertThat(stats().path("faults").asInt()).isPositive();
  }

  @Test
  void noConversationPassesWithAStepLeftOut() throws IOException {
    assertThat(shell.run(startStub("--mistake skip-last")).exited(0).out())
        .contains("0 of 80 passed");
  }

  @Test
  void aKilledRunResumesWithEachEpisodeOnceAndRepeatsOnlyTheCallsInFlight() throws Exception {
    String options = startStub("--latency 15");
    underWay(options).destroyForcibly().waitFor();

    Process terminated = underWay(options);
    terminated.toHandle().destroy();
    assertThat(terminated.inputReader(UTF_8).lines().collect(Collectors.joining()))
        .contains("Interrupted.", "--auto-resume");
    assertThat(terminated.waitFor()).isEqualTo(3);

    assertThat(shell.run(options + " --auto-resume").exited(0).out()).contains("80 of 80 passed");
    assertThat(Files.readAllLines(shell.file("episodes.jsonl"))).hasSize(80);
    int needed =
        TRIALS
            * Shell.allTasks().stream()
                .limit(Shell.TASKS)
                .mapToInt(task -> 3 * task.solution().size() + 4)
                .sum();
    assertThat(stats().path("requests").asInt() - stats().path("unscripted").asInt())
        .isBetween(needed, needed + AT_ONCE);
  }

  @Test
  void outputIsUtf8InTheCLocale() throws Exception {
    Process engine = programs.engine("domain indian_banking --data-dir data");
    assertThat(new String(engine.getInputStream().readAllBytes(), UTF_8)).contains("₹");
  }
}
