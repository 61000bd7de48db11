package dev.parley.generator.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import dev.parley.generator.family.Inputs;
import dev.parley.score.Scorer;
import dev.parley.task.Task;
import dev.parley.transcript.Transcript;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A proof rests on {@link Scorer#passes}: were that too harsh, it would prove any task. */
class QuickVerdictTest {
  @ParameterizedTest
  @ValueSource(strings = {"airline", "indian_banking", "retail", "travel"})
  void agreesWithTheWholeVerdictOnSolutionsAndSpoiledOnes(String domain) {
    Dataset dataset = Datasets.generateLazily(domain, Inputs.standard(11));
    Scorer scorer = dataset.scorer();
    assertThat(dataset.tasksOf("test")).isNotEmpty();
    for (Task task : dataset.tasksOf("test")) {
      assertThat(scorer.passes(task, Performance.ideal(task).transcript())).as(task.id()).isTrue();
      String context = dataset.customerContext(dataset.environment().start(task));
      for (Spoilers.Spoiled spoiled : new Spoilers(task, action -> false, context).all()) {
        Transcript transcript = spoiled.performance().transcript();
        assertThat(scorer.passes(task, transcript))
            .as("%s after %s", task.id(), spoiled.description())
            .isEqualTo(scorer.score(task, transcript).passed());
      }
    }
  }
}
