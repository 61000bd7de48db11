package dev.parley.engine.model.http;

/**
 * Why one attempt failed. Its message may hold a key, so it must be redacted before it is shown.
 */
public final class RequestError extends RuntimeException {
  static final long NO_WAIT = -1;

  public enum Kind {
    /** Too many requests: retry, and send fewer at once. */
    RATE_LIMITED,
    /** No whole reply came before the deadline. */
    TIMEOUT,
    /** No model server was reached. */
    UNREACHABLE,
    /** A stream ended with no sign that the reply was whole. */
    STREAM_CUT,
    /** Any other failure that a retry may get past. */
    TRANSIENT,
    QUOTA,
    /** The key, the address or the model's name is wrong. */
    SETUP,
    /** The server objects to this request. */
    REJECTED,
    OVERFLOW,
    FILTERED,
    /** The server could not read the tool call that the model wrote. */
    MALFORMED_CALL,
    /** This request alone has more tokens than the account may use in a minute. */
    OVER_RATE_LIMIT,
    /** The server dropped part of the prompt and answered the rest. */
    PROMPT_CUT,
    /** The reply is too large or too deep to take. */
    TOO_LARGE
  }

  private final Kind kind;
  private final int status;
  private final long waitMillis;

  public RequestError(Kind kind, int status, String message, long waitMillis) {
    super(message, null, false, false);
    this.kind = kind;
    this.status = status;
    this.waitMillis = waitMillis;
  }

  public RequestError(Kind kind, String message) {
    this(kind, 0, message, NO_WAIT);
  }

  public static RequestError retryable(String message) {
    return new RequestError(Kind.TRANSIENT, message);
  }

  public static RequestError tooLarge(String how) {
    return new RequestError(Kind.TOO_LARGE, "the reply " + how);
  }

  public Kind kind() {
    return kind;
  }

  /** The HTTP status, or the one that an error inside a reply stands for; 0 if there is none. */
  public int status() {
    return status;
  }

  /** How long the server asked us to wait. */
  public long waitMillis() {
    return waitMillis;
  }

  public String detail() {
    return String.valueOf(getMessage());
  }
}
