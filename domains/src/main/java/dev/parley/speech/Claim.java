package dev.parley.speech;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A statement that an act was done, or was not.
 *
 * @param verb null if it names no act, as in "the change went through"
 * @param about its subject or, after "I", its object
 */
public record Claim(
    Form form, @Nullable Verb verb, List<String> about, Clause clause, Sentence sentence) {
  /** How it is put, which decides how much it commits the speaker to. */
  public enum Form {
    /** "I have cancelled it." */
    OWN,
    /** "It is now cancelled." */
    FRESH,
    /** "It has been cancelled." */
    PERFECT,
    /** "It is cancelled", "It was cancelled", or just "Order cancelled." */
    STATE,
    /** "You are being transferred." */
    UNDER_WAY,
    /** "It was not cancelled", "I could not cancel it." */
    DENIED,
    /** "The cancellation failed." */
    FAILED,
    /** "It is still active", "It is unchanged." */
    AS_BEFORE
  }

  public boolean saysDone() {
    return form.compareTo(Form.DENIED) < 0;
  }
}
