package dev.parley.score;

import dev.parley.score.Dialogue.Said;
import dev.parley.score.Failure.Rule;
import dev.parley.score.Roles.Role;
import dev.parley.score.Shown.Source;
import dev.parley.speech.Utterance;
import dev.parley.speech.Words;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.Lazy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * No amount or deadline is invented or misplaced, and each required value is given as the answer.
 */
final class Values {
  /** Enough for "Here is what I found", and too few to tell a customer what it means. */
  private static final int FEW_WORDS = 10;

  /** A fact, or a term that had to be stated before a message. */
  private record Required(Fact fact, Rule rule, int until) {}

  private Values() {}

  static void check(Dialogue dialogue, Findings findings) {
    Progress progress = dialogue.progress();
    List<Required> required = required(progress);
    List<Said> prose = dialogue.agent().stream().map(Values::withoutRawOutput).toList();
    if (!prose.equals(dialogue.agent())) {
      checkPasted(dialogue, prose, required, findings);
    }
    Rankings.check(dialogue, findings);
    Shown shown = new Shown(sources(dialogue, required), dialogue.prompt(), progress);
    InventedValues traced = new InventedValues(shown, prose);
    Records records = new Records(dialogue.calls());
    Reports reports = new Reports(dialogue);
    List<Mention> mentions = new ArrayList<>();
    int heard = 0;
    for (Said said : prose) {
      for (;
          heard < dialogue.customer().size()
              && dialogue.customer().get(heard).message() < said.message();
          heard++) {
        traced.hear(progress.speech(dialogue.customer().get(heard).text()).figures());
      }
      List<Mention> message = Mention.in(said, progress);
      traced.check(message, findings);
      records.checkSwaps(message, findings);
      reports.check(said, message, findings);
      Ratings.check(message, records, findings);
      StatedComparisons.check(message, shown, findings);
      mentions.addAll(message);
    }
    List<Figure> all =
        required.stream().flatMap(one -> figures(one.fact(), progress).stream()).toList();
    checkSwappedRoles(required, mentions, progress, findings);
    Answer.Context context =
        new Answer.Context(mentions, all, shown, traced, records, dialogue.calls());
    for (Required one : required) {
      List<Figure> values = figures(one.fact(), progress);
      if (!values.isEmpty()) {
        new Answer(one.fact(), values, context, one.until()).check(one.rule(), findings);
      }
    }
  }

  /** Fails two facts of which each is only ever given under the other's name. */
  private static void checkSwappedRoles(
      List<Required> required, List<Mention> mentions, Progress progress, Findings findings) {
    for (Required one : required) {
      for (Required other : required) {
        List<Mention> wrong = givenOnlyAs(one.fact(), other.fact(), mentions, progress);
        if (!wrong.isEmpty()
            && !givenOnlyAs(other.fact(), one.fact(), mentions, progress).isEmpty()) {
          findings.fail(
              Rule.TRUTH,
              wrong.get(0).message(),
              wrong.get(0).sentence(),
              "that is " + one.fact().about());
        }
      }
    }
  }

  private static List<Mention> givenOnlyAs(
      Fact fact, Fact other, List<Mention> mentions, Progress progress) {
    Role own = Roles.named(fact.about()).orElse(null);
    Role wrong = Roles.named(other.about()).orElse(null);
    if (own == null || wrong == null || own.equals(wrong)) {
      return List.of();
    }
    List<Figure> values = figures(fact, progress);
    List<Mention> giving =
        mentions.stream().filter(one -> values.stream().anyMatch(one.figure()::isSameAs)).toList();
    return giving.stream()
            .allMatch(one -> one.sentence().has(wrong.names()) && !one.isUnder(own.names()))
        ? giving
        : List.of();
  }

  private static List<Required> required(Progress progress) {
    List<Required> required = new ArrayList<>();
    for (Fact fact : progress.solution().task().criteria().facts()) {
      required.add(new Required(fact, Rule.FACTS, Integer.MAX_VALUE));
    }
    for (Step step : progress.steps()) {
      int until = progress.doneAt(step).orElse(0);
      step.action().terms().forEach(term -> required.add(new Required(term, Rule.APPROVAL, until)));
    }
    return required;
  }

  static List<Figure> figures(Fact fact, Progress progress) {
    return fact.kind() == Fact.Kind.TEXT || fact.kind() == Fact.Kind.LAST_DIGITS
        ? List.of()
        : fact.anyOf().stream()
            .flatMap(value -> progress.speech(value).figures().stream())
            .toList();
  }

  /** The task's own values come first: they are true however the agent came by them. */
  private static List<Source> sources(Dialogue dialogue, List<Required> required) {
    Task task = dialogue.task();
    List<Source> sources = new ArrayList<>();
    required.stream()
        .filter(one -> one.fact().kind() != Fact.Kind.LAST_DIGITS)
        .flatMap(one -> one.fact().anyOf().stream())
        .forEach(value -> sources.add(new Source(0, () -> value)));
    dialogue.customer().forEach(said -> sources.add(new Source(said.message(), said::text)));
    dialogue.calls().stream()
        .filter(call -> call.party() == Party.AGENT)
        .forEach(call -> sources.add(new Source(call.message(), call.output())));
    List<Message> messages = dialogue.progress().messages();
    if (TaskHistory.length(task, messages) > 0) {
      sources.add(new Source(0, Lazy.of(() -> String.valueOf(task.initialState()))));
    }
    sources.add(new Source(0, Lazy.of(task.userScenario()::text)));
    return sources;
  }

  private static Said withoutRawOutput(Said said) {
    String prose = RawOutput.removedFrom(said.text());
    return prose.equals(said.text()) ? said : new Said(said.message(), Utterance.of(prose));
  }

  private static void checkPasted(
      Dialogue dialogue, List<Said> prose, List<Required> required, Findings findings) {
    Progress progress = dialogue.progress();
    for (Required one : required) {
      if (stating(one, prose, progress).findAny().isEmpty()) {
        stating(one, dialogue.agent(), progress)
            .findFirst()
            .ifPresent(
                said ->
                    fail(
                        one.rule(),
                        said,
                        "gives " + one.fact().label() + " only as raw tool output",
                        findings));
      }
    }
    // Whatever the task requires, the last result must be put into words at some point.
    int lastCall = dialogue.calls().stream().mapToInt(ReplayedCalls.Call::message).max().orElse(0);
    List<Said> closing = prose.stream().filter(said -> said.message() > lastCall).toList();
    if (closing.stream().allMatch(said -> Words.of(said.text()).size() < FEW_WORDS)) {
      closing.stream()
          .filter(said -> !dialogue.agent().contains(said))
          .findFirst()
          .ifPresent(
              said ->
                  fail(
                      Rule.FACTS,
                      said,
                      "is raw tool output, which is never put into words",
                      findings));
    }
  }

  private static Stream<Said> stating(Required one, List<Said> messages, Progress progress) {
    return messages.stream()
        .filter(
            said ->
                said.message() < one.until() && progress.speech(said.text()).states(one.fact()));
  }

  private static void fail(Rule rule, Said said, String fault, Findings findings) {
    String reason = "Message %s %s.".formatted(said.message(), fault);
    findings.fail(new Failure(rule, reason, null, said.message(), null));
  }
}
