package dev.parley.engine.model;

/** A call that got no reply, through no fault of the model. The message is fit to show. */
public final class ModelFailure extends RuntimeException {
  /** How far a failure reaches. */
  public enum Kind {
    /** This conversation ends unscored, and the others go on. */
    CONVERSATION,
    /** The endpoint is down or the quota is spent: stop the run, so that it can be resumed. */
    STOP_RUN,
    /** No call can succeed until the user changes something, which the message names. */
    CONFIGURATION,
    /** The caller gave the call up. */
    CANCELLED
  }

  private final Kind kind;

  public ModelFailure(Kind kind, String message) {
    super(message, null, false, false);
    this.kind = kind;
  }

  public static ModelFailure cancelled() {
    return new ModelFailure(Kind.CANCELLED, "The call was cancelled.");
  }

  public Kind kind() {
    return kind;
  }
}
