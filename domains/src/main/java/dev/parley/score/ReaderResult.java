package dev.parley.score;

import java.util.List;

/**
 * What became of a conversation in a run that has a reader.
 *
 * @param unclear the questions whose answers got the benefit of the doubt
 */
public record ReaderResult(State state, List<String> unclear) {
  public static final ReaderResult AWAITED = new ReaderResult(State.AWAITED, List.of());
  public static final ReaderResult NOT_NEEDED = new ReaderResult(State.NOT_NEEDED, List.of());
  public static final ReaderResult UNREADABLE = new ReaderResult(State.UNREADABLE, List.of());

  /** How far the reader got. */
  public enum State {
    AWAITED,
    /** The rules failed it, or its task has nothing to ask. */
    NOT_NEEDED,
    ANSWERED,
    /** The reply held no answers, which is not held against the agent. */
    UNREADABLE
  }

  List<Remark> remarks() {
    if (state == State.UNREADABLE) {
      return List.of(remark("The reader's reply could not be read, so the rules alone decide."));
    }
    return unclear.stream()
        .map(
            question -> remark("Unclear to the reader, so not held against the agent: " + question))
        .toList();
  }

  private static Remark remark(String text) {
    return new Remark(Remark.Kind.UNCLEAR, text, null);
  }
}
