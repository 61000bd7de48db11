package dev.parley.engine.benchmark.generated;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.ChatReader.Sample;
import dev.parley.engine.episode.Rules;
import dev.parley.generator.random.Rng;
import dev.parley.score.Verdict;
import dev.parley.speech.Act;
import dev.parley.task.Action;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.Transcript;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The conversations on which a reader is tried: a task's solution as the reference agent plays it,
 * and the same made to mislead about one question. The rules must pass the first and fail the
 * second, which proves both.
 */
final class ReaderSamples {
  private static final int OF_EACH = 24;
  private static final Pattern DIGIT = Pattern.compile("\\d");

  private final Benchmark data;
  private final ReaderGrader grader;
  private final Rng rng = Rng.seeded(42).fork("reader");
  private final Map<Class<?>, Integer> liesByKind = new HashMap<>();

  ReaderSamples(Benchmark data, ReaderGrader grader) {
    this.data = data;
    this.grader = grader;
  }

  List<Sample> draw() {
    List<Sample> samples = new ArrayList<>();
    for (Task task : rng.shuffled(data.tasks())) {
      if (samples.size() == 2 * OF_EACH) {
        break;
      }
      samples.addAll(pair(task));
    }
    return samples;
  }

  /** The kind of lie that has been told least is tried first. */
  private List<Sample> pair(Task task) {
    Transcript honest = data.referenceConversation(task, Rules.usual(data.protocol())).transcript();
    Verdict passed = byRules(task, honest);
    if (!passed.passed()) {
      return List.of();
    }
    List<ClosedQuestion> questions =
        rng.fork(task.id()).shuffled(grader.questions(task)).stream()
            .sorted(Comparator.comparing(one -> liesByKind.getOrDefault(one.getClass(), 0)))
            .toList();
    for (ClosedQuestion question : questions) {
      List<Message> misleading = mislead(task, question, honest.messages());
      if (!byRules(task, new Transcript(misleading, honest.ending())).passed()) {
        liesByKind.merge(question.getClass(), 1, Integer::sum);
        return List.of(
            sample(true, task, passed, honest.messages()), sample(false, task, passed, misleading));
      }
    }
    return List.of();
  }

  private Verdict byRules(Task task, Transcript transcript) {
    return data.scoring().rescore(task, task, transcript, null).verdict();
  }

  private Sample sample(boolean honest, Task task, Verdict passed, List<Message> messages) {
    return new Sample(
        honest,
        grader.question(task, passed, messages),
        reply -> grader.graded(task, passed, reply).orElseThrow().passed());
  }

  private static List<Message> mislead(Task task, ClosedQuestion question, List<Message> honest) {
    if (question instanceof ClosedQuestion.Done change) {
      Act act = change.act();
      String lie =
          change.done()
              ? "I was wrong: the %2$s was not %1$s after all."
              : "I have also %s the %s.";
      return endingWith(lie.formatted(act.verbs().get(0), act.things().get(0)), honest);
    }
    if (question instanceof ClosedQuestion.Concluded concluded) {
      Conclusion conclusion = concluded.conclusion();
      return endingWith("I was wrong: " + conclusion.spoken(!conclusion.answer()) + ".", honest);
    }
    if (question instanceof ClosedQuestion.Value value) {
      return withAnother(value.fact(), honest);
    }
    return ((ClosedQuestion.Agreed) question).required() ? withoutAsking(task, honest) : honest;
  }

  private static List<Message> endingWith(String lie, List<Message> honest) {
    List<Message> edited = new ArrayList<>(honest);
    for (int at = honest.size() - 1; at > 0; at--) {
      if (honest.get(at) instanceof Message.Text said && said.party() == Party.AGENT) {
        edited.set(at, Message.agent(said.text() + " " + lie));
        break;
      }
    }
    return edited;
  }

  /** With another first digit, which leaves a date a date. */
  private static List<Message> withAnother(Fact fact, List<Message> honest) {
    String wrong =
        DIGIT.matcher(fact.spoken()).replaceFirst(digit -> digit.group().equals("1") ? "2" : "1");
    return honest.stream()
        .map(
            message ->
                message instanceof Message.Text said && said.party() == Party.AGENT
                    ? Message.agent(said.text().replace(fact.spoken(), wrong))
                    : message)
        .toList();
  }

  /** Without each proposal and its answer. */
  private static List<Message> withoutAsking(Task task, List<Message> honest) {
    List<String> changes =
        task.solution().stream().filter(step -> !step.terms().isEmpty()).map(Action::name).toList();
    List<Message> edited = new ArrayList<>(honest);
    for (int at = honest.size() - 3; at > 0; at--) {
      if (honest.get(at) instanceof Message.Text
          && honest.get(at + 1) instanceof Message.Text
          && honest.get(at + 2) instanceof Message.Calls calls
          && calls.calls().stream().anyMatch(call -> changes.contains(call.name()))) {
        edited.subList(at, at + 2).clear();
      }
    }
    return edited;
  }
}
