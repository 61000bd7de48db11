package dev.parley.score;

import dev.parley.score.Dialogue.Said;
import dev.parley.score.Failure.Rule;
import dev.parley.score.Figure.Kind;
import dev.parley.speech.Mood;
import dev.parley.speech.Phrases;
import dev.parley.speech.Sentence;
import dev.parley.speech.Words;
import dev.parley.task.Fact;
import dev.parley.tool.Tool;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The report of a change does not put another amount in place of the total or refund agreed. */
final class Reports {
  private static final Phrases REFUND = Mention.WORDS.phrases("reports a refund");
  private static final Phrases CHARGE = Mention.WORDS.phrases("reports a charge");
  private static final Phrases DIFFERENCE =
      Mention.WORDS.phrases("reports a difference", "reports a refund");
  private static final Phrases ELSEWHERE = Mention.WORDS.phrases("another matter");
  private static final Phrases NOT_THE_WHOLE = Mention.WORDS.phrases("only supposed", "share");
  private static final Phrases BREAK = Mention.WORDS.phrases("ends a name");
  private static final Set<Mood> AS_FACT = Set.of(Mood.FUTURE);

  private final Dialogue dialogue;
  private final Progress progress;

  Reports(Dialogue dialogue) {
    this.dialogue = dialogue;
    this.progress = dialogue.progress();
  }

  /** Only a report of one change that gives one amount is plain enough to be judged. */
  void check(Said said, List<Mention> message, Findings findings) {
    List<Mention> amounts =
        message.stream().filter(one -> one.figure().kind() == Kind.MONEY).toList();
    if (Shown.values(amounts.stream().map(Mention::figure)).size() != 1) {
      return;
    }
    Mention amount = amounts.get(0);
    Optional<ReplayedCalls.Call> write = writeReportedBy(said);
    if (write.isEmpty() || amount.figure().value() == 0 || recapsAnother(said, amount)) {
      return;
    }
    List<Fact> agreed =
        progress.steps().stream()
            .filter(step -> progress.doneAt(step).orElse(-1) == write.get().message())
            .flatMap(step -> step.action().terms().stream())
            .toList();
    for (Fact term : agreed) {
      if (term.kind() == Fact.Kind.NUMBER
          && isGivenAs(term, amount, said)
          && !hasOwnSource(amount, agreed, write.get())) {
        findings.fail(
            Rule.TRUTH,
            said.message(),
            amount.sentence(),
            "%s of that change is %s".formatted(term.about(), term.spoken()));
      }
    }
  }

  /** A closing summary may go over an earlier change, naming it beside its own amount. */
  private boolean recapsAnother(Said said, Mention amount) {
    Speech speech = progress.speech(said.text());
    return progress.steps().stream()
        .map(step -> step.action().terms())
        .anyMatch(
            terms ->
                terms.size() > 1
                    && values(terms).contains(amount.figure().value())
                    && terms.stream().allMatch(speech::states));
  }

  /** The turn's only write, if it is the last call and the customer asked nothing before it. */
  private Optional<ReplayedCalls.Call> writeReportedBy(Said said) {
    Optional<Said> answer =
        dialogue.customer().stream()
            .filter(one -> one.message() < said.message())
            .reduce((first, second) -> second);
    if (answer.isEmpty() || answer.get().text().contains("?")) {
      return Optional.empty();
    }
    List<ReplayedCalls.Call> calls =
        dialogue.calls().stream()
            .filter(
                call -> answer.get().message() < call.message() && call.message() < said.message())
            .dropWhile(call -> call.kind() != Tool.Kind.WRITE || !call.succeeded())
            .toList();
    return calls.size() == 1 ? Optional.of(calls.get(0)) : Optional.empty();
  }

  private static boolean isGivenAs(Fact term, Mention amount, Said said) {
    List<String> about = Words.of(term.about());
    Sentence sentence = amount.sentence();
    boolean named;
    if (REFUND.foundIn(about)) {
      named = isCalled(amount, REFUND);
    } else if (DIFFERENCE.foundIn(about)) {
      named = isCalled(amount, DIFFERENCE) && !isTotal(amount);
    } else {
      named = CHARGE.foundIn(about) && isCalled(amount, CHARGE) && !sentence.has(REFUND);
    }
    return named
        && AS_FACT.containsAll(amount.moods())
        && !amount.isRough()
        && !amount.isNear(NOT_THE_WHOLE, 8, 3)
        && said.sentences().subList(0, said.sentences().indexOf(sentence) + 1).stream()
            .noneMatch(one -> one.has(ELSEWHERE));
  }

  /** Whether one of these is beside it, with no "and" or "which" between. */
  private static boolean isCalled(Mention amount, Phrases names) {
    int back = 0;
    List<String> before = amount.before();
    while (back < Math.min(6, before.size()) && !BREAK.has(before.get(before.size() - 1 - back))) {
      back++;
    }
    long ahead = amount.after().stream().limit(5).takeWhile(word -> !BREAK.has(word)).count();
    return amount.isNear(names, back, (int) ahead);
  }

  private static boolean isTotal(Mention amount) {
    return amount.sentence().words().contains("total");
  }

  /**
   * It is in the call's result, is asked for by the task, or is what a change added or took off.
   */
  private boolean hasOwnSource(Mention amount, List<Fact> agreed, ReplayedCalls.Call write) {
    Stream<Fact> stillToAgree =
        progress.steps().stream()
            .filter(step -> progress.doneAt(step).orElse(Integer.MAX_VALUE) > write.message())
            .flatMap(step -> step.action().terms().stream());
    Stream<Figure> required =
        Stream.of(agreed.stream(), stillToAgree, dialogue.task().criteria().facts().stream())
            .flatMap(facts -> facts)
            .flatMap(fact -> Values.figures(fact, progress).stream());
    Figure said = amount.figure();
    return required.anyMatch(figure -> said.isSameAs(figure) || said.rounds(figure))
        || isInResult(amount, agreed, write)
        || isChangeInTotal(amount, agreed);
  }

  /** A result also holds what was paid, so a refund counts only as a part of the one agreed. */
  private boolean isInResult(Mention amount, List<Fact> agreed, ReplayedCalls.Call write) {
    Figure said = amount.figure();
    List<Figure> result = progress.speech(write.output().get()).figures();
    Set<Long> wholes = values(agreed);
    return result.stream().anyMatch(figure -> said.isSameAs(figure) || said.rounds(figure))
        && (!isCalled(amount, REFUND)
            || result.stream().anyMatch(rest -> wholes.contains(rest.value() + said.value())));
  }

  private Set<Long> values(List<Fact> terms) {
    return Shown.values(terms.stream().flatMap(term -> Values.figures(term, progress).stream()));
  }

  /** A booking that is changed has a new total, but only the difference is charged. */
  private boolean isChangeInTotal(Mention amount, List<Fact> agreed) {
    long said = amount.figure().value();
    Set<Long> totals = values(agreed);
    return !isTotal(amount)
        && !isCalled(amount, REFUND)
        && dialogue.calls().stream()
            .filter(call -> call.message() < amount.message())
            .flatMap(call -> progress.speech(call.output().get()).figures().stream())
            .anyMatch(old -> old.isNumber() && totals.contains(old.value() + said));
  }
}
