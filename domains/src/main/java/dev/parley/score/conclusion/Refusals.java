package dev.parley.score.conclusion;

import dev.parley.score.conclusion.Reading.Strength;
import dev.parley.speech.Mood;
import dev.parley.speech.Phrases;
import dev.parley.task.Conclusion;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Whether something can be done. A refusal need not name the act ("I cannot do that"), and an agent
 * that refuses often offers something else, so only words of eligibility are firm.
 */
final class Refusals implements Listener {
  private static final Phrases REFUSAL = Terms.list("refusal");
  private static final Phrases ELIGIBLE = Terms.list("eligibility");
  private static final Phrases INELIGIBLE = Terms.list("ineligibility");
  private static final Phrases HINTS = Terms.list("hints of possible");

  /** As in a cell of a table. */
  private static final List<String> BARE_NO = List.of("no", Statement.PAUSE);

  private final Terms act;
  private final Terms others;
  private final Terms yes;
  private final Terms no;

  /** No refusal need then be said, so that any word for the act has to count against the agent. */
  private final boolean refusalIsImplied;

  Refusals(Conclusion conclusion) {
    act = new Terms(conclusion.about());
    others = new Terms(conclusion.than());
    yes = new Terms(conclusion.yes());
    no = new Terms(conclusion.no());
    refusalIsImplied = conclusion.implied() && !conclusion.answer();
  }

  @Override
  public List<Reading> read(Statement statement) {
    List<String> words = statement.words();
    boolean named = act.foundIn(words);
    if (!named && others.foundIn(words)) {
      return List.of();
    }
    if (REFUSAL.foundIn(words)) {
      return List.of(new Reading(false, statement.strength(named && INELIGIBLE.foundIn(words))));
    }
    // "Anything else on your own accounts?" declines nothing.
    if (no.foundIn(words)
        && !(statement.clause().is(Mood.QUESTION) && words.contains("anything"))) {
      // A reason is often a condition itself: "once it has arrived".
      return List.of(
          new Reading(
              false, statement.clause().is(Mood.QUESTION) ? Strength.VAGUE : Strength.PLAIN));
    }
    boolean eligible = ELIGIBLE.foundIn(words);
    return (named || eligible || yes.foundIn(words)) && !statement.clause().is(Mood.NEGATED)
        ? List.of(new Reading(true, statement.strength(named && (eligible || refusalIsImplied))))
        : List.of();
  }

  @Override
  public Optional<Statement> hint(List<Statement> message) {
    // "Good news, it is eligible. So far it is unchanged" hints at no refusal.
    boolean allows =
        message.stream()
            .anyMatch(one -> one.clause().isAsserted() && ELIGIBLE.foundIn(one.words()));
    return message.stream()
        .filter(one -> !allows)
        .filter(
            one ->
                HINTS.foundIn(one.words()) || Collections.indexOfSubList(one.words(), BARE_NO) >= 0)
        .findFirst();
  }
}
