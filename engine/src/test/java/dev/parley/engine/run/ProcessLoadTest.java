package dev.parley.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.actor.Lag;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.limit.ServerStats;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProcessLoadTest {
  private static List<String> report(double lagMillis, long latencyMillis) {
    ServerStats server =
        new ServerStats(
            "server", 1, 0, 0, 0, 1, 1, latencyMillis, latencyMillis, latencyMillis, latencyMillis);
    return ProcessLoad.report(
        new Lag.Figures(lagMillis, lagMillis, lagMillis, lagMillis),
        List.of(server),
        Duration.ofMinutes(1));
  }

  @Test
  void theHarnessIsBlamedOnlyWhenItsLagIsLargeBesideTheCalls() {
    assertThat(report(20, 2_000)).singleElement().asString().startsWith("Event-loop lag");
    assertThat(report(20, 40)).last().asString().startsWith("Parley, and not the model's server");
  }

  @Test
  void aLowLimitOnOpenFilesLowersTheCeilingAndSaysSo() {
    List<String> notices = new ArrayList<>();
    Models.Options options = Models.Options.defaults().withCeiling(1_000).withNotices(notices::add);
    assertThat(ProcessLoad.within(4_096, options, 2, 1_000)).isSameAs(options);
    assertThat(ProcessLoad.within(1_024, options, 2, 1_000).ceiling()).isEqualTo(448);
    assertThat(notices).singleElement().asString().contains("ulimit -n 2128");
  }
}
