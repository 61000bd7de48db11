package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.net.Binding;
import dev.parley.engine.net.EventLoops;
import io.vertx.core.Vertx;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class GrowthAndPricesTest {
  private static final String DOLLAR_A_CALL = "model,input,output\nagent,1000,0\n";

  @TempDir Path folder;
  private Shell shell;
  private ModelServer server;
  private String model;

  @BeforeEach
  void start() {
    shell = new Shell(folder, 6);
    server = new ModelServer(asked -> asked.playedBy(ModelServer.reference()));
    model = server.flags("agent", "agent");
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void aFinishedRunGrowsByMoreTasksAndByNothingElse() {
    String run = model + " --auto-resume ";
    shell.run(run + "--split test --num-tasks 1 --num-trials 2").exited(0);
    String before = shell.read("runs/r/run.json");
    assertThat(shell.run(run + "--num-trials 2 --seed 1").exited(2).err()).contains("--seed");
    assertThat(shell.run(run + "--num-trials 2 --split train").exited(2).err()).contains("--split");
    assertThat(shell.run(model + " --num-trials 2").exited(2).err()).contains("already holds");
    assertThat(shell.read("runs/r/run.json")).isEqualTo(before);

    assertThat(shell.run(run + "--num-trials 2").exited(0).out())
        .contains("split base", "12 of 12 passed");
    int grown = server.requests.size();
    shell.parley("run --data-dir data --save-to whole --num-trials 2 " + model).exited(0);
    assertThat(server.requests).hasSize(2 * grown);
    assertThat(shell.transcripts("r")).isEqualTo(shell.transcripts("whole"));
    assertThat(shell.run(run + "--num-trials 2 --num-tasks 3").exited(2).err())
        .contains("was 6 and is now 3");
  }

  @Test
  void scorePricesAStoredRunFromAFileOrAUrl() {
    shell.run(model + " --num-tasks 2").exited(0);
    assertThat(shell.score("r").at("/usage/0/cost").isNull()).isTrue();
    shell.write("p.csv", DOLLAR_A_CALL);
    assertThat(shell.score("r --prices p.csv").at("/usage/0/cost").asInt())
        .isEqualTo(server.requests.size());
    shell.write("other.csv", "model,input,output\nother,1,1\n");
    assertThat(shell.parley("score r --prices other.csv").exited(0).err())
        .contains("no price for openai/agent");

    Vertx vertx = EventLoops.single();
    try {
      String site =
          Binding.local()
              .listen(
                  vertx,
                  0,
                  http -> {
                    switch (http.path()) {
                      case "/prices" -> http.response().end(DOLLAR_A_CALL);
                      case "/page" -> http.response().end("<!DOCTYPE html>");
                      case "/moved" ->
                          http.response().setStatusCode(302).putHeader("Location", "/prices").end();
                      default -> http.response().setStatusCode(404).end();
                    }
                  });
      assertThat(shell.score("r --prices " + site + "/moved"))
          .isEqualTo(shell.score("r --prices p.csv"));
      assertThat(shell.parley("score r --prices " + site + "/gone?token=s3cret").exited(2).err())
          .contains("/gone", "status 404")
          .doesNotContain("s3cret");
      assertThat(shell.parley("score r --prices " + site + "/page").exited(2).err())
          .contains("is a web page");

      String dry = shell.run(model + " --dry-run --prices " + site + "/prices").exited(0).out();
      assertThat(dry.lines().limit(8).toList().toString()).contains("6 conversations", "$");
      assertThat(dry.lines()).hasSizeLessThan(150);
    } finally {
      vertx.close().await();
    }
  }
}
