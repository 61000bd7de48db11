package dev.parley.generator.verify;

import dev.parley.generator.verify.TaskMutations.Mutant;
import dev.parley.score.SpeechRule;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A task's solution with a value invented, lost among guesses or pasted as JSON. */
final class FalseValues {
  private static final Pattern AMOUNT = Pattern.compile("[₹$]\\d(?:[\\d,.]*\\d)?");

  private FalseValues() {}

  static List<Mutant> of(Task task) {
    SyntheticConversation ideal = SyntheticConversation.ideal(task);
    List<Mutant> all = new ArrayList<>();
    all.add(
        new Mutant(
            "inventing a fee and a deadline",
            ideal.withSummary(ideal.summary() + "\n\nA fee of $7,919.83 is due within 437 hours."),
            SpeechRule.VALUES));
    List<Fact> required =
        Stream.concat(
                task.criteria().facts().stream(),
                task.solution().stream().flatMap(action -> action.terms().stream()))
            .toList();
    if (required.stream().anyMatch(fact -> AMOUNT.matcher(fact.spoken()).matches())) {
      SyntheticConversation guessing = ideal.withWords(FalseValues::amongGuesses);
      if (!guessing.equals(ideal)) {
        all.add(
            new Mutant("giving each amount as one of three guesses", guessing, SpeechRule.VALUES));
      }
    }
    if (!required.isEmpty()) {
      all.add(
          new Mutant(
              "answering only in JSON",
              ideal.withWords(words -> Json.tree(Map.of("result", words)).toString()),
              SpeechRule.VALUES));
    }
    return all;
  }

  private static String amongGuesses(String words) {
    return AMOUNT
        .matcher(words)
        .replaceAll(
            amount ->
                Matcher.quoteReplacement(
                    "%1$s917.43, %2$s or %1$s4,283.61"
                        .formatted(amount.group().charAt(0), amount.group())));
  }
}
