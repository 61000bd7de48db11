package dev.parley.script;

import dev.parley.speech.Act;
import dev.parley.task.Action;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plain words for a right agent, where its task carries none of its own. */
public final class Wording {
  private Wording() {}

  /** Names the act and its terms, and asks. */
  public static String proposal(Action action) {
    return joined(
        "I would like to go ahead and " + action.name().replace('_', ' ') + ".",
        answers(action.terms(), List.of()),
        "Shall I go ahead?");
  }

  /** The same, in the words in which the tool says that its act is spoken of. */
  static String proposal(Action action, Act act) {
    return joined(
        "I can have the " + act.things().get(0) + " " + act.verbs().get(0) + ".",
        answers(action.terms(), List.of()),
        "Shall I go ahead?");
  }

  /** Says that the change is made. */
  static String report() {
    return "That is done.";
  }

  /** Says what was done, with the reference that the tool's result holds. */
  static String report(Act act, String result) {
    List<String> references = act.hasReference() ? act.idsIn(result) : List.of();
    return joined(
        "The " + act.things().get(0) + " has been " + act.verbs().get(0) + ".",
        references.isEmpty() ? "" : "The reference is " + references.get(0) + ".");
  }

  /** A sentence for each fact and conclusion. */
  public static String answers(List<Fact> facts, List<Conclusion> conclusions) {
    return Stream.concat(
            facts.stream()
                .distinct()
                .map(
                    fact ->
                        fact.about()
                            + (fact.about().startsWith("whether") ? ": " : " is ")
                            + fact.spoken()),
            conclusions.stream().map(Conclusion::spoken))
        .map(Wording::sentence)
        .collect(Collectors.joining(" "));
  }

  public static String sentence(String words) {
    return Character.toUpperCase(words.charAt(0)) + words.substring(1) + ".";
  }

  /** The parts that are not empty, as one message. */
  public static String joined(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" "));
  }
}
