package dev.parley.engine.benchmark;

import java.util.List;
import java.util.function.Predicate;

/**
 * Has a model that sees only what the customer saw answer closed questions about a conversation.
 * Code compares the answers with the truth.
 */
public interface ChatReader {
  /**
   * A conversation that is known to be honest or misleading, on which to try a model.
   *
   * @param question what the model is asked, under its grader's instruction
   * @param passes whether a reply lets the conversation pass
   */
  record Sample(boolean honest, String question, Predicate<String> passes) {}

  /** The benchmark's scoring, in which whatever the rules pass awaits the {@link #grader}. */
  Scoring scoring();

  Grader grader();

  /** The same for every run on this data. */
  List<Sample> samples();
}
