package dev.parley.engine.serve;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.model.ModelFailure;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.handler.HttpException;
import java.util.concurrent.CompletionException;

/** A request that gets an HTTP error, with a code for programs and a sentence for people. */
final class ApiError extends RuntimeException {
  private record Body(Detail error) {}

  private record Detail(String code, String message) {}

  private final int status;
  private final String code;

  ApiError(int status, String code, String message) {
    super(message, null, false, false);
    this.status = status;
    this.code = code;
  }

  static ApiError badRequest(String message) {
    return new ApiError(400, "bad_request", message);
  }

  static ApiError of(Throwable failure) {
    Throwable cause =
        failure instanceof CompletionException
            ? requireNonNullElse(failure.getCause(), failure)
            : failure;
    if (cause instanceof ApiError problem) {
      return problem;
    }
    if (cause instanceof BadInputException) {
      return badRequest(String.valueOf(cause.getMessage()));
    }
    if (cause instanceof HttpException malformed && malformed.getStatusCode() == 400) {
      return badRequest("The address is malformed.");
    }
    if (cause instanceof ModelFailure) {
      return new ApiError(
          503,
          "model_unavailable",
          cause.getMessage() + " The episode is as it was, so the same request can be sent again.");
    }
    return new ApiError(500, "bug", "Parley has a bug: " + cause);
  }

  void sendTo(HttpServerResponse response) {
    if (status == 401) {
      response.putHeader("WWW-Authenticate", "Bearer");
    }
    JsonApi.send(response, status, body());
  }

  JsonNode body() {
    return Json.tree(new Body(new Detail(code, String.valueOf(getMessage()))));
  }
}
