package dev.parley.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TrialSeedsTest {
  @Test
  void drawsTheSeedsThatTau2BenchDraws() {
    assertThat(LongStream.generate(new TrialSeeds(300)::next).limit(8))
        .containsExactly(626729L, 373753L, 361454L, 1567L, 514337L, 363271L, 554706L, 863145L);
  }
}
