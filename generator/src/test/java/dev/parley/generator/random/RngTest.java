package dev.parley.generator.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RngTest {
  @Test
  void givesThePinnedValues() {
    Rng rng = Rng.seeded(42).fork("indian_banking").fork(7);
    assertThat(List.of(rng.nextLong(), (long) rng.between(1, 1_000)))
        .containsExactly(5088044802567407727L, 424L);
  }

  @Property(seed = "1")
  void aForkDoesNotDependOnWhatWasDrawnBefore(@ForAll long seed, @ForAll String label) {
    Rng used = Rng.seeded(seed);
    used.nextLong();
    assertThat(used.fork(label).nextLong()).isEqualTo(Rng.seeded(seed).fork(label).nextLong());
  }

  @Property(seed = "2")
  void staysWithinItsBounds(@ForAll long seed, @ForAll int a, @ForAll int b) {
    assertThat(Rng.seeded(seed).between(Math.min(a, b), Math.max(a, b)))
        .isBetween(Math.min(a, b), Math.max(a, b));
  }

  @Test
  void neighbouringSeedsAreUnrelated() {
    long heads = IntStream.range(0, 2_000).filter(seed -> Rng.seeded(seed).chance(50)).count();
    assertThat(heads).isBetween(920L, 1_080L);
  }
}
