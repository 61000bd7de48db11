package dev.parley.tool;

import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Lazy;
import dev.parley.world.Overlay;
import java.util.List;
import java.util.function.Supplier;

/** What came of one tool call. */
public final class Execution {
  /** How far the call got. Only {@link #DONE} can have changed the world. */
  public enum Outcome {
    DONE,
    /** A well-formed call that the business turned down. */
    REFUSED,
    /** An unknown tool, or arguments that do not fit its schema. */
    MALFORMED
  }

  private final Outcome outcome;
  private final Overlay world;
  private final boolean error;
  private final Supplier<String> content;
  private final Supplier<List<String>> evidence;

  // Each is worked out on first use, as a conversation needs no evidence and a scorer few contents.
  Execution(
      Outcome outcome,
      Overlay world,
      boolean error,
      Supplier<String> content,
      Supplier<List<String>> evidence) {
    this.outcome = outcome;
    this.world = world;
    this.error = error;
    this.content = Lazy.of(content);
    this.evidence = Lazy.of(evidence);
  }

  public Outcome outcome() {
    return outcome;
  }

  /** The world after the call. */
  public Overlay world() {
    return world;
  }

  /** What the caller is shown. */
  public String content() {
    return content.get();
  }

  /** What the call showed or did; see {@link Tool}. */
  public List<String> evidence() {
    return evidence.get();
  }

  /** The same answer, with another world after it. */
  public Execution leaving(Overlay other) {
    return new Execution(outcome, other, error, content, evidence);
  }

  public Message.Result resultFor(Party caller, ToolCall call) {
    return new Message.Result(caller, call.id(), content(), error);
  }
}
