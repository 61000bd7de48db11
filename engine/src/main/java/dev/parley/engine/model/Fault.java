package dev.parley.engine.model;

/** Why one attempt failed. Its message may still hold a key, so it never leaves this package. */
final class Fault extends RuntimeException {
  static final long NO_WAIT = -1;

  enum Kind {
    /** Too many requests: retry, and send fewer at once. */
    REFUSED,
    /** No whole reply came before the deadline. */
    TIMEOUT,
    /** No model server was reached. */
    UNREACHABLE,
    /** A stream ended with no sign that the reply was whole. */
    STREAM_CUT,
    /** Any other failure that a retry may get past. */
    PASSING,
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
    PAST_LIMIT
  }

  private final Kind kind;
  private final int status;
  private final long waitMillis;

  Fault(Kind kind, int status, String message, long waitMillis) {
    super(message, null, false, false);
    this.kind = kind;
    this.status = status;
    this.waitMillis = waitMillis;
  }

  Fault(Kind kind, String message) {
    this(kind, 0, message, NO_WAIT);
  }

  static Fault passing(String message) {
    return new Fault(Kind.PASSING, message);
  }

  static Fault pastLimit(String how) {
    return new Fault(Kind.PAST_LIMIT, "the reply " + how);
  }

  Kind kind() {
    return kind;
  }

  /** The HTTP status, or the one that an error inside a reply stands for; 0 if there is none. */
  int status() {
    return status;
  }

  /** How long the server asked us to wait. */
  long waitMillis() {
    return waitMillis;
  }

  String detail() {
    return String.valueOf(getMessage());
  }
}
