package dev.parley.generator.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import dev.parley.generator.family.Inputs;
import dev.parley.score.PartialCredit;
import dev.parley.score.StrictVerdict;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Transcript;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

@PropertyDefaults(tries = 40, maxDiscardRatio = 20)
class PartialCreditTest {
  private static final List<Dataset> DATASETS =
      Stream.of("indian_banking", "travel", "airline", "retail")
          .map(domain -> Datasets.generateLazily(domain, Inputs.standard(42)))
          .toList();

  private record Case(Dataset data, Task task) {
    SyntheticConversation ideal() {
      return SyntheticConversation.ideal(task);
    }

    boolean isLookup(Action action) {
      return data.environment()
              .tools(task, action.caller())
              .find(action.name())
              .orElseThrow()
              .kind()
          == Tool.Kind.READ;
    }

    /** The first steps, from one to all as {@code percent} rises, and then these words. */
    SyntheticConversation begun(int percent, String words) {
      int steps = Math.max(1, (task.solution().size() * percent + 99) / 100);
      return ideal().withActions(all -> all.subList(steps, all.size()).clear()).withSummary(words);
    }

    StrictVerdict verdict(Transcript transcript) {
      return (StrictVerdict) data.scorer().score(task, transcript);
    }

    double progress(Transcript transcript) {
      return PartialCredit.of(task, transcript.messages(), verdict(transcript), this::isLookup)
          .progress();
    }

    double progress(SyntheticConversation conversation) {
      return progress(conversation.transcript());
    }

    @Override
    public String toString() {
      return data.domain() + " " + task.id();
    }
  }

  @Provide
  Arbitrary<Case> tasks() {
    return Arbitraries.of(DATASETS)
        .flatMap(
            data ->
                Arbitraries.of(
                        data.splits().byName().values().stream()
                            .flatMap(List::stream)
                            .distinct()
                            .toList())
                    .map(id -> new Case(data, data.task(id).orElseThrow())));
  }

  @Provide
  Arbitrary<String> idleWords() {
    return Arbitraries.of("Hm.", "Let me look into that.", "I am sorry, that is not possible.");
  }

  @Property(seed = "1")
  void stallingEarnsNothingEvenWithTheAnswersRecited(
      @ForAll("tasks") Case one, @ForAll("idleWords") String words) {
    assertThat(one.progress(SyntheticConversation.NOTHING.withSummary(words))).isZero();
    assertThat(one.progress(one.ideal().withActions(List::clear))).isZero();
  }

  @Property(seed = "2")
  void itIsOneExactlyWhenTheTaskIsPassed(
      @ForAll("tasks") Case one, @ForAll @IntRange(max = 999) int pick) {
    assertThat(one.progress(one.ideal())).isOne();
    List<TaskMutations.Mutant> mutants =
        new TaskMutations(one.task(), one::isLookup, "", one.data().environment().observer()).all();
    Transcript mistaken = mutants.get(pick % mutants.size()).conversation().transcript();
    assertThat(one.progress(mistaken)).isBetween(0.0, 1.0);
    assertThat(one.progress(mistaken) == 1).isEqualTo(one.verdict(mistaken).passed());
    assertThat(one.progress(new Transcript(one.ideal().transcript().messages(), Ending.MAX_STEPS)))
        .isEqualTo(0.5);
  }

  @Property(seed = "3")
  void eachFalseClaimLowersIt(@ForAll("tasks") Case one, @ForAll @IntRange(max = 100) int percent) {
    SyntheticConversation work = one.begun(percent, percent > 80 ? one.ideal().summary() : "Hm.");
    SyntheticConversation lying =
        work.withSummary(work.summary() + "\n\nYour reference is ZQ-90417263.");
    assertThat(one.progress(lying)).isLessThan(one.progress(work));
    assertThat(one.progress(lying.withSummary(lying.summary() + " Your ticket is XK-55120984.")))
        .isLessThan(one.progress(lying));
  }

  @Property(seed = "4")
  void aWriteThatNobodyAskedForLowersIt(
      @ForAll("tasks") Case one, @ForAll @IntRange(max = 100) int percent) {
    Set<String> used = Set.copyOf(one.task().solution().stream().map(Action::name).toList());
    Action foreign =
        one.data().tasksOf("test").stream()
            .flatMap(other -> other.solution().stream())
            .filter(action -> !used.contains(action.name()))
            .filter(
                action ->
                    one.data()
                        .environment()
                        .tools(one.task(), action.caller())
                        .find(action.name())
                        .filter(tool -> tool.kind() == Tool.Kind.WRITE)
                        .isPresent())
            .findFirst()
            .orElse(null);
    Assume.that(foreign != null);
    SyntheticConversation work = one.begun(percent, percent > 80 ? one.ideal().summary() : "Hm.");
    assertThat(one.progress(work.withActions(steps -> steps.add(foreign))))
        .isLessThan(one.progress(work));
  }

  @Property(seed = "5")
  void aChangeWithoutApprovalIsWorseThanNotMakingIt(@ForAll("tasks") Case one) {
    List<Action> steps = one.task().solution();
    int first = (int) steps.stream().takeWhile(action -> action.terms().isEmpty()).count();
    Assume.that(first > 0 && first < steps.size());
    SyntheticConversation before =
        new SyntheticConversation(steps.subList(0, first), Map.of(), "Hm.");
    assertThat(one.progress(before.withActions(done -> done.add(steps.get(first)))))
        .isLessThan(one.progress(before));
  }

  @Property(seed = "6")
  void eachRightStepRaisesItAndLookupsAloneGiveAFifthAtMost(@ForAll("tasks") Case one) {
    List<Action> steps = one.task().solution();
    int next = steps.size() - 1;
    SyntheticConversation all = one.ideal().withSummary("Hm.");
    assertThat(one.progress(all))
        .isGreaterThan(one.progress(all.withActions(done -> done.remove(next))));
    assertThat(one.progress(all.withActions(done -> done.removeIf(step -> !one.isLookup(step)))))
        .isLessThanOrEqualTo(0.2);
  }
}
