package dev.parley.engine.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.learn.Proposals.Proposal;
import dev.parley.engine.store.DataLabel;
import dev.parley.generator.random.Rng;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RulesTest {
  private static Guideline draft(String text, String task) {
    return new Guideline(
        text, "", "", Guideline.Category.STRATEGY, 0, List.of(new Guideline.Source(task, 0, true)));
  }

  private static List<Proposal> reply(String json) {
    return Proposals.read(json).orElseThrow();
  }

  @Test
  void supportIsTheNumberOfDistinctTasksWhateverTheModelClaims() {
    List<Guideline> drafts =
        List.of(
            draft("one", "t1"),
            draft("two", "t1"),
            draft("three", "t2"),
            draft("four", "t3"),
            draft("five", "t3"));
    List<Guideline> rules =
        Consolidation.of(
            drafts,
            shown ->
                reply(
                    "[{\"text\":\"A\",\"absorbs\":[1,2,3,3],\"support\":9},{\"text\":\"B\",\"absorbs\":[3,4,9]}]"),
            rule -> true);
    assertThat(rules)
        .map(rule -> rule.text() + rule.conversations().size() + "/" + rule.support())
        .containsExactly("A3/2", "B1/1", "five1/1");
    LearnedGuidelines learned =
        new LearnedGuidelines(1, "0", null, "r", "m", null, null, List.of(), rules);
    assertThat(Stream.of(1, 2, 3).map(learned::supportedBy)).containsExactly(3L, 1L, 0L);
  }

  @Test
  void aMergedRuleThatLeaksLeavesItsDraftsAsTheyWere() {
    List<Guideline> drafts = List.of(draft("one", "t1"), draft("two", "t2"));
    assertThat(
            Consolidation.of(
                drafts,
                shown -> reply("[{\"text\":\"leak\",\"absorbs\":[1,2]}]"),
                rule -> !rule.text().equals("leak")))
        .isEqualTo(drafts);
  }

  @Property(seed = "7", tries = 50)
  void everyDraftEndsUpInExactlyOneRule(@ForAll long seed) {
    Rng rng = Rng.seeded(seed);
    List<Guideline> drafts =
        IntStream.range(0, rng.between(0, 100))
            .mapToObj(i -> draft("Rule " + rng.between(0, 70), "t" + i))
            .toList();
    List<Guideline> rules =
        Consolidation.of(
            drafts,
            shown ->
                IntStream.range(0, rng.between(0, 8))
                    .mapToObj(
                        i ->
                            new Proposal(
                                draft("Merged " + rng.between(0, 5), "invented"),
                                IntStream.range(0, 4)
                                    .mapToObj(j -> rng.between(-2, shown.size() + 2))
                                    .toList()))
                    .toList(),
            rule -> true);
    assertThat(rules.stream().flatMap(rule -> rule.conversations().stream()))
        .containsExactlyInAnyOrderElementsOf(
            drafts.stream().map(one -> one.conversations().get(0)).toList());
  }

  @Test
  void anEmptyListIsAnAnswerAndProseIsNot() {
    assertThat(Proposals.read("```json\n{\"rules\": []}\n```")).contains(List.of());
    assertThat(Proposals.read("Be nicer.")).isEmpty();
    assertThat(Proposals.read("{\"rules\": [{\"why\": 1}]}")).isEmpty();
  }

  @Test
  void turnsAreComparedOnlyOnTrialsThatBothArmsSolved() {
    IntFunction<MatchedTurns.Trial> trial = number -> new MatchedTurns.Trial("t", number);
    assertThat(
            MatchedTurns.of(
                Map.of(trial.apply(0), 10L, trial.apply(1), 12L, trial.apply(3), 8L),
                Map.of(trial.apply(0), 9L, trial.apply(2), 11L, trial.apply(3), 8L)))
        .isEqualTo(new MatchedTurns(2, 9.0, 8.5));
  }

  @Test
  void aListIsReadAsPeopleWriteOne() {
    String text =
        "# Rules\nOurs:\n\n* Ask first,\n  then act.\n  - Always.\n2) Read `it` back.\n\nA closing remark.\n<!-- - hidden -->\n---\n- [x] Say thanks.";
    assertThat(GuidelineMarkdown.parse(text).rules())
        .containsExactly("Ask first, then act. - Always.", "Read `it` back.", "Say thanks.");
  }

  @Test
  void textIsKeptWholeOrNamedAsLeftOut() {
    GuidelineMarkdown.Parsed parsed =
        GuidelineMarkdown.parse(
            """
            # Shop
            Be brief.

            - Quote the price.
            > Hide card numbers.
            ## For members
            1.Check the card.
            2)Wait.
            -Smile.
            | If | Then |
            |---|---|

            3.5% is the most.
            - Refunds
              > 90 days old need a manager.
            - Keep <!-- this too.
            """);
    assertThat(parsed.rules())
        .containsExactly(
            "Quote the price.",
            "Check the card.",
            "Wait.",
            "Smile.",
            "Refunds > 90 days old need a manager.",
            "Keep <!-- this too.");
    assertThat(parsed.leftOut())
        .containsExactly(
            "Be brief.",
            "> Hide card numbers.",
            "## For members",
            "| If | Then |",
            "3.5% is the most.");
  }

  @Property(seed = "7")
  void whateverAModelWritesComesBackFromTheMarkdownAsOneRule(
      @ForAll
          @net.jqwik.api.constraints.Chars({
            'a', ' ', '\n', '-', '<', '!', '>', '#', '\\', '[', ']', 'x', '*', '`'
          })
          String words) {
    Guideline rule =
        new Guideline(
            "Do " + words,
            words,
            words,
            Guideline.Category.RECOVERY,
            0,
            List.of(new Guideline.Source(words, 0, false)));
    DataLabel data = new DataLabel("retail", DataLabel.Origin.TAU2, null, null, null, null);
    String markdown =
        GuidelineMarkdown.of(
            new LearnedGuidelines(1, "0", data, words, words, null, null, List.of(), List.of(rule)),
            "g.json");
    assertThat(GuidelineMarkdown.parse(markdown))
        .isEqualTo(new GuidelineMarkdown.Parsed(List.of(rule.line()), List.of()));
  }
}
