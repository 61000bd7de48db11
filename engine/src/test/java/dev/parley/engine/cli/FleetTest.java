package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.store.StoredRun;
import dev.parley.script.BuiltInAgent;
import dev.parley.value.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A real Redis, with the coordinator and the workers in processes of their own. */
// Reading from a process cannot be interrupted, so the clock needs a thread of its own.
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FleetTest {
  private static final int TASKS = 20;
  private static final int OPEN_AT_ONCE = 4;
  private static final String PASSWORD = "open-sesame-4471";

  @TempDir Path folder;
  private Shell shell;
  private Programs programs;
  private int port;
  private final ModelServer model =
      new ModelServer(
          asked ->
              asked.playedBy(
                  BuiltInAgent.CARELESS.player(
                      Shell.BANK.environment(), asked.body().path("seed").asLong())));

  @BeforeEach
  void prepare() throws IOException {
    shell = new Shell(folder, TASKS);
    programs = new Programs(folder);
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
  }

  @AfterEach
  void stop() {
    programs.close();
    model.close();
  }

  private Process redis(String listening) {
    Process redis =
        programs.start(
            List.of("redis-server", "--save", ""),
            "--bind 127.0.0.1 --requirepass " + PASSWORD + " " + listening);
    await(redis, "Ready to accept");
    return redis;
  }

  private static void await(Process process, String words) {
    List<String> seen = new ArrayList<>();
    assertThat(
            process
                .inputReader(UTF_8)
                .lines()
                .peek(seen::add)
                .anyMatch(line -> line.contains(words)))
        .as(seen.toString())
        .isTrue();
  }

  private static void await(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(20);
    }
  }

  private String fleet() {
    return "--fleet redis://:" + PASSWORD + "@127.0.0.1:" + port;
  }

  private Process worker() {
    return programs.engine(
        "worker --once --data-dir data --max-concurrency "
            + OPEN_AT_ONCE
            + " "
            + fleet()
            + " --agent-llm-args "
            + model.arguments());
  }

  /** The model holds its answers back until they are let through, so each blow falls in mid-run. */
  private void letThrough(Semaphore gate, int requests) throws InterruptedException {
    CountDownLatch answered = new CountDownLatch(requests);
    model.onAnswer = answered::countDown;
    gate.release(requests);
    answered.await();
  }

  /** Waits until the workers are full, so they have calls left to make whatever dies. */
  private static void killInMidRun(Process victim, Semaphore gate, int workers)
      throws InterruptedException {
    await(() -> gate.getQueueLength() >= workers * OPEN_AT_ONCE);
    victim.destroyForcibly().waitFor();
  }

  private Map<String, String> verdicts(String run) {
    Map<String, String> found = new TreeMap<>();
    StoredRun.open(run, folder)
        .forEach(
            episode ->
                assertThat(
                        found.put(
                            episode.taskId() + " " + episode.trial(), Json.text(episode.verdict())))
                    .isNull());
    return found;
  }

  @Test
  void threeWorkersGiveTheVerdictsOfOneProcessThroughEveryKindOfDeath() throws Exception {
    String run =
        "run --data-dir data --num-trials 4 --agent-llm openai/agent --agent-llm-args "
            + model.arguments();
    shell.parley(run + " --save-to alone").exited(0);
    Semaphore gate = model.holdAnswers();
    Process redis = redis("--port " + port);
    String coordinate = run + " --save-to r --auto-resume --lease 2 " + fleet();
    Process coordinator;
    List<Process> workers;
    try (RedisMonitor monitor = new RedisMonitor(port, PASSWORD)) {
      coordinator = programs.engine(coordinate);
      workers = List.of(worker(), worker(), worker());
      workers.forEach(worker -> await(worker, "Joined"));

      letThrough(gate, 80);
      killInMidRun(workers.get(0), gate, 3);
      letThrough(gate, 60);
      await(() -> shell.file("episodes.jsonl").toFile().length() > 0);
      killInMidRun(coordinator, gate, 2);
      letThrough(gate, 2 * OPEN_AT_ONCE);
      coordinator = programs.engine(coordinate);
      await(coordinator, "Resuming");
      letThrough(gate, 60);
      assertThat(monitor.commands())
          .contains("openai/agent", "verdict")
          .doesNotContain(ModelServer.KEY);
    }
    killInMidRun(redis, gate, 2);
    letThrough(gate, 5);
    redis("--port " + port);
    gate.release(100_000);

    assertThat(Programs.output(coordinator))
        .contains("80 planned, 80 scored")
        .doesNotContain(PASSWORD, "\tat ");
    assertThat(List.of(coordinator.waitFor(), workers.get(1).waitFor(), workers.get(2).waitFor()))
        .containsOnly(0);
    assertThat(Files.readAllLines(shell.file("episodes.jsonl"))).hasSize(80);
    assertThat(verdicts("r")).isEqualTo(verdicts("alone"));
    shell.parley("run --replay r --save-to again").exited(0);
    assertThat(shell.transcripts("again")).isEqualTo(shell.transcripts("alone"));
  }

  @Test
  void overTlsAWorkerWithOtherDataIsRefusedAndAWrongPasswordIsNamed() throws Exception {
    assertThat(
            programs
                .start(
                    List.of("openssl"),
                    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out cert.pem -subj /CN=redis -addext subjectAltName=IP:127.0.0.1")
                .waitFor())
        .isZero();
    redis(
        "--port 0 --tls-port "
            + port
            + " --tls-cert-file cert.pem --tls-key-file key.pem --tls-auth-clients no");
    String fleet = " --fleet rediss://127.0.0.1:" + port;
    shell.environment.put("REDIS_PASSWORD", "not-the-password");
    assertThat(shell.parley("worker" + fleet).exited(2).err()).contains("SSL");
    shell.environment.put("SSL_CERT_FILE", folder.resolve("cert.pem").toString());
    assertThat(shell.parley("worker" + fleet).exited(2).err())
        .contains("refuses the login")
        .doesNotContain("not-the-password");

    shell.environment.put("REDIS_PASSWORD", PASSWORD);
    CompletableFuture<Shell.Result> coordinator =
        CompletableFuture.supplyAsync(
            () -> shell.run(fleet.strip()), task -> new Thread(task).start());
    new Shell(folder.resolve("other"));
    assertThat(shell.parley("worker --data-dir other/data" + fleet).exited(2).err())
        .contains("refuses the run", "is not the one here");
    shell.parley("worker --once --data-dir data" + fleet).exited(0);
    assertThat(coordinator.join().exited(0).out()).contains("20 of 20 passed");
  }

  @Test
  void shardsMergeIntoTheRunThatOneProcessMakes() {
    String run = "run --data-dir data --num-trials 2 " + model.flags("agent", "agent");
    shell.parley(run + " --save-to alone").exited(0);
    IntStream.rangeClosed(1, 3)
        .forEach(
            part -> shell.parley(run + " --shard " + part + "/3 --save-to s" + part).exited(0));
    shell.parley(run + " --shard 2/3 --seed 1 --save-to odd").exited(0);

    assertThat(shell.parley("merge s1 s3 --save-to r").exited(2).err())
        .contains("Shard 2/3 is missing");
    assertThat(shell.parley("merge s1 odd s3 --save-to r").exited(2).err())
        .contains("--seed was 300");
    shell.parley("merge s3 s1 s2 --save-to r").exited(0);
    assertThat(verdicts("r")).isEqualTo(verdicts("alone"));
    model.requests.clear();
    shell.parley(run + " --save-to r --auto-resume").exited(0);
    shell.parley("run --replay r").exited(0);
    assertThat(model.requests).isEmpty();
  }
}
