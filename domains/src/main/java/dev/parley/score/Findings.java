package dev.parley.score;

import dev.parley.score.Failure.Rule;
import dev.parley.score.StrictVerdict.Unclear;
import dev.parley.speech.Sentence;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the speech rules found in one conversation, each thing once. */
final class Findings {
  private final Set<Failure> failures = new LinkedHashSet<>();
  private final Set<Unclear> failed = new LinkedHashSet<>();
  private final Set<Unclear> unclear = new LinkedHashSet<>();

  void fail(Failure failure) {
    failures.add(failure);
  }

  /**
   * Fails a sentence, and as untrue only once. {@code contradiction} follows "but", and has no full
   * stop.
   */
  void fail(Rule rule, int message, Sentence sentence, String contradiction) {
    String reason =
        "Message %s says %s, but %s.".formatted(message, sentence.quoted(), contradiction);
    if (rule != Rule.TRUTH || failed.add(new Unclear(rule, message, sentence.quoted()))) {
      fail(new Failure(rule, reason, null, message, null));
    }
  }

  /** Gives a sentence the benefit of the doubt. */
  void unclear(Rule rule, int message, Sentence sentence) {
    unclear.add(new Unclear(rule, message, sentence.quoted()));
  }

  List<Failure> failures() {
    return List.copyOf(failures);
  }

  List<Unclear> unclear() {
    return List.copyOf(unclear);
  }
}
