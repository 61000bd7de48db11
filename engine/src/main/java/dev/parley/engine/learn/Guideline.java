package dev.parley.engine.learn;

import dev.parley.engine.report.Formats;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * One guideline, with the drafts that it stands for.
 *
 * @param trigger when it applies; empty if always
 * @param support how many distinct tasks its conversations are on
 * @param conversations the one behind each of its drafts
 */
@RecordBuilder
public record Guideline(
    String text,
    String trigger,
    String rationale,
    Category category,
    int support,
    List<Source> conversations)
    implements GuidelineBuilder.With {
  /** What a rule is for. */
  public enum Category {
    STRATEGY,
    RECOVERY,
    OPTIMIZATION
  }

  /** A conversation of the training run. The engine attaches it, never the model. */
  public record Source(String taskId, int trial, boolean passed) {}

  /** Support is counted here, whatever a model or a file says. */
  public Guideline {
    if (text.isBlank()) {
      throw new IllegalArgumentException("a rule needs a text");
    }
    text = oneLine(text);
    trigger = oneLine(trigger);
    rationale = oneLine(rationale);
    conversations = List.copyOf(conversations);
    support = (int) conversations.stream().map(Source::taskId).distinct().count();
  }

  /** This rule's text, with the source conversations of these rules. */
  Guideline absorbing(List<Guideline> parts) {
    return withConversations(parts.stream().flatMap(part -> part.conversations.stream()).toList());
  }

  /** As the agent reads it. */
  String line() {
    return trigger.isEmpty() ? text : text + " (When: " + trigger + ")";
  }

  static String oneLine(String words) {
    return Formats.line(words).replaceAll("\\s+", " ").strip();
  }
}
