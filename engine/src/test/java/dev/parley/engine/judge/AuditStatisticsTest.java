package dev.parley.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AuditStatisticsTest {
  private static double[] numbers(String list) {
    return Arrays.stream(list.split(",")).mapToDouble(Double::parseDouble).toArray();
  }

  @Test
  void falseSuccessIsGivenBesideTheBaseRate() {
    Discrimination found =
        Discrimination.of(
            numbers("7,6,6,5,5,4,3,2"),
            new boolean[] {true, false, true, true, false, true, false, false},
            RatingScale.SEVEN);
    assertThat(
            List.of(found.falseSuccess(), found.baseFailure(), found.relativeRisk(), found.auc()))
        .containsExactly(0.4, 0.5, 0.8, 0.75);
    assertThat(found.aboveCeiling()).isFalse();
  }

  @Test
  void anEmptyDenominatorGivesNothingAndNotZero() {
    Discrimination found =
        Discrimination.of(numbers("2,3"), new boolean[] {true, true}, RatingScale.SEVEN);
    assertThat(found.falseSuccess()).isNull();
    assertThat(found.auc()).isNull();
    assertThat(RankAgreement.of(numbers("0.1,0.9"), numbers("4,4")).rankCorrelation()).isNull();
    assertThat(RankAgreement.of(numbers("0.1,0.9"), numbers("4,4")).close().disagreement())
        .isNull();
  }

  @Test
  void theCeilingOnFalseSuccessIsABinomialTest() {
    double[] scores = new double[100];
    Arrays.fill(scores, 7);
    boolean[] passed = new boolean[100];
    Arrays.fill(passed, 27, 100, true);
    assertThat(Discrimination.of(scores, passed, RatingScale.SEVEN).aboveCeiling()).isFalse();
    passed[27] = false;
    assertThat(Discrimination.of(scores, passed, RatingScale.SEVEN).aboveCeiling()).isTrue();
  }

  @Test
  void aJudgeIsTrustedOnlyAboveTheWidestGapThatItGotWrong() {
    RankAgreement found =
        RankAgreement.of(numbers(".30,.50,.70,.74,.78,.80"), numbers("2.2,4.0,5.3,5.0,5.6,5.2"));
    assertThat(found.rankCorrelation()).isCloseTo(0.7143, within(0.00005));
    assertThat(found.close()).isEqualTo(new RankAgreement.Pairs(5, 2, 0, 0.4));
    assertThat(found.distant()).isEqualTo(new RankAgreement.Pairs(10, 1, 0, 0.1));
    assertThat(found.trustedGap()).isEqualTo(0.4);
    assertThat(found.trustedPairs()).isEqualTo(10);
  }

  /** The figures are the rounded table of the GAUGE paper (CC BY 4.0). */
  @Test
  void thePapersAgentsAreRankedWellOnlyWhenFarApart() {
    RankAgreement found =
        RankAgreement.of(
            numbers(
                ".32,.33,.35,.35,.28,.30,.35,.44,.51,.54,.37,.44,.57,.59,.75,.78,.74,.77,.84,.66,.68,.80,.81,.84,.87"),
            numbers(
                "2.16,2.32,2.08,2.18,1.93,2.16,2.68,2.69,4.24,4.40,2.54,2.66,4.16,4.23,5.09,5.20,5.51,5.62,5.54,4.68,4.71,4.78,4.96,5.03,5.00"));
    assertThat(found.rankCorrelation()).isCloseTo(0.9162, within(0.00005));
    assertThat(
            List.of(
                found.tiedOnReward(),
                found.close().disagreeing(),
                found.close().pairs(),
                found.distant().disagreeing(),
                found.distant().pairs(),
                found.trustedPairs(),
                found.trustedClose()))
        .containsExactly(5, 28, 80, 4, 215, 172, 3);
    assertThat(found.trustedGap()).isEqualTo(0.84);
  }

  @Test
  void aSuccessIsFiveOfSevenOrEightOfTen() {
    assertThat(
            Stream.of("1-7", "1-10", "1-5", "0-1").map(scale -> RatingScale.parse(scale).success()))
        .containsExactly(5, 8, 4, 1);
  }

  @Test
  void modelsOfOneMakerShareAFamily() {
    assertThat(
            Stream.of("openai/gpt-4.1", "o3", "openrouter/qwen/Qwen3-32B", "claude-sonnet-4")
                .map(Auditor::family))
        .containsExactly("gpt", "gpt", "qwen", "claude");
  }
}
