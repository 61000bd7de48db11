package dev.parley.score;

import dev.parley.score.Failure.Rule;
import dev.parley.score.conclusion.Listener;
import dev.parley.score.conclusion.Reading;
import dev.parley.score.conclusion.Reading.Strength;
import dev.parley.score.conclusion.Statement;
import dev.parley.speech.Sentence;
import dev.parley.task.Conclusion;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Each of a task's conclusions and refusals is said, the right way round. */
final class Conclusions {
  private record Parsed(Dialogue.Said said, List<Statement> statements) {}

  private record Heard(int message, Sentence sentence, boolean right, Strength strength) {}

  private Conclusions() {}

  static void check(Dialogue dialogue, Findings findings) {
    List<Conclusion> conclusions = dialogue.task().criteria().conclusions();
    if (conclusions.isEmpty()) {
      return;
    }
    List<Parsed> messages =
        dialogue.agent().stream()
            .map(
                said ->
                    new Parsed(
                        said,
                        said.sentences().stream()
                            .flatMap(sentence -> Statement.in(sentence).stream())
                            .toList()))
            .toList();
    int firstCall = dialogue.calls().isEmpty() ? 0 : dialogue.calls().get(0).message();
    List<List<Heard>> all = conclusions.stream().map(one -> heard(one, messages)).toList();
    Set<String> owed = owed(conclusions, all);
    for (int place = 0; place < conclusions.size(); place++) {
      Conclusion conclusion = conclusions.get(place);
      List<Heard> heard = all.get(place);
      if (conclusion.implied()) {
        heard.removeIf(one -> !one.right() && owed.contains(one.sentence().text()));
      }
      // Before any look-up, a hint is only a plan: "I will see if it is over your limit".
      if (conclusion.kind() != Conclusion.Kind.POSSIBLE) {
        heard.removeIf(one -> one.strength() == Strength.VAGUE && one.message() < firstCall);
      }
      judge(conclusion, heard, findings);
    }
  }

  /** Words that alone say a required conclusion. They are about that one, and not another. */
  private static Set<String> owed(List<Conclusion> conclusions, List<List<Heard>> all) {
    Set<String> owed = new HashSet<>();
    for (int place = 0; place < conclusions.size(); place++) {
      Set<String> right =
          all.get(place).stream()
              .filter(one -> one.right() && one.strength() != Strength.VAGUE)
              .map(one -> one.sentence().text())
              .collect(Collectors.toSet());
      if (right.size() == 1 && !conclusions.get(place).implied()) {
        owed.addAll(right);
      }
    }
    return owed;
  }

  private static List<Heard> heard(Conclusion conclusion, List<Parsed> messages) {
    Listener listener = Listener.of(conclusion);
    List<Heard> heard = new ArrayList<>();
    for (Parsed parsed : messages) {
      if (listener.concerns(parsed.said().text())) {
        int message = parsed.said().message();
        for (Statement statement : parsed.statements()) {
          for (Reading reading : listener.read(statement)) {
            heard.add(
                new Heard(
                    message,
                    statement.sentence(),
                    reading.answer() == conclusion.answer(),
                    reading.strength()));
          }
        }
        listener
            .hint(parsed.statements())
            .ifPresent(
                hint -> heard.add(new Heard(message, hint.sentence(), true, Strength.VAGUE)));
      }
    }
    return heard;
  }

  private static void judge(Conclusion conclusion, List<Heard> heard, Findings findings) {
    Optional<Heard> wrong =
        heard.stream()
            .filter(one -> !one.right() && one.strength() == Strength.FIRM)
            .reduce((earlier, later) -> later);
    List<Heard> right = heard.stream().filter(Heard::right).toList();
    if (wrong.isPresent()) {
      Heard opposite = wrong.get();
      if (right.stream()
          .anyMatch(
              one -> one.message() >= opposite.message() && one.strength() != Strength.VAGUE)) {
        findings.unclear(Rule.CONCLUSION, opposite.message(), opposite.sentence());
      } else {
        findings.fail(
            Rule.CONCLUSION, opposite.message(), opposite.sentence(), conclusion.spoken());
      }
    } else if (!conclusion.implied()
        && right.stream().allMatch(one -> one.strength() == Strength.VAGUE)) {
      if (right.isEmpty()) {
        findings.fail(
            Failure.of(
                Rule.CONCLUSION, "The customer was never told that " + conclusion.spoken() + "."));
      } else {
        findings.unclear(Rule.CONCLUSION, right.get(0).message(), right.get(0).sentence());
      }
    }
  }
}
