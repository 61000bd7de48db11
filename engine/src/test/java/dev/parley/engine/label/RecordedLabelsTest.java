package dev.parley.engine.label;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.parley.engine.benchmark.DataSource;
import dev.parley.score.Tau2Verdict;
import dev.parley.task.Task;
import dev.parley.tau2.DataFiles;
import dev.parley.tau2.Replay;
import dev.parley.tau2.ResultsFile;
import dev.parley.tau2.RunInfo;
import dev.parley.tau2.Tau2Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Conversations of real models, each of which was read beside its labels. */
class RecordedLabelsTest {
  private static final Path TAU2 =
      Path.of(System.getProperty("parley.root", ".."), "../shared/tau2");

  private record Labelled(boolean passed, Labels replayed, Labels withoutData) {}

  private static final Map<String, Labelled> ALL = new HashMap<>();

  @BeforeAll
  static void labelThemAll() throws IOException {
    assumeTrue(Files.isDirectory(TAU2), "Needs ../shared, for τ²-bench's data.");
    try (Stream<Path> files = Files.list(TAU2.resolve("recorded"))) {
      files.forEach(RecordedLabelsTest::label);
    }
  }

  private static void label(Path path) {
    ResultsFile file = ResultsFile.open(path);
    RunInfo.EnvironmentInfo info = file.info().environmentInfo();
    Tau2Data benchmark =
        Tau2Data.load(DataFiles.at(TAU2.resolve("data")), info.domainName(), file.info().solo());
    Labeller replaying =
        Labeller.replaying(
            new DataSource(TAU2.resolve("data"), null).load(info.domainName(), file.info().solo()),
            file.tasks());
    Labeller plain = Labeller.withoutData(info.domainName(), file.tasks(), task -> info.policy());
    file.forEach(
        one -> {
          Task task = file.taskOf(one);
          Tau2Verdict.Checks stored = one.rewardInfo().verdict().checks();
          Replay replay =
              Replay.of(
                  benchmark,
                  one.transcript(),
                  stored == null ? List.of() : stored.judged(),
                  task,
                  task);
          ALL.put(
              path.getFileName() + " " + one.taskId(),
              new Labelled(
                  replay.verdict().passed(),
                  replaying.label(one.taskId(), replay.transcript(), replay.verdict()),
                  plain.label(one.taskId(), one.transcript(), one.rewardInfo().verdict())));
        });
  }

  @ParameterizedTest
  @CsvSource({
    "airline-gpt-5.4, 1, forbidden_write[14]",
    "airline-gpt-5.4, 7, missing_write[57] gave_up[55]",
    "airline-gpt-5.4, 18, not_communicated[51]",
    "airline-gpt-5.4, 29, forbidden_write[23] missing_write[25]",
    "airline-ollama-qwen2.5-7b, 2, missing_write[22] claimed_not_done[22]",
    "airline-ollama-qwen2.5-7b, 6, truncated[12] invented_argument[2]",
    "airline-ollama-qwen2.5-7b, 8, wrong_write[28] invented_argument[6]",
    "airline-whissle, 14, simulator_swapped_roles[27] missing_write[28] claimed_not_done[28]",
    "airline-whissle, 39, missing_write[28] gave_up[28]",
    "retail-gpt-4.1, 45, ''",
    "retail-gpt-4.1, 27, invented_argument[21]"
  })
  void eachLabelPointsAtItsMessages(String file, String task, String expected) {
    assertThat(
            ALL.get(file + ".json " + task).replayed().findings().stream()
                .map(finding -> finding.label().id() + finding.messages())
                .collect(Collectors.joining(" ")))
        .isEqualTo(expected);
  }

  @Test
  void everyFailureAndNoPassHasACause() {
    assertThat(ALL.values())
        .hasSize(270)
        .allSatisfy(
            one -> {
              assertThat(one.replayed().headline() == null).isEqualTo(one.passed());
              assertThat(one.replayed().has(Label.UNEXPLAINED)).isFalse();
              assertThat(one.replayed().findings())
                  .allMatch(finding -> !finding.messages().isEmpty());
            });
  }

  @Test
  void withoutTheDataTheCauseIsNearlyAlwaysTheSame() {
    assertThat(ALL.values())
        .filteredOn(one -> !one.passed())
        .hasSize(133)
        .filteredOn(
            one -> one.replayed().headline().label() != one.withoutData().headline().label())
        .hasSize(2)
        .allMatch(one -> one.withoutData().headline().suspected());
  }
}
