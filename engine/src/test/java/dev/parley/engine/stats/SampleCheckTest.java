package dev.parley.engine.stats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.store.DataLabel;
import dev.parley.transcript.Ending;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Two trials of 100 tasks that have no families. */
class SampleCheckTest {
  private static final ListedRun RUN =
      new ListedRun(
          DataLabel.Origin.TAU2,
          IntStream.range(0, 100)
              .mapToObj(task -> ListedRun.episode("t" + task, 1, Ending.USER_ERROR, null))
              .toList());

  private static List<String> warnings(IntPredicate finished) {
    SampleCheck check = new SampleCheck(RUN.manifest(), RUN::tasks);
    IntStream.range(0, 200).filter(finished).forEach(check::add);
    return check.warnings();
  }

  @Test
  void conversationsThatWereOvertakenMakeTheSampleUnfair() {
    assertThat(warnings(slot -> slot < 100 || slot % 2 == 1))
        .singleElement()
        .asString()
        .contains("Short ones finish first, and 50 that opened");
  }

  @Test
  void soDoesHavingOnlyTheFirstTasks() {
    assertThat(warnings(slot -> slot < 30)).singleElement().asString().contains("first 30 of 100");
  }

  @Test
  void aWholeTrialWithOneConversationCutOffIsFair() {
    assertThat(warnings(slot -> slot < 120 && slot != 118)).isEmpty();
  }
}
