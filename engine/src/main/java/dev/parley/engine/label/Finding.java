package dev.parley.engine.label;

import dev.parley.score.Failure;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One label on one conversation.
 *
 * @param suspected whether it rests on a heuristic, and so may be wrong
 * @param messages the indexes of the messages that show it, in order
 * @param detail the particulars in a sentence or a few; it may quote a model, so show it as text
 */
public record Finding(Label label, boolean suspected, List<Integer> messages, String detail) {
  private static final int SENTENCES = 3;

  public Finding {
    messages = messages.stream().distinct().sorted().toList();
  }

  static Finding of(Label label, List<Integer> messages, String detail) {
    return new Finding(label, false, messages, detail);
  }

  static Finding suspected(Label label, List<Integer> messages, String detail) {
    return new Finding(label, true, messages, detail);
  }

  static Finding suspected(Label label, Failure failure) {
    return suspected(label, Stream.ofNullable(failure.message()).toList(), failure.reason());
  }

  /** Several findings of one label as one. */
  static Finding merged(List<Finding> alike) {
    List<String> details = alike.stream().map(Finding::detail).distinct().toList();
    int hidden = details.size() - SENTENCES;
    return new Finding(
        alike.get(0).label,
        alike.stream().allMatch(Finding::suspected),
        alike.stream().flatMap(one -> one.messages.stream()).toList(),
        details.stream().limit(SENTENCES).collect(Collectors.joining(" "))
            + (hidden > 0 ? " And " + hidden + " more." : ""));
  }
}
