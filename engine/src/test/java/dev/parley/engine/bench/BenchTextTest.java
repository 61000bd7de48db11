package dev.parley.engine.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class BenchTextTest {
  @Test
  void suggestsTheLowestLevelThatIsNearlyTheFastest() {
    assertThat(BenchText.of(List.of(level(8, 0, 50), level(32, 0, 190), level(64, 30, 200))))
        .contains("--max-concurrency 32 gives nine tenths");
  }

  @Test
  void suggestsHigherLevelsDespiteAStrayRefusal() {
    assertThat(BenchText.of(List.of(level(8, 0, 50), level(32, 1, 190)))).contains("still rising");
  }

  @Test
  void suggestsNoHigherLevelToAServerThatAlreadyRefuses() {
    assertThat(BenchText.of(List.of(level(32, 0, 168), level(64, 24, 172), level(128, 106, 199))))
        .contains("refuses requests at 64 at once")
        .doesNotContain("still rising");
  }

  private static LoadTest.Level level(int atOnce, long refused, double perSecond) {
    return new LoadTest.Level(atOnce, 4 * atOnce, refused, 0, perSecond, 0, 150, 160, 170);
  }
}
