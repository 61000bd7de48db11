package dev.parley.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanePoolTest {
  @ParameterizedTest
  @CsvSource({
    "200, 2, false, 2",
    "200, 2, true, 1",
    "257, 2, true, 2",
    "200, 16, true, 8",
    "2147483647, 16, true, 16",
    "3, 16, true, 3",
    "1, 1, true, 1"
  })
  void lanesThatWaitForModelsTakeEveryCoreOnlyForACrowd(
      int atOnce, int cores, boolean waiting, int lanes) {
    assertThat(LanePool.lanesFor(atOnce, cores, waiting)).isEqualTo(lanes);
  }
}
