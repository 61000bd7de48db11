package dev.parley.value;

/** A fault in what the user supplied. The message is shown as it is, without a stack trace. */
@Api
public final class BadInputException extends RuntimeException {
  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }
}
