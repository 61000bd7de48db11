package dev.parley.engine.view;

/** A request that gets an HTTP error, with a sentence for the person who made it. */
final class HttpError extends RuntimeException {
  private final int status;

  HttpError(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  static HttpError notFound(String message) {
    return new HttpError(404, message);
  }

  static HttpError badRequest(String message) {
    return new HttpError(400, message);
  }

  int status() {
    return status;
  }
}
