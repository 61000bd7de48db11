package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.value.JsonInput;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** That the measurements count the right things. No time is asserted. */
@Timeout(120)
class BenchTest {
  @TempDir Path folder;

  @Test
  void theEngineAndTheBareClientSendTheSameRequests() {
    JsonNode row =
        JsonInput.read(
                "bench",
                new Shell(folder)
                    .parley(
                        "bench --domain indian_banking --data-dir data --quick --only steady --json")
                    .exited(0)
                    .out()
                    .getBytes(UTF_8),
                JsonNode.class)
            .get(0);
    assertThat(row.path("passed")).isEqualTo(row.path("conversations"));
    int probes = 2;
    assertThat(row.at("/parley/requests").asInt() - probes)
        .isPositive()
        .isEqualTo(row.at("/bare_client/requests").asInt());
    assertThat(row.at("/parley/cpu_millis_each").asDouble()).isPositive();
  }

  @Test
  void aLoadTestSendsRealRequestsAtEachLevelAndCountsRefusals() {
    AtomicInteger asked = new AtomicInteger();
    try (ModelServer server =
        new ModelServer(
            request ->
                asked.incrementAndGet() == 20
                    ? Response.error(429, "rate_limit_exceeded", "Slow down.")
                    : Response.saying("Hello."))) {
      String printed =
          new Shell(folder)
              .parley(
                  "bench --domain indian_banking --data-dir data --levels 8,1 "
                      + server.flags("agent", "m"))
              .exited(0)
              .out();
      assertThat(printed)
          .containsPattern("(?m)^1 +16 +0 +0 ")
          .containsPattern("(?m)^8 +32 +1 +0 ")
          .contains("█");
      assertThat(server.requests)
          .allMatch(
              request -> request.system().contains("<policy>") && request.body().has("tools"));
    }
  }
}
